/* Plugs in a Flip strategy, and plays a match against a built-in one. */
#include <cardpuzzle/flip_strategy.h>

#include <stdio.h>

/* Flips a 1 if it can. Otherwise it trashes the highest die, or takes the most change. */
static cpz_status choose(void *context, cpz_flip_move *move, const cpz_flip_view *view,
                         cpz_random *random)
{
    (void)context;
    (void)random;
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    size_t count = cpz_flip_position_moves(&view->position, moves);
    bool can_flip_a_one = moves[0].action == CPZ_FLIP_FLIP && moves[0].face == 1;
    *move = moves[can_flip_a_one ? 0 : count - 1];
    return CPZ_OK;
}

int main(void)
{
    cpz_flip_player *rival = NULL;
    cpz_flip_match match;
    cpz_status status = cpz_flip_player_create(&rival, "level1", NULL);
    if (status == CPZ_OK) {
        cpz_flip_strategy seats[CPZ_FLIP_SEATS] = {CPZ_FLIP_STRATEGY_INIT,
                                                   cpz_flip_player_strategy(rival)};
        seats[0].choose = choose;
        const uint64_t seed = 7;
        status = cpz_flip_play(&match, seats, seed, CPZ_FLIP_DICE, CPZ_FLIP_TARGET, NULL);
    }
    cpz_flip_player_destroy(rival);
    if (status != CPZ_OK) {
        fprintf(stderr, "%s\n", cpz_status_text(status));
        return 1;
    }
    printf("ours %d, level1 %d\n", match.score[0], match.score[1]);
    return 0;
}
