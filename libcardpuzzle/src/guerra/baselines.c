#include "guerra/baselines.h"

static cpz_guerra_tally tally_of(cpz_card_set cards)
{
    cpz_guerra_tally tally = 0;
    while (cards != 0)
        tally +=
            cpz_guerra_tally_of_one(cpz_guerra_strength((cpz_card)cpz_take_lowest_bit(&cards)));
    return tally;
}

cpz_status cpz_guerra_choose_baseline(void *context, cpz_guerra_move *move,
                                      const cpz_guerra_view *view, cpz_random *random)
{
    cpz_guerra_baseline player = *(const cpz_guerra_baseline *)context;
    const cpz_card *hand = view->hand.cards;
    if (player == CPZ_GUERRA_RANDOM) {
        move->card = hand[cpz_random_below(random, CPZ_GUERRA_HAND_SIZE)];
        return CPZ_OK;
    }
    int first = cpz_guerra_strength(hand[0]), second = cpz_guerra_strength(hand[1]);
    cpz_guerra_strengths sorted = cpz_guerra_sort(first, second, cpz_guerra_strength(hand[2]));
    cpz_guerra_tally unseen = player == CPZ_GUERRA_COUNTER ? tally_of(view->unseen) : 0;
    int strength = cpz_guerra_baseline_strength(player, sorted, unseen, view->deck_size);

    /* Of equal cards, the one held longest. Which it is cannot be predicted, so no branch asks. */
    int past_first = first != strength;
    move->card = hand[past_first + (past_first & (second != strength))];
    return CPZ_OK;
}
