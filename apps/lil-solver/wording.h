/* Cards, lists and verdicts in words. */
#ifndef LIL_WORDING_H
#define LIL_WORDING_H

#include "cli/message.h"

#include <cardpuzzle/tracker.h>

#include <stdio.h>

enum {
    LIL_LIST_SIZE = 1024
};

/* Rising numbers as "3, 5-9, 12". A list too long for a message ends in "...". */
typedef struct lil_number_list {
    char text[LIL_LIST_SIZE];
    size_t count;
    size_t last_run; /* where its text starts */
    uint64_t run_first, run_last;
} lil_number_list;

void lil_list_add(lil_number_list *list, uint64_t number);

void lil_print_cards(FILE *stream, const cpz_tracker_cards *cards);

/* The cards of a set, by suit and rank. */
cpz_tracker_cards lil_cards_of(cpz_card_set set);

/* A line such as "line 12: fake: KH cannot be drawn here: Danny discarded it on line 7". */
cpz_status lil_print_verdict(FILE *stream, const char *indent, cpz_tracker *tracker, size_t index);

#endif
