/* One roll, by commit and reveal: each side is bound to a secret before it sees the other's. */
#ifndef FLIP_REMOTE_ROLL_H
#define FLIP_REMOTE_ROLL_H

#include "net/crypto.h"

enum {
    FLIP_SECRET_SIZE = 32
};

typedef struct flip_secret {
    uint8_t bytes[FLIP_SECRET_SIZE];
} flip_secret;

/* The seat and the roll's number go in too, so that a copied commitment can never be opened. */
void flip_roll_commit(uint8_t commitment[NET_HASH_SIZE], const flip_secret *secret, int seat,
                      uint32_t roll);

/* The seed of the dice, which is uniform if either seat's secret is. */
uint64_t flip_roll_seed(const flip_secret secrets[2]);

#endif
