/* The fakes with the shortest reasons fall first, since their fall may shorten the others'. */
#include "tracker/ranking.h"

#include "tracker/evidence.h"

enum {
    MOST_SWEEPS = 6, /* each may fell signals that give the next its plain reasons */
    AFTERMATH = 100  /* the later turns in which to look for what a combination has felled */
};

#define AWAITING_REASON (NO_INDEX - 1)

/* Some signals, and the turns that their reasons may use. */
typedef struct signal_range {
    const game_log *log;
    uint32_t first, end;
    uint32_t end_turn;
} signal_range;

void cpz_ranking_release(fake_ranking *ranking, cpz_budget *budget)
{
    cpz_release(budget, ranking->rank, ranking->room, sizeof *ranking->rank);
    *ranking = (fake_ranking){0};
}

static signal_range signals_of_turns(const game_log *log, uint32_t first, uint32_t end,
                                     uint32_t end_turn)
{
    if (first == end)
        return (signal_range){.log = log};
    return (signal_range){log, log->turns[first].first_signal, log->turns[end - 1].end_signal,
                          end_turn};
}

/* Ranks the waiting signals that now have a plain reason. */
static cpz_status sweep(fake_ranking *ranking, signal_range range, bool backwards,
                        uint32_t most_barriers)
{
    for (uint32_t i = 0; i < range.end - range.first; i++) {
        uint32_t index = backwards ? range.end - 1 - i : range.first + i;
        if (ranking->rank[index] != AWAITING_REASON)
            continue;
        const log_signal *signal = &range.log->signals[index];
        evidence against = {.log = range.log,
                            .end_turn = range.end_turn,
                            .candidates = {ranking->rank, ranking->fallen, signal}};
        cpz_status status = cpz_trace_cards_within(&against, signal->turn, most_barriers);
        if (status == CPZ_NO_ANSWER)
            ranking->rank[index] = ranking->fallen++;
        else if (status != CPZ_OK)
            return status;
    }
    return CPZ_OK;
}

/* Sweeps to and fro, since a chain of reasons may run either way. */
static cpz_status fell_plainly(fake_ranking *ranking, signal_range range)
{
    cpz_status status = CPZ_OK;
    for (int brevity = 0; brevity < BREVITIES; brevity++) {
        uint32_t before = NO_INDEX;
        for (int i = 0; status == CPZ_OK && i < MOST_SWEEPS && ranking->fallen != before; i++) {
            before = ranking->fallen;
            status = sweep(ranking, range, i % 2 == 1, most_barriers_at(brevity));
        }
    }
    return status;
}

/* Whether any signal had the old rank. */
static bool change_rank(fake_ranking *ranking, signal_range range, uint32_t old, uint32_t rank)
{
    bool any = false;
    for (uint32_t index = range.first; index < range.end; index++) {
        if (ranking->rank[index] == old && is_candidate(range.log, (signal_filter){0}, index)) {
            ranking->rank[index] = rank;
            any = true;
        }
    }
    return any;
}

/* Combinations are slow to find and to read, so each is followed by the plain reasons it opens. */
static cpz_status fell_by_combination(fake_ranking *ranking, const log_inquiry *inquiry)
{
    const game_log *log = inquiry->log;
    uint32_t count = inquiry->fitting_turns;
    cpz_status status = CPZ_OK;
    for (uint32_t turn = 0; status == CPZ_OK && turn < count; turn++) {
        signal_range own = signals_of_turns(log, turn, turn + 1, count);
        if (!change_rank(ranking, own, AWAITING_REASON, ranking->fallen))
            continue;
        ranking->fallen++;
        uint32_t end = count - turn > AFTERMATH ? turn + AFTERMATH : count;
        status = fell_plainly(ranking, signals_of_turns(log, turn + 1, end, count));
    }
    return status;
}

static cpz_status rank_within_fitting_turns(fake_ranking *ranking, log_inquiry *inquiry)
{
    uint32_t count = inquiry->fitting_turns;
    signal_range all = signals_of_turns(inquiry->log, 0, count, count);
    cpz_status status = CPZ_OK;
    for (uint32_t index = 0; status == CPZ_OK && index < all.end; index++) {
        if (ranking->rank[index] != NO_INDEX || !is_candidate(all.log, (signal_filter){0}, index))
            continue;
        bool possible;
        status = cpz_inquiry_allows(inquiry, &possible, cpz_solver_chooses(inquiry->solver, index));
        if (!possible)
            ranking->rank[index] = AWAITING_REASON;
    }
    if (status == CPZ_OK)
        status = fell_plainly(ranking, all);
    if (status == CPZ_OK)
        status = fell_by_combination(ranking, inquiry);
    ranking->fallen_in_fitting_turns = ranking->fallen;
    ranking->fitting_turns = count;
    return status;
}

/* The earlier signals that are plainly refuted by the cards of the turn that does not fit. */
static cpz_status rank_by_failing_turn(fake_ranking *ranking, const log_inquiry *inquiry)
{
    uint32_t failing = inquiry->fitting_turns;
    signal_range earlier = signals_of_turns(inquiry->log, 0, failing, failing + 1);
    change_rank(ranking, earlier, NO_INDEX, AWAITING_REASON);
    cpz_status status = sweep(ranking, earlier, false, most_barriers_at(BREVITIES - 1));
    change_rank(ranking, earlier, AWAITING_REASON, NO_INDEX);
    return status;
}

void cpz_ranking_outdate(fake_ranking *ranking, uint32_t turn_count)
{
    ranking->is_current = false;
    if (turn_count < ranking->fitting_turns)
        ranking->fallen_in_fitting_turns = 0;
}

/* Makes room for new signals, and keeps the ranks that still hold. */
static cpz_status carry_over(fake_ranking *ranking, const log_inquiry *inquiry)
{
    const game_log *log = inquiry->log;
    uint32_t count = log->turns[inquiry->turn_count - 1].end_signal;
    uint32_t *rank = cpz_reserve(log->budget, ranking->rank, &ranking->room, count, sizeof *rank);
    if (!rank)
        return log->budget->failure;
    ranking->fallen = ranking->fallen_in_fitting_turns;
    for (uint32_t index = 0; index < count; index++) {
        if (index >= ranking->signal_count || rank[index] >= ranking->fallen)
            rank[index] = NO_INDEX;
    }
    ranking->rank = rank;
    ranking->signal_count = count;
    return CPZ_OK;
}

cpz_status cpz_rank_fakes(fake_ranking *ranking, log_inquiry *inquiry)
{
    if (ranking->is_current)
        return CPZ_OK;
    cpz_status status = carry_over(ranking, inquiry);
    if (status == CPZ_OK)
        status = rank_within_fitting_turns(ranking, inquiry);
    if (status == CPZ_OK && !is_consistent(inquiry))
        status = rank_by_failing_turn(ranking, inquiry);
    ranking->is_current = status == CPZ_OK;
    if (status != CPZ_OK)
        cpz_ranking_release(ranking, inquiry->log->budget);
    return status;
}
