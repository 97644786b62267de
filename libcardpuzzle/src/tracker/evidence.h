/* A case against a signal or a move: what it may rely on, and the lines that it cites. */
#ifndef CPZ_TRACKER_EVIDENCE_H
#define CPZ_TRACKER_EVIDENCE_H

#include "tracker/standing.h"

#include <cardpuzzle/status.h>

typedef struct line_list {
    uint64_t *lines;
    size_t count, room;
} line_list;

typedef struct evidence {
    const game_log *log;
    uint32_t end_turn; /* later turns are not looked at */
    signal_filter standing;
    cpz_error *cause; /* the finding; may be NULL */
    line_list *cited; /* may be NULL */
} evidence;

/* sightings.c. Follows one card from the last time that it shows to the next, and returns
 * CPZ_NO_ANSWER if some card of the turn, as written or as the supposed signal names it, has no way
 * to make its move. */
CPZ_CHECKED cpz_status cpz_trace_cards(const evidence *against, uint32_t turn);

/* evidence.c. Keeps the list ascending and free of repeats. */
CPZ_CHECKED cpz_status cpz_cite_line(const evidence *against, uint64_t line);

#endif
