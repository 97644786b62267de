/* One side of a match over the network, as a state machine with no socket, clock or chance in it.
 * The session judges their moves, and takes the rolls. docs/network.md lists them. */
#ifndef FLIP_REMOTE_PROTOCOL_H
#define FLIP_REMOTE_PROTOCOL_H

#include "net/settings.h"
#include "remote/fault.h"
#include "remote/roll.h"

#include <cardpuzzle/session.h>

enum {
    FLIP_PROTOCOL_VERSION = 1,
    FLIP_PROTOCOL_MAX_NAME = 96, /* bytes */
    FLIP_PROTOCOL_MAX_TARGET = 1000
};

/* A message is one of these bytes, then its body. */
typedef enum flip_message_kind {
    FLIP_MESSAGE_TERMS = 'T',
    FLIP_MESSAGE_NAME = 'N',
    FLIP_MESSAGE_COMMIT = 'C',
    FLIP_MESSAGE_REVEAL = 'R',
    FLIP_MESSAGE_MOVE = 'M',
    FLIP_MESSAGE_AGAIN = 'A',
    FLIP_MESSAGE_FAULT = 'F'
} flip_message_kind;

typedef struct flip_protocol_setup {
    int seat;         /* ours: NET_HOST or NET_GUEST */
    const char *name; /* cut to FLIP_PROTOCOL_MAX_NAME */
    int dice;         /* a host's terms, in range; a guest's are not read */
    int target;
    cpz_session *session; /* of Flip, with its seats filled; the terms are put into it */
    void (*send)(void *context, const net_message *message);
    void *context;
} flip_protocol_setup;

/* Callers read the first three fields. The arrays are by seat. */
typedef struct flip_protocol {
    bool introduced; /* the terms and both names are known */
    char names[2][FLIP_PROTOCOL_MAX_NAME + 1];
    flip_fault fault; /* after which nothing more is sent or believed */

    flip_protocol_setup setup;
    bool has_terms;
    cpz_session_snapshot terms; /* the match before its first roll */
    uint32_t rolls;             /* made so far, over all rematches */
    bool committed[2];
    uint8_t their_commitment[NET_HASH_SIZE];
    flip_secret secrets[2];
    bool wants_rematch[2];

    bool has_news;
} flip_protocol;

/* Sends our introduction. */
void flip_protocol_start(flip_protocol *protocol, const flip_protocol_setup *setup);

/* Whether the next message may be given now. One that could move the session on must wait until
 * the caller `awaits` that, and has taken the last such news. */
bool flip_protocol_is_ready(const flip_protocol *protocol, bool awaits);
void flip_protocol_receive(flip_protocol *protocol, const net_message *message);

/* True, once, when the session has moved on: by their move, a roll, or a rematch. */
bool flip_protocol_take_news(flip_protocol *protocol);

/* Commits us to `fresh`, which must be secret and random, unless we are committed for this roll. */
void flip_protocol_offer_roll(flip_protocol *protocol, const flip_secret *fresh);
/* Sends the move that our seat has just made in the session. */
void flip_protocol_tell_move(const flip_protocol *protocol, const char *move);
/* For when the match is over. The rematch begins once both sides have asked. */
void flip_protocol_ask_rematch(flip_protocol *protocol);

#endif
