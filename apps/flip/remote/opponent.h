/* The player on the other machine: the protocol, carried by a link. */
#ifndef FLIP_REMOTE_OPPONENT_H
#define FLIP_REMOTE_OPPONENT_H

#include "net/link.h"
#include "remote/protocol.h"

enum {
    FLIP_PUMP_MILLISECONDS = 50 /* short enough to keep the screen alive */
};

typedef struct flip_opponent {
    net_settings settings;
    net_link *link;
    net_status status; /* as of the last pump */
    flip_protocol protocol;
    double last_drop;
    bool is_gone; /* and all that they sent has been seen */
} flip_opponent;

/* Starts to listen or to call. The opponent must not move afterwards. `setup` needs no `send`. */
cli_exit flip_opponent_open(flip_opponent *opponent, const net_settings *settings,
                            flip_protocol_setup setup);

/* Takes in what has come. With `awaits`, that may move the session on, and it waits a little for
 * it. False once they are gone. */
bool flip_opponent_pump(flip_opponent *opponent, bool awaits);

/* Says why they are gone. It is CLI_NO_ANSWER if they have only left. */
cli_exit flip_opponent_report(const flip_opponent *opponent);

/* That the link has dropped or has just come back, translated; otherwise "". */
const char *flip_opponent_link_news(const flip_opponent *opponent);

#endif
