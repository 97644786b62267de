#include "net/crypto.h"

#include <sodium.h>

#include <assert.h>

typedef crypto_secretstream_xchacha20poly1305_state stream_state;

static_assert(sizeof(stream_state) <= sizeof(net_stream), "a stream holds libsodium's state");
static_assert(_Alignof(stream_state) == 1, "libsodium's state is made of bytes");
static_assert(NET_KEY_SIZE == crypto_kx_PUBLICKEYBYTES, "size of a public key");
static_assert(NET_KEY_SIZE == crypto_kx_SECRETKEYBYTES, "size of a secret key");
static_assert(NET_KEY_SIZE == crypto_kx_SESSIONKEYBYTES, "size of a shared key");
static_assert(NET_KEY_SIZE == crypto_secretstream_xchacha20poly1305_KEYBYTES, "size of a key");
static_assert(NET_STREAM_HEADER_SIZE == crypto_secretstream_xchacha20poly1305_HEADERBYTES,
              "size of a header");
static_assert(NET_SEAL_SIZE == crypto_secretstream_xchacha20poly1305_ABYTES, "size of a seal");

bool net_crypto_start(void)
{
    return sodium_init() >= 0;
}

void net_random(void *bytes, size_t size)
{
    randombytes_buf(bytes, size);
}

void net_wipe(void *bytes, size_t size)
{
    sodium_memzero(bytes, size);
}

void net_hash(uint8_t hash[NET_HASH_SIZE], const void *bytes, size_t size, const uint8_t *key)
{
    crypto_generichash(hash, NET_HASH_SIZE, bytes, size, key, key ? NET_KEY_SIZE : 0);
}

void net_key_pair_create(net_key_pair *pair)
{
    crypto_kx_keypair(pair->public_key, pair->secret_key);
}

bool net_exchange(uint8_t receiving[NET_KEY_SIZE], uint8_t sending[NET_KEY_SIZE],
                  const net_key_pair *ours, const uint8_t theirs[NET_KEY_SIZE], bool as_host)
{
    return (as_host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys)(
               receiving, sending, ours->public_key, ours->secret_key, theirs) == 0;
}

void net_stream_start_sealing(net_stream *stream, uint8_t header[NET_STREAM_HEADER_SIZE],
                              const uint8_t key[NET_KEY_SIZE])
{
    crypto_secretstream_xchacha20poly1305_init_push((stream_state *)stream, header, key);
}

void net_stream_start_opening(net_stream *stream, const uint8_t header[NET_STREAM_HEADER_SIZE],
                              const uint8_t key[NET_KEY_SIZE])
{
    crypto_secretstream_xchacha20poly1305_init_pull((stream_state *)stream, header, key);
}

void net_stream_seal(net_stream *stream, uint8_t *sealed, const uint8_t *text, size_t size)
{
    crypto_secretstream_xchacha20poly1305_push((stream_state *)stream, sealed, NULL, text, size,
                                               NULL, 0,
                                               crypto_secretstream_xchacha20poly1305_TAG_MESSAGE);
}

bool net_stream_open(net_stream *stream, uint8_t *text, const uint8_t *sealed, size_t size)
{
    return crypto_secretstream_xchacha20poly1305_pull((stream_state *)stream, text, NULL, NULL,
                                                      sealed, size + NET_SEAL_SIZE, NULL, 0) == 0;
}
