/* Signs that a log has lost a line or a move. */
#ifndef CPZ_TRACKER_WARNINGS_H
#define CPZ_TRACKER_WARNINGS_H

#include "tracker/log.h"

/* Whether a draw or a receipt of hers seems to be missing, which `error` then tells of. */
bool cpz_log_may_lack_card_of_lil(const game_log *log, cpz_error *error);

#endif
