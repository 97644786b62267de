/* Lexicographic enumeration, with the solver as the test of each start.
 *
 * After the thread 2 1 3 it asks for one that starts 2 1 with a later third signal; failing that,
 * for 2 with a later second; and so on. The solver completes the start that fits, and each of the
 * turns that follow is then lowered to its first signal that fits. So no dead branch is walked. */
#include "tracker/threads.h"

void cpz_walk_release(thread_walk *walk, cpz_budget *budget)
{
    cpz_release(budget, walk->turns, walk->line_count, sizeof *walk->turns);
    cpz_release(budget, walk->numbers, walk->line_count, sizeof *walk->numbers);
    cpz_release(budget, walk->hands, walk->line_count, sizeof *walk->hands);
    cpz_release(budget, walk->trial, walk->line_count, sizeof *walk->trial);
    cpz_release(budget, walk->claims, walk->line_count, sizeof *walk->claims);
    *walk = (thread_walk){0};
}

static bool prepare(thread_walk *walk, const log_inquiry *inquiry)
{
    const game_log *log = inquiry->log;
    cpz_budget *budget = log->budget;
    uint32_t count = inquiry->turn_count > 0 ? log->turns[inquiry->turn_count - 1].lil_lines : 0;
    walk->line_count = count;
    walk->turns = cpz_allocate(budget, count, sizeof *walk->turns);
    walk->numbers = cpz_allocate(budget, count, sizeof *walk->numbers);
    walk->hands = cpz_allocate(budget, count, sizeof *walk->hands);
    walk->trial = cpz_allocate(budget, count, sizeof *walk->trial);
    walk->claims = cpz_allocate(budget, count, sizeof *walk->claims);
    if (!walk->turns || !walk->numbers || !walk->hands || !walk->trial || !walk->claims) {
        cpz_walk_release(walk, budget);
        return false;
    }
    for (uint32_t t = 0; t < inquiry->turn_count; t++) {
        if (log->turns[t].actor == LIL)
            walk->turns[log->turns[t].lil_lines - 1] = t;
    }
    return true;
}

static const log_turn *turn_at(const thread_walk *walk, const log_inquiry *inquiry, uint32_t line)
{
    return &inquiry->log->turns[walk->turns[line]];
}

static void take_solution(thread_walk *walk, const log_inquiry *inquiry, uint32_t first_line)
{
    for (uint32_t line = first_line; line < walk->line_count; line++)
        walk->trial[line] = cpz_solver_choice(inquiry->solver, walk->turns[line]);
}

/* Moves the trial to the first signal in a range that fits with the `fixed` claims before it. */
static cpz_status try_signals(thread_walk *walk, log_inquiry *inquiry, bool *found, uint32_t line,
                              uint32_t fixed, uint32_t first, uint32_t end)
{
    *found = false;
    for (uint32_t signal = first; signal < end && !*found; signal++) {
        walk->claims[fixed] = cpz_solver_chooses(inquiry->solver, signal);
        if (cpz_solver_is_refuted(inquiry->solver, walk->claims[fixed]))
            continue;
        solver_question question = {walk->claims, fixed + 1, PREFER_LOWEST, 0};
        cpz_status status = cpz_inquiry_ask(inquiry, found, question);
        if (status != CPZ_OK)
            return status;
    }
    if (*found)
        take_solution(walk, inquiry, line);
    return CPZ_OK;
}

/* Makes the trial the first thread that shares its lines before `line`. */
static cpz_status lower_trial(thread_walk *walk, log_inquiry *inquiry, uint32_t line,
                              uint32_t fixed)
{
    for (; line < walk->line_count; line++) {
        if (walk->trial[line] == NO_INDEX)
            continue;
        bool found;
        cpz_status status =
            try_signals(walk, inquiry, &found, line, fixed,
                        turn_at(walk, inquiry, line)->first_signal, walk->trial[line]);
        if (status != CPZ_OK)
            return status;
        walk->claims[fixed++] = cpz_solver_chooses(inquiry->solver, walk->trial[line]);
    }
    return CPZ_OK;
}

static cpz_status find_first(thread_walk *walk, log_inquiry *inquiry)
{
    if (!cpz_solver_has_solution(inquiry->solver)) {
        bool found;
        cpz_status status =
            cpz_inquiry_ask(inquiry, &found, (solver_question){.preference = PREFER_LOWEST});
        if (status != CPZ_OK)
            return status;
    }
    take_solution(walk, inquiry, 0);
    return lower_trial(walk, inquiry, 0, 0);
}

/* Like an odometer: the last turn that can move on does, and those after it start again. */
static cpz_status find_next(thread_walk *walk, log_inquiry *inquiry)
{
    uint32_t fixed = 0;
    for (uint32_t line = 0; line < walk->line_count; line++) {
        walk->trial[line] = NO_INDEX;
        if (walk->numbers[line] == 0)
            continue;
        walk->trial[line] =
            turn_at(walk, inquiry, line)->first_signal + (uint32_t)walk->numbers[line] - 1;
        walk->claims[fixed++] = cpz_solver_chooses(inquiry->solver, walk->trial[line]);
    }
    for (uint32_t line = walk->line_count; line-- > 0;) {
        if (walk->trial[line] == NO_INDEX)
            continue;
        bool found;
        cpz_status status = try_signals(walk, inquiry, &found, line, --fixed, walk->trial[line] + 1,
                                        turn_at(walk, inquiry, line)->end_signal);
        if (status != CPZ_OK)
            return status;
        if (found)
            return lower_trial(walk, inquiry, line + 1, fixed + 1);
    }
    return CPZ_END;
}

static void play_move(cpz_tracker_cards *hand, card_move move)
{
    if (!move.gives) {
        hand->cards[hand->count++] = move.card;
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < hand->count; i++) {
        if (hand->cards[i] != move.card)
            hand->cards[kept++] = hand->cards[i];
    }
    hand->count = kept;
}

void cpz_play_turn(cpz_tracker_cards *hand, const game_log *log, uint32_t turn, uint32_t signal)
{
    uint32_t nth = 0;
    for (uint32_t i = log->turns[turn].first_move; i < log->turns[turn].end_move; i++) {
        card_move move = log->moves[i];
        play_move(hand, move_is_hidden(move) ? moves_of_signal(log, signal)[nth++] : move);
    }
}

static void adopt_trial(thread_walk *walk, const log_inquiry *inquiry)
{
    cpz_tracker_cards hand = {0};
    for (uint32_t line = 0; line < walk->line_count; line++) {
        uint32_t signal = walk->trial[line];
        cpz_play_turn(&hand, inquiry->log, walk->turns[line], signal);
        walk->hands[line] = hand;
        walk->numbers[line] =
            signal == NO_INDEX ? 0 : signal - turn_at(walk, inquiry, line)->first_signal + 1;
    }
    walk->started = true;
}

cpz_status cpz_walk_advance(thread_walk *walk, log_inquiry *inquiry)
{
    if (!walk->turns && !prepare(walk, inquiry))
        return inquiry->log->budget->failure;
    cpz_status status = walk->started ? find_next(walk, inquiry) : find_first(walk, inquiry);
    if (status == CPZ_OK)
        adopt_trial(walk, inquiry);
    return status;
}
