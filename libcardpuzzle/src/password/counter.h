/* What a password counter holds. */
#ifndef CPZ_PASSWORD_COUNTER_H
#define CPZ_PASSWORD_COUNTER_H

#include "order/drawer.h"
#include "order/kernel/kernel.h"
#include "password/names.h"
#include "password/number.h"
#include "password/repeats.h"

#include <cardpuzzle/password_count.h>

#define CPZ_PASSWORD_DEFAULT_MEMORY (UINT64_C(2) << 30)

struct cpz_password_counter {
    cpz_budget budget;
    cpz_cased_order order;
    cpz_kernel *kernel;   /* NULL if no password fits */
    cpz_order *drawn;     /* the same order, for the drawer; NULL if no password fits */
    cpz_drawer *drawer;   /* NULL until the first draw */
    cpz_repeats *repeats; /* if the samples allow them, this does all the work */
    cpz_names names;
    char name_text[CPZ_PASSWORD_NAMES_SIZE];
};

/* Writes a password from its stand-ins, or returns CPZ_BAD_ARGUMENT if it does not fit. */
CPZ_CHECKED cpz_status cpz_counter_write(const cpz_password_counter *counter, char *password,
                                         size_t size, const char *stand_ins);

/* A lower bound on the orders of a set that takes no search. */
cpz_number cpz_least_count(const cpz_cased_order *order, uint64_t set);

/* Counts a whole order, unless that takes more than `steps`, or than `options` allow. */
CPZ_CHECKED cpz_status cpz_count_within(cpz_number *count, const cpz_cased_order *order,
                                        cpz_options options, uint64_t steps);

#endif
