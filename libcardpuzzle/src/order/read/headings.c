#include "order/read/headings.h"

#include "core/bits.h"
#include "core/refusal.h"

#include <string.h>

enum {
    LONGEST_WORD = 8,
    MOST_DIGITS = 18
};

/* Folding knows only ASCII, so `después` is here in each spelling. */
static const char *const earlier_words[] = {"from",  "source", "before", "de",
                                            "desde", "origen", "fuente", "antes"};
static const char *const later_words[] = {"to",      "target",  "after",   "a",
                                          "hasta",   "hacia",   "destino", "objetivo",
                                          "despues", "después", "despuÉs"};

enum {
    EARLIER_COUNT = sizeof earlier_words / sizeof *earlier_words,
    LATER_COUNT = sizeof later_words / sizeof *later_words,
    EARLIER = (1 << EARLIER_COUNT) - 1
};

/* The bit of a usual word, or 0. */
static uint32_t usual_word(cpz_span cell)
{
    if (cell.length == 0 || cell.length > LONGEST_WORD || cell.text[cell.length - 1] < 'A')
        return 0;
    for (int i = 0; i < EARLIER_COUNT + LATER_COUNT; i++) {
        const char *word = i < EARLIER_COUNT ? earlier_words[i] : later_words[i - EARLIER_COUNT];
        if (*word == (cell.text[0] | ' ') && cpz_span_equals_folded(cell, word))
            return (uint32_t)cpz_bit(i);
    }
    return 0;
}

static bool are_in_order(uint32_t first, uint32_t second)
{
    return first & EARLIER && second > EARLIER;
}

static uint64_t number_of(cpz_span cell)
{
    uint64_t number = 0;
    for (size_t i = 0; i < cell.length; i++) {
        if (cell.text[i] < '0' || cell.text[i] > '9' || i == MOST_DIGITS)
            return UINT64_MAX;
        number = number * 10 + (uint64_t)(cell.text[i] - '0');
    }
    return cell.length > 0 ? number : UINT64_MAX;
}

static bool is_same(cpz_span one, cpz_span other)
{
    return one.length == other.length && one.length > 0 &&
           memcmp(one.text, other.text, one.length) == 0;
}

void cpz_headings_add(cpz_headings *headings, const cpz_text_cursor *row, cpz_span first,
                      cpz_span second)
{
    cpz_span cells[] = {first, second};
    if (headings->rows++ == 0) {
        headings->first_row = *row;
        memcpy(headings->first, cells, sizeof cells);
        return;
    }
    if (headings->rows == 2)
        headings->is_alone = row->number != headings->first_row.number;
    for (int i = 0; i < 2; i++) {
        headings->stands_elsewhere[i] = headings->stands_elsewhere[i] ||
                                        is_same(headings->first[i], first) ||
                                        is_same(headings->first[i], second);
        uint64_t number = headings->highest_number < UINT64_MAX ? number_of(cells[i]) : 0;
        if (number > headings->highest_number)
            headings->highest_number = number;
    }
    uint32_t words[] = {usual_word(first), usual_word(second)};
    if (!are_in_order(words[0], words[1])) {
        headings->words_in_data |= words[0] | words[1];
    } else if (!headings->stray.number) {
        headings->stray = *row;
        headings->stray_words = words[0] | words[1];
    }
}

static bool stands_apart(const cpz_headings *headings)
{
    return !headings->stands_elsewhere[0] && !headings->stands_elsewhere[1];
}

bool cpz_headings_are_usual(const cpz_headings *headings)
{
    return are_in_order(usual_word(headings->first[0]), usual_word(headings->first[1])) &&
           stands_apart(headings);
}

static bool doubt_row(cpz_error *doubt, const cpz_text_cursor *row, const char *pattern)
{
    cpz_error_set(doubt, &(cpz_refusal){.code = CPZ_ERROR_ORDER_DOUBT,
                                        .line = row->number,
                                        .text = {cpz_strip(row->line)},
                                        .pattern = pattern});
    return true;
}

bool cpz_headings_doubt_stray(const cpz_headings *headings, cpz_error *doubt)
{
    uint32_t first[] = {usual_word(headings->first[0]), usual_word(headings->first[1])};
    uint32_t in_data =
        headings->words_in_data | (are_in_order(first[0], first[1]) ? 0 : first[0] | first[1]);
    return headings->stray.number && !(headings->stray_words & in_data) &&
           doubt_row(doubt, &headings->stray,
                     CPZ_PATTERN("'{text0}' may be headings, but is not the first row: start each "
                                 "title and repeated heading with #, or use {text1}"));
}

bool cpz_headings_doubt_first(const cpz_headings *headings, bool is_table, cpz_error *doubt)
{
    const cpz_span *cells = headings->first;
    const cpz_text_cursor *row = &headings->first_row;
    if (!headings->is_alone || cpz_headings_are_usual(headings))
        return false;
    if (number_of(cells[1]) == headings->rows - 1 && number_of(cells[0]) < UINT64_MAX &&
        headings->highest_number <= number_of(cells[0]))
        return doubt_row(doubt, row,
                         CPZ_PATTERN("'{text0}' may count the items and the pairs, or be a pair "
                                     "itself: start a count line with #, or use {text1}"));
    if (stands_apart(headings) && are_in_order(usual_word(cells[1]), usual_word(cells[0])))
        return doubt_row(doubt, row,
                         CPZ_PATTERN("'{text0}' may be headings, with the later item first: put "
                                     "the earlier items in the first column, or use {text1}"));
    /* The Spanish heading `a` is also everyone's first name for an item. */
    bool is_spanish = are_in_order(usual_word(cells[0]), usual_word(cells[1])) &&
                      cells[1].length == 1 && !headings->stands_elsewhere[0];
    return is_table && (is_spanish || (stands_apart(headings) && !is_same(cells[0], cells[1]))) &&
           doubt_row(doubt, row,
                     CPZ_PATTERN("'{text0}' may be headings, a title or data: choose with {text1} "
                                 "(the first column has what comes earlier)"));
}
