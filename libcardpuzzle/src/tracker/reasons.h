/* Why a signal is fake, and why a log has no consistent thread. */
#ifndef CPZ_TRACKER_REASONS_H
#define CPZ_TRACKER_REASONS_H

#include "tracker/combination.h"
#include "tracker/ranking.h"

/* What is kept from one reason to the next. It starts from all zero. */
typedef struct fake_explainer {
    fake_ranking ranking;
    line_list cited;
    combination shared; /* that of the first of a turn's signals to need one */
} fake_explainer;

/* The signal must be a fake. */
CPZ_CHECKED cpz_status cpz_explain_fake(fake_explainer *explainer, cpz_tracker_reason *reason,
                                        log_inquiry *inquiry, uint32_t signal);

void cpz_explainer_release(fake_explainer *explainer, cpz_budget *budget);

/* contradiction.c. Returns CPZ_NO_ANSWER with the cause, for a log that is not consistent. */
CPZ_CHECKED cpz_status cpz_explain_contradiction(const log_inquiry *inquiry, cpz_error *error);

/* The same, or CPZ_OK if the turn that does not fit takes no card from an empty place. */
CPZ_CHECKED cpz_status cpz_explain_empty_source(const log_inquiry *inquiry, cpz_error *error);

#endif
