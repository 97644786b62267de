/* What breaks no rule, but usually means that a line or a move was lost in typing. */
#include "core/bits.h"
#include "core/refusal.h"
#include "tracker/notation.h"
#include "tracker/state.h"

#include <string.h>

static bool only_draws(const game_log *log, const log_turn *turn)
{
    for (uint32_t i = turn->first_move; i < turn->end_move; i++) {
        if (log->moves[i].from != DECK)
            return false;
    }
    return true;
}

/* A position's first lines may set up any hands. */
static bool doubt_deal(const game_log *log, cpz_error *warning)
{
    if (log->turn_count == 0 || log->turns[log->turn_count - 1].in_position)
        return false;
    const log_turn *turns = log->turns;
    uint64_t dealt = 0;
    uint32_t count = 0;
    while (count < log->turn_count && !(dealt & cpz_bit(turns[count].actor)) &&
           only_draws(log, &turns[count]))
        dealt |= cpz_bit(turns[count++].actor);
    if (count < PLAYERS)
        return CPZ_REFUSE(
            warning, true, .code = CPZ_ERROR_TRACKER_ODD_DEAL,
            .pattern = CPZ_PATTERN("{text0} is not dealt a hand: a log starts with a line of draws "
                                   "for each player, such as {text0} +?? +?? +?? +??"),
            .line = turns[count - (count == log->turn_count)].line,
            .text = {cpz_span_of(cpz_actor_name(cpz_lowest_bit(~dealt)))});
    for (const log_turn *turn = turns + 1; turn < turns + PLAYERS; turn++) {
        if (turn->end_move - turn->first_move != turns->end_move)
            return CPZ_REFUSE(
                warning, true, .code = CPZ_ERROR_TRACKER_ODD_DEAL,
                .pattern = CPZ_PATTERN(
                    "the deal is uneven: {text0} gets {number0}, and {text1} gets {number1}"),
                .line = turn->line,
                .text = {cpz_span_of(cpz_actor_name(turn->actor)),
                         cpz_span_of(cpz_actor_name(turns->actor))},
                .number = {turn->end_move - turn->first_move, turns->end_move});
    }
    return false;
}

/* The passes that have not been received, oldest first. */
typedef struct pass_list {
    uint32_t moves[CPZ_CARDS];
    uint32_t count;
} pass_list;

/* A receipt takes the pass that names its card, or else the latest that could be it: cards are
 * usually taken at once, so the one that stays is the one that was lost. */
static void receive(pass_list *passes, const game_log *log, card_move receipt)
{
    uint32_t best = NO_INDEX;
    int best_match = 0;
    for (uint32_t i = 0; i < passes->count; i++) {
        card_move pass = log->moves[passes->moves[i]];
        int match = pass.card == receipt.card ? 2 : move_is_hidden(pass) || move_is_hidden(receipt);
        if (pass.to == receipt.from && match >= best_match) {
            best = i;
            best_match = match;
        }
    }
    if (best != NO_INDEX)
        memmove(passes->moves + best, passes->moves + best + 1,
                (--passes->count - best) * sizeof *passes->moves);
}

cpz_status cpz_tracker_get_warning(const cpz_tracker *tracker, cpz_error *warning, size_t index)
{
    const game_log *log = &tracker->log;
    if (doubt_deal(log, index == 0 ? warning : NULL) && index-- == 0)
        return CPZ_OK;

    pass_list passes = {0};
    for (uint32_t i = 0; i < log->move_count; i++) {
        if (log->moves[i].from >= FIRST_TRANSIT)
            receive(&passes, log, log->moves[i]);
        else if (log->moves[i].to >= FIRST_TRANSIT && passes.count < CPZ_CARDS)
            passes.moves[passes.count++] = i;
    }
    uint32_t last_turn[PILE + 1] = {0};
    for (uint32_t t = 0; t < log->turn_count; t++)
        last_turn[log->turns[t].actor] = t;

    uint64_t warned = 0; /* once for each sender and receiver */
    for (uint32_t i = 0; i < passes.count; i++) {
        card_move pass = log->moves[passes.moves[i]];
        uint32_t turn = cpz_log_turn_of(log, passes.moves[i]);
        if (last_turn[pass.partner] <= turn || (warned & cpz_bit(pass.to)))
            continue;
        warned |= cpz_bit(pass.to);
        if (index-- == 0)
            return CPZ_REFUSE(
                warning, CPZ_OK, .code = CPZ_ERROR_TRACKER_LOST_PASS,
                .pattern = CPZ_PATTERN("{text0} has had a turn since this line without taking the "
                                       "card that {text1} passes: is a move missing?"),
                .line = log->turns[turn].line,
                .text = {cpz_span_of(cpz_actor_name(pass.partner)),
                         cpz_span_of(cpz_actor_name(pass.from))});
    }
    return CPZ_END;
}
