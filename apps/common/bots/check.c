#include "bots/check.h"

#include "bots/diagnosis.h"
#include "cli/progress.h"
#include "os/interrupt.h"

#include <stdio.h>

/* Its choices lead a bot into more kinds of position than any rule's would. */
#define SPARRING_PARTNER "random"

enum {
    DEFAULT_GAMES = 20,
    /* Fixed, so that a fault comes back until it is mended. */
    DEFAULT_SEED = 1
};

typedef struct trial {
    const roster *entrants; /* the last is the sparring partner */
    const bot_pool *pool;
    fixture_player play;
    void *referee;
    uint64_t games;
    uint64_t seed;
} trial;

const char *check_advice(const competitor *entrant, const fault *cause, const bot_game *game)
{
    if (entrant->kind == PLAYER_PYTHON || cause->kind == FAULT_FLOODED_ERRORS)
        return diagnose(cause, game).hint;
    if (fault_was_on_time(cause))
        return tr("End each reply with a line feed, and flush standard output after it.");
    if (cause->kind == FAULT_EXITED || cause->kind == FAULT_CLOSED_OUTPUT)
        return tr("The command must keep running until it reads quit.");
    return tr("Reply only to the greeting and to questions. Print all else on standard error.");
}

static void print_reading(const trial *test, int index)
{
    char text[READING_TEXT_SIZE];
    if (*reading_word(text, pool_notes(test->pool, index)->reading))
        printf(tr("  Inferred: %s.\n"), text);
}

static void print_success(const trial *test, int index, const int results[3])
{
    const competitor *entrant = &test->entrants->players[index];
    const bot_notes *notes = pool_notes(test->pool, index);
    char errors[FAULT_TEXT_SIZE] = "";
    printf(tr("%s: OK. Against %s it won %d, drew %d and lost %d.\n"), entrant->name,
           SPARRING_PARTNER, results[2], results[1], results[0]);
    if (entrant->kind == PLAYER_BUILT_IN)
        return;
    print_reading(test, index);
    printf(tr("  Its slowest move took %.1f ms.\n"), 1000 * notes->slowest_move);
    fault_quote_errors(errors, notes->last_errors);
    if (*errors)
        printf("%s\n%s", tr("  The last that it printed:"), errors);
}

static cli_exit check_player(const trial *test, int index)
{
    const competitor *entrant = &test->entrants->players[index];
    cli_progress progress = cli_progress_start(tr("games played"));
    int results[3] = {0}; /* by half points */
    cli_exit status = CLI_DONE;
    for (uint64_t number = 0; status == CLI_DONE && number < test->games; number++) {
        fixture game = fixture_of(test->seed, number, index, test->entrants->count - 1);
        outcome result = {0};
        status = os_interrupted() ? CLI_FAILED : test->play(test->referee, &result, &game);
        const fault *cause = status == CLI_DONE ? result.faults[game.leg] : NULL;
        cli_progress_update(&progress, number + 1, test->games);
        if (cause) {
            char text[FAULT_TEXT_SIZE];
            cli_progress_erase();
            printf(tr("%s: FAILED in game %ju\n"), entrant->name, (uintmax_t)number + 1);
            print_reading(test, index);
            printf("%s%s\n", fault_word(text, cause, test->entrants->game),
                   check_advice(entrant, cause, test->entrants->game));
            status = CLI_NO_ANSWER;
        }
        results[outcome_half_points(&result, game.leg)]++;
        outcome_free(&result);
    }
    cli_progress_erase();
    if (status == CLI_DONE)
        print_success(test, index, results);
    return status;
}

static cli_exit check_each(trial *test, bot_pool **pool, int move_time)
{
    launcher tools;
    cli_exit worst = launcher_init(&tools, test->entrants, move_time);
    if (worst != CLI_DONE || (worst = pool_create(pool, test->entrants, &tools)) != CLI_DONE)
        return worst;
    test->pool = *pool;
    os_hold_interrupts();
    for (int i = 0; i < test->entrants->count - 1 && worst <= CLI_NO_ANSWER; i++) {
        cli_exit status = check_player(test, i);
        worst = status > worst ? status : worst;
        cli_flush();
    }
    pool_destroy(*pool);
    os_release_interrupts();
    return worst;
}

cli_exit check_run(const cli_arguments *arguments, roster *entrants, bot_pool **pool,
                   fixture_player play, void *referee)
{
    trial test = {entrants, NULL, play, referee, DEFAULT_GAMES, DEFAULT_SEED};
    int move_time = DEFAULT_MOVE_TIME;
    if (!cli_number(arguments, "games", 1, MAX_GAMES, &test.games) ||
        !cli_number(arguments, "seed", 0, UINT64_MAX, &test.seed) ||
        !cli_integer(arguments, "move-time", 1, MAX_MOVE_TIME, &move_time))
        return CLI_FAILED;
    if (arguments->operand_count == 0)
        return cli_usage_error(arguments->command, "%s", tr("name the player to check"));
    cli_exit status = roster_read(entrants, arguments);
    roster_make_names_distinct(entrants);
    if (status == CLI_DONE && (status = roster_enter(entrants, SPARRING_PARTNER)) == CLI_DONE)
        status = check_each(&test, pool, move_time);
    roster_free(entrants);
    return status;
}

const cli_option check_options[] = {
    {"games", "N", TR_LATER("games to play (default: 20)"), 0},
    {"seed", "S", TR_LATER("try other deals (default: 1)"), 0},
    {"move-time", "MS", TR_LATER("milliseconds that a bot has for a move (default: 1000)"), 0},
    {0},
};
