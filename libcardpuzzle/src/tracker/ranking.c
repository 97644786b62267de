/* A greedy elimination, cheapest reason first, since each fake that goes may shorten the others'.
 *
 * Say that Lil drew KH or QH, and then passed KH or 2C, and that Rocky later draws KH. The draw of
 * KH goes first: one line refutes it. Only then has the pass of KH a short reason, that she never
 * had the card. There are three rounds: *plain* reasons, about one card (sightings.c); chains of
 * deductions (solver/proof.c); and last a search, whose reasons combination.c narrows down. */
#include "tracker/ranking.h"

#include "tracker/solver/proof.h"

enum {
    MOST_SWEEPS = 6, /* each may eliminate signals that give the next its plain reasons */
    FEW_CARDS = 8,
    FEW_LINES = 8,
    FEWEST_LINES = 2,
    PATIENCE = 3000000, /* in steps */
    SHORT_GAME = 80,    /* in turns */
    AFTERMATH = 100     /* the later turns in which to look for what a search has eliminated */
};

#define AWAITING_REASON (NO_INDEX - 1)

/* One run of the ranking, over the turns that its reasons may use. */
typedef struct ranking_run {
    fake_ranking *ranking;
    const game_log *log;
    uint32_t end_turn;
    finding found;
} ranking_run;

void cpz_ranking_release(fake_ranking *ranking, cpz_budget *budget)
{
    cpz_release(budget, ranking->rank, ranking->rank_room, sizeof *ranking->rank);
    cpz_release(budget, ranking->reasons, ranking->reason_room, sizeof *ranking->reasons);
    cpz_release(budget, ranking->cards, ranking->card_room, sizeof *ranking->cards);
    cpz_release(budget, ranking->waiting, ranking->waiting_room, sizeof *ranking->waiting);
    cpz_release(budget, ranking->lines.lines, ranking->lines.room, sizeof(uint64_t));
    cpz_release(budget, ranking->cited.lines, ranking->cited.room, sizeof(uint64_t));
    *ranking = (fake_ranking){0};
}

/* A fresh case against a signal, or against none for NO_INDEX. */
static evidence evidence_against(ranking_run *work, uint32_t signal)
{
    fake_ranking *ranking = work->ranking;
    const log_signal *supposed = signal == NO_INDEX ? NULL : &work->log->signals[signal];
    ranking->cited.count = 0;
    return (evidence){
        work->log,      work->end_turn, {ranking->rank, ranking->eliminated, supposed},
        ranking->cards, &work->found,   &ranking->cited};
}

static void refresh_turn(ranking_run *work, uint32_t turn)
{
    evidence against = evidence_against(work, NO_INDEX);
    cpz_list_move_cards(&against, turn);
}

/* Keeps the reason just found, if `outcome` is CPZ_NO_ANSWER. A waiting signal is then eliminated.
 */
static cpz_status keep_reason(ranking_run *work, uint32_t signal, cpz_status outcome)
{
    if (outcome != CPZ_NO_ANSWER)
        return outcome;
    fake_ranking *ranking = work->ranking;
    line_list *kept = &ranking->lines;
    size_t count = ranking->cited.count;
    uint64_t *lines = cpz_reserve(work->log->budget, kept->lines, &kept->room,
                                  kept->count + count + 1, sizeof *lines);
    if (!lines)
        return work->log->budget->failure;
    kept->lines = lines;
    ranking->reasons[signal] = (kept_reason){work->found, (uint32_t)kept->count, (uint32_t)count};
    for (size_t i = 0; i < count; i++)
        lines[kept->count++] = ranking->cited.lines[i];
    if (ranking->rank[signal] == AWAITING_REASON)
        ranking->rank[signal] = ranking->eliminated++;
    return CPZ_OK;
}

static uint32_t turn_waiting_at(const ranking_run *work, uint32_t place)
{
    return work->log->signals[work->ranking->waiting[place]].turn;
}

/* Eliminates those in a part of the waiting list that now have a plain reason. */
static cpz_status sweep(ranking_run *work, uint32_t first, uint32_t end, bool backwards,
                        int brevity)
{
    fake_ranking *ranking = work->ranking;
    uint32_t refreshed = ranking->eliminated;
    cpz_status status = CPZ_OK;
    for (uint32_t i = 0; status == CPZ_OK && i < end - first; i++) {
        uint32_t place = backwards ? end - 1 - i : first + i;
        uint32_t signal = ranking->waiting[place];
        uint32_t turn = turn_waiting_at(work, place);
        if (ranking->rank[signal] == AWAITING_REASON) {
            evidence against = evidence_against(work, signal);
            against.candidates.eliminated = refreshed;
            status = brevity == BREVITIES - 1
                         ? cpz_trace_cards(&against, turn)
                         : cpz_trace_cards_within(&against, turn, most_barriers_at(brevity));
            status = keep_reason(work, signal, status);
        }
        /* Once for each turn, or one with many signals would cost their square. */
        if (ranking->eliminated != refreshed &&
            (i + 1 == end - first ||
             turn_waiting_at(work, backwards ? place - 1 : place + 1) != turn)) {
            refresh_turn(work, turn);
            refreshed = ranking->eliminated;
        }
    }
    return status;
}

