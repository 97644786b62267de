/* The simple players that others are measured against. */
#include "guerra/baselines.h"

#include "core/draw.h"
#include "guerra/cards.h"

static inline cpz_guerra_strengths sort_hand(const cpz_guerra_view *view)
{
    const cpz_card *hand = view->hand.cards;
    return cpz_guerra_sort(cpz_guerra_strength(hand[0]), cpz_guerra_strength(hand[1]),
                           cpz_guerra_strength(hand[2]));
}

/* Of equal cards, the one held longest. Which it is cannot be predicted, so this has no branch. */
static inline cpz_status play_strength(cpz_guerra_move *move, const cpz_guerra_view *view,
                                       int strength)
{
    const cpz_card *hand = view->hand.cards;
    int past_first = cpz_guerra_strength(hand[0]) != strength;
    int past_second = past_first & (cpz_guerra_strength(hand[1]) != strength);
    move->card = hand[past_first + past_second];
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
    return play_strength(move, view, sort_hand(view).low);
}

cpz_status cpz_guerra_choose_middle(void *context, cpz_guerra_move *move,
                                    const cpz_guerra_view *view, cpz_random *random)
{
    (void)context, (void)random;
    return play_strength(move, view, sort_hand(view).middle);
}

cpz_status cpz_guerra_choose_highest(void *context, cpz_guerra_move *move,
                                     const cpz_guerra_view *view, cpz_random *random)
{
    (void)context, (void)random;
    return play_strength(move, view, sort_hand(view).high);
}

cpz_status cpz_guerra_choose_counter(void *context, cpz_guerra_move *move,
                                     const cpz_guerra_view *view, cpz_random *random)
{
    (void)context, (void)random;
    cpz_guerra_strengths hand = sort_hand(view);
    if (view->deck_size < 3)
        return play_strength(move, view, hand.high);
    int half = cpz_bit_count(view->unseen) / 2;
    const int candidates[] = {hand.low, hand.middle, hand.high, hand.low};
    int too_weak = 0;
    for (int i = 0; i < CPZ_GUERRA_HAND_SIZE; i++)
        too_weak += cpz_guerra_count_weaker(view->unseen, candidates[i]) <= half;
    return play_strength(move, view, candidates[too_weak]);
}
