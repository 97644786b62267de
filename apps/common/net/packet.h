/* The unit that a channel seals. docs/network.md gives its layout. */
#ifndef NET_PACKET_H
#define NET_PACKET_H

#include "net/settings.h"

enum {
    NET_IDENTITY_SIZE = 16
};

typedef enum net_packet_kind {
    NET_PACKET_JOIN = 1, /* the guest's first; its body is the guest's identity */
    NET_PACKET_WELCOME = 2,
    NET_PACKET_TAKEN = 3,
    NET_PACKET_HEARTBEAT = 4,
    NET_PACKET_MESSAGE = 5,
    NET_PACKET_GOODBYE = 6
} net_packet_kind;

typedef struct net_packet {
    uint8_t kind;
    uint32_t number;   /* of a message or goodbye: how many its sender sent before it */
    uint32_t received; /* how many messages and goodbyes its sender has */
    net_message body;
} net_packet;

#endif
