/* The built-in players, by name. */
#include "core/budget.h"
#include "guerra/baselines.h"
#include "guerra/champion.h"

#include <cardpuzzle/guerra_strategy.h>

#include <string.h>

struct cpz_guerra_player {
    cpz_budget budget;
    cpz_guerra_champion *champion; /* NULL for a baseline */
    cpz_guerra_baseline baseline;
};

/* The baselines in their own order, and then the champion. */
const char *cpz_guerra_player_name(size_t index)
{
    static const char *const names[] = {"random",  "lowest",  "middle",
                                        "highest", "counter", "champion"};
    return index < sizeof names / sizeof *names ? names[index] : NULL;
}

cpz_status cpz_guerra_player_create(cpz_guerra_player **player, const char *name,
                                    const cpz_options *options)
{
    *player = NULL;
    if (!name)
        return CPZ_BAD_ARGUMENT;
    size_t index = 0;
    while (cpz_guerra_player_name(index) && strcmp(name, cpz_guerra_player_name(index)) != 0)
        index++;
    if (!cpz_guerra_player_name(index))
        return CPZ_BAD_ARGUMENT;
    cpz_guerra_player made = {0};
    cpz_status status = cpz_budget_init(&made.budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;

    if (index < CPZ_GUERRA_BASELINES) {
        made.baseline = (cpz_guerra_baseline)index;
    } else {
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
    strategy.context = player->champion ? (void *)player->champion : &player->baseline;
    strategy.choose = player->champion ? cpz_guerra_choose_champion : cpz_guerra_choose_baseline;
    return strategy;
}

void cpz_guerra_player_destroy(cpz_guerra_player *player)
{
    if (!player)
        return;
    cpz_release(&player->budget, player->champion, 1, sizeof *player->champion);
    cpz_release(&player->budget, player, 1, sizeof *player);
}
