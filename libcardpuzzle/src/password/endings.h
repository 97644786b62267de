/* Every different sample, kept whole, as passwords with repeats need them. An ending is a sample's
 * last characters: one character, and then a shorter ending. `cat` and `bat` share `at` and `t`. */
#ifndef CPZ_PASSWORD_ENDINGS_H
#define CPZ_PASSWORD_ENDINGS_H

#include "core/span.h"
#include "order/set_map.h"

typedef struct cpz_ending {
    uint32_t character; /* a code point, since indices change as names are learnt */
    uint32_t rest;      /* an earlier ending; number 0 is the empty one */
    bool is_sample;
    uint64_t line; /* of the first such sample */
} cpz_ending;

/* All zero is an empty store. */
typedef struct cpz_endings {
    cpz_ending *items;
    size_t count; /* without the empty one */
    size_t capacity;
    cpz_set_map numbers;
} cpz_endings;

/* Stores the ending that is all of `text`, of up to 62 characters. An ending means nothing
 * until it is marked as a sample, so a failure does no harm. */
CPZ_CHECKED cpz_status cpz_endings_enter(cpz_endings *endings, cpz_budget *budget, cpz_span text,
                                         uint64_t line, cpz_error *error);

/* Marks a text that has been entered. */
void cpz_endings_mark(cpz_endings *endings, cpz_span text, uint64_t line);

/* Refuses a password that does not hold every sample, and names the first. */
CPZ_CHECKED cpz_status cpz_endings_check(const cpz_endings *endings, cpz_span password,
                                         cpz_error *error);

void cpz_endings_clear(cpz_endings *endings, cpz_budget *budget);

#endif
