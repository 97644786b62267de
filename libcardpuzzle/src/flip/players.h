/* The built-in players by their place in the list of names, for callers with a solver to share. */
#ifndef CPZ_FLIP_PLAYERS_H
#define CPZ_FLIP_PLAYERS_H

#include <cardpuzzle/flip_tutor.h>

/* -1 if there is none. */
int cpz_flip_find_player(const char *name);

/* The view is of a game in play. */
CPZ_CHECKED cpz_status cpz_flip_choose_as(int player, cpz_flip_solver *solver, cpz_flip_move *move,
                                          const cpz_flip_view *view, cpz_random *random);

/* Scores each of the position's moves as a level from 1 to 4 does. It plays one of the highest. */
void cpz_flip_score_as_level(int level, int *scores, const cpz_flip_position *position,
                             const cpz_flip_move *moves, size_t count);

#endif
