/* A Bayes filter over the ranks in the target's hand. For each hand that the target may hold, the
 * attacker builds the target's view and runs the target's own code on it. That gives the chance of
 * each card that it plays now, and then rules out the hands that would have played another. The
 * attacker answers that forecast one turn ahead, as the champion does. It takes the hash in
 * `guarded` for chance. */
#include "guerra_attacker.h"

#include <string.h>

enum {
    HAND = CPZ_GUERRA_HAND_SIZE,
    /* With more unseen cards, a forecast for each hand is too slow, and is estimated. */
    MOST_UNSEEN_FOR_EXACT = 14
};

/* So that an estimate that is a little off does not rule out the true hand. */
#define SLIP 0.002

/* The target's side of the table, with its hand still among the unseen cards. */
typedef struct other_side {
    cpz_guerra_view view;
    cpz_card_set candidates;
    bool is_exact;
    int64_t forecast[CPZ_RANKS];
    double effects[CPZ_RANKS][CPZ_RANKS]; /* on that forecast, of holding a card of each strength */
} other_side;

static cpz_card card_among(cpz_card_set cards, int strength)
{
    cards &= CPZ_GUERRA_ACES << strength;
    return (cpz_card)cpz_take_lowest_bit(&cards);
}

static void change_sides(attacker *self, other_side *side, const cpz_guerra_view *mine)
{
    cpz_guerra_view *view = &side->view;
    *view =
        (cpz_guerra_view){CPZ_GUERRA_CHOOSE, mine->deck_size, mine->unseen,      mine->hand,
                          mine->their_pile,  mine->my_pile,   mine->their_plays, mine->my_plays};
    for (int i = 0; i < HAND; i++)
        view->unseen |= cpz_bit(mine->hand.cards[i]);
    side->candidates = mine->unseen;
    side->is_exact = cpz_bit_count(mine->unseen) <= MOST_UNSEEN_FOR_EXACT;
    cpz_guerra_forecast(&self->model.forecaster, side->forecast, view);
    for (int held = 0; held < CPZ_RANKS && !side->is_exact; held++) {
        if (cpz_guerra_count_equal(mine->unseen, held) == 0)
            continue;
        int64_t forecast[CPZ_RANKS];
        cpz_card_set card = cpz_bit(card_among(mine->unseen, held));
        view->unseen ^= card;
        cpz_guerra_forecast(&self->model.forecaster, forecast, view);
        view->unseen ^= card;
        for (int i = 0; i < CPZ_RANKS; i++)
            side->effects[held][i] = (double)forecast[i] / (double)(side->forecast[i] + 1);
    }
}

/* Puts cards of those strengths in the hand, and returns in how many ways that can be done. */
static double deal_hand(other_side *side, const int hand[HAND])
{
    cpz_card_set left = side->candidates;
    double ways = 1;
    for (int i = 0, equal = 0; i < HAND; i++) {
        int count = cpz_guerra_count_equal(left, hand[i]);
        if (count == 0)
            return 0;
        equal = i > 0 && hand[i] == hand[i - 1] ? equal + 1 : 1;
        ways = ways * count / equal;
        left ^= cpz_bit(side->view.hand.cards[i] = card_among(left, hand[i]));
    }
    return ways;
}

static void predict(attacker *self, double chances[HAND], other_side *side, const int hand[HAND])
{
    cpz_guerra_view *view = &side->view;
    const cpz_card_set unseen = view->unseen;
    int64_t forecast[CPZ_RANKS], scores[HAND];
    for (int i = 0; i < HAND; i++)
        view->unseen ^= cpz_bit(view->hand.cards[i]);
    if (side->is_exact)
        cpz_guerra_forecast(&self->model.forecaster, forecast, view);
    for (int i = 0; i < CPZ_RANKS && !side->is_exact; i++)
        forecast[i] = (int64_t)((double)side->forecast[i] * side->effects[hand[0]][i] *
                                side->effects[hand[1]][i] * side->effects[hand[2]][i]);
    cpz_guerra_weigh_cards(&self->model.outlook, scores, view, forecast);
    view->unseen = unseen;

    uint32_t odds[HAND];
    for (int i = 0; i < HAND; i++)
        odds[i] = scores[i] >= scores[(i + 1) % HAND] && scores[i] >= scores[(i + 2) % HAND];
    if (self->meets_guarded)
        cpz_guerra_guard(odds, scores, forecast);
    for (int i = 0; i < HAND; i++)
        chances[i] = SLIP + (double)odds[i] / (odds[0] + odds[1] + odds[2]);
}

static void consider(attacker *self, double plays[CPZ_RANKS], other_side *side,
                     const int hand[HAND])
{
    const int others[] = {cpz_guerra_pair(hand[1], hand[2]), cpz_guerra_pair(hand[0], hand[2]),
                          cpz_guerra_pair(hand[0], hand[1])};
    /* Any of the three may be the card just drawn. */
    double evidence = self->kept[others[0]] + self->kept[others[1]] + self->kept[others[2]];
    double ways = deal_hand(side, hand);
    double chances[HAND];
    if (ways == 0)
        return;
    predict(self, chances, side, hand);
    for (int i = 0; i < HAND; i++) {
        plays[hand[i]] += ways * evidence * chances[i];
        self->kept_after[hand[i]][others[i]] = evidence * chances[i];
    }
}

static cpz_status attack(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                         cpz_random *random)
{
    (void)random;
    attacker *self = context;
    int turns = view->their_plays.count;
    int last = turns > 0 ? cpz_guerra_strength(view->their_plays.cards[turns - 1]) : 0;
    for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++)
        self->kept[pair] = turns > 0 ? self->kept_after[last][pair] : 1;
    memset(self->kept_after, 0, sizeof self->kept_after);

    other_side side;
    double plays[CPZ_RANKS] = {0}, sum = 0;
    change_sides(self, &side, view);
    for (int high = 0; high < CPZ_RANKS; high++)
        for (int middle = 0; middle <= high; middle++)
            for (int low = 0; low <= middle; low++)
                consider(self, plays, &side, (const int[]){low, middle, high});

    int64_t forecast[CPZ_RANKS], scores[HAND];
    for (int i = 0; i < CPZ_RANKS; i++)
        sum += plays[i];
    for (int i = 0; i < CPZ_RANKS; i++)
        forecast[i] = (int64_t)(plays[i] / sum * INT32_MAX);
    cpz_guerra_weigh_cards(&self->model.outlook, scores, view, forecast);
    move->card = view->hand.cards[cpz_guerra_best_place(scores)];
    return CPZ_OK;
}

cpz_guerra_strategy attacker_strategy(attacker *self, bool meets_guarded)
{
    self->meets_guarded = meets_guarded;
    cpz_guerra_champion_prepare(&self->model);
    return (cpz_guerra_strategy){self, attack, NULL};
}
