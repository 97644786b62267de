/* The host's door: it takes every caller through the handshake at once, and seats one guest. */
#ifndef NET_LOBBY_H
#define NET_LOBBY_H

#include "net/connection.h"

enum {
    NET_MAX_CALLERS = 128,
    NET_LOBBY_WATCHES = NET_MAX_CALLERS + 1
};

typedef struct net_lobby {
    const net_settings *settings;
    os_socket listener;
    bool out_of_sockets;
    int caller_count;
    net_connection *callers[NET_MAX_CALLERS]; /* the oldest first */
    bool is_taken; /* once the guest has spoken; until then, a later caller takes its place */
    uint8_t guest[NET_IDENTITY_SIZE];
} net_lobby;

/* Listens on the first address that this machine has. Close the lobby even after a failure. */
net_failure net_lobby_open(net_lobby *lobby, const net_settings *settings,
                           const os_addresses *addresses);
void net_lobby_close(net_lobby *lobby);

/* Fills in what to poll, and returns the count. */
int net_lobby_watch(const net_lobby *lobby, os_watch watches[NET_LOBBY_WATCHES]);

/* Hands over a connection when the guest has proved itself on it, or returns NULL. */
net_connection *net_lobby_step(net_lobby *lobby, double now);

#endif
