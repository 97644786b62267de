/* Why a link or a connection ended, and how to tell the user. */
#ifndef NET_FAILURE_H
#define NET_FAILURE_H

#include "cli/message.h"
#include "net/settings.h"

typedef enum net_cause {
    NET_FINE,
    NET_SYSTEM_ERROR,  /* detail: errno */
    NET_UNKNOWN_HOST,  /* detail: errno */
    NET_CANNOT_LISTEN, /* detail: errno */
    NET_UNREACHABLE,   /* detail: errno */
    NET_SILENT,
    NET_CUT,
    NET_STRANGER,      /* the other end is not this game */
    NET_OTHER_VERSION, /* detail: the other end's newest */
    NET_WRONG_CODE,
    NET_SEAT_TAKEN,
    NET_DAMAGED,    /* bytes changed on the way */
    NET_MISBEHAVED, /* the holder of the code broke the link's rules */
    NET_GAVE_UP
} net_cause;

typedef struct net_failure {
    net_cause cause;
    int detail;
} net_failure;

/* Reports a failure that ended a link, and returns CLI_FAILED. */
cli_exit net_report(net_failure failure, const net_settings *settings);

#endif
