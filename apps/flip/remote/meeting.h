/* A whole visit to the network: waiting for the other player, the matches, and the parting. */
#ifndef FLIP_REMOTE_MEETING_H
#define FLIP_REMOTE_MEETING_H

#include "net/settings.h"
#include "remote/opponent.h"

typedef struct flip_meeting {
    net_role role;
    net_address address;
    net_code code; /* a guest's; a host makes its own */
    flip_wishes wishes;
    const char *automatic; /* a built-in player for our seat, or NULL for the person */
    uint64_t seed;         /* for that player */
} flip_meeting;

typedef struct flip_outcome {
    cli_exit status;
    char cause[CLI_CAUSE_SIZE]; /* to report, unless the status is CLI_DONE */
    bool played;                /* a match began */
    bool finished;              /* the last one was played to its end */
    int points[2];              /* the host's, then the guest's */
} flip_outcome;

/* Call it before flip_meet. False, with the cause worded, in a build that has no network play. */
bool flip_can_meet(char cause[CLI_CAUSE_SIZE]);

flip_outcome flip_meet(console *ui, const flip_meeting *meeting);

/* Tells the person why a meeting went wrong. */
void flip_tell_trouble(console *ui, const char *cause);

#endif
