/* Prints cards and verdicts. */
#ifndef LIL_WORDING_H
#define LIL_WORDING_H

#include <cardpuzzle/tracker.h>

#include <stdio.h>

/* The user's language, as the library's calls name it. */
const char *lil_language(void);

void lil_print_cards(FILE *stream, const cpz_tracker_cards *cards);

/* A line such as "line 12: fake: KH cannot be drawn here: Danny discarded it on line 7". */
cpz_status lil_print_verdict(FILE *stream, const char *indent, cpz_tracker *tracker, size_t index);

#endif
