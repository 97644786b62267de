#include "bots/ledger.h"

#include <stdlib.h>

enum {
    MOST_FAILURES_IN_A_ROW = 10,
    MOST_FAILED_STARTS_IN_A_ROW = 3,
    /* Each timeout costs a whole move time, so a bot that often hangs would hold everyone up. */
    MOST_TIMEOUTS = 100,
    MOST_TIMEOUTS_IF_STRICT = 4,
    FINISHED_GAMES_TO_EXCUSE_A_TIMEOUT = 10
};

cli_exit ledger_init(ledger *book, int player_count)
{
    size_t count = (size_t)player_count;
    *book = (ledger){.player_count = player_count,
                     .counts = calloc(count * count, sizeof *book->counts),
                     .pairs = calloc(count * count, sizeof *book->pairs),
                     .conducts = calloc(count, sizeof *book->conducts)};
    return cli_check(book->counts && book->pairs && book->conducts ? CPZ_OK : CPZ_NO_MEMORY);
}

game_counts ledger_total(const ledger *book, int player)
{
    game_counts total = {0};
    for (int opponent = 0; opponent < book->player_count; opponent++) {
        const game_counts *games = &book->counts[ledger_place(book, player, opponent)];
        total = (game_counts){total.wins + games->wins, total.draws + games->draws,
                              total.losses + games->losses, total.forfeits + games->forfeits};
    }
    return total;
}

void ledger_free(ledger *book)
{
    for (int i = 0; book->conducts && i < book->player_count; i++)
        for (int kind = 0; kind < FAULT_KINDS; kind++)
            fault_free(book->conducts[i].faults[kind].first);
    free(book->conducts);
    free(book->counts);
    free(book->pairs);
    *book = (ledger){0};
}

static bool keeps_failing(const conduct *habits, bool is_strict)
{
    if (is_strict &&
        (habits->timeouts >= MOST_TIMEOUTS_IF_STRICT || habits->faults[FAULT_TOO_SLOW].count > 0))
        return true;
    return habits->failures_in_a_row >= MOST_FAILURES_IN_A_ROW ||
           habits->failed_starts_in_a_row >= MOST_FAILED_STARTS_IN_A_ROW ||
           (habits->timeouts >= MOST_TIMEOUTS &&
            habits->timeouts * FINISHED_GAMES_TO_EXCUSE_A_TIMEOUT > habits->finished_games);
}

static bool note_fault(const ledger *book, conduct *habits, const fault *cause)
{
    fault_summary *summary = &habits->faults[cause->kind];
    if (summary->count++ == 0) {
        summary->first_game = book->games;
        summary->first = fault_copy(cause);
    }
    if (!habits->disqualified) {
        habits->failures_in_a_row++;
        habits->failed_starts_in_a_row =
            fault_was_at_start(cause) ? habits->failed_starts_in_a_row + 1 : 0;
        habits->timeouts += fault_was_on_time(cause);
        habits->disqualified = keeps_failing(habits, book->is_strict);
    }
    return summary->first != NULL;
}

cli_exit ledger_add(ledger *book, const int players[BOT_SEATS], const outcome *game)
{
    bool ends_pair = book->games++ % 2 == 1;
    bool noted = true;
    for (int seat = 0; seat < BOT_SEATS; seat++) {
        int place = ledger_place(book, players[seat], players[1 - seat]);
        game_counts *games = &book->counts[place];
        conduct *habits = &book->conducts[players[seat]];
        int points = outcome_half_points(game, seat);
        games->wins += points == 2;
        games->draws += points == 1;
        games->losses += points == 0;
        if (ends_pair)
            book->pairs[place].count[points + book->first_leg_points[1 - seat]]++;
        else
            book->first_leg_points[seat] = points;

        if (game->faults[seat]) {
            games->forfeits++;
            noted &= note_fault(book, habits, game->faults[seat]);
        } else if (!game->faults[1 - seat]) {
            habits->finished_games++;
            habits->failures_in_a_row = habits->failed_starts_in_a_row = 0;
        }
    }
    return noted ? CLI_DONE : cli_check(CPZ_NO_MEMORY);
}

bool ledger_walkover(const ledger *book, outcome *game, const int players[BOT_SEATS])
{
    const fault *first = book->conducts[players[0]].disqualified ? &fault_disqualified : NULL;
    const fault *second = book->conducts[players[1]].disqualified ? &fault_disqualified : NULL;
    if (!first && !second)
        return false;
    outcome_free(game);
    *game = outcome_by_forfeit(first, second);
    return true;
}
