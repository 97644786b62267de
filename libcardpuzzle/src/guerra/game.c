#include "guerra/game.h"

#include "guerra/notation.h"

static cpz_status allocate_game(cpz_guerra_game **game, const cpz_options *options)
{
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    *game = cpz_allocate(&budget, 1, sizeof **game);
    if (!*game)
        return budget.failure;
    (*game)->budget = budget;
    return CPZ_OK;
}

cpz_status cpz_guerra_game_create(cpz_guerra_game **game, const cpz_guerra_deck *deal,
                                  const cpz_options *options, cpz_error *error)
{
    *game = NULL;
    cpz_status status = cpz_guerra_check_deal(deal, error);
    if (status == CPZ_OK)
        status = allocate_game(game, options);
    if (*game)
        cpz_guerra_table_start(&(*game)->table, deal);
    return status;
}

cpz_status cpz_guerra_game_copy(const cpz_guerra_game *game, cpz_guerra_game **copy,
                                const cpz_options *options)
{
    *copy = NULL;
    cpz_status status = allocate_game(copy, options);
    if (*copy) {
        cpz_budget own_budget = (*copy)->budget;
        **copy = *game;
        (*copy)->budget = own_budget;
    }
    return status;
}

void cpz_guerra_game_destroy(cpz_guerra_game *game)
{
    if (game)
        cpz_release(&game->budget, game, 1, sizeof *game);
}

static bool is_seat(int seat)
{
    return seat >= 0 && seat < CPZ_GUERRA_SEATS;
}

cpz_status cpz_guerra_game_view(const cpz_guerra_game *game, cpz_guerra_view *view, int seat)
{
    if (!is_seat(seat))
        return CPZ_BAD_ARGUMENT;
    *view = game->table.views[seat];
    return CPZ_OK;
}

size_t cpz_guerra_view_moves(const cpz_guerra_view *view,
                             cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES])
{
    size_t count = 0;
    for (; view->phase == CPZ_GUERRA_CHOOSE && count < CPZ_GUERRA_HAND_SIZE; count++)
        moves[count] = (cpz_guerra_move){.card = view->hand.cards[count]};
    for (; view->phase == CPZ_GUERRA_PICK && count < CPZ_GUERRA_LOT_SIZE; count++)
        moves[count] = (cpz_guerra_move){.pick = (uint8_t)(count + 1)};
    return count;
}

cpz_status cpz_guerra_game_apply(cpz_guerra_game *game, int seat, const cpz_guerra_move *move,
                                 cpz_error *error)
{
    if (!is_seat(seat))
        return CPZ_BAD_ARGUMENT;
    cpz_guerra_table *table = &game->table;
    cpz_guerra_view *view = &table->views[seat];
    if (!cpz_guerra_is_legal(view, view->phase, *move))
        return cpz_guerra_refuse_move(view, seat, *move, error);

    game->pending[seat] = *move;
    if (table->views[1 - seat].phase != CPZ_GUERRA_WAIT)
        view->phase = CPZ_GUERRA_WAIT;
    else if (view->phase == CPZ_GUERRA_CHOOSE)
        cpz_guerra_table_show(table, game->pending);
    else
        cpz_guerra_table_pick(table, game->pending);
    return CPZ_OK;
}

void cpz_guerra_game_last_turn(const cpz_guerra_game *game, cpz_guerra_turn *turn)
{
    cpz_guerra_table_last_turn(&game->table, turn);
}

void cpz_guerra_game_result(const cpz_guerra_game *game, cpz_guerra_result *result)
{
    cpz_guerra_table_result(&game->table, result);
}
