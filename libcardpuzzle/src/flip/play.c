/* Asks strategies for their moves, and plays matches between them. */
#include "flip/play.h"

#include "core/refusal.h"
#include "flip/rules.h"

cpz_status cpz_flip_strategy_move(const cpz_flip_strategy *strategy, cpz_flip_move *move,
                                  const cpz_flip_view *view, cpz_random *random)
{
    if (!strategy->choose || !cpz_flip_position_is_in_play(&view->position))
        return CPZ_BAD_ARGUMENT;
    cpz_flip_move chosen = {.action = CPZ_FLIP_FLIP};
    cpz_status status = strategy->choose(strategy->context, &chosen, view, random);
    if (status == CPZ_OK)
        *move = chosen;
    return status;
}

cpz_flip_luck cpz_flip_luck_of(uint64_t seed)
{
    cpz_flip_luck luck;
    cpz_random_seed(&luck.rolls, seed, 0);
    for (size_t seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        cpz_random_seed(&luck.choices[seat], seed, seat + 1);
    return luck;
}

cpz_status cpz_flip_play_roll(cpz_flip_match *match,
                              const cpz_flip_strategy *const strategies[CPZ_FLIP_SEATS],
                              cpz_flip_luck *luck, int is_swapped, cpz_error *error)
{
    cpz_status status = CPZ_OK;
    while (status == CPZ_OK && cpz_flip_match_phase(match) == CPZ_FLIP_MOVE_DUE) {
        int seat = match->turn;
        const cpz_flip_view view = cpz_flip_match_view(match);
        cpz_flip_move move;
        status = cpz_flip_strategy_move(strategies[seat], &move, &view,
                                        &luck->choices[seat ^ is_swapped]);
        if (status != CPZ_OK)
            return CPZ_REFUSE(error, status, .code = CPZ_ERROR_FLIP_STRATEGY_FAILED,
                              .number = {seat},
                              .pattern = CPZ_PATTERN("strategy {number0} gave no move"));
        status = cpz_flip_match_apply(match, &move, error);
        if (status != CPZ_OK && error)
            cpz_flip_move_format(error->text[0], sizeof error->text[0], &move);
    }
    return status;
}

cpz_status cpz_flip_play(cpz_flip_match *result, const cpz_flip_strategy strategies[CPZ_FLIP_SEATS],
                         uint64_t seed, int dice, int target, cpz_error *error)
{
    const cpz_flip_strategy *const seated[] = {strategies, &strategies[1]};
    if (!seated[0]->choose || !seated[1]->choose)
        return CPZ_BAD_ARGUMENT;
    cpz_flip_luck luck = cpz_flip_luck_of(seed);
    cpz_flip_match match;
    cpz_status status = cpz_flip_match_start(&match, dice, target);
    while (status == CPZ_OK && cpz_flip_match_phase(&match) != CPZ_FLIP_MATCH_OVER) {
        status = cpz_flip_match_roll(&match, &luck.rolls);
        if (status == CPZ_OK)
            status = cpz_flip_play_roll(&match, seated, &luck, false, error);
    }
    if (status == CPZ_OK)
        *result = match;
    return status;
}
