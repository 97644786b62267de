/* Flip's answers in JSON. */
#ifndef JSON_FLIP_H
#define JSON_FLIP_H

#include "json/answer.h"

#include <cardpuzzle/flip_solver.h>

/* The `position`, its `value`, and the value of each of its `moves` by name. */
json_t *answer_flip_analysis(const cpz_flip_position *position, const cpz_flip_analysis *analysis);

#endif
