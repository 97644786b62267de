/* Looks a name up on a thread of its own, since the resolver can be neither polled nor stopped. */
#ifndef NET_LOOKUP_H
#define NET_LOOKUP_H

#include "net/setback.h"

/* Returns a socket that becomes readable with the answer, or OS_NO_SOCKET with errno set. Closing it
 * abandons the lookup. An empty host stands for all of this machine's addresses. */
os_socket net_lookup_start(const os_address *address);

/* False until the answer has come; then there is an address or a setback. */
bool net_lookup_finish(os_socket lookup, os_addresses *addresses, net_setback *setback);

#endif
