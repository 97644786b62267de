/* The player on the other machine: the protocol, carried by a link. */
#ifndef FLIP_REMOTE_OPPONENT_H
#define FLIP_REMOTE_OPPONENT_H

#include "net/link.h"
#include "remote/protocol.h"
#include "terminal/console.h"

enum {
    FLIP_PUMP_MILLISECONDS = 50 /* short enough to keep the screen alive */
};

/* What we tell the other side. Only a host's dice and target count. */
typedef struct flip_wishes {
    const char *name;
    int dice;
    int target;
} flip_wishes;

typedef struct flip_opponent {
    net_settings settings;
    net_link *link;
    net_status status; /* as of the last pump */
    flip_protocol protocol;
    double last_drop;
    char ending[CLI_CAUSE_SIZE]; /* why they are gone, or "" */
} flip_opponent;

/* Starts to listen or to call. False, with errno set, on failure. It must not move afterwards. */
bool flip_opponent_open(flip_opponent *opponent, const net_settings *settings,
                        const flip_wishes *wishes);
void flip_opponent_close(flip_opponent *opponent);

/* Takes in what has come, waiting at most `milliseconds` for it. False once they are gone. */
bool flip_opponent_pump(flip_opponent *opponent, int milliseconds);

bool flip_opponent_is_gone(const flip_opponent *opponent);

/* Whether they are gone by their own goodbye, and not by a failure or a fault. */
bool flip_opponent_has_left(const flip_opponent *opponent);

/* That the link has dropped or has just come back, translated; otherwise "". */
const char *flip_opponent_link_news(const flip_opponent *opponent);

#endif
