/* TCP sockets that never block. A call that gives one returns -1, with errno set, on failure. */
#ifndef NET_SOCKETS_H
#define NET_SOCKETS_H

#include <netinet/in.h>
#include <stdbool.h>
#include <sys/socket.h>

enum {
    NET_MAX_ENDPOINTS = 8
};

typedef union net_endpoint {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} net_endpoint;

typedef struct net_endpoints {
    int count;
    net_endpoint each[NET_MAX_ENDPOINTS];
} net_endpoints;

/* The IPv6 wildcard takes IPv4 too. */
int net_socket_listen(const net_endpoint *endpoint);
int net_socket_accept(int listener);

/* A refusal may come at once, or with the first read. */
int net_socket_connect(const net_endpoint *endpoint);

/* Two local sockets joined to each other; false with errno set. */
bool net_socket_pair(int ends[2]);

/* Closes it, unless it is -1, and sets it to -1. It keeps errno. */
void net_socket_close(int *descriptor);

/* Where a listener is bound. */
net_endpoint net_socket_endpoint(int listener);

#endif
