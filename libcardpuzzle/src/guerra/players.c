/* The built-in players, and the baselines' rules. */
#include "core/budget.h"
#include "core/draw.h"
#include "guerra/cards.h"

#include <cardpuzzle/guerra_strategy.h>

#include <string.h>

struct cpz_guerra_player {
    cpz_budget budget;
    cpz_guerra_strategy strategy;
};

static inline int least(int one, int other)
{
    return one < other ? one : other;
}

static inline int greatest(int one, int other)
{
    return one > other ? one : other;
}

typedef struct sorted_hand {
    int low, middle, high;
} sorted_hand;

static inline sorted_hand sort_hand(const cpz_guerra_view *view)
{
    int first = cpz_guerra_strength(view->hand.cards[0]);
    int second = cpz_guerra_strength(view->hand.cards[1]);
    int third = cpz_guerra_strength(view->hand.cards[2]);
    int low = least(least(first, second), third), high = greatest(greatest(first, second), third);
    return (sorted_hand){low, first + second + third - low - high, high};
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

static cpz_status choose_random(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                                cpz_random *random)
{
    (void)context;
    move->card = view->hand.cards[cpz_draw_below(random, CPZ_GUERRA_HAND_SIZE)];
    return CPZ_OK;
}

static cpz_status choose_lowest(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                                cpz_random *random)
{
    (void)context, (void)random;
    return play_strength(move, view, sort_hand(view).low);
}

static cpz_status choose_middle(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                                cpz_random *random)
{
    (void)context, (void)random;
    return play_strength(move, view, sort_hand(view).middle);
}

static cpz_status choose_highest(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                                 cpz_random *random)
{
    (void)context, (void)random;
    return play_strength(move, view, sort_hand(view).high);
}

static cpz_status choose_counter(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                                 cpz_random *random)
{
    (void)context, (void)random;
    sorted_hand hand = sort_hand(view);
    if (view->deck_size < 3)
        return play_strength(move, view, hand.high);
    int half = cpz_bit_count(view->unseen) / 2;
    const int candidates[] = {hand.low, hand.middle, hand.high, hand.low};
    int too_weak = 0;
    for (int i = 0; i < CPZ_GUERRA_HAND_SIZE; i++)
        too_weak += cpz_guerra_count_weaker(view->unseen, candidates[i]) <= half;
    return play_strength(move, view, candidates[too_weak]);
}

static const struct {
    const char *name;
    cpz_guerra_move_fn choose;
} built_in[] = {
    {"random", choose_random},   {"lowest", choose_lowest},   {"middle", choose_middle},
    {"highest", choose_highest}, {"counter", choose_counter},
};

const char *cpz_guerra_player_name(size_t index)
{
    return index < sizeof built_in / sizeof *built_in ? built_in[index].name : NULL;
}

cpz_status cpz_guerra_player_create(cpz_guerra_player **player, const char *name,
                                    const cpz_options *options)
{
    *player = NULL;
    size_t index = 0;
    while (cpz_guerra_player_name(index) && strcmp(name, built_in[index].name) != 0)
        index++;
    if (!cpz_guerra_player_name(index))
        return CPZ_BAD_ARGUMENT;

    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_guerra_player *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    *made = (cpz_guerra_player){budget, CPZ_GUERRA_STRATEGY_INIT};
    made->strategy.choose = built_in[index].choose;
    *player = made;
    return CPZ_OK;
}

cpz_guerra_strategy cpz_guerra_player_strategy(cpz_guerra_player *player)
{
    return player->strategy;
}

void cpz_guerra_player_destroy(cpz_guerra_player *player)
{
    if (player)
        cpz_release(&player->budget, player, 1, sizeof *player);
}
