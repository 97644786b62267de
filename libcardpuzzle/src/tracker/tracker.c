/* The state machine that takes a log a line at a time. */
#include "core/refusal.h"
#include "tracker/notation.h"
#include "tracker/state.h"
#include "tracker/warnings.h"

#define DEFAULT_MEMORY (UINT64_C(1) << 30)

cpz_status cpz_tracker_create(cpz_tracker **tracker, const cpz_options *options)
{
    *tracker = NULL;
    cpz_budget budget;
    cpz_status status =
        cpz_budget_init(&budget, options, DEFAULT_MEMORY, CPZ_TRACKER_DEFAULT_STEPS);
    if (status != CPZ_OK)
        return status;
    cpz_tracker *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    *made = (cpz_tracker){
        .budget = budget, .log = {.budget = &made->budget}, .inquiry = {.log = &made->log}};
    *tracker = made;
    return CPZ_OK;
}

void cpz_tracker_set_complete_turns(cpz_tracker *tracker, uint32_t count)
{
    if (count > tracker->inquiry.turn_count)
        cpz_comparison_outdate(&tracker->comparison, &tracker->budget);
    else
        cpz_comparison_release(&tracker->comparison, &tracker->budget);
    cpz_ranking_outdate(&tracker->explainer.ranking, count);
    cpz_combination_release(&tracker->explainer.shared, &tracker->budget);
    cpz_walk_release(&tracker->walk, &tracker->budget);
    cpz_inquiry_resize(&tracker->inquiry, count);
}

void cpz_tracker_destroy(cpz_tracker *tracker)
{
    if (!tracker)
        return;
    cpz_tracker_set_complete_turns(tracker, 0);
    cpz_explainer_release(&tracker->explainer, &tracker->budget);
    cpz_log_release(&tracker->log);
    cpz_release(&tracker->budget, tracker->line_moves, tracker->line_move_room,
                sizeof *tracker->line_moves);
    cpz_release(&tracker->budget, tracker, 1, sizeof *tracker);
}

static const log_turn *last_turn(const cpz_tracker *tracker)
{
    return tracker->log.turn_count > 0 ? &tracker->log.turns[tracker->log.turn_count - 1] : NULL;
}

uint64_t cpz_tracker_waiting_line(const cpz_tracker *tracker)
{
    const log_turn *turn = last_turn(tracker);
    return turn && tracker->inquiry.turn_count < tracker->log.turn_count ? turn->line : 0;
}

static cpz_status check_signals_came(const cpz_tracker *tracker, cpz_error *error)
{
    const log_turn *turn = last_turn(tracker);
    if (!turn || turn->hidden_count == 0 || turn->first_signal < turn->end_signal)
        return CPZ_OK;
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_TRACKER_NO_SIGNAL,
                      .pattern = CPZ_PATTERN("this turn of Lil's has hidden moves and no signal: "
                                             "is the log cut short?"),
                      .line = turn->line);
}

cpz_status cpz_tracker_end_turn(cpz_tracker *tracker, cpz_error *error)
{
    cpz_status status = check_signals_came(tracker, error);
    if (status == CPZ_OK && cpz_tracker_waiting_line(tracker))
        cpz_tracker_set_complete_turns(tracker, tracker->log.turn_count);
    return status;
}

cpz_status cpz_tracker_finish(cpz_tracker *tracker, cpz_error *error)
{
    const log_turn *turn = last_turn(tracker);
    /* A log of Lil's turns alone is taken as meant. */
    if (turn && turn->lil_lines > 0 &&
        (tracker->log.turn_count >= PLAYERS || turn->lil_lines > 1 || turn->in_position))
        return cpz_log_may_lack_card_of_lil(&tracker->log, error)
                   ? CPZ_BAD_INPUT
                   : cpz_tracker_end_turn(tracker, error);
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_TRACKER_NO_DEAL,
                      .pattern = CPZ_PATTERN("the log ends before the deal is complete: it needs a "
                                             "line for each of the four players"),
                      .line = turn ? turn->line : 0);
}

void cpz_tracker_drop_turn(cpz_tracker *tracker)
{
    if (tracker->log.turn_count == 0)
        return;
    cpz_log_drop_turn(&tracker->log);
    if (tracker->inquiry.turn_count > tracker->log.turn_count)
        cpz_tracker_set_complete_turns(tracker, tracker->log.turn_count);
}

static cpz_status refuse_size(const cpz_line *line, const char *pattern, int limit,
                              cpz_error *error)
{
    return CPZ_REFUSE(error, CPZ_INPUT_LIMIT, .code = CPZ_ERROR_TRACKER_LOG_TOO_LONG,
                      .pattern = pattern, .line = line->number, .number = {limit});
}

