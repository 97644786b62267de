#include "bots/check.h"

#include "bots/tournament.h"
#include "cli/progress.h"
#include "os/interrupt.h"

#include <string.h>

/* Its choices lead a bot into more kinds of position than any rule's would. */
#define SPARRING_PARTNER "random"

enum {
    DEFAULT_GAMES = 20,
    /* Fixed, so that a fault comes back until it is mended. */
    DEFAULT_SEED = 1
};

static const char *python_advice(const fault *cause, const bot_game *game)
{
    if (cause->kind == FAULT_ILLEGAL_MOVE)
        return tr(game->what_to_return);
    if (strstr(cause->errors, "\nFileNotFoundError"))
        return tr(
            "A bot sees only the files beside it that its code names, and the subfolders that "
            "it names.");
    if (fault_was_at_start(cause))
        return tr("The file must load with no error, and define its function. Code that is not for "
                  "the bot goes under: if __name__ == \"__main__\":");
    return fault_was_on_time(cause)
               ? tr("Take time.sleep out of the function, and check that each while loop ends.")
               : tr("The function must answer in time, and neither raise, exit nor call input().");
}

static const char *advice(const competitor *entrant, const fault *cause, const bot_game *game)
{
    if (cause->kind == FAULT_FLOODED_ERRORS)
        return tr("Print less, and look for a loop that never ends.");
    if (entrant->kind == PLAYER_PYTHON)
        return python_advice(cause, game);
    if (fault_was_on_time(cause))
        return tr("End each reply with a line feed, and flush standard output after it.");
    if (cause->kind == FAULT_EXITED || cause->kind == FAULT_CLOSED_OUTPUT)
        return tr("The command must keep running until it reads quit.");
    return tr("Reply only to the greeting and to questions. Print all else on standard error.");
}

static void print_findings(const competitor *entrant)
{
    char text[CONSOLE_PAGE_SIZE];
    console_make_safe(text, sizeof text, entrant->findings ? entrant->findings : "", false);
    if (*text)
        puts(text);
}

static void print_success(const tournament *test, int index, const int results[3])
{
    const competitor *entrant = &test->entrants.players[index];
    const bot_notes *notes = pool_notes(test->pool, index);
    char errors[FAULT_TEXT_SIZE] = "";
    printf(tr("%s: OK. Against %s it won %d, drew %d and lost %d.\n"), entrant->name,
           SPARRING_PARTNER, results[2], results[1], results[0]);
    if (entrant->kind == PLAYER_BUILT_IN)
        return;
    print_findings(entrant);
    printf(tr("  Its slowest move took %.1f ms.\n"), 1000 * notes->slowest_move);
    fault_quote_errors(errors, notes->last_errors);
    if (*errors)
        printf("%s\n%s", tr("  The last that it printed:"), errors);
}

static void print_failure(const roster *entrants, const played_game *played, int seat)
{
    char text[FAULT_TEXT_SIZE];
    const competitor *entrant = &entrants->players[played->game.players[seat]];
    bool has_run = entrant->kind != PLAYER_PYTHON || entrant->command;
    cli_progress_erase();
    if (has_run)
        printf(tr("%s: FAILED in game %ju\n"), entrant->name, (uintmax_t)played->game.number + 1);
    else
        printf(tr("%s: FAILED. It has no player that can be entered.\n"), entrant->name);
    print_findings(entrant);
    if (has_run)
        printf("%s%s\n", fault_word(text, played->faults[seat], entrants->game),
               advice(entrant, played->faults[seat], entrants->game));
}

static cli_exit check_player(const tournament *test, int index)
{
    cpz_contest_terms terms = test->terms;
    terms.pairings = (const int[]){index, test->entrants.count - 1};
    terms.pairing_count = 1;
    referee judge = {.terms = &terms, .entrants = &test->entrants, .pool = test->pool};
    cli_progress progress = cli_progress_start(tr("games played"));
    int results[3] = {0}; /* by half points */
    cli_exit status = CLI_DONE;
    for (uint64_t number = 0; status == CLI_DONE && number < test->games_per_pairing; number++) {
        int seat = (int)(number % 2);
        played_game played = {.game = cpz_contest_schedule(&terms, number)};
        status = os_interrupted() ? CLI_FAILED : referee_play(&judge, &played, NULL);
        cli_progress_update(&progress, number + 1, test->games_per_pairing);
        if (status == CLI_DONE && played.faults[seat]) {
            print_failure(&test->entrants, &played, seat);
            status = CLI_NO_ANSWER;
        }
        results[cpz_contest_half_points(&played.game, seat)]++;
        played_game_free(&played);
    }
    cli_progress_erase();
    referee_free(&judge);
    if (status == CLI_DONE)
        print_success(test, index, results);
    return status;
}

cli_exit check_run(const cli_arguments *arguments, const bot_game *game)
{
    tournament test = {.entrants = {.game = game, .wants_checks = true},
                       .terms = {.seed = DEFAULT_SEED, .same_deals = true},
                       .games_per_pairing = DEFAULT_GAMES};
    if (!cli_number(arguments, "games", 1, MAX_GAMES, &test.games_per_pairing) ||
        !cli_number(arguments, "seed", 0, UINT64_MAX, &test.terms.seed))
        return CLI_FAILED;
    if (arguments->operand_count == 0)
        return cli_usage_error(arguments->command, "%s", tr("name the player to check"));
    cli_exit worst = roster_read(&test.entrants, arguments);
    roster_make_names_distinct(&test.entrants);
    if (worst == CLI_DONE)
        worst = roster_add(&test.entrants, PLAYER_BUILT_IN, SPARRING_PARTNER)
                    ? tournament_open(&test)
                    : CLI_LIMIT;
    os_hold_interrupts();
    for (int i = 0; i < test.entrants.count - 1 && worst <= CLI_NO_ANSWER; i++) {
        cli_exit status = check_player(&test, i);
        worst = status > worst ? status : worst;
        cli_flush();
    }
    tournament_free(&test);
    os_release_interrupts();
    return worst;
}

const cli_option check_options[] = {
    {"games", "N", TR_LATER("games to play (default: 20)"), 0},
    {"seed", "S", TR_LATER("try other deals (default: 1)"), 0},
    MOVE_TIME_OPTION,
    UNCONFINED_OPTION,
    {0},
};
