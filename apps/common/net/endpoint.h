/* One end of a link, from the first call through each connection to the goodbye. No call
 * blocks; link.c drives it from a thread. */
#ifndef NET_ENDPOINT_H
#define NET_ENDPOINT_H

#include "net/dialer.h"
#include "net/lobby.h"
#include "net/mailbox.h"

enum {
    NET_ENDPOINT_WATCHES = NET_LOBBY_WATCHES + 1
};

typedef enum net_state {
    NET_STARTING, /* looking the address up */
    NET_WAITING,  /* for a guest to come, or for the host to answer */
    NET_CONNECTED,
    NET_DROPPED, /* and trying to come back */
    NET_CLOSED,  /* our goodbye is confirmed */
    NET_FAILED
} net_state;

typedef struct net_status {
    net_state state;
    net_failure failure;
    bool met;            /* the link has been up */
    bool delivered;      /* the other side has confirmed every message sent */
    bool they_left;      /* their goodbye has come, behind all their messages */
    unsigned drops;      /* so that one too short to see in the state can still be told */
    os_addresses routes; /* where a host can be called, once it is waiting */
} net_status;

typedef struct net_endpoint {
    net_settings settings;
    net_status status;
    net_mailbox mailbox;

    net_lobby lobby;
    net_dialer dialer;
    net_connection *connection; /* or NULL */
    double last_sent;
    double dropped_at;
} net_endpoint;

static inline bool net_has_ended(const net_status *status)
{
    return status->state == NET_CLOSED || status->state == NET_FAILED;
}

/* The endpoint must not move afterwards. Messages can be posted from here on. */
void net_endpoint_prepare(net_endpoint *endpoint, const net_settings *settings);
/* Starts to listen or to call, unless the lookup met a `failure`. A failure shows in the status. */
void net_endpoint_open(net_endpoint *endpoint, const os_addresses *addresses, net_failure failure,
                       double now);
void net_endpoint_close(net_endpoint *endpoint);

/* Fills in what to poll, and returns the count. */
int net_endpoint_watch(const net_endpoint *endpoint, os_watch watches[NET_ENDPOINT_WATCHES]);

/* Does all that can be done now. Call it when a watch is ready, and several times a second. */
void net_endpoint_step(net_endpoint *endpoint, double now);

#endif
