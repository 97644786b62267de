#include "guerra_rules_of_thumb.h"

enum {
    LOWEST,
    MIDDLE,
    HIGHEST,
    KING = 13
};

typedef struct situation {
    const cpz_guerra_view *view;
    cpz_random *random;
    int ranks[CPZ_GUERRA_HAND_SIZE]; /* in rising order */
    int turn;                        /* from 0 */
    int lead;
} situation;

/* Gives a rank of the hand. */
typedef int (*rule_fn)(const situation *now);

static int cheapest_above(const situation *now, int rank, int otherwise)
{
    for (int place = LOWEST; place <= HIGHEST; place++)
        if (now->ranks[place] > rank)
            return now->ranks[place];
    return now->ranks[otherwise];
}

static int last_rank(const cpz_guerra_deck *plays)
{
    return plays->count > 0 ? cpz_card_rank(plays->cards[plays->count - 1]) : 7;
}

static int unseen_of_rank(const situation *now, int rank)
{
    int count = 0;
    for (int suit = 0; suit < CPZ_SUITS; suit++)
        count += (int)(now->view->unseen >> cpz_card_of(rank, (cpz_suit)suit) & 1);
    return count;
}

static int newest(const situation *now)
{
    return cpz_card_rank(now->view->hand.cards[CPZ_GUERRA_HAND_SIZE - 1]);
}

static int in_rotation(const situation *now)
{
    return now->ranks[now->turn % CPZ_GUERRA_HAND_SIZE];
}

static int either_of_the_best(const situation *now)
{
    return now->ranks[MIDDLE + cpz_random_below(now->random, 2)];
}

static int coasting(const situation *now)
{
    return now->ranks[now->lead > 0 ? LOWEST : HIGHEST];
}

static int stung_by_a_loss(const situation *now)
{
    bool won = last_rank(&now->view->my_plays) > last_rank(&now->view->their_plays);
    return now->ranks[won ? MIDDLE : HIGHEST];
}

static int saving_kings(const situation *now)
{
    int place = HIGHEST;
    while (place > LOWEST && now->ranks[place] == KING && now->view->deck_size > 5)
        place--;
    return now->ranks[place];
}

static int dumping_poor_hands(const situation *now)
{
    return now->ranks[now->ranks[HIGHEST] < 7 ? LOWEST : HIGHEST];
}

static int just_over_six(const situation *now)
{
    return cheapest_above(now, 6, HIGHEST);
}

static int over_their_mean(const situation *now)
{
    int sum = 7;
    for (int turn = 0; turn < now->turn; turn++)
        sum += cpz_card_rank(now->view->their_plays.cards[turn]);
    return cheapest_above(now, sum / (now->turn + 1), LOWEST);
}

static int ducking_faces(const situation *now)
{
    return now->ranks[last_rank(&now->view->their_plays) > 10 ? LOWEST : HIGHEST];
}

static int gambling_on_ties(const situation *now)
{
    int more = unseen_of_rank(now, now->ranks[MIDDLE]) - unseen_of_rank(now, now->ranks[HIGHEST]);
    return now->ranks[more * now->lead < 0 ? MIDDLE : HIGHEST];
}

static int sparing_the_best(const situation *now)
{
    return now->ranks[now->ranks[HIGHEST] - now->ranks[MIDDLE] <= 2 ? MIDDLE : HIGHEST];
}

typedef struct rule_of_thumb {
    const char *description;
    rule_fn rank;
} rule_of_thumb;

static rule_of_thumb rules[] = {
    {"the newest card", newest},
    {"lowest, middle and highest in rotation", in_rotation},
    {"middle or highest at random", either_of_the_best},
    {"lowest when ahead, else highest", coasting},
    {"middle after winning a turn, else highest", stung_by_a_loss},
    {"highest, but kings wait for the last six turns", saving_kings},
    {"highest, or lowest if nothing reaches 7", dumping_poor_hands},
    {"the cheapest card over 6, else highest", just_over_six},
    {"the cheapest card over the other's mean, else lowest", over_their_mean},
    {"lowest after the other's face card, else highest", ducking_faces},
    {"of the best two, the likelier tie if behind, the rarer if ahead", gambling_on_ties},
    {"middle if within two ranks of highest, else highest", sparing_the_best},
};

static cpz_status choose(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                         cpz_random *random)
{
    situation now = {.view = view,
                     .random = random,
                     .turn = view->my_plays.count,
                     .lead = view->my_pile.count - view->their_pile.count};
    for (int i = 0; i < CPZ_GUERRA_HAND_SIZE; i++) {
        int rank = cpz_card_rank(view->hand.cards[i]), place = i;
        for (; place > 0 && now.ranks[place - 1] > rank; place--)
            now.ranks[place] = now.ranks[place - 1];
        now.ranks[place] = rank;
    }
    int chosen = ((const rule_of_thumb *)context)->rank(&now);
    for (int i = CPZ_GUERRA_HAND_SIZE - 1; i >= 0; i--)
        if (cpz_card_rank(view->hand.cards[i]) == chosen)
            move->card = view->hand.cards[i];
    return CPZ_OK;
}

const char *rule_of_thumb_description(size_t index)
{
    return index < sizeof rules / sizeof *rules ? rules[index].description : NULL;
}

cpz_guerra_strategy rule_of_thumb_strategy(size_t index)
{
    return (cpz_guerra_strategy){&rules[index], choose, NULL};
}
