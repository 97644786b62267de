/* The generator, inline for the engines' hot loops. */
#ifndef CPZ_CORE_DRAW_H
#define CPZ_CORE_DRAW_H

#include <cardpuzzle/card.h>
#include <cardpuzzle/random.h>

#include <stddef.h>

static inline uint64_t cpz_rotate_left(uint64_t word, int places)
{
    return word << places | word >> (64 - places);
}

static inline uint64_t cpz_draw(cpz_random *random)
{
    uint64_t *state = random->state;
    uint64_t output = cpz_rotate_left(state[1] * 5, 7) * 9;
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = cpz_rotate_left(state[3], 45);
    return output;
}

static inline uint32_t cpz_draw_below(cpz_random *random, uint32_t bound)
{
    uint64_t product = (cpz_draw(random) >> 32) * bound;
    if ((uint32_t)product < bound) {
        uint32_t biased = (0U - bound) % bound;
        while ((uint32_t)product < biased)
            product = (cpz_draw(random) >> 32) * bound;
    }
    return (uint32_t)(product >> 32);
}

/* Fisher-Yates from the last card down. Seeds promise their deals, so this never changes. */
void cpz_shuffle_cards(cpz_card *cards, size_t count, cpz_random *random);

#endif
