#include "console/card_names.h"

#include "os/system.h"

#include <string.h>

console_phrase guerra_words_for_card(cpz_card card)
{
    console_phrase name;
    cpz_guerra_card_name_format(name.text, sizeof name.text, card,
                                cli_language_is_spanish() ? CPZ_GUERRA_SPANISH
                                                          : CPZ_GUERRA_ENGLISH);
    return name;
}

/* Accents, letter case and a full stop do not count. */
static bool ends_with_name(const char *text, const char *name)
{
    char plain[2][CONSOLE_TEXT_SIZE];
    console_make_safe(plain[0], sizeof plain[0], console_phrase_of(" %s", text).text, true);
    console_make_safe(plain[1], sizeof plain[1], console_phrase_of(" %s", name).text, true);
    size_t length = strlen(plain[0]);
    length -= plain[0][length - 1] == '.';
    size_t wanted = strlen(plain[1]);
    return length >= wanted && strncasecmp(plain[0] + length - wanted, plain[1], wanted) == 0;
}

cpz_card guerra_card_in_words(const char *text)
{
    static const char *const signs[CPZ_SUITS] = {"♥", "♦", "♠", "♣"};
    cpz_card card;
    if (cpz_guerra_card_parse(&card, text, strlen(text), NULL) == CPZ_OK)
        return card;
    for (int index = 0; index < CPZ_CARDS; index++) {
        card = (cpz_card)index;
        char names[2][CPZ_GUERRA_CARD_NAME_SIZE];
        cpz_guerra_card_name_format(names[0], sizeof names[0], card, CPZ_GUERRA_ENGLISH);
        cpz_guerra_card_name_format(names[1], sizeof names[1], card, CPZ_GUERRA_SPANISH);
        console_phrase drawn = console_phrase_of(
            "%s%s", guerra_words_for_rank(cpz_card_rank(card)).text, signs[cpz_card_suit(card)]);
        if (ends_with_name(text, names[0]) || ends_with_name(text, names[1]) ||
            strcasecmp(text, drawn.text) == 0)
            return card;
    }
    return CPZ_NO_CARD;
}

console_phrase guerra_words_for_rank(int rank)
{
    return rank <= 10 ? console_phrase_of("%d", rank) : console_phrase_of("%c", "JQK"[rank - 11]);
}

console_phrase guerra_words_for_cards(int count)
{
    return console_phrase_of(tr_plural("%d card", "%d cards", count), count);
}
