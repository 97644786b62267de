/* Takes the place of crypto_sodium.c in a build without libsodium. No link starts there, so the
 * other calls are never reached; they abort rather than hand out a key that is no secret. */
#include "net/crypto.h"

#include <stdlib.h>

/* NOLINTBEGIN(readability-non-const-parameter): the header fixes these signatures. */

bool net_crypto_start(void)
{
    return false;
}

void net_random(void *bytes, size_t size)
{
    (void)bytes, (void)size;
    abort();
}

void net_wipe(void *bytes, size_t size)
{
    (void)bytes, (void)size;
    abort();
}

void net_hash(uint8_t hash[NET_HASH_SIZE], const void *bytes, size_t size, const uint8_t *key)
{
    (void)hash, (void)bytes, (void)size, (void)key;
    abort();
}

void net_key_pair_create(net_key_pair *pair)
{
    (void)pair;
    abort();
}

bool net_exchange(uint8_t receiving[NET_KEY_SIZE], uint8_t sending[NET_KEY_SIZE],
                  const net_key_pair *ours, const uint8_t theirs[NET_KEY_SIZE], bool as_host)
{
    (void)receiving, (void)sending, (void)ours, (void)theirs, (void)as_host;
    abort();
}

void net_stream_start_sealing(net_stream *stream, uint8_t header[NET_STREAM_HEADER_SIZE],
                              const uint8_t key[NET_KEY_SIZE])
{
    (void)stream, (void)header, (void)key;
    abort();
}

void net_stream_start_opening(net_stream *stream, const uint8_t header[NET_STREAM_HEADER_SIZE],
                              const uint8_t key[NET_KEY_SIZE])
{
    (void)stream, (void)header, (void)key;
    abort();
}

void net_stream_seal(net_stream *stream, uint8_t *sealed, const uint8_t *text, size_t size)
{
    (void)stream, (void)sealed, (void)text, (void)size;
    abort();
}

bool net_stream_open(net_stream *stream, uint8_t *text, const uint8_t *sealed, size_t size)
{
    (void)stream, (void)text, (void)sealed, (void)size;
    abort();
}

/* NOLINTEND(readability-non-const-parameter) */
