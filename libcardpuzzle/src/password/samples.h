/* The samples, kept as the pairs of characters that they put in order. */
#ifndef CPZ_PASSWORD_SAMPLES_H
#define CPZ_PASSWORD_SAMPLES_H

#include "core/budget.h"
#include "password/doubts.h"
#include "password/endings.h"
#include "password/names.h"
#include "password/sample_reader.h"

struct cpz_password_samples {
    cpz_budget budget;
    cpz_password_syntax syntax;
    cpz_names names;
    char name_text[CPZ_PASSWORD_NAMES_SIZE];
    cpz_sample_reader reader;
    cpz_doubts doubts;
    uint64_t present;
    uint64_t later[CPZ_CHARACTERS]; /* what one sample or another puts after each character */
    /* Only a sample that is the first to show some pair is kept, to explain that pair. */
    cpz_sample *witnesses;
    size_t witness_count;
    size_t witness_capacity;
    uint16_t witness_of[CPZ_CHARACTERS][CPZ_CHARACTERS];

    bool allows_repeats;
    size_t length; /* of a password with repeats, or 0 for the shortest */
    cpz_endings endings;
};

static inline void cpz_samples_order(const cpz_password_samples *samples, cpz_cased_order *order)
{
    cpz_cased_order_init(order, samples->present, cpz_names_uppers(&samples->names),
                         samples->later);
}

/* Makes room, so that the next `count` calls of cpz_samples_add cannot fail. */
CPZ_CHECKED cpz_status cpz_samples_reserve(cpz_password_samples *samples, size_t count);
void cpz_samples_add(cpz_password_samples *samples, const cpz_sample *sample);

/* Takes on `names`, which has all the present ones and more. */
void cpz_samples_rename(cpz_password_samples *samples, const cpz_names *names);

/* Adds a line of symbols that is not blank. */
CPZ_CHECKED cpz_status cpz_read_symbols(cpz_password_samples *samples, const cpz_line *line,
                                        cpz_error *error);

#endif
