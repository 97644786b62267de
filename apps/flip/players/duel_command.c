#include "players/commands.h"

#include "bots/forfeits.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "os/characters.h"
#include "os/interrupt.h"
#include "players/referee.h"
#include "terminal/text.h"

enum {
    DEFAULT_GAMES = 1000,
    LEAST_NAME_WIDTH = 10
};

typedef struct duel {
    roster entrants;
    uint64_t games;
    uint64_t seed;
    int dice;
    int move_time;
    ledger book;
    uint64_t points[2];
} duel;

static bool has_bots(const duel *terms)
{
    return roster_count_kind(&terms->entrants, PLAYER_BUILT_IN) < terms->entrants.count;
}

static cli_exit read_terms(duel *terms, const cli_arguments *arguments)
{
    if (!cli_number(arguments, "games", 1, MAX_GAMES, &terms->games) ||
        !cli_integer(arguments, "dice", 1, CPZ_FLIP_DICE, &terms->dice) ||
        !cli_integer(arguments, "move-time", 1, MAX_MOVE_TIME, &terms->move_time) ||
        !cli_seed(arguments, &terms->seed) || (cli_given(arguments, "json") && !cli_json_require()))
        return CLI_FAILED;
    cli_exit status = roster_read(&terms->entrants, arguments);
    if (status != CLI_DONE)
        return status;
    if (terms->entrants.count != 2)
        return cli_usage_error(arguments->command, tr("a duel takes two players, not %d"),
                               terms->entrants.count);
    if (has_bots(terms))
        roster_make_names_distinct(&terms->entrants);
    return ledger_init(&terms->book, 2);
}

static cli_exit play_game(duel *terms, referee *judge, cpz_flip_match match, int leg)
{
    const fixture game = {.players = {leg, !leg}, .leg = leg};
    outcome result = {0};
    cli_exit status = os_interrupted() ? CLI_FAILED : CLI_DONE;
    if (status == CLI_DONE && !ledger_walkover(&terms->book, &result, game.players))
        status = referee_play(judge, &result, &match, &game);
    if (status == CLI_DONE)
        status = ledger_add(&terms->book, game.players, &result);
    for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        terms->points[game.players[seat]] += (uint64_t)match.score[seat];
    outcome_free(&result);
    return status;
}

static cli_exit fight(duel *terms)
{
    launcher tools;
    referee judge = {.entrants = &terms->entrants};
    cli_exit status = launcher_init(&tools, &terms->entrants, terms->move_time);
    if (status == CLI_DONE)
        status = pool_create(&judge.pool, &terms->entrants, &tools);
    referee_seed(&judge, terms->seed);
    cli_progress progress = cli_progress_start(tr("games played"));
    cpz_flip_match rolled = {0};
    os_hold_interrupts();
    for (uint64_t number = 0; status == CLI_DONE && number < terms->games; number++) {
        int leg = (int)(number % 2);
        if (leg == 0)
            status = referee_roll(&judge, &rolled, terms->dice);
        if (status == CLI_DONE)
            status = play_game(terms, &judge, rolled, leg);
        cli_progress_update(&progress, number + 1, terms->games);
    }
    cli_progress_erase();
    pool_destroy(judge.pool);
    referee_free(&judge);
    os_release_interrupts();
    return status;
}

static cli_exit print_json(const duel *fought)
{
    const competitor *players = fought->entrants.players;
    const game_counts a = ledger_total(&fought->book, 0);
    const game_counts b = ledger_total(&fought->book, 1);
    char seed[sizeof "18446744073709551615"];
    snprintf(seed, sizeof seed, "%ju", (uintmax_t)fought->seed);
    /* Only a bot can forfeit. Without one, the last two fields go unused. */
    const char *layout = has_bots(fought)
                             ? "{s:s, s:s, s:I, s:I, s:I, s:I, s:I, s:i, s:s, s:I, s:I}"
                             : "{s:s, s:s, s:I, s:I, s:I, s:I, s:I, s:i, s:s}";
    return cli_json_print(stdout,
                          json_pack(layout, "a", players[0].name, "b", players[1].name, "games",
                                    (long long)fought->games, "wins_a", (long long)a.wins, "wins_b",
                                    (long long)b.wins, "points_a", (long long)fought->points[0],
                                    "points_b", (long long)fought->points[1], "dice", fought->dice,
                                    "seed", seed, "forfeits_a", (long long)a.forfeits, "forfeits_b",
                                    (long long)b.forfeits));
}

