#include "tracker/combination.h"

#include "core/refusal.h"
#include "tracker/solver/solver.h"

#include <cardpuzzle/tracker.h>

/* Past these, a line is kept rather than shown to be needless: the set is larger, and still true.
 */
enum {
    DEAD_ENDS_FOR_A_WINDOW = 2000,
    DEAD_ENDS_FOR_A_TRIAL = 200,
    STEPS_FOR_ALL_TRIALS = 20000000
};

enum {
    FIRST_REACH = 4 /* in turns, each way */
};

typedef struct narrowing {
    log_excerpt excerpt;
    uint32_t subject; /* the turn of the signal */
    bool *shown;
    uint64_t last_step;
} narrowing;

static bool has_steps_left(const narrowing *work)
{
    return work->excerpt.log->budget->steps_used < work->last_step;
}

/* CPZ_NO_ANSWER if the lines shown are proven to refute the signal. */
static cpz_status try_excerpt(log_excerpt excerpt, uint32_t patience)
{
    while (excerpt.shown && !excerpt.shown[excerpt.end_turn - 1 - excerpt.first_turn])
        excerpt.end_turn--;
    log_solver *solver = NULL;
    cpz_status status = cpz_solver_create(&solver, &excerpt);
    if (status == CPZ_OK)
        status = cpz_solver_search(solver, (solver_question){.patience = patience});
    cpz_solver_destroy(solver);
    return status == CPZ_END ? CPZ_OK : status;
}

/* Most refutations are local, so the excerpt grows from the signal until it holds one. */
static cpz_status find_window(narrowing *work, uint32_t end_turn)
{
    log_excerpt *excerpt = &work->excerpt;
    for (uint32_t reach = FIRST_REACH;; reach *= 2) {
        excerpt->first_turn = work->subject > reach ? work->subject - reach : 0;
        excerpt->end_turn = end_turn - work->subject > reach ? work->subject + reach + 1 : end_turn;
        if (excerpt->first_turn == 0 && excerpt->end_turn == end_turn)
            return CPZ_OK;
        cpz_status status =
            has_steps_left(work) ? try_excerpt(work->excerpt, DEAD_ENDS_FOR_A_WINDOW) : CPZ_OK;
        if (status != CPZ_OK)
            return status == CPZ_NO_ANSWER ? CPZ_OK : status;
    }
}

/* A turn that names no card, and the signal's own, are never in question. */
static bool is_in_question(const narrowing *work, uint32_t turn)
{
    const game_log *log = work->excerpt.log;
    const log_turn *written = &log->turns[turn];
    bool names_cards = written->hidden_count > 0;
    for (uint32_t i = written->first_move; i < written->end_move; i++)
        names_cards |= !move_is_hidden(log->moves[i]);
    return names_cards && turn != work->subject;
}

static void show(narrowing *work, uint32_t first, uint32_t end, bool shown)
{
    for (uint32_t turn = first; turn < end; turn++)
        work->shown[turn - work->excerpt.first_turn] =
            turn == work->subject || (shown && is_in_question(work, turn));
}

/* Hides a run of turns if it can, and otherwise as much of each half as it can. The half further
 * from the signal goes first, so that the lines left are near it. */
static cpz_status hide_needless(narrowing *work, uint32_t first, uint32_t end)
{
    bool any = false;
    for (uint32_t turn = first; turn < end && !any; turn++)
        any = is_in_question(work, turn);
    if (!any || !has_steps_left(work))
        return CPZ_OK;
    show(work, first, end, false);
    cpz_status status = try_excerpt(work->excerpt, DEAD_ENDS_FOR_A_TRIAL);
    if (status != CPZ_OK)
        return status == CPZ_NO_ANSWER ? CPZ_OK : status;
    show(work, first, end, true);
    if (end - first == 1)
        return CPZ_OK;
    uint32_t middle = first + (end - first) / 2;
    bool early_first = work->subject >= middle;
    status = hide_needless(work, early_first ? first : middle, early_first ? middle : end);
    if (status == CPZ_OK)
        status = hide_needless(work, early_first ? middle : first, early_first ? end : middle);
    return status;
}

void cpz_combination_release(combination *found, cpz_budget *budget)
{
    cpz_release(budget, found->shown, found->end_turn - found->first_turn, sizeof *found->shown);
    *found = (combination){0};
}

cpz_status cpz_combination_find(combination *found, const evidence *against)
{
    const game_log *log = against->log;
    cpz_budget *budget = log->budget;
    uint64_t allowance = budget->options.max_steps / 2;
    narrowing work = {.excerpt = {.log = log, .standing = against->standing},
                      .subject = against->standing.supposed->turn,
                      .last_step =
                          budget->steps_used +
                          (allowance < STEPS_FOR_ALL_TRIALS ? allowance : STEPS_FOR_ALL_TRIALS)};
    cpz_combination_release(found, budget);
    cpz_status status = find_window(&work, against->end_turn);
    if (status != CPZ_OK)
        return status;
    uint32_t first = work.excerpt.first_turn;
    uint32_t end = work.excerpt.end_turn;
    work.excerpt.shown = work.shown = cpz_allocate(budget, end - first, sizeof *work.shown);
    if (!work.shown)
        return budget->failure;
    show(&work, first, end, true);
    status = hide_needless(&work, first, end);
    *found = (combination){(uint32_t)(against->standing.supposed - log->signals), first, end,
                           work.shown};
    if (status != CPZ_OK)
        cpz_combination_release(found, budget);
    return status;
}

cpz_status cpz_combination_try(const combination *found, const evidence *against)
{
    return try_excerpt((log_excerpt){against->log, found->first_turn, found->end_turn, found->shown,
                                     against->standing},
                       DEAD_ENDS_FOR_A_TRIAL);
}

cpz_status cpz_combination_cite(const combination *found, const evidence *against)
{
    const log_turn *turns = against->log->turns;
    uint32_t subject = against->standing.supposed->turn;
    cpz_status status = CPZ_OK;
    for (uint32_t turn = found->first_turn; status == CPZ_OK && turn < found->end_turn; turn++) {
        if (found->shown[turn - found->first_turn] && turn != subject)
            status = cpz_cite_line(against, turns[turn].line);
    }
    if (status == CPZ_OK && against->cited->count == 0)
        status = cpz_cite_line(against, turns[subject].line);
    return CPZ_REFUSE(against->cause, status, .code = CPZ_ERROR_TRACKER_COMBINATION,
                      .pattern =
                          CPZ_PATTERN("no hidden cards can make it fit with the lines cited"));
}
