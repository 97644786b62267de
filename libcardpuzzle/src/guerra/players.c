/* The built-in players, by name. */
#include "guerra/players.h"

#include "core/budget.h"
#include "guerra/baselines.h"

#include <string.h>

static const struct {
    const char *name;
    cpz_guerra_move_fn choose;
    bool needs_champion;
} players[] = {
    {"random", cpz_guerra_choose_random, false},   {"lowest", cpz_guerra_choose_lowest, false},
    {"middle", cpz_guerra_choose_middle, false},   {"highest", cpz_guerra_choose_highest, false},
    {"counter", cpz_guerra_choose_counter, false}, {"champion", cpz_guerra_choose_champion, true},
    {"guarded", cpz_guerra_choose_guarded, true}};

struct cpz_guerra_player {
    cpz_budget budget;
    cpz_guerra_move_fn choose;
    cpz_guerra_champion *champion;
};

const char *cpz_guerra_player_name(size_t index)
{
    return index < sizeof players / sizeof *players ? players[index].name : NULL;
}

cpz_status cpz_guerra_player_create(cpz_guerra_player **player, const char *name,
                                    const cpz_options *options)
{
    size_t index = 0;
    cpz_budget budget;
    *player = NULL;
    while (name && cpz_guerra_player_name(index) && strcmp(name, players[index].name) != 0)
        index++;
    if (!name || !cpz_guerra_player_name(index) ||
        cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED) != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    cpz_guerra_player *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    *made = (cpz_guerra_player){.budget = budget, .choose = players[index].choose};
    if (players[index].needs_champion) {
        made->champion = cpz_allocate(&made->budget, 1, sizeof *made->champion);
        cpz_status failure = made->budget.failure;
        if (!made->champion) {
            cpz_guerra_player_destroy(made);
            return failure;
        }
        cpz_guerra_champion_prepare(made->champion);
    }
    *player = made;
    return CPZ_OK;
}

cpz_guerra_champion *cpz_guerra_champion_in(const cpz_guerra_player *player)
{
    return player->champion;
}

cpz_guerra_strategy cpz_guerra_player_strategy(cpz_guerra_player *player)
{
    return (cpz_guerra_strategy){player->champion, player->choose, NULL};
}

void cpz_guerra_player_destroy(cpz_guerra_player *player)
{
    if (!player)
        return;
    cpz_release(&player->budget, player->champion, 1, sizeof *player->champion);
    cpz_release(&player->budget, player, 1, sizeof *player);
}
