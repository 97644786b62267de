#include "core/bits.h"
#include "core/draw.h"

void cpz_random_seed(cpz_random *random, uint64_t seed, uint64_t stream)
{
    uint64_t counter = seed ^ cpz_mix_bits(stream);
    for (int i = 0; i < 4; i++) {
        counter += UINT64_C(0x9e3779b97f4a7c15);
        random->state[i] = cpz_mix_bits(counter);
    }
}

uint64_t cpz_random_next(cpz_random *random)
{
    return cpz_draw(random);
}

uint32_t cpz_random_below(cpz_random *random, uint32_t bound)
{
    return cpz_draw_below(random, bound);
}

void cpz_shuffle_cards(cpz_card *cards, size_t count, cpz_random *random)
{
    /* A local copy stays in registers: stores to bytes could alias the caller's. */
    cpz_random generator = *random;
    for (size_t left = count; left > 1; left--) {
        uint32_t chosen = cpz_draw_below(&generator, (uint32_t)left);
        cpz_card card = cards[chosen];
        cards[chosen] = cards[left - 1];
        cards[left - 1] = card;
    }
    *random = generator;
}
