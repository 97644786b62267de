/* Shrinks an unsatisfiable core by deletion, as delta debugging shrinks a failing test.
 *
 * First it finds a window of turns around the signal that refutes it alone, doubling the window's
 * reach each time. Then it *blurs* some turns, which forgets the cards that they name, and solves
 * again. If the signal is still refuted, those turns were needless. With 16 turns in the window it
 * tries them four at a time, and then what is left one by one. The turns that stay are the reason.
 */
#include "tracker/combination.h"

#include "tracker/solver/solver.h"

/* Past these, a line is kept rather than shown to be needless: the set is larger, and true. */
enum {
    STEPS_FOR_AN_EASY_PROOF = 10000,
    STEPS_FOR_A_HARD_PROOF = 1000000,
    STEPS_FOR_A_SECOND_LOOK = 20000, /* in each trial, beyond twice what the first look had */
    STEPS_WITH_FEW_LINES = 1000000,  /* for all trials together */
    STEPS_WITH_MANY_LINES = 20000000
};

enum {
    FIRST_REACH = 4, /* in turns, each way */
    LAST_EASY_REACH = 512,
    WIDE_WINDOW = 200, /* in turns */
    RUN_DIVISOR = 4,
    MANY_LINES = 20 /* more than this are worth a second look, and more steps */
};

typedef struct narrowing {
    combination found;
    const evidence *against;
    uint32_t *suspects; /* the turns shown as a round of trials begins, the signal's own aside */
    uint32_t suspect_count;
    uint32_t shown_count; /* of the suspects, now */
    uint64_t first_step;
} narrowing;

static uint32_t supposed_signal(const evidence *against)
{
    return (uint32_t)(against->candidates.supposed - against->log->signals);
}

/* CPZ_NO_ANSWER if the lines shown are proven, within `*steps` of search, to refute the supposed
 * signal. `*steps` is then what the proof took. */
static cpz_status try_lines(const combination *lines, const evidence *against, uint64_t *steps)
{
    const cpz_budget *budget = against->log->budget;
    log_excerpt excerpt = {.log = against->log,
                           .first_turn = lines->first_turn,
                           .end_turn = lines->end_turn,
                           .shown = lines->shown,
                           .candidates = against->candidates};
    while (excerpt.shown && !excerpt.shown[excerpt.end_turn - 1 - excerpt.first_turn])
        excerpt.end_turn--;
    log_solver *solver = NULL;
    cpz_status status = cpz_solver_create(&solver, &excerpt);
    uint64_t start = budget->steps_used;
    if (status == CPZ_OK) {
        /* The supposed signal is a fact here; claiming it only starts the guesses near it. */
        claim focus = cpz_solver_chooses(solver, supposed_signal(against));
        bool is_wide = excerpt.end_turn - excerpt.first_turn > WIDE_WINDOW;
        status = cpz_solver_search(
            solver, (solver_question){.claims = &focus, .count = is_wide, .patience = *steps + 1});
    }
    if (status == CPZ_NO_ANSWER)
        *steps = budget->steps_used - start;
    cpz_solver_destroy(solver);
    return status == CPZ_END ? CPZ_OK : status;
}

static cpz_status try_if_affordable(const narrowing *work, uint64_t *steps)
{
    const cpz_budget *budget = work->against->log->budget;
    bool is_short = work->found.shown && work->shown_count <= MANY_LINES;
    uint64_t allowance = is_short ? STEPS_WITH_FEW_LINES : STEPS_WITH_MANY_LINES;
    if (allowance > budget->options.max_steps / 2)
        allowance = budget->options.max_steps / 2;
    uint64_t used = budget->steps_used - work->first_step;
    if (used >= allowance)
        return CPZ_OK;
    if (*steps > allowance - used)
        *steps = allowance - used;
    return try_lines(&work->found, work->against, steps);
}

/* Most refutations are local, so the window grows from the signal. CPZ_NO_ANSWER once it has one.
 */
static cpz_status grow_window(narrowing *work, uint32_t last_reach, uint64_t patience)
{
    combination *found = &work->found;
    uint32_t subject = work->against->candidates.supposed->turn;
    uint32_t end_turn = work->against->end_turn;
    for (uint32_t reach = FIRST_REACH;; reach *= 2) {
        found->first_turn = subject > reach ? subject - reach : 0;
        found->end_turn = end_turn - subject > reach ? subject + reach + 1 : end_turn;
        found->proof_steps = patience;
        cpz_status status = try_if_affordable(work, &found->proof_steps);
        if (status != CPZ_OK || reach >= last_reach ||
            found->end_turn - found->first_turn == end_turn)
            return status;
    }
}

/* A wide window with an easy proof narrows down better than a close one with a hard proof. If
 * neither is found, the window is all the turns, which are known to refute the signal. */
