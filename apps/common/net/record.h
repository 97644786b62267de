/* The unit that a channel seals. docs/network.md gives its layout. */
#ifndef NET_RECORD_H
#define NET_RECORD_H

#include "net/settings.h"

enum {
    NET_IDENTITY_SIZE = 16
};

typedef enum net_record_kind {
    NET_RECORD_JOIN = 1, /* the guest's first; its body is the guest's identity */
    NET_RECORD_WELCOME = 2,
    NET_RECORD_TAKEN = 3,
    NET_RECORD_BEAT = 4,
    NET_RECORD_MESSAGE = 5,
    NET_RECORD_GOODBYE = 6
} net_record_kind;

typedef struct net_record {
    uint8_t kind;
    uint32_t number;   /* of a message or goodbye: how many its sender sent before it */
    uint32_t received; /* how many messages and goodbyes its sender has */
    net_message body;
} net_record;

#endif
