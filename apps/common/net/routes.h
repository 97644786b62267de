/* Which address a host should give to its guest. */
#ifndef NET_ROUTES_H
#define NET_ROUTES_H

#include "net/address.h"
#include "net/sockets.h"

enum {
    NET_MAX_ROUTES = 3
};

/* The addresses that a guest may try, the likeliest first. */
typedef struct net_routes {
    int count;
    net_address each[NET_MAX_ROUTES];
} net_routes;

/* The endpoint itself or, for a wildcard, this machine's own addresses. There is always one. */
void net_routes_to(net_routes *routes, const net_endpoint *endpoint);

#endif
