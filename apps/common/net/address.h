/* A host and a port, as people write them. */
#ifndef NET_ADDRESS_H
#define NET_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NET_HOST_SIZE = 256,
    NET_ADDRESS_TEXT_SIZE = NET_HOST_SIZE + 8
};

typedef struct net_address {
    char host[NET_HOST_SIZE]; /* a name or a number, with no brackets */
    uint16_t port;
} net_address;

/* Reads HOST, HOST:PORT, IPV6, [IPV6] or [IPV6]:PORT. With no port, the address keeps its own. */
bool net_address_parse(net_address *address, const char *text);

/* HOST:PORT or [IPV6]:PORT. Returns `text`. */
const char *net_address_format(char text[NET_ADDRESS_TEXT_SIZE], const net_address *address);

#endif
