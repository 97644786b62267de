/* A private, ordered link between a host and one guest, which outlasts dropped connections.
 * It runs on a thread of its own, so it stays up however long its user thinks or waits. */
#ifndef NET_LINK_H
#define NET_LINK_H

#include "net/endpoint.h"

typedef struct net_link net_link;

/* Returns at once; net_crypto_start must have succeeded. */
cli_exit net_link_create(net_link **made, const net_settings *settings);

/* Cuts the link without a word. To part in order, leave and wait for it to end first. */
void net_link_destroy(net_link *link);

/* Waits at most `milliseconds` for news, and gives the status. Receive after it: a link that has
 * ended may still hold its last messages. */
net_status net_link_wait(net_link *link, int milliseconds);
bool net_link_receive(net_link *link, net_message *message);

/* Queues a message, connected or not. If the other side has stopped confirming, the link fails.
 * After their goodbye, the message is never delivered. */
void net_link_send(net_link *link, const net_message *message);

/* Queues a goodbye behind the messages; the link is closed once that is confirmed. */
void net_link_leave(net_link *link);

#endif
