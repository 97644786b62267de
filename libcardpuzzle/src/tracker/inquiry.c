/* Answers each question by assuming it and searching, without listing the threads.
 *
 * A signal is possible if a search that assumes it finds a solution, and true if a search that
 * assumes its opposite then finds none. The same goes for a card in Lil's hand. Each solution is a
 * *witness* to all that holds in it, so most questions need no search: one that has signal 2 of a
 * turn shows at once that signal 2 is possible, and that signal 1 is not sure. */
#include "tracker/inquiry.h"

#include "core/bits.h"

static void drop_solver(log_inquiry *inquiry)
{
    cpz_solver_destroy(inquiry->solver);
    inquiry->solver = NULL;
    inquiry->has_grown = false;
}

static void close_inquiry(log_inquiry *inquiry)
{
    drop_solver(inquiry);
    cpz_pool_release(&inquiry->pool, inquiry->log->budget);
}

void cpz_inquiry_resize(log_inquiry *inquiry, uint32_t turn_count)
{
    if (turn_count > inquiry->turn_count)
        inquiry->has_grown = inquiry->solver != NULL;
    else if (inquiry->solver)
        close_inquiry(inquiry);
    inquiry->turn_count = turn_count;
}

static replay_stage stage_of(const log_inquiry *inquiry)
{
    return (replay_stage){inquiry->log, inquiry->fitting_turns, inquiry->solver};
}

/* If the first `turn_count` turns fit, their solver becomes the inquiry's. */
static cpz_status try_start(log_inquiry *inquiry, uint32_t turn_count)
{
    log_solver *solver = NULL;
    log_excerpt start = {
        .log = inquiry->log, .end_turn = turn_count, .will_grow = inquiry->has_grown};
    cpz_status status = cpz_solver_create(&solver, &start);
    if (status == CPZ_OK)
        status = cpz_solver_search(solver, (solver_question){.preference = PREFER_LOWEST});
    if (status != CPZ_OK) {
        cpz_solver_destroy(solver);
        return status;
    }
    drop_solver(inquiry);
    inquiry->solver = solver;
    inquiry->fitting_turns = turn_count;
    return CPZ_OK;
}

/* The turns before the first one that takes a card from an empty place. */
static uint32_t countable_turns(const log_inquiry *inquiry)
{
    if (inquiry->turn_count == 0)
        return 0;
    uint8_t sizes[PLACES];
    const game_log *log = inquiry->log;
    uint32_t move = cpz_log_count_cards(log, sizes, log->turns[inquiry->turn_count - 1].end_move);
    return move == NO_INDEX ? inquiry->turn_count : cpz_log_turn_of(log, move);
}

/* A bisection that tries the longest start first. The empty one always fits. */
static cpz_status find_longest_start(log_inquiry *inquiry, uint32_t too_many)
{
    uint32_t untried = 0;
    for (uint32_t count = too_many - 1; untried < too_many;
         count = untried + (too_many - untried) / 2) {
        cpz_status status = try_start(inquiry, count);
        if (status == CPZ_OK)
            untried = count + 1;
        else if (status == CPZ_NO_ANSWER)
            too_many = count;
        else
            return status;
    }
    return CPZ_OK;
}

/* CPZ_END if the solver must be made anew. */
static cpz_status extend_solver(log_inquiry *inquiry, uint32_t turn_count)
{
    if (!inquiry->solver || turn_count == 0)
        return CPZ_END;
    cpz_status status = cpz_solver_extend(inquiry->solver, turn_count);
    if (status == CPZ_OK)
        status = cpz_solver_search(inquiry->solver, (solver_question){.preference = PREFER_LOWEST});
    inquiry->fitting_turns = turn_count;
    return status;
}

