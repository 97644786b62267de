/* What a log says of Lil's hands and signals, in JSON. Its words are English in any language. */
#ifndef JSON_TRACKER_H
#define JSON_TRACKER_H

#include "json/answer.h"

#include <cardpuzzle/tracker.h>

/* The object of `lil-solver --json`. Reasons cost more than all the rest, so they may be left null.
 * On a failure `*answer` is NULL. */
cpz_status answer_tracker(json_t **answer, cpz_tracker *tracker, bool with_reasons);

/* Cards as an array such as ["10H", "??"]. */
json_t *answer_cards(const cpz_tracker_cards *cards);

/* The lines that a reason cites, as an array. */
json_t *answer_cited_lines(const cpz_tracker_reason *reason);

const char *answer_verdict(cpz_tracker_verdict verdict);

#endif
