/* Looks a name up on a thread of its own, since the resolver can be neither polled nor stopped. */
#ifndef NET_LOOKUP_H
#define NET_LOOKUP_H

#include "net/failure.h"
#include "net/sockets.h"

/* Returns a socket that becomes readable with the answer, or -1 with errno set. Closing it
 * abandons the lookup. An empty host stands for the wildcards, IPv6 first. */
int net_lookup_start(const net_address *address);

/* False until the answer has come; then there is an endpoint or a failure. */
bool net_lookup_finish(int lookup, net_endpoints *endpoints, net_failure *failure);

#endif
