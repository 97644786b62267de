/* Walks through the consistent threads in order, holding one at a time. */
#ifndef CPZ_TRACKER_THREADS_H
#define CPZ_TRACKER_THREADS_H

#include "tracker/inquiry.h"

/* The arrays have an entry for each of Lil's lines, her deal included. */
typedef struct thread_walk {
    uint32_t line_count;
    uint32_t *turns;
    size_t *numbers; /* the thread, as users count signals */
    cpz_tracker_cards *hands;
    bool started;

    uint32_t *trial; /* the signals of the thread being worked towards */
    claim *claims;
} thread_walk;

/* Moves on to the next thread of a consistent log, or returns CPZ_END. It starts from all zero. */
CPZ_CHECKED cpz_status cpz_walk_advance(thread_walk *walk, log_inquiry *inquiry);

void cpz_walk_release(thread_walk *walk, cpz_budget *budget);

/* Plays one of Lil's turns on her hand, with its signal or NO_INDEX. */
void cpz_play_turn(cpz_tracker_cards *hand, const game_log *log, uint32_t turn, uint32_t signal);

#endif
