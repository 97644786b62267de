/* One side of a match over the network, as a state machine with no socket, clock or chance in it.
 * It keeps a match of its own, and judges each message as it comes. docs/network.md lists them. */
#ifndef FLIP_REMOTE_PROTOCOL_H
#define FLIP_REMOTE_PROTOCOL_H

#include "net/settings.h"
#include "remote/fault.h"
#include "remote/roll.h"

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
    void (*send)(void *context, const net_message *message);
    void *context;
} flip_protocol_setup;

/* Callers read the first four fields. The arrays are by seat. */
typedef struct flip_protocol {
    bool introduced; /* the terms and both names are known */
    char names[2][FLIP_PROTOCOL_MAX_NAME + 1];
    cpz_flip_match match;
    flip_fault fault; /* after which nothing more is sent or believed */

    flip_protocol_setup setup;
    uint32_t rolls; /* made so far, over all rematches */
    bool committed[2];
    uint8_t their_commitment[NET_HASH_SIZE];
    flip_secret secrets[2];
    bool wants_rematch[2];

    /* What has happened, and the caller has yet to take. */
    bool rolled;
    uint64_t seed;
    int moves_waiting;
    cpz_flip_move moves[2]; /* change and the move after it: no seat makes more in a row */
    bool restarted;
} flip_protocol;

/* Sends our introduction. */
void flip_protocol_start(flip_protocol *protocol, const flip_protocol_setup *setup);

void flip_protocol_receive(flip_protocol *protocol, const net_message *message);

/* True, once, with the seed of the roll that is due. The first call for a roll commits us to
 * `fresh`, which must be secret and random; the later ones do not read it. */
bool flip_protocol_roll(flip_protocol *protocol, uint64_t *seed, const flip_secret *fresh);

/* Makes our move. False, with nothing sent, if it is not ours to make or not legal. */
bool flip_protocol_move(flip_protocol *protocol, const cpz_flip_move *move);

/* Gives their next move, which was legal. */
bool flip_protocol_take_move(flip_protocol *protocol, cpz_flip_move *move);

/* Asks for a rematch when the match is over. True, once, when both sides have asked. */
bool flip_protocol_rematch(flip_protocol *protocol);

#endif