static cpz_status find_window(narrowing *work)
{
    cpz_status status = grow_window(work, LAST_EASY_REACH, STEPS_FOR_AN_EASY_PROOF);
    if (status == CPZ_OK)
        status = grow_window(work, UINT32_MAX, STEPS_FOR_A_HARD_PROOF);
    return status == CPZ_NO_ANSWER ? CPZ_OK : status;
}

static bool names_cards(const game_log *log, const log_turn *turn)
{
    bool names = turn->hidden_count > 0;
    for (uint32_t i = turn->first_move; i < turn->end_move; i++)
        names |= !move_is_hidden(log->moves[i]);
    return names;
}

static void list_suspects(narrowing *work)
{
    const game_log *log = work->against->log;
    combination *found = &work->found;
    for (uint32_t turn = found->first_turn; turn < found->end_turn; turn++) {
        found->shown[turn - found->first_turn] = names_cards(log, &log->turns[turn]);
        if (names_cards(log, &log->turns[turn]) && turn != work->against->candidates.supposed->turn)
            work->suspects[work->suspect_count++] = turn;
    }
    work->shown_count = work->suspect_count;
}

static void show_suspects(narrowing *work, uint32_t first, uint32_t end, bool shown)
{
    for (uint32_t i = first; i < end; i++)
        work->found.shown[work->suspects[i] - work->found.first_turn] = shown;
}

/* Hides each run of `length` suspects that the refutation can do without. */
static cpz_status hide_runs(narrowing *work, uint32_t length, uint64_t patience)
{
    uint32_t count = work->suspect_count;
    work->suspect_count = 0;
    for (uint32_t first = 0; first < count; first += length) {
        uint32_t end = count - first > length ? first + length : count;
        uint64_t steps = patience;
        show_suspects(work, first, end, false);
        cpz_status status = try_if_affordable(work, &steps);
        if (status == CPZ_NO_ANSWER) {
            work->shown_count -= end - first;
            continue;
        }
        if (status != CPZ_OK)
            return status;
        show_suspects(work, first, end, true);
        for (uint32_t i = first; i < end; i++)
            work->suspects[work->suspect_count++] = work->suspects[i];
    }
    return CPZ_OK;
}

/* Hides long runs first, and single turns last. */
static cpz_status hide_needless(narrowing *work, uint64_t patience)
{
    cpz_status status = CPZ_OK;
    uint32_t length = work->suspect_count;
    do {
        length = (length + RUN_DIVISOR - 1) / RUN_DIVISOR;
        status = hide_runs(work, length, patience);
    } while (status == CPZ_OK && length > 1);
    return status;
}

/* A trial gets only the steps that the window needed: most fail, and failing is slow to prove. */
static cpz_status narrow(narrowing *work)
{
    cpz_budget *budget = work->against->log->budget;
    combination *found = &work->found;
    uint32_t width = found->end_turn - found->first_turn;
    found->shown = cpz_allocate(budget, width, sizeof *found->shown);
    work->suspects = cpz_allocate(budget, width, sizeof *work->suspects);
    cpz_status status = budget->failure;
    if (found->shown && work->suspects) {
        list_suspects(work);
        status = hide_needless(work, found->proof_steps);
    }
    found->proof_steps = 2 * found->proof_steps + STEPS_FOR_A_SECOND_LOOK;
    if (status == CPZ_OK && work->suspect_count > MANY_LINES)
        status = hide_needless(work, found->proof_steps);
    cpz_release(budget, work->suspects, width, sizeof *work->suspects);
    return status;
}

void cpz_combination_release(combination *found, cpz_budget *budget)
{
    cpz_release(budget, found->shown, found->end_turn - found->first_turn, sizeof *found->shown);
    *found = (combination){0};
}

cpz_status cpz_combination_find(combination *found, const evidence *against)
{
    cpz_budget *budget = against->log->budget;
    narrowing work = {.found = {.signal = supposed_signal(against)},
                      .against = against,
                      .first_step = budget->steps_used};
    cpz_combination_release(found, budget);
    cpz_status status = find_window(&work);
    if (status == CPZ_OK)
        status = narrow(&work);
    *found = work.found;
    if (status != CPZ_OK)
        cpz_combination_release(found, budget);
    return status;
}

cpz_status cpz_combination_try(const combination *found, const evidence *against)
{
    uint64_t steps = found->proof_steps;
    return try_lines(found, against, &steps);
}

cpz_status cpz_combination_cite(const combination *found, const evidence *against)
{
    const log_turn *turns = against->log->turns;
    uint32_t subject = against->candidates.supposed->turn;
    cpz_status status = CPZ_OK;
    for (uint32_t turn = found->first_turn; status == CPZ_OK && turn < found->end_turn; turn++) {
        if (found->shown[turn - found->first_turn] && turn != subject)
            status = cpz_cite_line(against, turns[turn].line);
    }
    if (status == CPZ_OK && against->cited->count == 0)
        status = cpz_cite_line(against, turns[subject].line);
    *against->found = cpz_word_combination();
    return status;
}
