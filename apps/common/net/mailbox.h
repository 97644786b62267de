/* Carries each message across once and in order, however many connections that takes. */
#ifndef NET_MAILBOX_H
#define NET_MAILBOX_H

#include "net/packet.h"

enum {
    /* How far one side may run ahead of the other. A game of turns never comes near it. */
    NET_WINDOW = 64
};

/* It starts as all zeros. The counts are of messages and goodbyes, and may wrap. */
typedef struct net_mailbox {
    net_packet outbox[NET_WINDOW];
    uint32_t posted;
    uint32_t transmitted; /* on this connection, or confirmed on an earlier one */
    uint32_t confirmed;
    bool we_left;
    bool refused; /* a message could not be posted */

    net_message inbox[NET_WINDOW];
    uint32_t arrived; /* messages alone */
    uint32_t taken;
    bool owes_confirmation;
    bool they_left;
} net_mailbox;

/* False if the window is full, or after a goodbye. */
bool net_mailbox_post(net_mailbox *mailbox, const net_message *message);
void net_mailbox_post_goodbye(net_mailbox *mailbox);

bool net_mailbox_take(net_mailbox *mailbox, net_message *message);

/* Whether the other side has confirmed every message; a goodbye does not count. */
bool net_mailbox_delivered(const net_mailbox *mailbox);

/* Whether our goodbye is confirmed. */
bool net_mailbox_closed(const net_mailbox *mailbox);

/* Whether a message, a goodbye or a confirmation waits to be transmitted. */
bool net_mailbox_has_news(const net_mailbox *mailbox);

/* The packet to transmit next, which is a heartbeat if no other waits. It stays the next until
 * net_mailbox_transmitted is told of it. */
net_packet net_mailbox_next(const net_mailbox *mailbox);
void net_mailbox_transmitted(net_mailbox *mailbox, const net_packet *packet);

/* For a new connection: all that is not confirmed goes again. */
void net_mailbox_rewind(net_mailbox *mailbox);

/* Takes in a packet from the other side. False if it breaks the rules. */
bool net_mailbox_accept(net_mailbox *mailbox, const net_packet *packet);

#endif
