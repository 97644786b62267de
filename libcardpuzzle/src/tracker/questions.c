/* What a tracker can be asked. */
#include "core/refusal.h"
#include "tracker/state.h"

static log_turn last_complete_turn(const cpz_tracker *tracker)
{
    uint32_t count = tracker->inquiry.turn_count;
    return count > 0 ? tracker->log.turns[count - 1] : (log_turn){0};
}

/* 1 if Lil's first complete line is her deal. */
static uint32_t deal_lines(const cpz_tracker *tracker)
{
    return last_complete_turn(tracker).lil_lines > 0 && cpz_log_has_deal(&tracker->log);
}

/* A position's answer leaves the deal out. */
static uint32_t first_answer_line(const cpz_tracker *tracker)
{
    return last_complete_turn(tracker).in_position ? deal_lines(tracker) : 0;
}

static cpz_status begin_question(cpz_tracker *tracker)
{
    cpz_budget_restart(&tracker->budget);
    return cpz_inquiry_open(&tracker->inquiry);
}

static cpz_status begin_question_about_threads(cpz_tracker *tracker)
{
    cpz_status status = begin_question(tracker);
    return status == CPZ_OK && !is_consistent(&tracker->inquiry) ? CPZ_NO_ANSWER : status;
}

size_t cpz_tracker_hand_count(const cpz_tracker *tracker)
{
    return last_complete_turn(tracker).lil_lines - first_answer_line(tracker);
}

size_t cpz_tracker_signal_count(const cpz_tracker *tracker)
{
    return last_complete_turn(tracker).end_signal;
}

static cpz_status describe_hand(cpz_tracker *tracker, cpz_tracker_hand *hand, uint32_t line)
{
    cpz_status status = cpz_compare_hand(&tracker->comparison, hand, &tracker->inquiry, line);
    if (status == CPZ_OK)
        hand->turn = line + 1 - deal_lines(tracker);
    return status;
}

cpz_status cpz_tracker_check(cpz_tracker *tracker, cpz_error *error)
{
    cpz_status status = begin_question_about_threads(tracker);
    if (status == CPZ_NO_ANSWER)
        return cpz_explain_contradiction(&tracker->inquiry, error);
    uint32_t lines = last_complete_turn(tracker).lil_lines;
    for (uint32_t line = 0; status == CPZ_OK && line < lines; line++) {
        cpz_tracker_hand hand;
        status = describe_hand(tracker, &hand, line);
        if (status == CPZ_OK && hand.open)
            return CPZ_REFUSE(
                error, CPZ_AMBIGUOUS, .code = CPZ_ERROR_TRACKER_OPEN_TURN, .line = hand.line,
                .pattern = CPZ_PATTERN("Lil may have more than one hand after her turn {number0}"),
                .number = {(int64_t)hand.turn});
    }
    return status;
}

cpz_status cpz_tracker_holding(cpz_tracker *tracker, cpz_card_set *sure, cpz_card_set *possible)
{
    cpz_status status = begin_question_about_threads(tracker);
    if (status != CPZ_OK)
        return status;
    return cpz_inquiry_holding(&tracker->inquiry, sure, possible,
                               last_complete_turn(tracker).end_move);
}

cpz_status cpz_tracker_get_hand(cpz_tracker *tracker, cpz_tracker_hand *hand, size_t index)
{
    if (index >= cpz_tracker_hand_count(tracker))
        return CPZ_BAD_ARGUMENT;
    cpz_status status = begin_question_about_threads(tracker);
    if (status != CPZ_OK)
        return status;
    return describe_hand(tracker, hand, first_answer_line(tracker) + (uint32_t)index);
}

cpz_status cpz_tracker_get_signal(cpz_tracker *tracker, cpz_tracker_signal *signal, size_t index)
{
    if (index >= cpz_tracker_signal_count(tracker))
        return CPZ_BAD_ARGUMENT;
    const log_signal *written = &tracker->log.signals[index];
    const log_turn *turn = &tracker->log.turns[written->turn];
    cpz_tracker_verdict verdict = turn->hidden_count > 0 ? CPZ_TRACKER_FAKE : CPZ_TRACKER_IGNORED;
    cpz_status status = begin_question(tracker);
    if (status == CPZ_OK && turn->hidden_count > 0 && is_consistent(&tracker->inquiry))
        status = cpz_inquiry_judge(&tracker->inquiry, &verdict, (uint32_t)index);
    if (status == CPZ_OK)
        *signal = (cpz_tracker_signal){written->line, turn->lil_lines - deal_lines(tracker),
                                       written->original - turn->first_signal + 1, verdict};
    return status;
}

cpz_status cpz_tracker_explain(cpz_tracker *tracker, cpz_tracker_reason *reason, size_t index)
{
    cpz_tracker_signal signal;
    cpz_status status = cpz_tracker_get_signal(tracker, &signal, index);
    if (status != CPZ_OK)
        return status;
    if (signal.verdict != CPZ_TRACKER_FAKE)
        return CPZ_BAD_ARGUMENT;
    return cpz_explain_fake(&tracker->explainer, reason, &tracker->inquiry, (uint32_t)index);
}

cpz_status cpz_tracker_next(cpz_tracker *tracker, cpz_tracker_thread *thread)
{
    thread_walk *walk = &tracker->walk;
    cpz_status status = begin_question_about_threads(tracker);
    if (status == CPZ_OK)
        status = cpz_walk_advance(walk, &tracker->inquiry);
    if (status != CPZ_OK)
        return status == CPZ_NO_ANSWER ? CPZ_END : status;
    *thread = (cpz_tracker_thread){.choices = walk->numbers + deal_lines(tracker),
                                   .turn_count = walk->line_count - deal_lines(tracker),
                                   .hands = walk->hands + first_answer_line(tracker),
                                   .hand_count = cpz_tracker_hand_count(tracker)};
    return CPZ_OK;
}

void cpz_tracker_rewind(cpz_tracker *tracker)
{
    tracker->walk.started = false;
}
