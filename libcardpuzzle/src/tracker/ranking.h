/* Puts the fakes in an order in which each falls to the log and to those ranked before it, so that
 * no two reasons lean on each other. */
#ifndef CPZ_TRACKER_RANKING_H
#define CPZ_TRACKER_RANKING_H

#include "tracker/inquiry.h"

/* It starts from all zero. Fakes that only a combination refutes share a rank within their turn. */
typedef struct fake_ranking {
    uint32_t *rank; /* by signal; NO_INDEX for those that do not fall */
    size_t room;
    uint32_t signal_count;
    uint32_t fallen;                  /* the ranks given so far */
    uint32_t fallen_in_fitting_turns; /* the later ones need the turn after which nothing fits */
    uint32_t fitting_turns;
    bool is_current;
} fake_ranking;

/* Ranks the fakes, unless that is done. */
CPZ_CHECKED cpz_status cpz_rank_fakes(fake_ranking *ranking, log_inquiry *inquiry);

/* The log has grown or shrunk. A fake keeps its rank while the turns that refute it stay. */
void cpz_ranking_outdate(fake_ranking *ranking, uint32_t turn_count);

void cpz_ranking_release(fake_ranking *ranking, cpz_budget *budget);

#endif
