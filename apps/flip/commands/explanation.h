/* An analysis in words. */
#ifndef FLIP_EXPLANATION_H
#define FLIP_EXPLANATION_H

#include <cardpuzzle/flip_solver.h>

/* Prints the value, the best line of play and every move. `analysis` is that of `position`. */
CPZ_CHECKED cpz_status flip_explain(cpz_flip_solver *solver, const cpz_flip_position *position,
                                    const cpz_flip_analysis *analysis);

#endif
