/* The built-in players, by name. */
#include "core/budget.h"
#include "guerra/baselines.h"
#include "guerra/champion.h"

#include <cardpuzzle/guerra_strategy.h>

#include <string.h>

struct cpz_guerra_player {
    cpz_budget budget;
    cpz_guerra_move_fn choose;
    cpz_guerra_champion *champion; /* NULL for a baseline */
};

static const struct {
    const char *name;
    cpz_guerra_move_fn choose;
} built_in[] = {
    {"random", cpz_guerra_choose_random},   {"lowest", cpz_guerra_choose_lowest},
    {"middle", cpz_guerra_choose_middle},   {"highest", cpz_guerra_choose_highest},
    {"counter", cpz_guerra_choose_counter}, {"champion", cpz_guerra_choose_champion},
};

const char *cpz_guerra_player_name(size_t index)
{
    return index < sizeof built_in / sizeof *built_in ? built_in[index].name : NULL;
}

static cpz_guerra_move_fn find_built_in(const char *name)
{
    for (size_t index = 0; cpz_guerra_player_name(index); index++)
        if (strcmp(name, built_in[index].name) == 0)
            return built_in[index].choose;
    return NULL;
}

cpz_status cpz_guerra_player_create(cpz_guerra_player **player, const char *name,
                                    const cpz_options *options)
{
    *player = NULL;
    cpz_guerra_player made = {.choose = find_built_in(name)};
    if (!made.choose)
        return CPZ_BAD_ARGUMENT;
    cpz_status status = cpz_budget_init(&made.budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;

    if (made.choose == cpz_guerra_choose_champion) {
        made.champion = cpz_allocate(&made.budget, 1, sizeof *made.champion);
        if (!made.champion)
            return made.budget.failure;
        cpz_guerra_champion_prepare(made.champion);
    }
    *player = cpz_allocate(&made.budget, 1, sizeof made);
    if (!*player) {
        cpz_release(&made.budget, made.champion, 1, sizeof *made.champion);
        return made.budget.failure;
    }
    **player = made;
    return CPZ_OK;
}

cpz_guerra_strategy cpz_guerra_player_strategy(cpz_guerra_player *player)
{
    cpz_guerra_strategy strategy = CPZ_GUERRA_STRATEGY_INIT;
    strategy.context = player->champion;
    strategy.choose = player->choose;
    return strategy;
}

void cpz_guerra_player_destroy(cpz_guerra_player *player)
{
    if (!player)
        return;
    cpz_release(&player->budget, player->champion, 1, sizeof *player->champion);
    cpz_release(&player->budget, player, 1, sizeof *player);
}
