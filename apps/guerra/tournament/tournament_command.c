#include "tournament/commands.h"

#include "bots/forfeits.h"
#include "cli/json.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "tournament/referee.h"
#include "tournament/report.h"
#include "tournament/round_robin.h"
#include "tournament/terms.h"

#include <string.h>

enum {
    DEFAULT_GAMES = 1000
};

static cli_exit read_terms(tournament *event, int *jobs, const cli_arguments *arguments)
{
    if (terms_read(event, jobs, DEFAULT_GAMES, arguments) != CLI_DONE)
        return CLI_FAILED;
    if (cli_given(arguments, "results") && strcmp(cli_text(arguments, "results"), "-") == 0)
        return cli_usage_error(arguments->command, "%s", tr("--results takes the name of a file"));

    cli_exit status = roster_read(&event->entrants, arguments);
    if (status != CLI_DONE)
        return status;
    int count = event->entrants.count;
    if (count < 2)
        return cli_usage_error(arguments->command, "%s",
                               tr("a tournament needs two players or more"));
    return schedule_init(&event->plan, count, event->plan.seed) ? ledger_init(&event->book, count)
                                                                : cli_check(CPZ_NO_MEMORY);
}

/* A command goes by the name in its greeting. Its process stays on for the first game. */
static cli_exit call_roll(roster *entrants, bot_pool *pool)
{
    for (int i = 0; i < entrants->count && !os_interrupted(); i++) {
        competitor *entrant = &entrants->players[i];
        bot *bots[CPZ_GUERRA_SEATS];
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

static cli_exit play(tournament *event, bot_pool *pool, results_file *results, int jobs)
{
    cli_exit status = CLI_DONE;
    if (!results || !results->has_header)
        status = call_roll(&event->entrants, pool);
    if (status == CLI_DONE && results && !results->has_header) {
        results_write_header(results->stream, event);
        status = results_file_flush(results);
    }
    return status == CLI_DONE ? round_robin_play(event, pool, results, jobs) : status;
}

static cli_exit hold(tournament *event, int jobs, const cli_arguments *arguments)
{
    launcher tools;
    bot_pool *pool = NULL;
    results_file results = {0};
    const char *path = cli_text(arguments, "results");
    cli_exit status = launcher_init(&tools, &event->entrants, event->move_time);
    if (status == CLI_DONE)
        status = pool_create(&pool, &event->entrants, &tools);
    if (status == CLI_DONE && path)
        status = results_file_open(&results, path, event, cli_given(arguments, "seed"));
    bool opened = status == CLI_DONE;

    /* A pipe may never take the next line, so with one an interrupt ends the program at once. */
    bool stops_in_order = !results.stream || os_file_of(results.stream).kind == OS_REGULAR;
    if (stops_in_order)
        os_hold_interrupts();
    if (opened)
        status = play(event, pool, path ? &results : NULL, jobs);
    if (opened)
        pool_report_readings(pool);
    pool_destroy(pool);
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
    if (cpz_rating_rank(standings, event->book.pairs, event->entrants.count, false) != CPZ_OK)
        return cli_check(CPZ_BAD_ARGUMENT);
    if (!cli_given(arguments, "json") && !cli_given(arguments, "csv")) {
        report_tables(event, standings);
        forfeits_report(stdout, &event->book, &event->entrants);
        return CLI_DONE;
    }
    forfeits_report(stderr, &event->book, &event->entrants);
    if (cli_given(arguments, "json"))
        return cli_json_print(stdout, report_json(event, standings));
    report_csv(stdout, event, standings);
    return CLI_DONE;
}

static cli_exit run_tournament(const cli_arguments *arguments)
{
    tournament event = {.entrants.game = &guerra_bots};
    int jobs;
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
    {"move-time", "MS", TR_LATER("milliseconds that a bot has for a move (default: 1000)"), 0},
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
             "  FILE.py       a Python file with play(hand, view) or a computer_player\n"
             "  DIRECTORY     every .py file in it\n"
             "  cmd:COMMAND   any program that speaks the bot protocol\n"
             "Bots run with your own rights. For homework use guerra class, which confines it.\n"
             "\n"
             "Examples:\n"
             "  guerra tournament random highest champion --games 100000\n"
             "  guerra tournament bots/ highest --results games.txt\n"
             "  guerra tournament ana.py 'cmd:java Luis' --json\n"),
    run_tournament,
};
