/* A proof by contradiction against one signal: suppose that it is true, and show that some move
 * then cannot be made. The *evidence* is what the proof may use (the turns up to some point, less
 * the signals that have *fallen* to earlier proofs), and where it puts its sentence and the lines
 * that it cites. For example:
 *
 *     5  Lil +??
 *     6  * +KH
 *     7  * +QH
 *     8  Rocky +KH
 *
 * Suppose line 6. Then KH has left the deck, and Rocky cannot draw it: the proof cites line 8. Line
 * 6 has now fallen, so a later proof may take it that Lil drew QH.
 */
#ifndef CPZ_TRACKER_EVIDENCE_H
#define CPZ_TRACKER_EVIDENCE_H

#include "tracker/candidates.h"

#include <cardpuzzle/status.h>

typedef struct line_list {
    uint64_t *lines;
    size_t count, room;
} line_list;

typedef struct evidence {
    const game_log *log;
    uint32_t end_turn; /* later turns are not looked at */
    signal_filter candidates;
    cpz_error *cause; /* the finding; may be NULL */
    line_list *cited; /* may be NULL */
} evidence;

/* A *barrier* is a hidden move of Lil's that could have carried a card on its way, had the signals
 * that name it there not fallen. Each costs a reason a line, so those with few are sought first. */
enum {
    BREVITIES = 3
};

static inline uint32_t most_barriers_at(int brevity)
{
    static const uint32_t most[BREVITIES] = {0, 3, UINT32_MAX};
    return most[brevity];
}

/* sightings.c. Follows one card from the last time that it shows to the next, and returns
 * CPZ_NO_ANSWER if some card of the turn, as written or as the supposed signal names it, has no way
 * to make its move. */
CPZ_CHECKED cpz_status cpz_trace_cards(const evidence *against, uint32_t turn);

/* The same, passing over the reasons that need more barriers. */
CPZ_CHECKED cpz_status cpz_trace_cards_within(const evidence *against, uint32_t turn,
                                              uint32_t most_barriers);

/* evidence.c. Keeps the list ascending and free of repeats. */
CPZ_CHECKED cpz_status cpz_cite_line(const evidence *against, uint64_t line);

#endif
