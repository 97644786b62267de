/* A host and a port, as people write them. */
#ifndef NET_ADDRESS_H
#define NET_ADDRESS_H

#include "os/socket.h"

enum {
    NET_ADDRESS_TEXT_SIZE = OS_HOST_SIZE + 8
};

/* Reads HOST, HOST:PORT, IPV6, [IPV6] or [IPV6]:PORT. With no port, the address keeps its own. */
bool net_address_parse(os_address *address, const char *text);

/* HOST:PORT or [IPV6]:PORT. Returns `text`. */
const char *net_address_format(char text[NET_ADDRESS_TEXT_SIZE], const os_address *address);

#endif
