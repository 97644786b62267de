/* What a link is asked to do, and what it carries. */
#ifndef NET_SETTINGS_H
#define NET_SETTINGS_H

#include "net/address.h"
#include "net/code.h"

#include <stddef.h>

enum {
    NET_GAME_SIZE = 8,
    NET_MAX_MESSAGE = 200
};

typedef enum net_role {
    NET_HOST = 0,
    NET_GUEST = 1
} net_role;

typedef struct net_settings {
    net_role role;
    char game[NET_GAME_SIZE]; /* padded with NULs */
    uint8_t version;          /* of the game's protocol */
    net_code code;
    os_address address; /* a host with an empty one listens on all; port 0 is any free port */
    double patience;    /* how many seconds a dropped link may take to come back */
} net_settings;

typedef struct net_message {
    size_t length;
    uint8_t bytes[NET_MAX_MESSAGE];
} net_message;

#endif
