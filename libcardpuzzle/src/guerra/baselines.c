#include "guerra/baselines.h"

#include "core/draw.h"

static inline cpz_guerra_strengths strengths_in(const cpz_guerra_view *view)
{
    const cpz_card *hand = view->hand.cards;
    return cpz_guerra_sort(cpz_guerra_strength(hand[0]), cpz_guerra_strength(hand[1]),
                           cpz_guerra_strength(hand[2]));
}

/* Of equal cards, the one held longest. Which it is cannot be predicted, so no branch asks. */
static inline cpz_status play(cpz_guerra_move *move, const cpz_guerra_view *view, int strength)
{
    const cpz_card *hand = view->hand.cards;
    int past_first = cpz_guerra_strength(hand[0]) != strength;
    move->card = hand[past_first + (past_first & (cpz_guerra_strength(hand[1]) != strength))];
    return CPZ_OK;
}

cpz_status cpz_guerra_choose_random(void *context, cpz_guerra_move *move,
                                    const cpz_guerra_view *view, cpz_random *random)
{
    (void)context;
    move->card = view->hand.cards[cpz_draw_below(random, CPZ_GUERRA_HAND_SIZE)];
    return CPZ_OK;
}

cpz_status cpz_guerra_choose_lowest(void *context, cpz_guerra_move *move,
                                    const cpz_guerra_view *view, cpz_random *random)
{
    (void)context, (void)random;
    return play(move, view, strengths_in(view).low);
}

cpz_status cpz_guerra_choose_middle(void *context, cpz_guerra_move *move,
                                    const cpz_guerra_view *view, cpz_random *random)
{
    (void)context, (void)random;
    return play(move, view, strengths_in(view).middle);
}

cpz_status cpz_guerra_choose_highest(void *context, cpz_guerra_move *move,
                                     const cpz_guerra_view *view, cpz_random *random)
{
    (void)context, (void)random;
    return play(move, view, strengths_in(view).high);
}

cpz_status cpz_guerra_choose_counter(void *context, cpz_guerra_move *move,
                                     const cpz_guerra_view *view, cpz_random *random)
{
    (void)context, (void)random;
    cpz_guerra_strengths hand = strengths_in(view);
    if (view->deck_size < CPZ_GUERRA_HAND_SIZE)
        return play(move, view, hand.high);
    int half = cpz_bit_count(view->unseen) / 2;
    int too_weak = (cpz_guerra_count_weaker(view->unseen, hand.low) <= half) +
                   (cpz_guerra_count_weaker(view->unseen, hand.middle) <= half) +
                   (cpz_guerra_count_weaker(view->unseen, hand.high) <= half);
    return play(move, view, (const int[]){hand.low, hand.middle, hand.high, hand.low}[too_weak]);
}
