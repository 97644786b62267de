/* The tracker itself: a log, and what has been worked out about its complete turns.
 *
 * Lines come in through tracker.c and notation.c, and are kept by log.c. questions.c answers from
 * an inquiry, which wraps solver/ and replay.c: hands.c and threads.c find the hands, and reasons.c
 * explains a fake, in the order that ranking.c sets, by one card (sightings.c) or several
 * (solver/proof.c, combination.c).
 */
#ifndef CPZ_TRACKER_STATE_H
#define CPZ_TRACKER_STATE_H

#include "tracker/hands.h"
#include "tracker/reasons.h"

struct cpz_tracker {
    cpz_budget budget;
    game_log log;
    uint64_t last_line;
    card_move *line_moves; /* of the line being read */
    size_t line_move_room;

    /* Its turn_count is the turns that are complete. A change to them outdates all four. */
    log_inquiry inquiry;
    hand_comparison comparison;
    fake_explainer explainer;
    thread_walk walk;
};

/* Makes the first `count` turns the complete ones. */
void cpz_tracker_set_complete_turns(cpz_tracker *tracker, uint32_t count);

#endif
