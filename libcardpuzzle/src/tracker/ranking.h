/* Puts the fakes in an order in which each is refuted by the log without those ranked before it, so
 * that no two reasons lean on each other. */
#ifndef CPZ_TRACKER_RANKING_H
#define CPZ_TRACKER_RANKING_H

#include "tracker/evidence.h"
#include "tracker/inquiry.h"

typedef struct kept_reason {
    finding found;         /* its pattern is NULL if none is kept */
    uint32_t first, count; /* in `lines` */
} kept_reason;

/* It starts from all zero. A reason is kept as its fake is eliminated, unless it is left to
 * combination.c: such fakes share a rank within their turn. */
typedef struct fake_ranking {
    uint32_t *rank; /* by signal; NO_INDEX for those that are not eliminated */
    kept_reason *reasons;
    move_cards *cards;
    uint32_t *waiting; /* the fakes yet to be eliminated, ascending */
    size_t rank_room, reason_room, card_room, waiting_room;
    uint32_t waiting_count;
    line_list lines; /* of all the kept reasons */
    line_list cited; /* by the one being sought */

    uint32_t eliminated;                  /* the ranks given so far */
    uint32_t eliminated_in_fitting_turns; /* the rest need the turn after which nothing fits */
    uint32_t turn_count;                  /* the turns ranked; 0 if nothing can be carried over */
    bool is_current;
} fake_ranking;

/* Ranks the fakes, unless that is done. */
CPZ_CHECKED cpz_status cpz_rank_fakes(fake_ranking *ranking, log_inquiry *inquiry);

/* The log has grown or shrunk. A fake keeps its rank and its reason while the log only grows. */
void cpz_ranking_outdate(fake_ranking *ranking, uint32_t turn_count);

void cpz_ranking_release(fake_ranking *ranking, cpz_budget *budget);

#endif
