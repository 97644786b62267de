#include "remote/roll.h"

#include "net/numbers.h"

void flip_roll_commit(uint8_t commitment[NET_HASH_SIZE], const flip_secret *secret, int seat,
                      uint32_t roll)
{
    uint8_t context[1 + NET_NUMBER_SIZE] = {(uint8_t)seat};
    net_put_number(context + 1, roll);
    net_hash(commitment, context, sizeof context, secret->bytes);
}

uint64_t flip_roll_seed(const flip_secret secrets[2])
{
    uint8_t hash[NET_HASH_SIZE];
    net_hash(hash, secrets, 2 * sizeof *secrets, NULL);
    return (uint64_t)net_get_number(hash) << 32 | net_get_number(hash + NET_NUMBER_SIZE);
}
