/* The samples, kept as the pairs of characters that they put in order. */
#ifndef CPZ_PASSWORD_SAMPLES_H
#define CPZ_PASSWORD_SAMPLES_H

#include "core/budget.h"
#include "password/order.h"
#include "password/sample_line.h"

struct cpz_password_samples {
    cpz_budget budget;
    cpz_password_syntax syntax;
    uint64_t present;
    uint64_t later[CPZ_CHARACTERS]; /* what one sample or another puts after each character */
    /* Only a sample that is the first to show some pair is kept, to explain that pair. */
    cpz_sample *witnesses;
    size_t witness_count;
    size_t witness_capacity;
    uint16_t witness_of[CPZ_CHARACTERS][CPZ_CHARACTERS];
};

static inline void cpz_samples_order(const cpz_password_samples *samples, cpz_order *order)
{
    cpz_order_init(order, samples->present, samples->later);
}

#endif
