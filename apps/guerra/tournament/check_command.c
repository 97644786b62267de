#include "tournament/commands.h"

#include "cli/progress.h"
#include "tournament/interruption.h"
#include "tournament/referee.h"
#include "tournament/tournament.h"

#include <errno.h>

/* Its choices lead a bot into more kinds of position than any rule's would. */
#define SPARRING_PARTNER "random"

enum {
    DEFAULT_GAMES = 20,
    /* Fixed, so that a fault comes back until it is mended. */
    DEFAULT_SEED = 1
};

typedef struct trial {
    referee judge;
    schedule plan; /* of a bot, as player 0, and its partner */
    uint64_t games;
} trial;

static const char *advice_for(const competitor *entrant, const fault *cause)
{
    bool python = entrant->kind == PLAYER_PYTHON;
    if (cause->kind == FAULT_FLOODED_ERRORS)
        return tr("Print less, and look for a loop that never ends.");
    if (python && cause->kind == FAULT_ILLEGAL_MOVE)
        return tr("play must return one card of the hand as a string, such as hand[0:2].");
    if (python && fault_was_at_start(cause))
        return tr(
            "The file must load with no error, and define play(hand, view). Code that is not\n"
            "for the tournament goes under: if __name__ == \"__main__\":");
    if (python)
        return tr("play must return a card in time, and neither raise, exit nor call input().");
    if (fault_was_on_time(cause))
        return tr("End each reply with a line feed, and flush standard output after it.");
    if (cause->kind == FAULT_EXITED || cause->kind == FAULT_CLOSED_OUTPUT)
        return tr("The command must keep running until it reads quit.");
    return tr("Reply only to guerra, turn and pick, and print all else on standard error.");
}

static void print_failure(const competitor *entrant, const fault *cause, uint64_t game_number)
{
    printf(tr("%s: FAILED in game %ju\n"), entrant->name, (uintmax_t)game_number);
    fault_print(stdout, cause);
    puts(advice_for(entrant, cause));
}

static void print_success(const competitor *entrant, const tally *games, const referee *judge)
{
    printf(tr("%s: OK. Against %s it won %ju, drew %ju and lost %ju.\n"), entrant->name,
           SPARRING_PARTNER, (uintmax_t)games->wins, (uintmax_t)games->draws,
           (uintmax_t)games->losses);
    if (entrant->kind == PLAYER_BUILT_IN)
        return;
    printf(tr("  Its slowest move took %.1f ms.\n"), 1000 * judge->slowest_move);
    if (judge->last_errors[0])
        puts(tr("  The last that it printed:"));
    fault_quote_errors(stdout, judge->last_errors);
}

static cli_exit check_player(trial *test, int index, int partner)
{
    const competitor *entrant = &test->judge.entrants->players[index];
    cli_progress progress = cli_progress_start(tr("games played"));
    tally games = {0};
    test->judge.slowest_move = 0;
    test->judge.last_errors[0] = '\0';
    for (uint64_t number = 0; number < test->games; number++) {
        fixture game = schedule_fixture(&test->plan, number);
        int seat = game.players[0] == 0 ? 0 : 1;
        game.players[seat] = index;
        game.players[1 - seat] = partner;
        outcome result = {0};
        int cause = interruption_came() ? EINTR : referee_play(&test->judge, &result, NULL, &game);
        bool failed = cause == 0 && result.faults[seat];
        if (failed) {
            cli_progress_erase();
            print_failure(entrant, result.faults[seat], number + 1);
        }
        tally_add_game(&games, outcome_half_points(&result, seat));
        outcome_free(&result);
        if (cause != 0 || failed)
            return failed ? CLI_NO_ANSWER : referee_report(cause);
        cli_progress_update(&progress, number + 1, test->games);
    }
    cli_progress_erase();
    print_success(entrant, &games, &test->judge);
    return CLI_DONE;
}

static cli_exit check_each(trial *test, roster *entrants, int move_time)
{
    int partner = entrants->count;
    roster_make_names_distinct(entrants);
    if (partner == MAX_PLAYERS) {
        cli_message(tr("more than %d players"), MAX_PLAYERS - 1);
        return CLI_LIMIT;
    }
    if (!roster_add(entrants, PLAYER_BUILT_IN, SPARRING_PARTNER, SPARRING_PARTNER))
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    cli_exit worst = pool_create(&test->judge.pool, entrants, move_time);
    interruption_watch();
    for (int i = 0; i < partner && worst <= CLI_NO_ANSWER; i++) {
        cli_exit status = check_player(test, i, partner);
        worst = status > worst ? status : worst;
        fflush(stdout);
    }
    pool_destroy(test->judge.pool);
    interruption_end_watch();
    return worst;
}

static cli_exit run_check(const cli_arguments *arguments)
{
    roster entrants = {0};
    trial test = {.judge = {.entrants = &entrants}, .games = DEFAULT_GAMES};
    uint64_t seed = DEFAULT_SEED;
    int move_time = DEFAULT_MOVE_TIME;
    if (!cli_number(arguments, "games", 1, MAX_GAMES, &test.games) ||
        !cli_number(arguments, "seed", 0, UINT64_MAX, &seed) ||
        !cli_integer(arguments, "move-time", 1, MAX_MOVE_TIME, &move_time))
        return CLI_FAILED;
    if (arguments->operand_count == 0)
        return cli_usage_error(arguments->command, "%s", tr("name the player to check"));

    cli_exit status = roster_read(&entrants, arguments);
    if (status == CLI_DONE)
        status = schedule_init(&test.plan, 2, seed) ? check_each(&test, &entrants, move_time)
                                                    : cli_report(NULL, CPZ_NO_MEMORY, NULL);
    referee_free(&test.judge);
    schedule_free(&test.plan);
    roster_free(&entrants);
    return status;
}

static const cli_option options[] = {
    {"games", "N", TR_LATER("games to play (default: 20)"), 0},
    {"seed", "S", TR_LATER("try other deals (default: 1)"), 0},
    {"move-time", "MS", TR_LATER("milliseconds that a bot has for a move (default: 1000)"), 0},
    {0},
};

const cli_command guerra_check_command = {
    "check",
    TR_LATER("PLAYER..."),
    TR_LATER("Plays a few games with a bot, and says what is wrong with it."),
    options,
    TR_LATER("A PLAYER is as in guerra tournament. The exit status is 1 if a bot fails.\n"
             "\n"
             "Examples:\n"
             "  guerra check mybot.py\n"
             "  guerra check cmd:./mybot --games 1000\n"),
    run_check,
};
