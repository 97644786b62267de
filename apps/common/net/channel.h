/* The handshake and the sealed packets of one connection, as bytes in and bytes out. */
#ifndef NET_CHANNEL_H
#define NET_CHANNEL_H

#include "net/crypto.h"
#include "net/failure.h"
#include "net/packet.h"

enum {
    NET_GREETING_SIZE = 4 + NET_GAME_SIZE + 2 + NET_KEY_SIZE,
    NET_BUFFER_SIZE = 1024
};

typedef struct net_buffer {
    size_t length;
    uint8_t bytes[NET_BUFFER_SIZE];
} net_buffer;

/* What the channel awaits from the other end. */
typedef enum net_stage {
    NET_STAGE_GREETING,
    NET_STAGE_HEADER,
    NET_STAGE_PROOF, /* the first packet, which shows that its sender holds the code */
    NET_STAGE_PACKETS
} net_stage;

typedef struct net_channel {
    net_buffer input;  /* the caller appends what arrives */
    net_buffer output; /* the caller sends it, even after a failure, and drops what is sent */
    net_stage stage;
    net_failure failure;

    const net_settings *settings;
    uint8_t greetings[2][NET_GREETING_SIZE]; /* by role */
    net_key_pair keys;
    uint8_t receiving_key[NET_KEY_SIZE];
    uint8_t header[NET_STREAM_HEADER_SIZE];
    net_stream sending;
    net_stream receiving;
} net_channel;

void net_buffer_drop(net_buffer *buffer, size_t length);

/* `settings` must outlive the channel. */
void net_channel_start(net_channel *channel, const net_settings *settings);

/* Works through the input as far as the next packet. False if it needs more, or has failed. */
bool net_channel_read(net_channel *channel, net_packet *packet);

/* False, with nothing done, before the handshake allows it and while the output is full. */
bool net_channel_write(net_channel *channel, const net_packet *packet);

#endif
