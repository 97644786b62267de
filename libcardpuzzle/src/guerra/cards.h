/* Ranks and card sets, inline for the engine and the strategies. */
#ifndef CPZ_GUERRA_CARDS_H
#define CPZ_GUERRA_CARDS_H

#include "core/bits.h"

#include <cardpuzzle/guerra_deck.h>

#define CPZ_GUERRA_ALL_CARDS ((UINT64_C(1) << CPZ_CARDS) - 1)
#define CPZ_GUERRA_ACES UINT64_C(0x8004002001)

/* A card's rank from 0 to 12, which is all that the rules compare. */
static inline int cpz_guerra_strength(cpz_card card)
{
    return card % CPZ_RANKS;
}

static inline int cpz_guerra_count_weaker(cpz_card_set cards, int strength)
{
    return cpz_bit_count(cards & CPZ_GUERRA_ACES * (cpz_bit(strength) - 1));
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