/* Sweeps to and fro, since a chain of reasons may run either way. */
static cpz_status eliminate_plainly(ranking_run *work, uint32_t first, uint32_t end)
{
    cpz_status status = CPZ_OK;
    for (int brevity = 0; brevity < BREVITIES; brevity++) {
        uint32_t before = NO_INDEX;
        for (int i = 0; status == CPZ_OK && i < MOST_SWEEPS && work->ranking->eliminated != before;
             i++) {
            before = work->ranking->eliminated;
            status = sweep(work, first, end, i % 2 == 1, brevity);
        }
    }
    return status;
}

/* The place in the waiting list, from `place` on, at which a turn or a later one begins. */
static uint32_t skip_to_turn(const ranking_run *work, uint32_t place, uint32_t turn)
{
    while (place < work->ranking->waiting_count && turn_waiting_at(work, place) < turn)
        place++;
    return place;
}

static uint32_t end_of_turn(const ranking_run *work, uint32_t place)
{
    return skip_to_turn(work, place, turn_waiting_at(work, place) + 1);
}

/* Eliminates the waiting signals that a chain of deductions refutes. */
static cpz_status deduce(ranking_run *work, fake_prover prover)
{
    fake_ranking *ranking = work->ranking;
    cpz_status status = CPZ_OK;
    for (uint32_t place = 0; status == CPZ_OK && place < ranking->waiting_count;) {
        uint32_t turn = turn_waiting_at(work, place);
        uint32_t before = ranking->eliminated;
        for (uint32_t end = end_of_turn(work, place); status == CPZ_OK && place < end; place++) {
            uint32_t signal = ranking->waiting[place];
            if (ranking->rank[signal] != AWAITING_REASON)
                continue;
            evidence against = evidence_against(work, signal);
            status = cpz_trace_cards(&against, turn);
            if (status == CPZ_OK)
                status = cpz_prove_fake(&prover, &against);
            status = keep_reason(work, signal, status);
        }
        if (ranking->eliminated != before)
            refresh_turn(work, turn);
    }
    cpz_solver_destroy(prover.solver);
    return status;
}

/* A count cites a line for each card, so the deductions that count few come first. A long chain has
 * two or three times the lines that narrowing would leave, but narrowing costs a hundred solutions
 * of the log, which only a short game can afford. */
static cpz_status eliminate_by_deduction(ranking_run *work)
{
    if (work->end_turn <= SHORT_GAME)
        return deduce(work, (fake_prover){CPZ_CARDS, FEWEST_LINES, 0, NULL});
    cpz_status status = deduce(work, (fake_prover){FEW_CARDS, FEW_LINES, 0, NULL});
    return status == CPZ_OK ? deduce(work, (fake_prover){CPZ_CARDS, SIZE_MAX, PATIENCE, NULL})
                            : status;
}

/* The rest go a turn at a time. Their reasons are slow to find and to read, so each turn is
 * followed by the plain reasons that it opens. */
static cpz_status eliminate_by_search(ranking_run *work)
{
    fake_ranking *ranking = work->ranking;
    cpz_status status = CPZ_OK;
    for (uint32_t place = 0; status == CPZ_OK && place < ranking->waiting_count;) {
        uint32_t turn = turn_waiting_at(work, place);
        bool any = false;
        for (uint32_t end = end_of_turn(work, place); place < end; place++) {
            uint32_t *rank = &ranking->rank[ranking->waiting[place]];
            any |= *rank == AWAITING_REASON;
            *rank = *rank == AWAITING_REASON ? ranking->eliminated : *rank;
        }
        if (!any)
            continue;
        ranking->eliminated++;
        refresh_turn(work, turn);
        status = eliminate_plainly(work, place, skip_to_turn(work, place, turn + AFTERMATH));
    }
    return status;
}

static void add_waiting(fake_ranking *ranking, uint32_t signal)
{
    ranking->rank[signal] = AWAITING_REASON;
    ranking->waiting[ranking->waiting_count++] = signal;
}

static bool is_unranked(const ranking_run *work, uint32_t signal)
{
    return work->ranking->rank[signal] == NO_INDEX &&
           is_candidate(work->log, (signal_filter){0}, signal);
}

