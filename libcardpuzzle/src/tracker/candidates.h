/* The *candidates*: the signals that an argument may still treat as possible. */
#ifndef CPZ_TRACKER_CANDIDATES_H
#define CPZ_TRACKER_CANDIDATES_H

#include "core/bits.h"
#include "tracker/log.h"

/* All zero keeps every signal that has the right shape and is no repeat. */
typedef struct signal_filter {
    const uint32_t *rank; /* by signal, the order in which the fakes were eliminated; or NULL */
    uint32_t eliminated;  /* those ranked below this are out */
    const log_signal *supposed; /* the only candidate of its turn; or NULL */
} signal_filter;

static inline bool is_candidate(const game_log *log, signal_filter filter, uint32_t index)
{
    const log_signal *signal = &log->signals[index];
    if (filter.supposed && filter.supposed->turn == signal->turn)
        return signal == filter.supposed;
    return signal->fits && signal->original == index &&
           (!filter.rank || filter.rank[index] >= filter.eliminated);
}

/* The cards that a turn's candidate signals name for its hidden move number `nth`. */
static inline cpz_card_set signalled_cards(const game_log *log, signal_filter filter,
                                           const log_turn *turn, uint32_t nth)
{
    cpz_card_set cards = 0;
    for (uint32_t s = turn->first_signal; s < turn->end_signal; s++) {
        if (is_candidate(log, filter, s))
            cards |= cpz_bit(moves_of_signal(log, s)[nth].card);
    }
    return cards;
}

#endif
