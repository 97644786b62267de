/* What breaks no rule, but usually means that a line or a move was lost in typing.
 *
 * A lost draw or receipt of Lil's would leave a card out of the hands that are printed, so such a
 * log is refused. Another player's is only worth a warning: they could have held that card without
 * ever playing it. */
#include "tracker/warnings.h"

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

static int64_t move_count(const log_turn *turn)
{
    return turn->end_move - turn->first_move;
}

/* The opening lines of draws, one for each player at most. */
typedef struct deal {
    uint32_t count;
    uint64_t players;
    const log_turn *of_lil; /* or NULL */
} deal;

static deal find_deal(const game_log *log)
{
    deal found = {0};
    for (const log_turn *turn = log->turns; found.count < log->turn_count; found.count++, turn++) {
        if ((found.players & cpz_bit(turn->actor)) || !only_draws(log, turn))
            break;
        found.players |= cpz_bit(turn->actor);
        found.of_lil = turn->actor == LIL ? turn : found.of_lil;
    }
    return found;
}

static bool has_deal(const game_log *log)
{
    /* A position's first lines may set up any hands. */
    return log->turn_count > 0 && !log->turns[log->turn_count - 1].in_position;
}

static bool doubt_missing_hand(const game_log *log, uint32_t dealt, int player, cpz_error *warning)
{
    return CPZ_REFUSE(
        warning, true, .code = CPZ_ERROR_TRACKER_ODD_DEAL,
        .pattern = CPZ_PATTERN("{text0} is not dealt a hand: a log starts with a line of draws "
                               "for each player, such as {text0} +?? +?? +?? +??"),
        .line = log->turns[dealt - (dealt == log->turn_count)].line,
        .text = {cpz_span_of(cpz_actor_name(player))});
}

static bool doubt_hand_size(const log_turn *odd, const log_turn *usual, cpz_error *warning)
{
    return CPZ_REFUSE(warning, true, .code = CPZ_ERROR_TRACKER_ODD_DEAL,
                      .pattern = CPZ_PATTERN(
                          "the deal is uneven: {text0} gets {number0}, and {text1} gets {number1}"),
                      .line = odd->line,
                      .text = {cpz_span_of(cpz_actor_name(odd->actor)),
                               cpz_span_of(cpz_actor_name(usual->actor))},
                      .number = {move_count(odd), move_count(usual)});
}

static bool doubt_deal(const game_log *log, cpz_error *warning)
{
    if (!has_deal(log))
        return false;
    deal dealt = find_deal(log);
    if (dealt.count < PLAYERS)
        return doubt_missing_hand(log, dealt.count, cpz_lowest_bit(~dealt.players), warning);
    for (const log_turn *turn = log->turns + 1; turn < log->turns + PLAYERS; turn++) {
        if (move_count(turn) != move_count(log->turns))
            return doubt_hand_size(turn, log->turns, warning);
    }
    return false;
}

/* She has no hand, or fewer cards than the others, who all have as many. */
static bool doubt_deal_of_lil(const game_log *log, cpz_error *warning)
{
    if (!has_deal(log))
        return false;
    deal dealt = find_deal(log);
    if (!dealt.of_lil)
        return doubt_missing_hand(log, dealt.count, LIL, warning);
    const log_turn *usual = log->turns + (dealt.of_lil == log->turns);
    for (const log_turn *turn = log->turns; turn < log->turns + dealt.count; turn++) {
        if (turn != dealt.of_lil && move_count(turn) != move_count(usual))
            return false;
    }
    return dealt.count > 1 && move_count(dealt.of_lil) < move_count(usual) &&
           doubt_hand_size(dealt.of_lil, usual, warning);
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

/* Finds one, from 0, of the passes to `receivers` that they have played on without taking. */
static bool doubt_pass(const game_log *log, uint64_t receivers, size_t index, cpz_error *warning)
{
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
        if (!(receivers & cpz_bit(pass.partner)) || last_turn[pass.partner] <= turn ||
            (warned & cpz_bit(pass.to)))
            continue;
        warned |= cpz_bit(pass.to);
        if (index-- == 0)
            return CPZ_REFUSE(
                warning, true, .code = CPZ_ERROR_TRACKER_LOST_PASS,
                .pattern = CPZ_PATTERN("{text0} has had a turn since this line without taking the "
                                       "card that {text1} passes: is a move missing?"),
                .line = log->turns[turn].line,
                .text = {cpz_span_of(cpz_actor_name(pass.partner)),
                         cpz_span_of(cpz_actor_name(pass.from))});
    }
    return false;
}

bool cpz_log_may_lack_card_of_lil(const game_log *log, cpz_error *error)
{
    return doubt_deal_of_lil(log, error) || doubt_pass(log, cpz_bit(LIL), 0, error);
}

cpz_status cpz_tracker_get_warning(const cpz_tracker *tracker, cpz_error *warning, size_t index)
{
    if (doubt_deal(&tracker->log, index == 0 ? warning : NULL) && index-- == 0)
        return CPZ_OK;
    return doubt_pass(&tracker->log, UINT64_MAX, index, warning) ? CPZ_OK : CPZ_END;
}
