#include "core/budget.h"
#include "flip/choice.h"
#include "flip/lookahead.h"
#include "flip/rules.h"

#include <cardpuzzle/flip_solver.h>

#include <string.h>

typedef enum method {
    BY_CHANCE,
    BY_SIGHT,
    BY_SOLVER
} method;

typedef struct style {
    const char *name;
    method method;
    cpz_flip_sight sight;
} style;

static const style styles[] = {
    {"random", BY_CHANCE, {0}},
    {"greedy", BY_SIGHT, {.turns = 1}},
    {"level1", BY_SIGHT, {.turns = 1, .sees_wins = true, .flips_first = true}},
    {"level2", BY_SIGHT, {.turns = 1, .sees_wins = true}},
    {"level3", BY_SIGHT, {.turns = 3, .sees_wins = true}},
    {"level4", BY_SIGHT, {.turns = 5, .sees_wins = true}},
    {"level5", BY_SOLVER, {0}},
};

enum {
    STYLES = sizeof styles / sizeof *styles
};

struct cpz_flip_player {
    cpz_budget budget;
    const style *style;
    cpz_flip_solver *solver; /* only BY_SOLVER */
};

const char *cpz_flip_player_name(size_t index)
{
    return index < STYLES ? styles[index].name : NULL;
}

static const style *style_named(const char *name)
{
    for (size_t i = 0; name && i < STYLES; i++)
        if (strcmp(name, styles[i].name) == 0)
            return &styles[i];
    return NULL;
}

cpz_status cpz_flip_player_create(cpz_flip_player **player, const char *name,
                                  const cpz_options *options)
{
    cpz_budget budget;
    const style *named = style_named(name);
    *player = NULL;
    if (!named || cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED) != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    cpz_flip_player *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    *made = (cpz_flip_player){.budget = budget, .style = named};
    cpz_status status =
        named->method == BY_SOLVER ? cpz_flip_solver_create(&made->solver, options) : CPZ_OK;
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
    const style *own = ((const cpz_flip_player *)context)->style;
    if (!cpz_flip_position_is_in_play(&view->position))
        return CPZ_BAD_ARGUMENT;
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    int scores[CPZ_FLIP_MAX_MOVES] = {0};
    size_t count = cpz_flip_position_moves(&view->position, moves);
    if (own->method == BY_SIGHT && count > 1)
        cpz_flip_look_ahead(scores, &view->position, moves, count, own->sight);
    *move = moves[cpz_flip_draw_best(scores, count, random)];
    return CPZ_OK;
}

cpz_flip_strategy cpz_flip_player_strategy(cpz_flip_player *player)
{
    if (player->solver)
        return cpz_flip_solver_strategy(player->solver);
    return (cpz_flip_strategy){sizeof(cpz_flip_strategy), player, choose};
}