cpz_status cpz_inquiry_open(log_inquiry *inquiry)
{
    if (inquiry->solver && !inquiry->has_grown)
        return CPZ_OK;
    uint32_t count = countable_turns(inquiry);
    cpz_status status = extend_solver(inquiry, count);
    if (status == CPZ_END || status == CPZ_NO_ANSWER)
        status = find_longest_start(inquiry, count + (status == CPZ_END));
    inquiry->has_grown = false;
    if (status == CPZ_OK)
        status = cpz_pool_carry_over(&inquiry->pool, stage_of(inquiry));
    if (status == CPZ_OK)
        status = cpz_pool_add(&inquiry->pool, stage_of(inquiry));
    if (status != CPZ_OK)
        close_inquiry(inquiry);
    return status;
}

cpz_status cpz_inquiry_ask(log_inquiry *inquiry, bool *possible, solver_question question)
{
    cpz_status status = cpz_solver_search(inquiry->solver, question);
    *possible = status == CPZ_OK;
    if (status == CPZ_OK || status == CPZ_NO_ANSWER)
        return CPZ_OK;
    close_inquiry(inquiry);
    return status;
}

cpz_status cpz_inquiry_allows(log_inquiry *inquiry, bool *possible, claim statement)
{
    *possible = cpz_solver_is_witnessed(inquiry->solver, statement);
    if (*possible || cpz_solver_is_refuted(inquiry->solver, statement))
        return CPZ_OK;
    cpz_status status =
        cpz_inquiry_ask(inquiry, possible, (solver_question){.claims = &statement, .count = 1});
    return *possible ? cpz_pool_add(&inquiry->pool, stage_of(inquiry)) : status;
}

cpz_status cpz_inquiry_replay_signals(log_inquiry *inquiry, uint32_t first, uint32_t end)
{
    cpz_status status = CPZ_OK;
    for (uint32_t signal = first; status == CPZ_OK && signal < end; signal++)
        status = cpz_pool_try_signal(&inquiry->pool, stage_of(inquiry), signal);
    return status;
}

cpz_status cpz_inquiry_allows_signal(log_inquiry *inquiry, bool *possible, uint32_t signal)
{
    cpz_status status = cpz_inquiry_replay_signals(inquiry, signal, signal + 1);
    return status == CPZ_OK
               ? cpz_inquiry_allows(inquiry, possible, cpz_solver_chooses(inquiry->solver, signal))
               : status;
}

cpz_status cpz_inquiry_judge(log_inquiry *inquiry, cpz_tracker_verdict *verdict, uint32_t signal)
{
    const log_signal *written = &inquiry->log->signals[signal];
    *verdict = CPZ_TRACKER_FAKE;
    claim chosen = cpz_solver_chooses(inquiry->solver, written->original);
    bool possible = false;
    bool avoidable = false;
    cpz_status status = cpz_inquiry_allows_signal(inquiry, &possible, written->original);
    if (status == CPZ_OK && possible) {
        avoidable = cpz_pool_avoids(&inquiry->pool, inquiry->log, written->original);
        if (!avoidable)
            status = cpz_inquiry_allows(inquiry, &avoidable, opposite(chosen));
        *verdict = avoidable ? CPZ_TRACKER_POSSIBLE : CPZ_TRACKER_TRUE;
    }
    return status;
}

cpz_status cpz_inquiry_holding(log_inquiry *inquiry, cpz_card_set *sure, cpz_card_set *possible,
                               uint32_t end_move)
{
    cpz_card_set in_all = 0;
    cpz_card_set in_some = 0;
    for (int card = 0; card < CPZ_CARDS; card++) {
        claim holds = cpz_solver_lil_holds(inquiry->solver, end_move, card);
        bool may_hold = false;
        bool may_lack = true;
        cpz_status status = cpz_inquiry_allows(inquiry, &may_hold, holds);
        if (status == CPZ_OK && may_hold)
            status = cpz_inquiry_allows(inquiry, &may_lack, opposite(holds));
        if (status != CPZ_OK)
            return status;
        in_all |= may_lack ? 0 : cpz_bit(card);
        in_some |= may_hold ? cpz_bit(card) : 0;
    }
    *sure = in_all;
    *possible = in_some;
    return CPZ_OK;
}
