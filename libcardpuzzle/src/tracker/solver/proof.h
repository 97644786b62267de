/* Reads the reason for a fake off the solver's own deductions. */
#ifndef CPZ_TRACKER_SOLVER_PROOF_H
#define CPZ_TRACKER_SOLVER_PROOF_H

#include "tracker/evidence.h"
#include "tracker/solver/solver.h"

/* It starts with `solver` NULL, is good while signals are only eliminated, and its solver is the
 * caller's to destroy. */
typedef struct fake_prover {
    int most_counted; /* the cards in one deduction, such as "these fill the hand" */
    size_t most_lines;
    uint64_t patience; /* the steps of search for each signal; with 0 it makes no guess */
    log_solver *solver;
} fake_prover;

/* CPZ_NO_ANSWER, with the reason, if the supposed signal fails within those bounds. The evidence
 * must be consistent without it. */
CPZ_CHECKED cpz_status cpz_prove_fake(fake_prover *prover, const evidence *against);

#endif
