/* A deck that is accepted holds distinct cards, and reads back the same. */
#include "target.h"

#include <cardpuzzle/guerra.h>

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    cpz_guerra_deck deck, again;
    cpz_card card;
    cpz_error error;
    bool is_card = cpz_guerra_card_parse(&card, text, size, &error) == CPZ_OK;
    if (cpz_guerra_deck_parse(&deck, text, size, &error) != CPZ_OK) {
        REQUIRE(!is_card && error.column >= 1 && error.column <= size);
        REQUIRE(cpz_error_format(NULL, 0, &error) > 0);
        return 0;
    }
    REQUIRE(is_card == (deck.count == 1) && (!is_card || deck.cards[0] == card));
    for (size_t i = 0; i < deck.count; i++)
        REQUIRE(deck.cards[i] < CPZ_CARDS && !memchr(deck.cards, deck.cards[i], i));

    char written[CPZ_GUERRA_DECK_TEXT_SIZE];
    size_t length = cpz_guerra_deck_format(written, sizeof written, &deck);
    REQUIRE(length < sizeof written);
    REQUIRE(cpz_guerra_deck_parse(&again, written, length, NULL) == CPZ_OK);
    REQUIRE(again.count == deck.count && memcmp(again.cards, deck.cards, deck.count) == 0);
    return 0;
}
