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
    cpz_guerra_player *rival;
    if (cpz_guerra_player_create(&rival, "highest", NULL) != CPZ_OK)
        return 1;
    cpz_guerra_strategy mine = CPZ_GUERRA_STRATEGY_INIT;
    mine.choose = choose;

    const cpz_guerra_strategy both[] = {mine, cpz_guerra_player_strategy(rival)};
    cpz_rating_pairs pairs;
    cpz_status status = cpz_guerra_duel(&pairs, both, 1, 20000, NULL, NULL);
    cpz_guerra_player_destroy(rival);
    if (status != CPZ_OK) {
        fprintf(stderr, "%s\n", cpz_status_text(status));
        return 1;
    }
    printf("Score against highest: %.1f%%\n", 100 * cpz_rating_score(&pairs));
    return 0;
}
