/* Facts of which none covers another, found by their key. */
#ifndef CPZ_PROFILE_FACT_SET_H
#define CPZ_PROFILE_FACT_SET_H

#include "profile/fact.h"

typedef struct cpz_fact_list {
    cpz_fact *first;
    cpz_fact *last;
    size_t count;
} cpz_fact_list;

typedef struct cpz_fact_set {
    cpz_budget *budget;
    cpz_fact_list saved; /* a fact is in one of these two */
    cpz_fact_list unsaved;
    cpz_fact **buckets;
    size_t bucket_count; /* a power of two, or 0 */
    uint64_t latest_time;
    uint64_t changes; /* so that what is worked out from the facts can be kept */
} cpz_fact_set;

void cpz_fact_list_append(cpz_fact_list *list, cpz_fact *fact);
void cpz_fact_list_free(cpz_fact_list *list, cpz_budget *budget);

void cpz_fact_set_free(cpz_fact_set *set);

/* Takes all the facts of `arrivals`, or frees them and fails. */
CPZ_CHECKED cpz_status cpz_fact_set_merge(cpz_fact_set *set, cpz_fact_list *arrivals,
                                          bool are_saved);

/* The next fact with that key, or the first if `after` is NULL. */
cpz_fact *cpz_fact_set_find(const cpz_fact_set *set, uint64_t key, const cpz_fact *after);
bool cpz_fact_set_covers(const cpz_fact_set *set, const cpz_fact *fact);

/* The next fact of all, or the first if `after` is NULL. */
cpz_fact *cpz_fact_set_next(const cpz_fact_set *set, const cpz_fact *after);

typedef struct cpz_fact_array {
    const cpz_fact **facts;
    size_t count;
    size_t capacity;
} cpz_fact_array;

/* Gives the facts from `first` on that pass the test, the oldest first. NULL passes all. */
CPZ_CHECKED cpz_status cpz_fact_set_select(const cpz_fact_set *set, cpz_fact_array *chosen,
                                           const cpz_fact *first,
                                           bool (*passes)(const cpz_fact *fact));
void cpz_fact_array_free(cpz_fact_array *array, cpz_budget *budget);

#endif