static cpz_status rank_within_fitting_turns(ranking_run *work, log_inquiry *inquiry)
{
    fake_ranking *ranking = work->ranking;
    uint32_t count = work->end_turn > 0 ? work->log->turns[work->end_turn - 1].end_signal : 0;
    cpz_status status = CPZ_OK;
    ranking->waiting_count = 0;
    for (uint32_t signal = 0; status == CPZ_OK && signal < count; signal++) {
        bool possible = true;
        if (is_unranked(work, signal))
            status = cpz_inquiry_allows_signal(inquiry, &possible, signal);
        if (!possible)
            add_waiting(ranking, signal);
    }
    for (uint32_t place = 0; place < ranking->waiting_count; place = end_of_turn(work, place))
        refresh_turn(work, turn_waiting_at(work, place));
    if (status == CPZ_OK)
        status = eliminate_plainly(work, 0, ranking->waiting_count);
    if (status == CPZ_OK)
        status = eliminate_by_deduction(work);
    if (status == CPZ_OK)
        status = eliminate_by_search(work);
    ranking->eliminated_in_fitting_turns = ranking->eliminated;
    return status;
}

/* The turn that does not fit: plain reasons against its signals, and then against the earlier ones
 * that its cards refute. Its own are not eliminated, so that the two cannot lean on each other. */
static cpz_status rank_by_failing_turn(ranking_run *work)
{
    fake_ranking *ranking = work->ranking;
    uint32_t failing = work->end_turn++;
    const log_turn *turn = &work->log->turns[failing];
    cpz_status status = CPZ_OK;
    for (uint32_t s = turn->first_signal; status == CPZ_OK && s < turn->end_signal; s++) {
        evidence against = evidence_against(work, s);
        if (is_unranked(work, s))
            status = keep_reason(work, s, cpz_trace_cards(&against, failing));
    }
    ranking->waiting_count = 0;
    for (uint32_t signal = 0; signal < turn->first_signal; signal++) {
        if (is_unranked(work, signal))
            add_waiting(ranking, signal);
    }
    if (status == CPZ_OK)
        status = sweep(work, 0, ranking->waiting_count, false, BREVITIES - 1);
    for (uint32_t signal = 0; signal < turn->first_signal; signal++) {
        if (ranking->rank[signal] == AWAITING_REASON)
            ranking->rank[signal] = NO_INDEX;
    }
    return status;
}

void cpz_ranking_outdate(fake_ranking *ranking, uint32_t turn_count)
{
    ranking->is_current = false;
    if (turn_count < ranking->turn_count)
        ranking->turn_count = 0;
}

/* Makes room for the turns that are new, or for all if nothing can be carried over. */
static cpz_status add_turns(ranking_run *work, uint32_t turn_count)
{
    fake_ranking *ranking = work->ranking;
    cpz_budget *budget = work->log->budget;
    const log_turn *last = &work->log->turns[turn_count - 1];
    uint32_t *rank =
        cpz_reserve(budget, ranking->rank, &ranking->rank_room, last->end_signal, sizeof *rank);
    ranking->rank = rank ? rank : ranking->rank;
    uint32_t *waiting = cpz_reserve(budget, ranking->waiting, &ranking->waiting_room,
                                    last->end_signal, sizeof *waiting);
    ranking->waiting = waiting ? waiting : ranking->waiting;
    kept_reason *reasons = cpz_reserve(budget, ranking->reasons, &ranking->reason_room,
                                       last->end_signal, sizeof *reasons);
    ranking->reasons = reasons ? reasons : ranking->reasons;
    move_cards *cards =
        cpz_reserve(budget, ranking->cards, &ranking->card_room, last->end_move, sizeof *cards);
    ranking->cards = cards ? cards : ranking->cards;
    if (!rank || !waiting || !reasons || !cards)
        return budget->failure;
    if (ranking->turn_count == 0)
        ranking->lines.count = ranking->eliminated = 0;
    for (uint32_t t = ranking->turn_count; t < turn_count; t++) {
        for (uint32_t s = work->log->turns[t].first_signal; s < work->log->turns[t].end_signal;
             s++) {
            rank[s] = NO_INDEX;
            reasons[s] = (kept_reason){0};
        }
        refresh_turn(work, t);
    }
    return CPZ_OK;
}

cpz_status cpz_rank_fakes(fake_ranking *ranking, log_inquiry *inquiry)
{
    if (ranking->is_current)
        return CPZ_OK;
    ranking_run work = {
        .ranking = ranking, .log = inquiry->log, .end_turn = inquiry->fitting_turns};
    cpz_status status = add_turns(&work, inquiry->turn_count);
    if (status == CPZ_OK)
        status = rank_within_fitting_turns(&work, inquiry);
    if (status == CPZ_OK && !is_consistent(inquiry))
        status = rank_by_failing_turn(&work);
    ranking->turn_count = is_consistent(inquiry) ? inquiry->turn_count : 0;
    ranking->is_current = status == CPZ_OK;
    if (status != CPZ_OK)
        cpz_ranking_release(ranking, inquiry->log->budget);
    return status;
}
