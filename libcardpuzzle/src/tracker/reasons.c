#include "tracker/reasons.h"

#include "core/refusal.h"
#include "tracker/notation.h"

void cpz_explainer_release(fake_explainer *explainer, cpz_budget *budget)
{
    line_list *cited = &explainer->cited;
    cpz_release(budget, cited->lines, cited->room, sizeof *cited->lines);
    cpz_ranking_release(&explainer->ranking, budget);
    cpz_combination_release(&explainer->shared, budget);
    *explainer = (fake_explainer){0};
}

static cpz_status explain_shape(const evidence *against, cpz_error *cause, const log_signal *signal)
{
    const game_log *log = against->log;
    const log_turn *turn = &log->turns[signal->turn];
    uint32_t length = signal->end_move - signal->first_move;
    cpz_status status = cpz_cite_line(against, turn->line);
    if (length != turn->hidden_count)
        return CPZ_REFUSE(cause, status, .code = CPZ_ERROR_TRACKER_WRONG_LENGTH,
                          .pattern = CPZ_PATTERN("it has the wrong number of moves: it has "
                                                 "{number2}, and line {number0} hides {number1}"),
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
    return CPZ_REFUSE(cause, status, .code = CPZ_ERROR_TRACKER_WRONG_MOVE,
                      .pattern =
                          CPZ_PATTERN("its move {text0} does not match {text1} on line {number0}"),
                      .text = {cpz_span_of(texts[0].text), cpz_span_of(texts[1].text)},
                      .number = {(int64_t)turn->line});
}

static cpz_status blame_the_log(const evidence *against, cpz_error *cause,
                                const log_inquiry *inquiry)
{
    uint64_t line = against->log->turns[inquiry->fitting_turns].line;
    return CPZ_REFUSE(
        cause, cpz_cite_line(against, line), .code = CPZ_ERROR_TRACKER_IMPOSSIBLE_LOG,
        .pattern = CPZ_PATTERN("nothing fits after line {number0}, whichever signals are true"),
        .number = {(int64_t)line});
}

/* The first signal that was eliminated together with this one, or this one. */
static uint32_t first_of_rank(const fake_ranking *ranking, const game_log *log, uint32_t index)
{
    if (ranking->rank[index] == NO_INDEX)
        return index;
    uint32_t first = log->turns[log->signals[index].turn].first_signal;
    while (ranking->rank[first] != ranking->rank[index])
        first++;
    return first;
}

/* The lines that refute one signal of a turn often refute the next, and trying them is cheap. */
static cpz_status argue_by_combination(const evidence *against, fake_explainer *explainer,
                                       uint32_t index)
{
    const game_log *log = against->log;
    combination *shared = &explainer->shared;
    uint32_t first = first_of_rank(&explainer->ranking, log, index);
    evidence against_first = *against;
    against_first.candidates.supposed = &log->signals[first];
    cpz_status status = CPZ_OK;
    if (!shared->shown || shared->signal != first)
        status = cpz_combination_find(shared, &against_first);
    if (status == CPZ_OK)
        status = first == index ? CPZ_NO_ANSWER : cpz_combination_try(shared, against);
    if (status != CPZ_OK)
        return status == CPZ_NO_ANSWER ? cpz_combination_cite(shared, against) : status;

    combination own = {0};
    status = cpz_combination_find(&own, against);
    if (status == CPZ_OK)
        status = cpz_combination_cite(&own, against);
    cpz_combination_release(&own, log->budget);
    return status;
}

/* For a fake that has no kept reason. */
static cpz_status argue(fake_explainer *explainer, cpz_error *cause, const log_inquiry *inquiry,
                        uint32_t index)
{
    const log_signal *signal = &inquiry->log->signals[index];
    const fake_ranking *ranking = &explainer->ranking;
    uint32_t rank = ranking->rank[index];
    bool in_failing_turn = signal->turn == inquiry->fitting_turns;
    finding found;
    evidence against = {
        .log = inquiry->log,
        .end_turn = inquiry->fitting_turns + in_failing_turn,
        .candidates = {ranking->rank, in_failing_turn ? ranking->eliminated_in_fitting_turns : rank,
                       signal},
        .found = &found,
        .cited = &explainer->cited};
    if (!signal->fits)
        return explain_shape(&against, cause, signal);
    if (in_failing_turn ? cpz_explain_empty_source(inquiry, NULL) != CPZ_OK : rank == NO_INDEX)
        return blame_the_log(&against, cause, inquiry);
    cpz_status status = argue_by_combination(&against, explainer, index);
    if (status == CPZ_OK)
        cpz_finding_to_error(cause, found);
    return status;
}

cpz_status cpz_explain_fake(fake_explainer *explainer, cpz_tracker_reason *reason,
                            log_inquiry *inquiry, uint32_t signal)
{
    const game_log *log = inquiry->log;
    cpz_status status = cpz_rank_fakes(&explainer->ranking, inquiry);
    if (status != CPZ_OK)
        return status;
    uint32_t original = log->signals[signal].original;
    const kept_reason *kept = &explainer->ranking.reasons[original];
    cpz_tracker_reason made;
    if (kept->found.pattern) {
        cpz_finding_to_error(&made.cause, kept->found);
        made.lines = explainer->ranking.lines.lines + kept->first;
        made.line_count = kept->count;
    } else {
        explainer->cited.count = 0;
        status = argue(explainer, &made.cause, inquiry, original);
        made.lines = explainer->cited.lines;
        made.line_count = explainer->cited.count;
    }
    made.cause.line = log->signals[signal].line;
    if (status == CPZ_OK)
        *reason = made;
    return status;
}
