#include "tracker/reasons.h"

#include "core/refusal.h"
#include "tracker/notation.h"

enum {
    PLAIN_SWEEPS = 6 /* each may fell signals that give the next its plain reasons */
};

#define AWAITING_REASON (NO_INDEX - 1)

void cpz_ranking_release(fake_ranking *ranking, cpz_budget *budget)
{
    cpz_release(budget, ranking->rank, ranking->signal_count, sizeof *ranking->rank);
    cpz_release(budget, ranking->cited.lines, ranking->cited.room, sizeof *ranking->cited.lines);
    cpz_combination_release(&ranking->shared, budget);
    *ranking = (fake_ranking){0};
}

/* Ranks the waiting signals in a range that now have a plain reason. */
static cpz_status sweep(fake_ranking *ranking, const game_log *log, uint32_t first, uint32_t end,
                        uint32_t end_turn)
{
    for (uint32_t signal = first; signal < end; signal++) {
        if (ranking->rank[signal] != AWAITING_REASON)
            continue;
        evidence against = {
            log, end_turn, {ranking->rank, ranking->fallen, &log->signals[signal]}, NULL, NULL};
        cpz_status status = cpz_trace_cards(&against, log->signals[signal].turn);
        if (status == CPZ_NO_ANSWER)
            ranking->rank[signal] = ranking->fallen++;
        else if (status != CPZ_OK)
            return status;
    }
    return CPZ_OK;
}

static void rank_waiting(fake_ranking *ranking, uint32_t first, uint32_t end, bool falls)
{
    for (uint32_t signal = first; signal < end; signal++) {
        if (ranking->rank[signal] == AWAITING_REASON)
            ranking->rank[signal] = falls ? ranking->fallen++ : NO_INDEX;
    }
}

static void await_reasons(fake_ranking *ranking, const game_log *log, uint32_t first, uint32_t end)
{
    for (uint32_t signal = first; signal < end; signal++) {
        if (ranking->rank[signal] == NO_INDEX && is_standing(log, (signal_filter){0}, signal))
            ranking->rank[signal] = AWAITING_REASON;
    }
}

static cpz_status rank_within_fitting_turns(fake_ranking *ranking, log_inquiry *inquiry)
{
    const game_log *log = inquiry->log;
    uint32_t end = inquiry->fitting_turns ? log->turns[inquiry->fitting_turns - 1].end_signal : 0;
    cpz_status status = CPZ_OK;
    for (uint32_t signal = 0; status == CPZ_OK && signal < end; signal++) {
        bool possible;
        status =
            cpz_inquiry_allows(inquiry, &possible, cpz_solver_chooses(inquiry->solver, signal));
        if (!possible)
            await_reasons(ranking, log, signal, signal + 1);
    }
    uint32_t before = NO_INDEX;
    for (int i = 0; status == CPZ_OK && i < PLAIN_SWEEPS && ranking->fallen != before; i++) {
        before = ranking->fallen;
        status = sweep(ranking, log, 0, end, inquiry->fitting_turns);
    }
    ranking->fallen_plainly = ranking->fallen;
    rank_waiting(ranking, 0, end, true);
    ranking->fallen_in_fitting_turns = ranking->fallen;
    return status;
}

/* The signals of the turn that does not fit, and those that its cards plainly refute. */
static cpz_status rank_by_failing_turn(fake_ranking *ranking, const log_inquiry *inquiry)
{
    const game_log *log = inquiry->log;
    const log_turn *failing = &log->turns[inquiry->fitting_turns];
    await_reasons(ranking, log, 0, failing->first_signal);
    cpz_status status = sweep(ranking, log, 0, failing->first_signal, inquiry->fitting_turns + 1);
    rank_waiting(ranking, 0, failing->first_signal, false);
    return status;
}

static cpz_status rank_fakes(fake_ranking *ranking, log_inquiry *inquiry)
{
    const game_log *log = inquiry->log;
    ranking->signal_count = log->turns[inquiry->turn_count - 1].end_signal;
    ranking->rank = cpz_allocate(log->budget, ranking->signal_count, sizeof *ranking->rank);
    if (!ranking->rank)
        return log->budget->failure;
    for (uint32_t signal = 0; signal < ranking->signal_count; signal++)
        ranking->rank[signal] = NO_INDEX;
    cpz_status status = rank_within_fitting_turns(ranking, inquiry);
    if (status == CPZ_OK && !is_consistent(inquiry))
        status = rank_by_failing_turn(ranking, inquiry);
    if (status != CPZ_OK)
        cpz_ranking_release(ranking, log->budget);
    return status;
}

