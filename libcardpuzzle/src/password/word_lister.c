#include "password/word_lister.h"

#include <string.h>

/* Puts at `place` the next symbol that some spelling allows, if there is one. */
static bool place_next_symbol(cpz_word_lister *lister, int place)
{
    cpz_prefix *longer = &lister->prefixes[place + 1];
    while (lister->untried[place]) {
        lister->symbols[place] = cpz_take_symbol(lister->order, &lister->untried[place]);
        *longer = lister->prefixes[place];
        if (cpz_prefix_extend(longer, lister->order, lister->symbols[place])) {
            lister->untried[place + 1] = cpz_prefix_candidates(longer, lister->order);
            return true;
        }
    }
    return false;
}

static void start_spelling(cpz_word_lister *lister)
{
    cpz_spelling_start(&lister->spelling, lister->order,
                       &lister->prefixes[lister->order->plain.length], lister->symbols);
}

void cpz_word_lister_seek(cpz_word_lister *lister, const char *password)
{
    cpz_prefix_init(&lister->prefixes[0]);
    lister->untried[0] = cpz_prefix_candidates(&lister->prefixes[0], lister->order);
    for (int place = 0; place < lister->order->plain.length; place++) {
        if (*password)
            lister->untried[place] &=
                ~(cpz_bit(cpz_lowest_bit(cpz_symbol_of_text(lister->order, password[place]))) - 1);
        place_next_symbol(lister, place);
    }
    start_spelling(lister);
    if (*password && lister->every_spelling)
        cpz_spelling_seek(&lister->spelling, password);
    lister->ended = false;
}

/* A prefix that has a spelling can always be completed. */
static bool advance_word(cpz_word_lister *lister)
{
    int place = lister->order->plain.length - 1;
    while (!place_next_symbol(lister, place))
        if (place-- == 0)
            return false;
    while (++place < lister->order->plain.length)
        place_next_symbol(lister, place);
    start_spelling(lister);
    return true;
}

size_t cpz_word_lister_fill(cpz_word_lister *lister, char *lines, size_t capacity)
{
    size_t width = (size_t)lister->order->plain.length + 1;
    size_t count = 0;
    for (; count < capacity && !lister->ended; count++) {
        memcpy(lines + count * width, lister->spelling.line, CPZ_LINE_SIZE);
        if (!lister->every_spelling || !cpz_spelling_advance(&lister->spelling)) {
            lister->finished++;
            lister->ended = !advance_word(lister);
        }
    }
    return count;
}
