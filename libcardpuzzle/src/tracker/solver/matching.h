/* Gives each of some needs its own resource, or finds a group of needs that has too few. */
#ifndef CPZ_TRACKER_SOLVER_MATCHING_H
#define CPZ_TRACKER_SOLVER_MATCHING_H

#include "tracker/solver/network.h"

typedef struct matching {
    word_list options;     /* the resources that each need can use, need after need */
    word_list option_ends; /* by need */
    word_list group;       /* the result: needs that outnumber the resources they can use */
    word_list states;
    uint32_t resource_count;
} matching;

void cpz_matching_release(log_solver *solver, matching *problem);

/* Whether there is such a group (Hall's theorem: exactly when no matching serves every need). */
bool cpz_matching_falls_short(log_solver *solver, matching *problem);

/* Whether the group can use a resource. */
bool cpz_matching_group_uses(const matching *problem, uint32_t resource);

#endif
