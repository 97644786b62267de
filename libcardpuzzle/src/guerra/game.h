/* A table on which the two seats may move one at a time. */
#ifndef CPZ_GUERRA_GAME_H
#define CPZ_GUERRA_GAME_H

#include "core/budget.h"
#include "guerra/rules.h"

struct cpz_guerra_game {
    cpz_budget budget;
    cpz_guerra_table table;
    cpz_guerra_move pending[CPZ_GUERRA_SEATS]; /* the move of a seat that waits */
};

#endif
