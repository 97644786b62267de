/* The player on the other machine: the protocol, carried by a link, in the shape of a flip_peer. */
#ifndef FLIP_REMOTE_OPPONENT_H
#define FLIP_REMOTE_OPPONENT_H

#include "net/link.h"
#include "play/peer.h"
#include "remote/protocol.h"

typedef struct flip_opponent {
    net_settings settings;
    net_link *link;
    net_status status; /* as of the last pump */
    flip_protocol protocol;
    double last_drop;
    char ending[CLI_CAUSE_SIZE]; /* why they are gone, or "" */
    char notice[CLI_CAUSE_SIZE];
} flip_opponent;

/* Starts to listen or to call. False, with errno set, on failure. It must not move afterwards. */
bool flip_opponent_open(flip_opponent *opponent, const net_settings *settings,
                        const flip_peer_wishes *wishes);
void flip_opponent_close(flip_opponent *opponent);

/* Takes in what has come, waiting at most `milliseconds` for it. False once they are gone. */
bool flip_opponent_pump(flip_opponent *opponent, int milliseconds);

/* Whether they are gone by their own goodbye, and not by a failure or a fault. */
bool flip_opponent_has_left(const flip_opponent *opponent);

flip_peer flip_opponent_peer(flip_opponent *opponent);

/* Gives a message's cause the capital and full stop that a screen needs. Returns `sentence`. */
const char *flip_as_sentence(char sentence[CLI_CAUSE_SIZE], const char *cause);

#endif
