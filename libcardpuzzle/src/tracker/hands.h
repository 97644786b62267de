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
typedef struct hand_survey {
    thread_walk first;     /* stays on the first thread */
    agreement *agreements; /* by Lil's line */
    claim *claims;
    size_t claim_room;
} hand_survey;

/* Describes the hand after one of Lil's lines, from 0, in a consistent log. `turn` is left 0. */
CPZ_CHECKED cpz_status cpz_survey_hand(hand_survey *survey, cpz_tracker_hand *hand,
                                       log_inquiry *inquiry, uint32_t line);

void cpz_survey_release(hand_survey *survey, cpz_budget *budget);

#endif
