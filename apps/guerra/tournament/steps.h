/* A recorded game as *steps*: in each, both players show a card, or both pick after a tie. */
#ifndef TOURNAMENT_STEPS_H
#define TOURNAMENT_STEPS_H

#include "terminal/text.h"

#include <cardpuzzle/guerra.h>

typedef struct game_step {
    int number; /* from 1 */
    bool is_pick;
    int card_count;
    const cpz_card *cards[CPZ_GUERRA_SEATS]; /* each seat's hand, or the lot that it laid */
    int chosen[CPZ_GUERRA_SEATS];            /* a place among those */
    cpz_guerra_turn turn;
    cpz_guerra_result score; /* after it */
} game_step;

typedef void (*step_visitor)(void *context, const game_step *step);

/* Visits each whole step of a game's text, which may be empty, and gives how it then stands. */
cli_exit steps_replay(cpz_guerra_result *score, uint64_t deal_seed, const char *moves,
                      step_visitor visit, void *context);

/* What came of it. */
console_phrase step_word(const game_step *step, const char *const names[CPZ_GUERRA_SEATS]);

#endif
