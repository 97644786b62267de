#include "flip/players.h"

#include "core/budget.h"
#include "flip/choice.h"
#include "flip/lookahead.h"
#include "flip/rules.h"

#include <string.h>

/* A player's strength is in hundredths of a level. One of 225 plays as level 3 on a quarter of its
 * moves, and as level 2 on the rest. */
enum {
    RANDOM = -1,
    GREEDY = 0,
    LEVEL = 100,
    PERFECT = 5 * LEVEL
};

static const struct {
    const char *name;
    int strength;
} players[] = {{"random", RANDOM}, {"greedy", GREEDY}, {"level1", 100},     {"level2", 200},
               {"level3", 300},    {"level4", 400},    {"level5", PERFECT}, {"skill1", 100},
               {"skill2", 128},    {"skill3", 145},    {"skill4", 158},     {"skill5", 170},
               {"skill6", 181},    {"skill7", 191},    {"skill8", 200},     {"skill9", 224},
               {"skill10", 245},   {"skill11", 265},   {"skill12", 282},    {"skill13", 300},
               {"skill14", 350},   {"skill15", 400},   {"skill16", 428},    {"skill17", 451},
               {"skill18", 470},   {"skill19", 486},   {"skill20", PERFECT}};

/* Greedy's, and then those of levels 1 to 4. */
static const cpz_flip_sight sights[] = {{.turns = 1},
                                        {.turns = 1, .sees_wins = true, .flips_first = true},
                                        {.turns = 1, .sees_wins = true},
                                        {.turns = 3, .sees_wins = true},
                                        {.turns = 5, .sees_wins = true}};

struct cpz_flip_player {
    cpz_budget budget;
    int index;
    cpz_flip_solver *solver; /* only above level 4 */
};

const char *cpz_flip_player_name(size_t index)
{
    return index < sizeof players / sizeof *players ? players[index].name : NULL;
}

int cpz_flip_find_player(const char *name)
{
    for (size_t i = 0; name && cpz_flip_player_name(i); i++)
        if (strcmp(name, players[i].name) == 0)
            return (int)i;
    return -1;
}

void cpz_flip_score_as_level(int level, int *scores, const cpz_flip_position *position,
                             const cpz_flip_move *moves, size_t count)
{
    cpz_flip_look_ahead(scores, position, moves, count, sights[level]);
}

cpz_status cpz_flip_choose_as(int player, cpz_flip_solver *solver, cpz_flip_move *move,
                              const cpz_flip_view *view, cpz_random *random)
{
    int strength = players[player].strength;
    int level = strength / LEVEL;
    if (strength % LEVEL > 0)
        level += (int)cpz_draw_below(random, LEVEL) < strength % LEVEL;
    if (level * LEVEL == PERFECT)
        return cpz_flip_solver_strategy(solver).choose(solver, move, view, random);

    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    int scores[CPZ_FLIP_MAX_MOVES] = {0};
    size_t count = cpz_flip_position_moves(&view->position, moves);
    if (strength != RANDOM && count > 1)
        cpz_flip_score_as_level(level, scores, &view->position, moves, count);
    *move = moves[cpz_flip_draw_best(scores, count, random)];
    return CPZ_OK;
}

cpz_status cpz_flip_player_create(cpz_flip_player **player, const char *name,
                                  const cpz_options *options)
{
    cpz_budget budget;
    int index = cpz_flip_find_player(name);
    *player = NULL;
    if (index < 0 || cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED) != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    cpz_flip_player *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    *made = (cpz_flip_player){.budget = budget, .index = index};
    bool needs_solver = players[index].strength > PERFECT - LEVEL;
    cpz_status status = needs_solver ? cpz_flip_solver_create(&made->solver, options) : CPZ_OK;
    if (status == CPZ_OK)
        *player = made;
    else
        cpz_flip_player_destroy(made);
    return status;
}

void cpz_flip_player_destroy(cpz_flip_player *player)
{
    if (!player)
        return;
    cpz_flip_solver_destroy(player->solver);
    cpz_release(&player->budget, player, 1, sizeof *player);
}

static cpz_status choose(void *context, cpz_flip_move *move, const cpz_flip_view *view,
                         cpz_random *random)
{
    const cpz_flip_player *player = context;
    if (!cpz_flip_position_is_in_play(&view->position))
        return CPZ_BAD_ARGUMENT;
    return cpz_flip_choose_as(player->index, player->solver, move, view, random);
}

cpz_flip_strategy cpz_flip_player_strategy(cpz_flip_player *player)
{
    return (cpz_flip_strategy){player, choose};
}
