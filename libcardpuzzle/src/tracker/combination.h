/* Narrows a refutation down to few lines, by blurring the others and solving again. */
#ifndef CPZ_TRACKER_COMBINATION_H
#define CPZ_TRACKER_COMBINATION_H

#include "tracker/evidence.h"

/* The turns that refute a signal. It starts from all zero. */
typedef struct combination {
    uint32_t signal;
    uint32_t first_turn, end_turn;
    uint64_t proof_steps; /* enough for a search to show it */
    bool *shown;          /* by turn from the first; NULL until one is found */
} combination;

/* All the turns of the evidence together must refute its supposed signal. */
CPZ_CHECKED cpz_status cpz_combination_find(combination *found, const evidence *against);

/* CPZ_NO_ANSWER if it is quickly shown to refute another supposed signal of the same turn too. */
CPZ_CHECKED cpz_status cpz_combination_try(const combination *found, const evidence *against);

CPZ_CHECKED cpz_status cpz_combination_cite(const combination *found, const evidence *against);

void cpz_combination_release(combination *found, cpz_budget *budget);

#endif
