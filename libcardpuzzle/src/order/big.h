/* Whole numbers of any length. Their owner gives them room enough, so no operation can fail. */
#ifndef CPZ_ORDER_BIG_H
#define CPZ_ORDER_BIG_H

#include "order/arena.h"
#include "order/scratch.h"

#include <cardpuzzle/random.h>

typedef struct cpz_big {
    uint64_t *words; /* the least significant first */
    size_t length;   /* up to the last that is not 0, so 0 for zero */
} cpz_big;

enum {
    CPZ_BIG_WORD_DIGITS = 20 /* the most decimal digits that a word adds */
};

/* More bits than any count of the orders of so many items has. */
size_t cpz_big_bits(uint32_t items);

/* The words that hold the product of two such counts, or the sum of two. */
size_t cpz_big_room(uint32_t items);

/* Makes a zero that has that room. False if `scratch` fails. */
CPZ_CHECKED bool cpz_big_take(cpz_big *big, uint32_t items, cpz_scratch *scratch);

/* Makes a copy that has no room to grow. False as cpz_allocate fails. */
CPZ_CHECKED bool cpz_big_keep(cpz_big *kept, cpz_big big, cpz_arena *arena, cpz_budget *budget);

/* A number that borrows some words, of which the last may be 0. */
cpz_big cpz_big_of_words(uint64_t *words, size_t count);

void cpz_big_set(cpz_big *big, uint64_t word);
void cpz_big_copy(cpz_big *big, cpz_big other);

/* -1, 0 or 1. */
int cpz_big_compare(cpz_big one, cpz_big other);

/* `*sum += term * factor`. */
void cpz_big_add_scaled(cpz_big *sum, cpz_big term, uint64_t factor);

/* If `*big` is at least `amount`, takes that from it and returns true. */
bool cpz_big_deduct(cpz_big *big, cpz_big amount);

void cpz_big_scale(cpz_big *big, uint64_t factor);
void cpz_big_multiply(cpz_big *big, cpz_big factor);

/* Multiplies by the ways to choose `some` of `all`. */
void cpz_big_scale_by_binomial(cpz_big *big, uint32_t all, uint32_t some);

/* `divisor` must not be 0, and must leave no remainder. */
void cpz_big_divide_exactly(cpz_big *big, cpz_big divisor);

/* Returns the remainder. */
uint64_t cpz_big_divide(cpz_big *big, uint64_t divisor);

/* Neither may be 0. */
double cpz_big_ratio(cpz_big one, cpz_big other);
double cpz_big_log(cpz_big big);

/* Exactly uniform from 0 to `bound` - 1; `bound` must not be 0. */
void cpz_big_draw_below(cpz_big *drawn, cpz_big bound, cpz_random *random);

/* False unless `text` is one or more digits. A number that is past every count of so many items is
 * read as another that is. */
CPZ_CHECKED bool cpz_big_parse(cpz_big *big, const char *text, uint32_t items);

/* Writes the digits and a NUL so that they end at `end`, and returns their start. Leaves 0. */
char *cpz_big_spell(char *end, cpz_big *big);

#endif
