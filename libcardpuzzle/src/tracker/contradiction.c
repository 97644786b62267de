/* The cause to give for the first turn after which nothing fits. */
#include "core/refusal.h"
#include "tracker/notation.h"
#include "tracker/reasons.h"

cpz_status cpz_explain_empty_source(const log_inquiry *inquiry, cpz_error *error)
{
    const game_log *log = inquiry->log;
    const log_turn *turn = &log->turns[inquiry->fitting_turns];
    uint8_t sizes[PLACES];
    uint32_t index = cpz_log_count_cards(log, sizes, turn->end_move);
    if (index == NO_INDEX)
        return CPZ_OK;
    card_move move = log->moves[index];
    cpz_refusal refusal = {.line = turn->line, .text = {cpz_span_of(cpz_actor_name(turn->actor))}};
    if (move.from == DECK) {
        refusal.code = CPZ_ERROR_TRACKER_EMPTY_DECK;
        refusal.pattern = CPZ_PATTERN("this is a 53rd draw, and the deck has 52 cards");
    } else if (move.gives) {
        refusal.code = CPZ_ERROR_TRACKER_EMPTY_HAND;
        refusal.pattern = CPZ_PATTERN("{text0} gives a card from an empty hand");
    } else {
        refusal.code = CPZ_ERROR_TRACKER_NOT_PASSED;
        refusal.pattern = CPZ_PATTERN("{text0} receives a card that {text1} has not passed");
        refusal.text[1] = cpz_span_of(cpz_actor_name(move.partner));
    }
    cpz_error_set(error, &refusal);
    return CPZ_NO_ANSWER;
}

/* Looks for a plain reason against the turn's named cards, given the fakes proven so far. */
static cpz_status trace_named_cards(const log_inquiry *inquiry, cpz_error *error)
{
    const game_log *log = inquiry->log;
    const log_turn *turn = &log->turns[inquiry->fitting_turns];
    uint32_t *rank = cpz_allocate(log->budget, turn->end_signal, sizeof *rank);
    move_cards *cards = rank ? cpz_allocate(log->budget, turn->end_move, sizeof *cards) : NULL;
    cpz_status status = log->budget->failure;
    finding found;
    if (cards) {
        for (uint32_t signal = 0; signal < turn->end_signal; signal++)
            rank[signal] = signal >= turn->first_signal ||
                           !cpz_solver_is_refuted(inquiry->solver,
                                                  cpz_solver_chooses(inquiry->solver, signal));
        evidence against = {log, inquiry->fitting_turns + 1, {rank, 1, NULL}, cards, &found, NULL};
        for (uint32_t t = 0; t < against.end_turn; t++)
            cpz_list_move_cards(&against, t);
        status = cpz_trace_cards(&against, inquiry->fitting_turns);
        if (status == CPZ_NO_ANSWER) {
            cpz_finding_to_error(error, found);
            error->line = turn->line;
        }
    }
    cpz_release(log->budget, cards, turn->end_move, sizeof *cards);
    cpz_release(log->budget, rank, turn->end_signal, sizeof *rank);
    return status;
}

cpz_status cpz_explain_contradiction(const log_inquiry *inquiry, cpz_error *error)
{
    if (!error)
        return CPZ_NO_ANSWER;
    cpz_status status = cpz_explain_empty_source(inquiry, error);
    if (status == CPZ_OK)
        status = trace_named_cards(inquiry, error);
    if (status != CPZ_OK)
        return status;
    const log_turn *turn = &inquiry->log->turns[inquiry->fitting_turns];
    if (turn->hidden_count > 0)
        return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_TRACKER_NO_SIGNAL_FITS,
                          .pattern = CPZ_PATTERN("no signal of Lil's turn {number0} can be true"),
                          .line = turn->line,
                          .number = {turn->lil_lines - cpz_log_has_deal(inquiry->log)});
    return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_TRACKER_NO_CARDS_FIT,
                      .pattern = CPZ_PATTERN(
                          "{text0} cannot make all these moves, whatever the hidden cards are"),
                      .line = turn->line, .text = {cpz_span_of(cpz_actor_name(turn->actor))});
}
