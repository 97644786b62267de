/* The spellings of one whole word, in the list's order. */
#ifndef CPZ_PASSWORD_SPELLING_H
#define CPZ_PASSWORD_SPELLING_H

#include "password/prefix.h"

enum {
    CPZ_LINE_SIZE = 64 /* holds any password and its line feed, and is quick to copy */
};

typedef struct cpz_spelling {
    char line[CPZ_LINE_SIZE]; /* the current spelling and a line feed */
    const uint64_t *implies;
    /* The letters that can go either way, by their first place, which is their weight in order. */
    int letter_count;
    struct {
        uint8_t upper;
        uint8_t first_place;
        uint8_t second_place;
    } letters[CPZ_LETTERS];
    uint64_t chosen[CPZ_LETTERS + 1]; /* the literals that hold before each letter's choice */
} cpz_spelling;

/* Starts at the first spelling of the word with these symbols. `whole` is that word as a prefix,
 * and must outlive the spelling. */
void cpz_spelling_start(cpz_spelling *spelling, const cpz_cased_order *order,
                        const cpz_prefix *whole, const uint64_t *symbols);

/* False after the last. */
bool cpz_spelling_advance(cpz_spelling *spelling);

/* Goes to `password`, which must be one of the word's spellings. */
void cpz_spelling_seek(cpz_spelling *spelling, const char *password);

/* How many spellings come before the current one. */
uint64_t cpz_spelling_rank(const cpz_spelling *spelling);

/* Goes to the spelling that has `rank` before it; there must be one. */
void cpz_spelling_unrank(cpz_spelling *spelling, uint64_t rank);

#endif
