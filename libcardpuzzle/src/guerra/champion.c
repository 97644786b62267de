/* Expectimax, one turn deep. For each card of the hand, forecast.c gives the chances that it wins,
 * ties or loses this turn, and outlook.c what each of those is worth with the two cards that stay.
 *
 * Holding 2, 7 and 13 against an opponent who will surely play a 5, the 7 and the 13 both win the
 * turn. The 7 scores more, since it leaves the better pair. */
#include "guerra/champion.h"

enum {
    RANK_STEPS = CPZ_GUERRA_RANK_STEPS
};

/* What a card is worth in the outlook's full deck: between two strengths, or just past an end. */
typedef struct worth {
    int strength;
    int steps; /* from there to the next, out of RANK_STEPS */
} worth;

void cpz_guerra_champion_prepare(cpz_guerra_champion *champion)
{
    cpz_guerra_forecaster_prepare(&champion->forecaster);
    cpz_guerra_outlook_build(&champion->outlook);
}

/* A card is as good as the one that would beat the same share of a full deck. */
static worth worth_among(cpz_card_set unseen, cpz_card card)
{
    int strength = cpz_guerra_strength(card);
    int halves =
        2 * cpz_guerra_count_weaker(unseen, strength) + cpz_guerra_count_equal(unseen, strength);
    int all_halves = cpz_guerra_greatest(1, 2 * cpz_bit_count(unseen));
    int steps = RANK_STEPS * CPZ_RANKS * halves / all_halves - RANK_STEPS / 2;
    int below = cpz_guerra_least(steps / RANK_STEPS, CPZ_RANKS - 2);
    return (worth){below, steps - below * RANK_STEPS};
}

static int64_t interpolate(const cpz_guerra_scores *scores, const worth kept[2], int lead)
{
    int64_t sum = 0;
    for (int i = 0; i < 2; i++) {
        for (int j = 0; j < 2; j++) {
            int64_t share = i ? kept[0].steps : RANK_STEPS - kept[0].steps;
            share *= j ? kept[1].steps : RANK_STEPS - kept[1].steps;
            int pair = cpz_guerra_pair(kept[0].strength + i, kept[1].strength + j);
            sum += share * scores->of[pair][cpz_guerra_lead_index(lead)];
        }
    }
    return sum;
}

static int64_t expected_score(const cpz_guerra_outlook *outlook, const cpz_guerra_view *view,
                              const int64_t forecast[CPZ_RANKS], int place)
{
    const cpz_card *hand = view->hand.cards;
    const worth kept[] = {
        worth_among(view->unseen, hand[(place + 1) % CPZ_GUERRA_HAND_SIZE]),
        worth_among(view->unseen, hand[(place + 2) % CPZ_GUERRA_HAND_SIZE]),
    };
    int lead = (view->my_pile.count - view->their_pile.count) / 2;
    int64_t won = interpolate(&outlook->settled[view->deck_size], kept, lead + 1);
    int64_t tied = interpolate(&outlook->tied[view->deck_size], kept, lead);
    int64_t lost = interpolate(&outlook->settled[view->deck_size], kept, lead - 1);

    int mine = cpz_guerra_strength(hand[place]);
    int64_t sum = 0;
    for (int theirs = 0; theirs < CPZ_RANKS; theirs++)
        sum += forecast[theirs] * (theirs < mine ? won : theirs == mine ? tied : lost);
    return sum;
}

void cpz_guerra_weigh_cards(const cpz_guerra_outlook *outlook, int64_t scores[CPZ_GUERRA_HAND_SIZE],
                            const cpz_guerra_view *view, const int64_t forecast[CPZ_RANKS])
{
    /* Where nothing is left to gain, the strength makes it still play to win the turn. */
    for (int place = 0; place < CPZ_GUERRA_HAND_SIZE; place++)
        scores[place] = expected_score(outlook, view, forecast, place) +
                        cpz_guerra_strength(view->hand.cards[place]);
}

cpz_status cpz_guerra_choose_champion(void *context, cpz_guerra_move *move,
                                      const cpz_guerra_view *view, cpz_random *random)
{
    (void)random;
    cpz_guerra_champion *champion = context;
    int64_t forecast[CPZ_RANKS];
    int64_t scores[CPZ_GUERRA_HAND_SIZE];
    cpz_guerra_forecast(&champion->forecaster, forecast, view);
    cpz_guerra_weigh_cards(&champion->outlook, scores, view, forecast);
    move->card = view->hand.cards[cpz_guerra_best_place(scores)];
    return CPZ_OK;
}
