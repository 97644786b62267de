/* A channel on a socket, with the clock that tells when the other end has gone silent. */
#ifndef NET_CONNECTION_H
#define NET_CONNECTION_H

#include "net/channel.h"

enum {
    NET_SILENCE_SECONDS = 5
};

typedef struct net_connection {
    net_channel channel;
    os_socket socket;
    double heard; /* when a packet or a step of the handshake last came; loose bytes are none */
    net_failure broken; /* of the socket: nothing more will come */
} net_connection;

/* Owns the socket from here on. NULL if that is OS_NO_SOCKET, or if memory runs out. */
net_connection *net_connection_create(os_socket socket, const net_settings *settings, double now);
void net_connection_destroy(net_connection *connection);

os_watch net_connection_watch(const net_connection *connection);

/* The next packet, if it has come whole. */
bool net_connection_read(net_connection *connection, net_packet *packet, double now);

/* Sends as much of the channel's output as the socket takes. */
void net_connection_flush(net_connection *connection);

/* Why the connection is of no more use, or NET_FINE. Ask after reading all that has come. */
net_failure net_connection_failure(const net_connection *connection, double now);

#endif