static cpz_status read_moves(cpz_tracker *tracker, uint32_t *count, line_reader *reader,
                             cpz_error *error)
{
    const game_log *log = &tracker->log;
    card_move move;
    cpz_status status;
    for (*count = 0; (status = cpz_read_move(reader, &move, error)) == CPZ_OK;) {
        if (log->move_count + log->signal_move_count + *count >= CPZ_TRACKER_MAX_MOVES)
            return refuse_size(reader->line, CPZ_PATTERN("the log has more than {number0} moves"),
                               CPZ_TRACKER_MAX_MOVES, error);
        card_move *moves = cpz_reserve(&tracker->budget, tracker->line_moves,
                                       &tracker->line_move_room, *count + 1, sizeof *moves);
        if (!moves)
            return tracker->budget.failure;
        tracker->line_moves = moves;
        moves[(*count)++] = move;
    }
    return status == CPZ_END ? CPZ_OK : status;
}

static cpz_status add_turn(cpz_tracker *tracker, line_reader *reader, cpz_error *error)
{
    game_log *log = &tracker->log;
    uint32_t count;
    cpz_status status = read_moves(tracker, &count, reader, error);
    if (status == CPZ_OK)
        status = check_signals_came(tracker, error);
    if (status == CPZ_OK)
        status =
            cpz_log_add_turn(log, reader->line->number, reader->actor, tracker->line_moves, count);
    if (status != CPZ_OK)
        return status;
    uint32_t complete = log->turn_count - (log->turns[log->turn_count - 1].hidden_count > 0);
    if (complete != tracker->inquiry.turn_count)
        cpz_tracker_set_complete_turns(tracker, complete);
    return CPZ_OK;
}

static cpz_status add_signal(cpz_tracker *tracker, line_reader *reader, cpz_error *error)
{
    const log_turn *turn = last_turn(tracker);
    uint64_t line = reader->line->number;
    bool after_lil = turn && turn->actor == LIL;
    if (!after_lil || (turn->hidden_count > 0 && !cpz_tracker_waiting_line(tracker)))
        return CPZ_REFUSE(
            error, CPZ_BAD_INPUT, .code = CPZ_ERROR_TRACKER_STRAY_SIGNAL, .line = line,
            .pattern = after_lil ? CPZ_PATTERN("the signals of Lil's last turn are already closed")
                                 : CPZ_PATTERN("a signal can only follow a turn of Lil's"));
    uint32_t count = 0;
    bool ignored = turn->hidden_count == 0;
    cpz_status status = read_moves(tracker, &count, reader, ignored ? NULL : error);
    if (ignored && status == CPZ_BAD_INPUT)
        status = CPZ_OK;
    if (status == CPZ_OK)
        status = cpz_log_add_signal(&tracker->log, line, tracker->line_moves, count);
    if (status == CPZ_OK && ignored)
        cpz_tracker_set_complete_turns(tracker, tracker->log.turn_count);
    return status;
}

static cpz_status add_numbered_line(cpz_tracker *tracker, const cpz_line *line, cpz_error *error)
{
    if (line->number > CPZ_TRACKER_MAX_LINES)
        return refuse_size(line, CPZ_PATTERN("the log has more than {number0} lines"),
                           CPZ_TRACKER_MAX_LINES, error);
    if (line->length > CPZ_TRACKER_MAX_LINE_LENGTH)
        return refuse_size(line, CPZ_PATTERN("the line has more than {number0} bytes"),
                           CPZ_TRACKER_MAX_LINE_LENGTH, error);
    if (cpz_span_is_idle((cpz_span){line->text, line->length}))
        return CPZ_OK;
    line_reader reader;
    cpz_status status = cpz_read_opening(&reader, line, error);
    if (status != CPZ_OK)
        return status;
    return (reader.is_signal ? add_signal : add_turn)(tracker, &reader, error);
}

cpz_status cpz_tracker_add_line(cpz_tracker *tracker, const cpz_line *line, cpz_error *error)
{
    cpz_line numbered = *line;
    if (numbered.number == 0)
        numbered.number = tracker->last_line + 1;
    if (numbered.number <= tracker->last_line)
        return CPZ_BAD_ARGUMENT;
    cpz_status status = add_numbered_line(tracker, &numbered, error);
    if (status == CPZ_OK)
        tracker->last_line = numbered.number;
    return status;
}

cpz_tracker_line_kind cpz_tracker_classify(const cpz_line *line)
{
    if (cpz_span_trim((cpz_span){line->text, line->length}).length == 0)
        return CPZ_TRACKER_BLANK_LINE;
    line_reader reader;
    card_move move;
    cpz_status status = cpz_read_opening(&reader, line, NULL);
    if (reader.is_signal)
        return CPZ_TRACKER_SIGNAL_LINE;
    while (status == CPZ_OK)
        status = cpz_read_move(&reader, &move, NULL);
    return status == CPZ_END ? CPZ_TRACKER_TURN_LINE : CPZ_TRACKER_OTHER_LINE;
}

size_t cpz_tracker_format(char *buffer, size_t size, const cpz_tracker *tracker)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_write_log(&writer, &tracker->log);
    return cpz_writer_finish(&writer);
}

size_t cpz_tracker_cards_format(char *buffer, size_t size, const cpz_tracker_cards *cards)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_write_cards(&writer, cards);
    return cpz_writer_finish(&writer);
}