static void print_table(const duel *fought)
{
    const competitor *players = fought->entrants.players;
    int width = LEAST_NAME_WIDTH;
    os_load_characters();
    for (int i = 0; i < 2; i++)
        if (console_width(players[i].name) > width)
            width = console_width(players[i].name);

    printf(tr("Games: %ju, on paired rolls. Dice each: %d. Seed: %ju.\n"), (uintmax_t)fought->games,
           fought->dice, (uintmax_t)fought->seed);
    printf("%-*s %10s %10s %11s\n", width, tr("Strategy"), tr("Wins"), tr("Share"), tr("Points"));
    for (int i = 0; i < 2; i++) {
        uint64_t wins = ledger_total(&fought->book, i).wins;
        printf("%s%*s %10ju %9.1f%% %11ju\n", players[i].name,
               width - console_width(players[i].name), "", (uintmax_t)wins,
               100 * (double)wins / (double)fought->games, (uintmax_t)fought->points[i]);
    }
    printf(tr("Margin of error of each share: %.1f%% either way, at 95%% confidence.\n"),
           100 * cpz_rating_margin(&fought->book.pairs[ledger_place(&fought->book, 0, 1)]));
}

static cli_exit run(const cli_arguments *arguments)
{
    duel terms = {.entrants.game = &flip_bots,
                  .games = DEFAULT_GAMES,
                  .dice = CPZ_FLIP_DICE,
                  .move_time = DEFAULT_MOVE_TIME};
    cli_exit status = read_terms(&terms, arguments);
    if (status == CLI_DONE)
        status = fight(&terms);
    if (status == CLI_DONE && cli_given(arguments, "json")) {
        forfeits_report(stderr, &terms.book, &terms.entrants);
        status = print_json(&terms);
    } else if (status == CLI_DONE) {
        print_table(&terms);
        forfeits_report(stdout, &terms.book, &terms.entrants);
    }
    ledger_free(&terms.book);
    roster_free(&terms.entrants);
    return status;
}

static const cli_option options[] = {
    {"games", "N", TR_LATER("how many games to play (default: 1000)"), 0},
    {"dice", "N", TR_LATER("the dice that each player rolls, 1 to 5 (default: 5)"), 0},
    {"seed", "S", TR_LATER("repeat the duel of this seed"), 0},
    {"move-time", "MS", TR_LATER("milliseconds that a bot has for a move (default: 1000)"), 0},
    {"json", NULL, TR_LATER("print the result as a JSON object"), 0},
    {0},
};

const cli_command flip_duel_command = {
    "duel",
    TR_LATER("PLAYER PLAYER"),
    TR_LATER("Plays two strategies against each other, each roll from both sides."),
    options,
    TR_LATER("A PLAYER is one of:\n"
             "  NAME          random, greedy, level1 (a beginner) to level5 (perfect), or\n"
             "                skill1 to skill20 (the same range in small steps)\n"
             "  FILE.py       a Python file that defines play(position, moves)\n"
             "  cmd:COMMAND   any program that speaks the bot protocol\n"
             "Bots run with your own rights. The manual (bots.md) says how to write one.\n"
             "\n"
             "Examples:\n"
             "  flip duel level5 greedy\n"
             "  flip duel mybot.py level2 --games 10000 --seed 7 --json\n"),
    run,
};
