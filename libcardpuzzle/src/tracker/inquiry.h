/* The solver at work on a log's complete turns: how far they fit, and what is possible there. */
#ifndef CPZ_TRACKER_INQUIRY_H
#define CPZ_TRACKER_INQUIRY_H

#include "tracker/replay.h"

#include <cardpuzzle/tracker.h>

typedef struct log_inquiry {
    const game_log *log;
    uint32_t turn_count;
    uint32_t fitting_turns; /* the longest start of the log that has a consistent thread */
    log_solver *solver;     /* for that start; NULL until it is opened, and after a failure */
    bool has_grown;         /* whether turns have come since it was opened */
    solution_pool pool;
} log_inquiry;

/* Solves the log, unless that is done. CPZ_OK even if it has no consistent thread. */
CPZ_CHECKED cpz_status cpz_inquiry_open(log_inquiry *inquiry);

/* Changes `turn_count`. While the log only grows, what has been worked out is kept. */
void cpz_inquiry_resize(log_inquiry *inquiry, uint32_t turn_count);

static inline bool is_consistent(const log_inquiry *inquiry)
{
    return inquiry->fitting_turns == inquiry->turn_count;
}

/* Whether the claims hold together in some consistent thread. */
CPZ_CHECKED cpz_status cpz_inquiry_ask(log_inquiry *inquiry, bool *possible,
                                       solver_question question);

/* The same for one claim, without a search if the answer is known. */
CPZ_CHECKED cpz_status cpz_inquiry_allows(log_inquiry *inquiry, bool *possible, claim statement);

/* The same for the choice of a signal. */
CPZ_CHECKED cpz_status cpz_inquiry_allows_signal(log_inquiry *inquiry, bool *possible,
                                                 uint32_t signal);

/* Looks for quick solutions that have these signals, to spare later questions a search. */
CPZ_CHECKED cpz_status cpz_inquiry_replay_signals(log_inquiry *inquiry, uint32_t first,
                                                  uint32_t end);

/* The verdict on a signal of a turn that fits. */
CPZ_CHECKED cpz_status cpz_inquiry_judge(log_inquiry *inquiry, cpz_tracker_verdict *verdict,
                                         uint32_t signal);

/* What Lil holds in every thread, and in some, once the moves before `end_move` are made. */
CPZ_CHECKED cpz_status cpz_inquiry_holding(log_inquiry *inquiry, cpz_card_set *sure,
                                           cpz_card_set *possible, uint32_t end_move);

#endif
