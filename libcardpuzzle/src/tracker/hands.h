/* What all the consistent threads say of each of Lil's hands. */
#ifndef CPZ_TRACKER_HANDS_H
#define CPZ_TRACKER_HANDS_H

#include "tracker/threads.h"

/* Whether all threads give one hand. */
typedef enum agreement {
    NOT_COMPARED,
    AGREED,
    DISPUTED
} agreement;

/* It starts from all zero. */
typedef struct hand_comparison {
    thread_walk first;     /* stays on the first thread */
    agreement *agreements; /* by Lil's line */
    claim *claims;
    size_t agreement_room, claim_room;
} hand_comparison;

/* Describes the hand after one of Lil's lines, from 0, in a consistent log. `turn` is left 0. */
CPZ_CHECKED cpz_status cpz_compare_hand(hand_comparison *comparison, cpz_tracker_hand *hand,
                                        log_inquiry *inquiry, uint32_t line);

/* The log has grown. That leaves fewer threads, so the agreed hands stay so. */
void cpz_comparison_outdate(hand_comparison *comparison, cpz_budget *budget);

void cpz_comparison_release(hand_comparison *comparison, cpz_budget *budget);

#endif
