/* The few things that the link asks of libsodium. */
#ifndef NET_CRYPTO_H
#define NET_CRYPTO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NET_KEY_SIZE = 32,
    NET_HASH_SIZE = 32,
    NET_STREAM_HEADER_SIZE = 24,
    NET_SEAL_SIZE = 17 /* what sealing adds to a text */
};

typedef struct net_key_pair {
    uint8_t public_key[NET_KEY_SIZE];
    uint8_t secret_key[NET_KEY_SIZE];
} net_key_pair;

/* One direction of a connection: texts open only whole, once, and in the order sealed. */
typedef struct net_stream {
    uint8_t state[64];
} net_stream;

/* Call it before any other. False if the system has no source of secrets. */
bool net_crypto_start(void);

void net_random(void *bytes, size_t size);
void net_wipe(void *bytes, size_t size);

/* BLAKE2b. `key` is NULL, or has NET_KEY_SIZE bytes. */
void net_hash(uint8_t hash[NET_HASH_SIZE], const void *bytes, size_t size, const uint8_t *key);

void net_key_pair_create(net_key_pair *pair);

/* The keys that only the owners of the two pairs share. False for an unusable public key. */
bool net_exchange(uint8_t receiving[NET_KEY_SIZE], uint8_t sending[NET_KEY_SIZE],
                  const net_key_pair *ours, const uint8_t theirs[NET_KEY_SIZE], bool as_host);

void net_stream_start_sealing(net_stream *stream, uint8_t header[NET_STREAM_HEADER_SIZE],
                              const uint8_t key[NET_KEY_SIZE]);
void net_stream_start_opening(net_stream *stream, const uint8_t header[NET_STREAM_HEADER_SIZE],
                              const uint8_t key[NET_KEY_SIZE]);

/* `size` is the text's; `sealed` has NET_SEAL_SIZE bytes more. */
void net_stream_seal(net_stream *stream, uint8_t *sealed, const uint8_t *text, size_t size);
bool net_stream_open(net_stream *stream, uint8_t *text, const uint8_t *sealed, size_t size);

#endif