static cpz_status explain_shape(const evidence *against, const log_signal *signal)
{
    const game_log *log = against->log;
    const log_turn *turn = &log->turns[signal->turn];
    uint32_t length = signal->end_move - signal->first_move;
    cpz_status status = cpz_cite_line(against, turn->line);
    if (length != turn->hidden_count)
        return CPZ_REFUSE(against->cause, status, .code = CPZ_ERROR_TRACKER_WRONG_LENGTH,
                          .pattern = CPZ_PATTERN("it has the wrong number of moves: {number2}, "
                                                 "where line {number0} hides {number1}"),
                          .number = {(int64_t)turn->line, turn->hidden_count, length});
    const card_move *named = log->signal_moves + signal->first_move;
    const card_move *hidden = log->moves + turn->first_move;
    for (;; hidden++) {
        if (!move_is_hidden(*hidden))
            continue;
        if (move_is_hidden(*named) || !same_shape(*named, *hidden))
            break;
        named++;
    }
    short_text texts[] = {cpz_move_text(*named), cpz_move_text(*hidden)};
    return CPZ_REFUSE(against->cause, status, .code = CPZ_ERROR_TRACKER_WRONG_MOVE,
                      .pattern = CPZ_PATTERN("it has {text0} where it should name the card of "
                                             "{text1}, on line {number0}"),
                      .text = {cpz_span_of(texts[0].text), cpz_span_of(texts[1].text)},
                      .number = {(int64_t)turn->line});
}

static cpz_status blame_the_log(const evidence *against, const log_inquiry *inquiry)
{
    uint64_t line = against->log->turns[inquiry->fitting_turns].line;
    return CPZ_REFUSE(
        against->cause, cpz_cite_line(against, line), .code = CPZ_ERROR_TRACKER_IMPOSSIBLE_LOG,
        .pattern = CPZ_PATTERN("nothing fits after line {number0}, whichever signals are true"),
        .number = {(int64_t)line});
}

/* The first signal of this one's turn to have fallen with no plain reason, or this one. */
static uint32_t first_to_need_combination(const fake_ranking *ranking, const game_log *log,
                                          uint32_t index)
{
    uint32_t first = log->turns[log->signals[index].turn].first_signal;
    while (first < index && (ranking->rank[first] < ranking->fallen_plainly ||
                             ranking->rank[first] >= ranking->fallen_in_fitting_turns))
        first++;
    return first;
}

/* The lines that refute one signal of a turn often refute the next, and trying them is cheap. */
static cpz_status argue_by_combination(const evidence *against, fake_ranking *ranking,
                                       uint32_t index)
{
    const game_log *log = against->log;
    uint32_t first = first_to_need_combination(ranking, log, index);
    evidence against_first = *against;
    if (first != index)
        against_first.standing =
            (signal_filter){ranking->rank, ranking->rank[first], &log->signals[first]};
    cpz_status status = CPZ_OK;
    if (!ranking->shared.shown || ranking->shared.signal != first)
        status = cpz_combination_find(&ranking->shared, &against_first);
    if (status == CPZ_OK)
        status = first == index ? CPZ_NO_ANSWER : cpz_combination_try(&ranking->shared, against);
    if (status != CPZ_OK)
        return status == CPZ_NO_ANSWER ? cpz_combination_cite(&ranking->shared, against) : status;

    combination own = {0};
    status = cpz_combination_find(&own, against);
    if (status == CPZ_OK)
        status = cpz_combination_cite(&own, against);
    cpz_combination_release(&own, log->budget);
    return status;
}

static cpz_status argue(evidence *against, fake_ranking *ranking, const log_inquiry *inquiry,
                        uint32_t index)
{
    const log_signal *signal = &against->log->signals[index];
    uint32_t rank = ranking->rank[index];
    bool in_failing_turn = signal->turn == inquiry->fitting_turns;
    if (!signal->fits)
        return explain_shape(against, signal);
    if (rank == NO_INDEX && !in_failing_turn)
        return blame_the_log(against, inquiry);

    against->end_turn = inquiry->fitting_turns + (rank >= ranking->fallen_in_fitting_turns);
    against->standing = (signal_filter){
        ranking->rank, in_failing_turn ? ranking->fallen_in_fitting_turns : rank, signal};
    cpz_status status = cpz_trace_cards(against, signal->turn);
    if (status != CPZ_OK)
        return status == CPZ_NO_ANSWER ? CPZ_OK : status;
    if (in_failing_turn && cpz_explain_empty_source(inquiry, NULL) != CPZ_OK)
        return blame_the_log(against, inquiry);
    return argue_by_combination(against, ranking, index);
}

cpz_status cpz_explain_fake(fake_ranking *ranking, cpz_tracker_reason *reason, log_inquiry *inquiry,
                            uint32_t signal)
{
    const game_log *log = inquiry->log;
    cpz_status status = ranking->rank ? CPZ_OK : rank_fakes(ranking, inquiry);
    if (status != CPZ_OK)
        return status;
    cpz_error cause;
    evidence against = {.log = log, .cause = &cause, .cited = &ranking->cited};
    ranking->cited.count = 0;
    status = argue(&against, ranking, inquiry, log->signals[signal].original);
    if (status != CPZ_OK)
        return status;
    cause.line = log->signals[signal].line;
    *reason = (cpz_tracker_reason){cause, ranking->cited.lines, ranking->cited.count};
    return CPZ_OK;
}
