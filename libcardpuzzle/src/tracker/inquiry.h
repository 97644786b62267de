/* The solver at work on a log's complete turns: how far they fit, and what is possible there. */
#ifndef CPZ_TRACKER_INQUIRY_H
#define CPZ_TRACKER_INQUIRY_H

#include "tracker/solver/solver.h"

#include <cardpuzzle/tracker.h>

typedef struct log_inquiry {
    const game_log *log;
    uint32_t turn_count;
    uint32_t fitting_turns; /* the longest start of the log that has a consistent thread */
    log_solver *solver;     /* for that start; NULL until it is opened, and after a failure */
} log_inquiry;

/* Solves the log, unless that is done. CPZ_OK even if it has no consistent thread. */
CPZ_CHECKED cpz_status cpz_inquiry_open(log_inquiry *inquiry);
void cpz_inquiry_close(log_inquiry *inquiry);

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
CPZ_CHECKED cpz_status cpz_inquiry_allows_signal(log_inquiry *inquiry, bool *possible, uint32_t signal);

/* The verdict on a signal of a turn that fits. */
CPZ_CHECKED cpz_status cpz_inquiry_judge(log_inquiry *inquiry, cpz_tracker_verdict *verdict,
                                         uint32_t signal);

/* What Lil holds in every thread, and in some, once the moves before `end_move` are made. */
CPZ_CHECKED cpz_status cpz_inquiry_holding(log_inquiry *inquiry, cpz_card_set *sure,
                                           cpz_card_set *possible, uint32_t end_move);

#endif
