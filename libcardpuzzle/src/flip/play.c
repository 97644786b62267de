/* Asks strategies for their moves, and plays matches and duels between them. */
#include "core/budget.h"
#include "core/refusal.h"
#include "flip/rules.h"

#include <cardpuzzle/flip_strategy.h>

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

typedef struct contest {
    const cpz_flip_strategy *strategies[CPZ_FLIP_SEATS];
    cpz_random choices[CPZ_FLIP_SEATS];
    cpz_random rolls;
} contest;

static cpz_status start_contest(contest *between,
                                const cpz_flip_strategy strategies[CPZ_FLIP_SEATS], uint64_t seed)
{
    cpz_random_seed(&between->rolls, seed, 0);
    for (size_t i = 0; i < CPZ_FLIP_SEATS; i++) {
        const cpz_flip_strategy *strategy = &strategies[i];
        if (!strategy->choose)
            return CPZ_BAD_ARGUMENT;
        between->strategies[i] = strategy;
        cpz_random_seed(&between->choices[i], seed, i + 1);
    }
    return CPZ_OK;
}

/* Plays a rolled game to its end, with the first strategy in `first_seat`. */
static cpz_status play_game(contest *between, cpz_flip_match *match, int first_seat,
                            cpz_error *error)
{
    cpz_status status = CPZ_OK;
    while (status == CPZ_OK && cpz_flip_match_phase(match) == CPZ_FLIP_MOVE_DUE) {
        int player = match->turn != first_seat;
        const cpz_flip_view view = cpz_flip_match_view(match);
        cpz_flip_move move;
        status = cpz_flip_strategy_move(between->strategies[player], &move, &view,
                                        &between->choices[player]);
        if (status != CPZ_OK)
            return CPZ_REFUSE(error, status, .code = CPZ_ERROR_FLIP_STRATEGY_FAILED,
                              .number = {player},
                              .pattern = CPZ_PATTERN("strategy {number0} gave no move"));
        status = cpz_flip_match_apply(match, &move, error);
    }
    return status;
}

cpz_status cpz_flip_play(cpz_flip_match *result, const cpz_flip_strategy strategies[CPZ_FLIP_SEATS],
                         uint64_t seed, int dice, int target, cpz_error *error)
{
    contest between;
    cpz_flip_match match;
    cpz_status status = start_contest(&between, strategies, seed);
    if (status == CPZ_OK)
        status = cpz_flip_match_start(&match, dice, target);
    while (status == CPZ_OK && cpz_flip_match_phase(&match) != CPZ_FLIP_MATCH_OVER) {
        status = cpz_flip_match_roll(&match, &between.rolls);
        if (status == CPZ_OK)
            status = play_game(&between, &match, 0, error);
    }
    if (status == CPZ_OK)
        *result = match;
    return status;
}

/* Plays a roll once, or twice with the sides changed. */
static cpz_status play_roll(contest *between, cpz_flip_duel_result *totals, cpz_flip_match rolled,
                            int games, cpz_error *error)
{
    int winners[2] = {-1, -1};
    cpz_status status = cpz_flip_match_roll(&rolled, &between->rolls);
    for (int first_seat = 0; first_seat < games && status == CPZ_OK; first_seat++) {
        cpz_flip_match match = rolled;
        status = play_game(between, &match, first_seat, error);
        int winner = winners[first_seat] = match.turn == first_seat;
        totals->wins[winner]++;
        totals->points[winner] += (uint64_t)match.score[!match.turn];
        totals->sweeps[winner] += winners[0] == winners[1];
    }
    return status;
}

cpz_status cpz_flip_duel(cpz_flip_duel_result *result,
                         const cpz_flip_strategy strategies[CPZ_FLIP_SEATS], uint64_t seed,
                         int dice, uint64_t games, const cpz_options *options, cpz_error *error)
{
    cpz_budget budget;
    contest between;
    cpz_flip_match fresh;
    cpz_flip_duel_result totals = {0};
    if (cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED) != CPZ_OK ||
        start_contest(&between, strategies, seed) != CPZ_OK ||
        cpz_flip_match_start(&fresh, dice, CPZ_FLIP_TARGET) != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    for (uint64_t done = 0; done < games;) {
        int on_this_roll = games - done > 1 ? 2 : 1;
        cpz_status status = play_roll(&between, &totals, fresh, on_this_roll, error);
        done += (uint64_t)on_this_roll;
        if (status == CPZ_OK)
            status = cpz_budget_report(&budget, done, games);
        if (status != CPZ_OK)
            return status;
    }
    *result = totals;
    return CPZ_OK;
}
