/* Plugs a strategy of its own into Guerra, and scores it against a built-in player. */
#include <cardpuzzle/guerra_strategy.h>

#include <stdio.h>

/* Gives up the first turn, when the other card is at its best, and then plays to win. */
static cpz_status choose(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                         cpz_random *random)
{
    (void)context, (void)random;
    int direction = view->my_plays.count == 0 ? -1 : 1;
    move->card = view->hand.cards[0];
    for (int i = 1; i < view->hand.count; i++)
        if (direction * (cpz_card_rank(view->hand.cards[i]) - cpz_card_rank(move->card)) > 0)
            move->card = view->hand.cards[i];
    return CPZ_OK;
}

int main(void)
{
    const int games = 20000;
    cpz_guerra_player *rival;
    if (cpz_guerra_player_create(&rival, "highest", NULL) != CPZ_OK)
        return 1;
    cpz_guerra_strategy mine = CPZ_GUERRA_STRATEGY_INIT;
    mine.choose = choose;

    double points = 0;
    for (int game = 0; game < games; game++) {
        /* Each deal is played from both seats, which cancels much of the luck. */
        int my_seat = game % 2;
        cpz_guerra_strategy seats[CPZ_GUERRA_SEATS];
        seats[my_seat] = mine;
        seats[1 - my_seat] = cpz_guerra_player_strategy(rival);

        cpz_guerra_result result;
        cpz_status status = cpz_guerra_play(&result, seats, (uint64_t)game / 2, NULL);
        if (status != CPZ_OK) {
            fprintf(stderr, "%s\n", cpz_status_text(status));
            cpz_guerra_player_destroy(rival);
            return 1;
        }
        points += result.winner == CPZ_GUERRA_NOBODY ? 0.5 : result.winner == my_seat;
    }
    printf("Score against highest: %.1f%%\n", 100 * points / games);
    cpz_guerra_player_destroy(rival);
    return 0;
}
