#include "tournament/commands.h"

#include "bots/round_robin.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "tournament/protocol.h"
#include "tournament/report.h"
#include "tournament/results_file.h"

#include <string.h>

enum {
    DEFAULT_GAMES = 1000
};

static cli_exit read_terms(tournament *event, int *jobs, const cli_arguments *arguments)
{
    if (!cli_number(arguments, "games", 1, MAX_GAMES, &event->games_per_pairing) ||
        !cli_seed(arguments, &event->terms.seed) ||
        !cli_integer(arguments, "jobs", 1, MAX_JOBS, jobs))
        return CLI_FAILED;
    event->games_per_pairing += event->games_per_pairing % 2;
    if (cli_given(arguments, "json") && cli_given(arguments, "csv"))
        return cli_usage_error(arguments->command, "%s", tr("give --json or --csv, not both"));
    if (cli_given(arguments, "json") && !cli_json_require())
        return CLI_FAILED;
    if (cli_given(arguments, "results") && strcmp(cli_text(arguments, "results"), "-") == 0)
        return cli_usage_error(arguments->command, "%s", tr("--results takes the name of a file"));

    cli_exit status = roster_read(&event->entrants, arguments);
    if (status != CLI_DONE)
        return status;
    if (event->entrants.count < 2)
        return cli_usage_error(arguments->command, "%s",
                               tr("a tournament needs two players or more"));
    for (int i = 0; i < event->entrants.count; i++) {
        const competitor *entrant = &event->entrants.players[i];
        if (entrant->command && *entrant->findings)
            cli_message_at(entrant->source, 0, 0, "%s", entrant->findings);
    }
    return tournament_open(event);
}

/* A command goes by the name in its greeting. Its process stays on for the first game. */
static cli_exit ask_names(roster *entrants, bot_pool *pool)
{
    for (int i = 0; i < entrants->count && !os_interrupted(); i++) {
        competitor *entrant = &entrants->players[i];
        bot *bots[BOT_SEATS];
        if (entrant->kind != PLAYER_COMMAND)
            continue;
        cli_exit status = pool_borrow(pool, bots, (const int[]){i, NO_PLAYER}, 0);
        if (status != CLI_DONE)
            return status;
        if (bot_greet(bots[0]) == BOT_ANSWERED && bots[0]->own_name[0])
            snprintf(entrant->name, sizeof entrant->name, "%s", bots[0]->own_name);
        pool_give_back(pool, bots);
    }
    roster_make_names_distinct(entrants);
    return os_interrupted() ? CLI_FAILED : CLI_DONE;
}

static cli_exit play(tournament *event, const results_file *results, int jobs)
{
    cli_exit status = results->has_header ? CLI_DONE : ask_names(&event->entrants, event->pool);
    if (status == CLI_DONE && results->stream && !results->has_header) {
        results_write_header(results->stream, &event->entrants, &event->terms);
        status = results_file_flush(results);
    }
    const game_log log = {results->path, results->stream, results_write_game};
    return status == CLI_DONE ? round_robin_play(event, log.stream ? &log : NULL, jobs) : status;
}

static cli_exit hold(tournament *event, int jobs, const cli_arguments *arguments)
{
    results_file results = {0};
    const char *path = cli_text(arguments, "results");
    cli_exit status =
        path ? results_file_open(&results, path, event, cli_given(arguments, "seed")) : CLI_DONE;
    bool opened = status == CLI_DONE;

    /* A pipe may never take the next line, so with one an interrupt ends the program at once. */
    bool stops_in_order = !results.stream || os_file_of(results.stream).kind == OS_REGULAR;
    if (stops_in_order)
        os_hold_interrupts();
    if (opened)
        status = play(event, &results, jobs);
    status = results_file_close(&results, status);
    if (opened && path && status != CLI_DONE)
        cli_message(tr("stopped; the same command resumes from %s"), path);
    else if (os_interrupted() && !path)
        cli_message("%s", tr("stopped; with --results FILE a tournament can be resumed"));
    if (stops_in_order)
        os_release_interrupts();
    return status;
}

static cli_exit report(const tournament *event, const cli_arguments *arguments)
{
    cpz_rating_standing standings[MAX_PLAYERS];
    if (cpz_scoreboard_rank(event->board, standings) != CPZ_OK)
        return cli_check(CPZ_BAD_ARGUMENT);
    if (!cli_given(arguments, "json") && !cli_given(arguments, "csv")) {
        report_tables(event, standings);
        tournament_print_forfeits(stdout, event);
        return CLI_DONE;
    }
    tournament_print_forfeits(stderr, event);
    if (cli_given(arguments, "json"))
        return cli_json_print(stdout, report_json(event, standings));
    report_csv(event, standings);
    return CLI_DONE;
}

static cli_exit run_tournament(const cli_arguments *arguments)
{
    tournament event = {.entrants.game = &guerra_bots, .games_per_pairing = DEFAULT_GAMES};
    int jobs = os_core_count() < MAX_JOBS ? os_core_count() : MAX_JOBS;
    cli_exit status = read_terms(&event, &jobs, arguments);
    if (status == CLI_DONE)
        status = hold(&event, jobs, arguments);
    if (status == CLI_DONE)
        status = report(&event, arguments);
    tournament_free(&event);
    return status;
}

static const cli_option options[] = {
    {"games", "N", TR_LATER("games for each pairing, rounded up to even (default: 1000)"), 0},
    {"seed", "S", TR_LATER("repeat the deals of an earlier tournament"), 0},
    {"jobs", "N", TR_LATER("games played at once (default: one for each core)"), 0},
    MOVE_TIME_OPTION,
    UNCONFINED_OPTION,
    {"results", TR_LATER("FILE"), TR_LATER("record each game in FILE, and resume from it"), 0},
    {"json", NULL, TR_LATER("print the standings and pairings as JSON"), 0},
    {"csv", NULL, TR_LATER("print the standings as CSV"), 0},
    {0},
};

const cli_command guerra_tournament_command = {
    "tournament",
    TR_LATER("PLAYER..."),
    TR_LATER("Plays a round robin between computer players."),
    options,
    TR_LATER("A PLAYER is one of:\n"
             "  NAME          random, lowest, middle, highest, counter, champion or guarded\n"
             "  FILE.py       a Python file with play(hand, view), or a student's whole game\n"
             "  FOLDER        each player in it\n"
             "  cmd:COMMAND   any program that speaks the bot protocol\n"
             "Python runs in a sandbox, and commands with your own rights.\n"
             "\n"
             "Examples:\n"
             "  guerra tournament random highest champion --games 100000\n"
             "  guerra tournament bots/ highest --results games.txt\n"
             "  guerra tournament ana.py 'cmd:java Luis' --json\n"),
    run_tournament,
};
