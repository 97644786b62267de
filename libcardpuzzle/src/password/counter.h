/* The counter: the order, cut into pieces that are counted apart.
 *
 * A module is a set of characters that every other character has the same relation to. Its own
 * order is free of the rest, so it becomes a piece by itself, and a chain of as many characters
 * stands for it in its parent. Fifty characters between the same two then cost 50 steps, not 2^50.
 */
#ifndef CPZ_PASSWORD_COUNTER_H
#define CPZ_PASSWORD_COUNTER_H

#include "password/names.h"
#include "password/repeats.h"
#include "password/tally.h"

#include <cardpuzzle/password_count.h>

#define CPZ_PASSWORD_DEFAULT_MEMORY (UINT64_C(2) << 30)

enum {
    CPZ_MAX_MODULES = CPZ_CHARACTERS
};

typedef struct cpz_module {
    cpz_piece piece;
    int parent;
    uint8_t chain[CPZ_CHARACTERS]; /* its characters, in the order that the parent has them */
} cpz_module;

/* An order as its modules. The first is the whole order. Each was cut from its parent as the
 * earlier ones left it, so they are put back from the last. */
typedef struct cpz_cut {
    int module_count;
    cpz_module modules[CPZ_MAX_MODULES];
} cpz_cut;

struct cpz_password_counter {
    cpz_tally_space space;
    cpz_small_order order;
    cpz_repeats *repeats; /* if the samples allow them, this does all the work */
    cpz_names names;
    char name_text[CPZ_PASSWORD_NAMES_SIZE];
    cpz_cut forward;
    /* A count of the whole order may be far quicker from its other end. */
    cpz_cut *backward; /* NULL until a count takes long */
    cpz_cut *easier;   /* the one that has counted the whole order, if any */
};

CPZ_CHECKED cpz_status cpz_counter_create(cpz_password_counter **counter,
                                          const cpz_small_order *order, const cpz_options *options);

/* Counts the whole order from its easier end, and sets `counter->easier`. */
CPZ_CHECKED cpz_status cpz_counter_count_all(cpz_password_counter *counter, cpz_number *count);

/* Counts from the start. With each character, `set` must have all that come after it. */
CPZ_CHECKED cpz_status cpz_counter_count_set(cpz_password_counter *counter, cpz_number *count,
                                             uint64_t set);

/* Writes a password from its stand-ins, or returns CPZ_BAD_ARGUMENT if it does not fit. */
CPZ_CHECKED cpz_status cpz_counter_write(const cpz_password_counter *counter, char *password,
                                         size_t size, const char *stand_ins);

/* Frees all that the counter has worked out. */
void cpz_counter_forget(cpz_password_counter *counter);

/* A lower bound on such a count that takes no search. */
cpz_number cpz_least_count(const cpz_small_order *order, uint64_t set);

/* Counts a whole order, unless that takes more than `steps`, or than `options` allow. */
CPZ_CHECKED cpz_status cpz_count_within(cpz_number *count, const cpz_small_order *order,
                                        cpz_options options, uint64_t steps);

#endif
