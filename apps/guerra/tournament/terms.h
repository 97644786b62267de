/* The options that guerra tournament and guerra class share. */
#ifndef TOURNAMENT_TERMS_H
#define TOURNAMENT_TERMS_H

#include "tournament/tournament.h"

/* Sets the event's games, seed and move time. `games` is the default. */
cli_exit terms_read(tournament *event, int *jobs, uint64_t games, const cli_arguments *arguments);

#endif
