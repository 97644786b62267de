/* Which signals an argument may still treat as possible. */
#ifndef CPZ_TRACKER_STANDING_H
#define CPZ_TRACKER_STANDING_H

#include "tracker/log.h"

/* All zero lets every signal stand that has the right shape and is no repeat. */
typedef struct signal_filter {
    const uint32_t *rank;       /* by signal, the order in which the fakes fell; or NULL */
    uint32_t fallen;            /* those ranked below this are out */
    const log_signal *supposed; /* the only one of its turn to stand; or NULL */
} signal_filter;

static inline bool is_standing(const game_log *log, signal_filter filter, uint32_t index)
{
    const log_signal *signal = &log->signals[index];
    if (filter.supposed && filter.supposed->turn == signal->turn)
        return signal == filter.supposed;
    return signal->fits && signal->original == index &&
           (!filter.rank || filter.rank[index] >= filter.fallen);
}

#endif
