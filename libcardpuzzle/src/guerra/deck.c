#include "core/draw.h"
#include "guerra/cards.h"

#include <string.h>

void cpz_guerra_deck_ordered(cpz_guerra_deck *deck)
{
    deck->count = CPZ_CARDS;
    for (int card = 0; card < CPZ_CARDS; card++)
        deck->cards[card] = (cpz_card)card;
}

void cpz_guerra_deck_shuffle(cpz_guerra_deck *deck, cpz_random *random)
{
    cpz_shuffle_cards(deck->cards, cpz_guerra_size(deck), random);
}

void cpz_guerra_deck_deal(cpz_guerra_deck *deck, uint64_t seed)
{
    cpz_random random;
    cpz_random_seed(&random, seed, 0);
    cpz_guerra_deck_ordered(deck);
    cpz_guerra_deck_shuffle(deck, &random);
}

void cpz_guerra_deck_split(const cpz_guerra_deck *deck, cpz_guerra_deck *top,
                           cpz_guerra_deck *bottom)
{
    const cpz_guerra_deck whole = *deck;
    size_t size = cpz_guerra_size(&whole);
    *top = (cpz_guerra_deck){.count = (uint8_t)(size - size / 2)};
    *bottom = (cpz_guerra_deck){.count = (uint8_t)(size / 2)};
    memcpy(top->cards, whole.cards, top->count);
    memcpy(bottom->cards, whole.cards + top->count, bottom->count);
}
