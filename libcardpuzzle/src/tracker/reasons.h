/* Why a signal is fake, and why a log has no consistent thread. */
#ifndef CPZ_TRACKER_REASONS_H
#define CPZ_TRACKER_REASONS_H

#include "tracker/combination.h"
#include "tracker/inquiry.h"

/* The fakes are put in an order in which each falls to the log and to those before it, so that no
 * two reasons lean on each other. It starts from all zero. */
typedef struct fake_ranking {
    uint32_t *rank; /* by signal; NO_INDEX for those that do not fall */
    uint32_t signal_count;
    uint32_t fallen;
    uint32_t fallen_plainly;
    uint32_t fallen_in_fitting_turns; /* the later ones need the turn after which nothing fits */
    line_list cited;
    combination shared; /* that of the first of a turn's signals to need one */
} fake_ranking;

/* The signal must be a fake. */
CPZ_CHECKED cpz_status cpz_explain_fake(fake_ranking *ranking, cpz_tracker_reason *reason,
                                        log_inquiry *inquiry, uint32_t signal);

void cpz_ranking_release(fake_ranking *ranking, cpz_budget *budget);

/* contradiction.c. Returns CPZ_NO_ANSWER with the cause, for a log that is not consistent. */
CPZ_CHECKED cpz_status cpz_explain_contradiction(const log_inquiry *inquiry, cpz_error *error);

/* The same, or CPZ_OK if the turn that does not fit takes no card from an empty place. */
CPZ_CHECKED cpz_status cpz_explain_empty_source(const log_inquiry *inquiry, cpz_error *error);

#endif
