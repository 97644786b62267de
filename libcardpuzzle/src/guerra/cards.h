/* Ranks and card sets, inline for the engine and the strategies. */
#ifndef CPZ_GUERRA_CARDS_H
#define CPZ_GUERRA_CARDS_H

#include "core/bits.h"

#include <cardpuzzle/guerra_deck.h>

#define CPZ_GUERRA_ALL_CARDS ((UINT64_C(1) << CPZ_CARDS) - 1)
#define CPZ_GUERRA_ACES UINT64_C(0x8004002001)

enum {
    CPZ_GUERRA_PAIRS = CPZ_RANKS * (CPZ_RANKS + 1) / 2
};

/* A card's rank from 0 to 12, which is all that the rules compare. */
static inline int cpz_guerra_strength(cpz_card card)
{
    /* Quicker than the remainder, and each turn waits for it. */
    static const uint8_t strengths[CPZ_CARDS] = {
        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    return strengths[card];
}

static inline int cpz_guerra_count_equal(cpz_card_set cards, int strength)
{
    return cpz_bit_count(cards & CPZ_GUERRA_ACES << strength);
}

static inline int cpz_guerra_count_weaker(cpz_card_set cards, int strength)
{
    return cpz_bit_count(cards & CPZ_GUERRA_ACES * (cpz_bit(strength) - 1));
}

static inline int cpz_guerra_least(int one, int other)
{
    return one < other ? one : other;
}

static inline int cpz_guerra_greatest(int one, int other)
{
    return one > other ? one : other;
}

typedef struct cpz_guerra_strengths {
    int low, middle, high;
} cpz_guerra_strengths;

static inline cpz_guerra_strengths cpz_guerra_sort(int first, int second, int third)
{
    int low = cpz_guerra_least(cpz_guerra_least(first, second), third);
    int high = cpz_guerra_greatest(cpz_guerra_greatest(first, second), third);
    return (cpz_guerra_strengths){low, first + second + third - low - high, high};
}

/* Numbers the two strengths that stay in a hand, in either order: 00, 01, 11, 02, 12, 22... */
static inline int cpz_guerra_pair(int one, int other)
{
    int high = cpz_guerra_greatest(one, other);
    return high * (high + 1) / 2 + cpz_guerra_least(one, other);
}

/* Keeps a caller's wrong count from reaching past the array. */
static inline size_t cpz_guerra_size(const cpz_guerra_deck *deck)
{
    return deck->count < CPZ_CARDS ? deck->count : CPZ_CARDS;
}

static inline void cpz_guerra_append(cpz_guerra_deck *deck, cpz_card card)
{
    deck->cards[deck->count++] = card;
}

#endif
