/* A Monte Carlo player for Guerra: it tries each card in many imagined games, and plays the one
 * that does best. The library knows the rules, so this file does not. */
#include <cardpuzzle/guerra_strategy.h>

#include <stdio.h>

static cpz_guerra_game *game; /* reused for every playout */
static cpz_guerra_strategy rival;

/* Half points for playing `card` in an imagined game, in which both then play as the rival does. */
static int play_out(const cpz_guerra_view *view, cpz_card card, cpz_random random)
{
    cpz_guerra_view seen;
    cpz_guerra_move move = {.card = card};
    cpz_guerra_result result;
    bool goes_on = cpz_guerra_game_imagine(game, view, &random) == CPZ_OK;
    for (int seat = 0; goes_on; seat = !seat) /* until no move is due */
        goes_on = cpz_guerra_game_apply(game, seat, &move, NULL) == CPZ_OK &&
                  cpz_guerra_game_view(game, &seen, !seat) == CPZ_OK &&
                  cpz_guerra_strategy_move(&rival, &move, &seen, &random) == CPZ_OK;
    cpz_guerra_game_result(game, &result);
    return result.winner == CPZ_GUERRA_NOBODY ? 1 : 2 * (result.winner == 0);
}

static cpz_status choose(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                         cpz_random *random)
{
    (void)context;
    int points[CPZ_GUERRA_HAND_SIZE] = {0}, best = 0;
    for (int playout = 0; playout < 20; playout++) {
        cpz_random luck; /* the same for each card, so that only the card differs */
        cpz_random_seed(&luck, cpz_random_next(random), 0);
        for (int i = 0; i < view->hand.count; i++)
            points[i] += play_out(view, view->hand.cards[i], luck);
    }
    for (int i = 1; i < view->hand.count; i++)
        best = points[i] > points[best] ? i : best;
    move->card = view->hand.cards[best];
    return CPZ_OK;
}

int main(void)
{
    cpz_guerra_deck deck;
    cpz_guerra_player *player = NULL;
    cpz_rating_pairs pairs;
    cpz_guerra_deck_ordered(&deck);
    bool done = cpz_guerra_game_create(&game, &deck, NULL, NULL) == CPZ_OK &&
                cpz_guerra_player_create(&player, "random", NULL) == CPZ_OK;
    if (done) {
        rival = cpz_guerra_player_strategy(player);
        const cpz_guerra_strategy both[] = {{sizeof rival, NULL, choose, NULL}, rival};
        done = cpz_guerra_duel(&pairs, both, 1, 600, NULL, NULL) == CPZ_OK;
    }
    if (done)
        printf("Score against random: %.1f%%, give or take %.1f\n", 100 * cpz_rating_score(&pairs),
               100 * cpz_rating_margin(&pairs));
    cpz_guerra_player_destroy(player);
    cpz_guerra_game_destroy(game);
    return !done;
}
