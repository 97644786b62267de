/* Counts the passwords under a prefix of a word, from the prefix's frontier: each set of characters
 * that a spelling of it can leave, with the number of spellings that leave that set. */
#ifndef CPZ_PASSWORD_FRONTIER_H
#define CPZ_PASSWORD_FRONTIER_H

#include "password/counter.h"

typedef struct cpz_frontier {
    cpz_password_counter *counter;
    cpz_set_map sets;
    /* Peers have the same characters before and after them, so only how many of them are left
     * matters to a count. Many sets then share one, which is kept until the prefix grows. */
    int peer_group_count;
    uint64_t peer_groups[CPZ_CHARACTERS / 2];
    cpz_set_map counts;
    cpz_arena kept_counts;
} cpz_frontier;

/* Starts at the empty prefix. The frontier must be cleared even if this fails. */
CPZ_CHECKED cpz_status cpz_frontier_init(cpz_frontier *frontier, cpz_password_counter *counter);
void cpz_frontier_clear(cpz_frontier *frontier);

/* Appends a symbol to the prefix. */
CPZ_CHECKED cpz_status cpz_frontier_extend(cpz_frontier *frontier, uint64_t symbol);

/* The passwords under the prefix. Given `enough`, it may give any smaller total that is past that,
 * which spares the search for an early place from counting the whole list. */
CPZ_CHECKED cpz_status cpz_frontier_count(cpz_frontier *frontier, cpz_number *total,
                                          const cpz_number *enough);

/* The same for those that go on with `symbol`. */
CPZ_CHECKED cpz_status cpz_frontier_count_with(cpz_frontier *frontier, cpz_number *total,
                                               uint64_t symbol, const cpz_number *enough);

#endif
