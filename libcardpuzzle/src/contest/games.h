/* All that a contest knows of the two games. */
#ifndef CPZ_CONTEST_GAMES_H
#define CPZ_CONTEST_GAMES_H

#include "flip/play.h"

#include <cardpuzzle/contest.h>

/* What lasts from one game to the next. It starts with its terms, and the rest zeroed. */
typedef struct cpz_contest_table {
    cpz_contest_terms terms;
    bool has_deal;
    uint64_t deal_seed;
    cpz_guerra_deck cards;
    uint64_t rolls_made;
    cpz_flip_match rolled;
    cpz_flip_luck luck;
} cpz_contest_table;

/* Fills in the game's ending. A seat that fails in any way is marked as forfeiting. */
cpz_status cpz_contest_play_game(cpz_contest_table *table, cpz_contest_game *game,
                                 const cpz_contest_strategy *const seats[2], char *text,
                                 cpz_error *error);

/* The built-in players, as cpz_guerra_player_name and its neighbours. */
const char *cpz_contest_player_name(cpz_contest_rules rules, size_t index);
/* Makes the player first, if `*player` is NULL. */
cpz_status cpz_contest_player_strategy(cpz_contest_rules rules, void **player,
                                       cpz_contest_strategy *strategy, const char *name,
                                       const cpz_options *options);
void cpz_contest_player_destroy(cpz_contest_rules rules, void *player);

#endif
