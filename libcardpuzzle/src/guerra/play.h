#ifndef CPZ_GUERRA_PLAY_H
#define CPZ_GUERRA_PLAY_H

#include "guerra/game.h"

#include <cardpuzzle/guerra_strategy.h>

/* As cpz_guerra_play, on the seed's deal. It leaves the game as far as it went, with no budget, and
 * marks each seat that failed. */
cpz_status cpz_guerra_play_deal(cpz_guerra_game *game,
                                const cpz_guerra_strategy *const strategies[CPZ_GUERRA_SEATS],
                                uint64_t seed, const cpz_guerra_deck *deal,
                                bool failed[CPZ_GUERRA_SEATS], cpz_error *error);

#endif
