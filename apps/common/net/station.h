/* One end of a link, from the first call through each connection to the goodbye. No call
 * blocks; link.c drives it from a thread. */
#ifndef NET_STATION_H
#define NET_STATION_H

#include "net/dialer.h"
#include "net/link.h"
#include "net/lobby.h"
#include "net/mailbox.h"

enum {
    NET_STATION_WATCHES = NET_LOBBY_WATCHES + 1
};

typedef struct net_station {
    net_settings settings;
    net_status status;
    net_mailbox mailbox;
    bool overflowed; /* a message did not fit the mailbox */

    net_lobby lobby;
    net_dialer dialer;
    net_connection *connection; /* or NULL */
    double spoke;
    double dropped;
} net_station;

/* The station must not move afterwards. Messages can be posted from here on. */
void net_station_prepare(net_station *station, const net_settings *settings);
/* Starts to listen or to call, unless the lookup met a `setback`. A failure shows in the status. */
void net_station_open(net_station *station, const os_addresses *addresses, net_setback setback,
                      double now);
void net_station_close(net_station *station);

/* Fills in what to poll, and returns the count. */
int net_station_watch(const net_station *station, os_watch watches[NET_STATION_WATCHES]);

/* Does all that can be done now. Call it when a watch is ready, and several times a second. */
void net_station_step(net_station *station, double now);

#endif
