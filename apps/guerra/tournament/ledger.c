#include "tournament/ledger.h"

#include <stdlib.h>

enum {
    MOST_FAILURES_IN_A_ROW = 10,
    MOST_FAILED_STARTS_IN_A_ROW = 3,
    /* Each timeout costs a whole move time, so a bot that often hangs would hold everyone up. */
    MOST_TIMEOUTS = 100,
    FINISHED_GAMES_TO_EXCUSE_A_TIMEOUT = 10
};

bool ledger_init(ledger *book, int player_count)
{
    size_t count = (size_t)player_count;
    *book = (ledger){.table = {player_count, calloc(count * count, sizeof(tally))},
                     .conducts = calloc(count, sizeof(conduct))};
    return book->table.cells && book->conducts;
}

void ledger_free(ledger *book)
{
    for (int i = 0; book->conducts && i < book->table.player_count; i++)
        for (int kind = 0; kind < FAULT_KINDS; kind++)
            fault_free(book->conducts[i].faults[kind].first);
    free(book->conducts);
    free(book->table.cells);
    *book = (ledger){0};
}

static bool keeps_failing(const conduct *record)
{
    return record->failures_in_a_row >= MOST_FAILURES_IN_A_ROW ||
           record->failed_starts_in_a_row >= MOST_FAILED_STARTS_IN_A_ROW ||
           (record->timeouts >= MOST_TIMEOUTS &&
            record->timeouts * FINISHED_GAMES_TO_EXCUSE_A_TIMEOUT > record->finished_games);
}

static bool note_fault(conduct *record, const fault *cause, uint64_t game_number)
{
    fault_summary *summary = &record->faults[cause->kind];
    if (summary->count++ == 0) {
        summary->first_game = game_number;
        summary->first = fault_copy(cause);
    }
    if (!record->disqualified) {
        record->failures_in_a_row++;
        record->failed_starts_in_a_row =
            fault_was_at_start(cause) ? record->failed_starts_in_a_row + 1 : 0;
        record->timeouts += fault_was_on_time(cause);
        record->disqualified = keeps_failing(record);
    }
    return summary->first != NULL;
}

bool ledger_add(ledger *book, const int players[CPZ_GUERRA_SEATS], const outcome *game)
{
    bool ends_pair = book->games++ % 2 == 1;
    bool noted = true;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        tally *games = cross_table_at(&book->table, players[seat], players[1 - seat]);
        conduct *record = &book->conducts[players[seat]];
        int points = outcome_half_points(game, seat);
        tally_add_game(games, points);
        if (ends_pair)
            games->pairs[points + book->first_leg_points[1 - seat]]++;
        else
            book->first_leg_points[seat] = points;

        if (game->faults[seat]) {
            games->forfeits++;
            noted &= note_fault(record, game->faults[seat], book->games);
        } else if (!game->faults[1 - seat]) {
            record->finished_games++;
            record->failures_in_a_row = record->failed_starts_in_a_row = 0;
        }
    }
    return noted;
}

bool ledger_walkover(const ledger *book, outcome *game, const int players[CPZ_GUERRA_SEATS])
{
    const fault *first = book->conducts[players[0]].disqualified ? &fault_disqualified : NULL;
    const fault *second = book->conducts[players[1]].disqualified ? &fault_disqualified : NULL;
    if (!first && !second)
        return false;
    outcome_free(game);
    *game = outcome_by_forfeit(first, second);
    return true;
}
