#include "contest/schedule.h"
#include "core/budget.h"

enum {
    MOST_FAILURES_IN_A_ROW = 10,
    MOST_FAILED_STARTS_IN_A_ROW = 3,
    /* Each timeout costs a whole move time, so a player that often hangs would hold everyone up. */
    MOST_TIMEOUTS = 100,
    MOST_TIMEOUTS_IF_STRICT = 4,
    FINISHED_GAMES_TO_EXCUSE_A_TIMEOUT = 10
};

typedef struct failure_record {
    uint64_t finished_games;
    uint64_t timeouts;
    int failures_in_a_row;
    int failed_starts_in_a_row;
    bool is_disqualified;
} failure_record;

struct cpz_scoreboard {
    cpz_budget budget;
    cpz_contest_terms terms;
    int half_points_before[2];  /* of the last game, by seat */
    failure_record *records;    /* by player */
    cpz_contest_totals *totals; /* by place_of; their `pairs` are not used */
    cpz_rating_pairs *pairs;    /* likewise, and apart because cpz_rating_rank takes them so */
};

static size_t place_of(const cpz_scoreboard *board, int player, int opponent)
{
    return (size_t)player * (size_t)board->terms.players + (size_t)opponent;
}

cpz_status cpz_scoreboard_create(cpz_scoreboard **board, const cpz_contest_terms *terms,
                                 const cpz_options *options)
{
    cpz_budget budget;
    *board = NULL;
    if (!cpz_contest_terms_are_valid(terms) ||
        cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED) != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    cpz_scoreboard *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    size_t count = (size_t)terms->players;
    *made = (cpz_scoreboard){.budget = budget, .terms = *terms};
    if ((made->records = cpz_allocate(&made->budget, count, sizeof *made->records)) &&
        (made->totals = cpz_allocate(&made->budget, count * count, sizeof *made->totals)) &&
        (made->pairs = cpz_allocate(&made->budget, count * count, sizeof *made->pairs))) {
        *board = made;
        return CPZ_OK;
    }
    cpz_status failure = made->budget.failure;
    cpz_scoreboard_destroy(made);
    return failure;
}

void cpz_scoreboard_destroy(cpz_scoreboard *board)
{
    if (!board)
        return;
    size_t count = (size_t)board->terms.players;
    cpz_release(&board->budget, board->records, count, sizeof *board->records);
    cpz_release(&board->budget, board->totals, count * count, sizeof *board->totals);
    cpz_release(&board->budget, board->pairs, count * count, sizeof *board->pairs);
    cpz_release(&board->budget, board, 1, sizeof *board);
}

int cpz_contest_half_points(const cpz_contest_game *game, int seat)
{
    if (game->forfeits[0] || game->forfeits[1])
        return game->forfeits[seat] ? 0 : 2;
    return (game->winner == seat) + (game->winner != 1 - seat);
}

static void note_forfeit(failure_record *record, cpz_forfeit cause, bool is_strict)
{
    bool was_at_start = cause == CPZ_FORFEIT_START || cause == CPZ_FORFEIT_START_TIMEOUT;
    record->failures_in_a_row++;
    record->failed_starts_in_a_row = was_at_start ? record->failed_starts_in_a_row + 1 : 0;
    record->timeouts += cause != CPZ_FORFEIT_MOVE && cause != CPZ_FORFEIT_START;
    record->is_disqualified =
        record->failures_in_a_row >= MOST_FAILURES_IN_A_ROW ||
        record->failed_starts_in_a_row >= MOST_FAILED_STARTS_IN_A_ROW ||
        (record->timeouts >= MOST_TIMEOUTS &&
         record->timeouts * FINISHED_GAMES_TO_EXCUSE_A_TIMEOUT > record->finished_games) ||
        (is_strict &&
         (record->timeouts >= MOST_TIMEOUTS_IF_STRICT || cause == CPZ_FORFEIT_TOO_SLOW));
}

void cpz_scoreboard_add(cpz_scoreboard *board, const cpz_contest_game *game)
{
    const int half_points[] = {cpz_contest_half_points(game, 0), cpz_contest_half_points(game, 1)};
    for (int seat = 0; seat < 2; seat++) {
        size_t place = place_of(board, game->players[seat], game->players[1 - seat]);
        cpz_contest_totals *totals = &board->totals[place];
        totals->wins += half_points[seat] == 2;
        totals->draws += half_points[seat] == 1;
        totals->losses += half_points[seat] == 0;
        totals->forfeits += game->forfeits[seat] != CPZ_FORFEIT_NONE;
        totals->points += (uint64_t)game->points[seat];
        if (game->number % 2 == 1)
            board->pairs[place].count[half_points[seat] + board->half_points_before[1 - seat]]++;

        /* A game that the opponent cut short proves nothing. */
        failure_record *record = &board->records[game->players[seat]];
        if (game->forfeits[seat] && !record->is_disqualified) {
            note_forfeit(record, game->forfeits[seat], board->terms.is_strict);
        } else if (!game->forfeits[0] && !game->forfeits[1]) {
            record->finished_games++;
            record->failures_in_a_row = record->failed_starts_in_a_row = 0;
        }
    }
    board->half_points_before[0] = half_points[0];
    board->half_points_before[1] = half_points[1];
}

cpz_contest_totals cpz_scoreboard_totals(const cpz_scoreboard *board, int player, int opponent)
{
    cpz_contest_totals sum = {0};
    for (int other = 0; other < board->terms.players; other++) {
        if (opponent >= 0 && other != opponent)
            continue;
        size_t place = place_of(board, player, other);
        sum.wins += board->totals[place].wins;
        sum.draws += board->totals[place].draws;
        sum.losses += board->totals[place].losses;
        sum.forfeits += board->totals[place].forfeits;
        sum.points += board->totals[place].points;
        for (size_t i = 0; i < sizeof sum.pairs.count / sizeof *sum.pairs.count; i++)
            sum.pairs.count[i] += board->pairs[place].count[i];
    }
    sum.games = sum.wins + sum.draws + sum.losses;
    return sum;
}

bool cpz_scoreboard_is_disqualified(const cpz_scoreboard *board, int player)
{
    return board->records[player].is_disqualified;
}

cpz_status cpz_scoreboard_rank(const cpz_scoreboard *board, cpz_rating_standing *standings)
{
    return cpz_rating_rank(standings, board->pairs, board->terms.players, board->terms.same_deals);
}
