/* The guest's side of the door: it calls the host's addresses in turn until it is seated. */
#ifndef NET_DIALER_H
#define NET_DIALER_H

#include "net/connection.h"

typedef struct net_dialer {
    const net_settings *settings;
    os_addresses addresses;
    net_packet join;
    net_connection *call; /* or NULL between calls */
    bool join_sent;
    int address; /* the one in use */
    int calls;   /* that failed since the last success */
    double next_call;

    bool seated; /* at some time; from then on the link decides when to give up */
    double started;
    int refusals;
    net_failure best;    /* the most telling reason so far */
    net_failure failure; /* set when there is no point in calling again */
} net_dialer;

void net_dialer_open(net_dialer *dialer, const net_settings *settings,
                     const os_addresses *addresses, double now);
void net_dialer_close(net_dialer *dialer);

/* Call it while there is no connection. It hands one over once the host has welcomed it. */
net_connection *net_dialer_step(net_dialer *dialer, double now);

#endif
