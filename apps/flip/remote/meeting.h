/* A whole visit to the network: waiting for the other player, the matches, and the parting. */
#ifndef FLIP_REMOTE_MEETING_H
#define FLIP_REMOTE_MEETING_H

#include "console/game.h"
#include "net/settings.h"

typedef struct flip_meeting {
    net_role role;
    os_address address;
    net_code code;    /* a guest's; a host makes its own */
    const char *name; /* or NULL */
    int dice;         /* only a host's terms count */
    int target;
    const char *automatic; /* a built-in player for our seat, or NULL for the person */
    uint64_t seed;         /* for that player */

    /* What came of it. */
    bool has_begun;
    console_phrase final_score; /* of the last match that was played to its end, or "" */
} flip_meeting;

/* Comes before flip_meet. It fails in a build that has no network play. */
cli_exit flip_prepare_to_meet(void);
cli_exit flip_meet(console *ui, flip_meeting *meeting);

#endif
