#ifndef CPZ_GUERRA_PLAYERS_H
#define CPZ_GUERRA_PLAYERS_H

#include "guerra/champion.h"

#include <cardpuzzle/guerra_strategy.h>

/* NULL for a baseline. */
cpz_guerra_champion *cpz_guerra_champion_in(const cpz_guerra_player *player);

#endif
