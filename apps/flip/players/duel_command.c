#include "players/commands.h"

#include "bots/round_robin.h"
#include "cli/json.h"
#include "os/characters.h"
#include "os/interrupt.h"
#include "players/bot_protocol.h"

enum {
    DEFAULT_GAMES = 1000,
    LEAST_NAME_WIDTH = 10
};

static cli_exit open_duel(tournament *duel, const cli_arguments *arguments)
{
    if (!cli_number(arguments, "games", 1, MAX_GAMES, &duel->games_per_pairing) ||
        !cli_integer(arguments, "dice", 1, CPZ_FLIP_DICE, &duel->terms.dice) ||
        !cli_seed(arguments, &duel->terms.seed) ||
        (cli_given(arguments, "json") && !cli_json_require()))
        return CLI_FAILED;
    cli_exit status = roster_read(&duel->entrants, arguments);
    if (status != CLI_DONE)
        return status;
    if (duel->entrants.count != 2)
        return cli_usage_error(arguments->command, tr("a duel takes two players, not %d"),
                               duel->entrants.count);
    if (roster_count_bots(&duel->entrants) > 0)
        roster_make_names_distinct(&duel->entrants);
    return tournament_open(duel);
}

static cli_exit print_json(const tournament *duel)
{
    const competitor *players = duel->entrants.players;
    const cpz_contest_totals a = cpz_scoreboard_totals(duel->board, 0, 1);
    const cpz_contest_totals b = cpz_scoreboard_totals(duel->board, 1, 0);
    return cli_json_print(
        stdout, json_pack("{ss ss sI sI sI sI sI si so sI sI}", "a", players[0].name, "b",
                          players[1].name, "games", (long long)a.games, "wins_a", (long long)a.wins,
                          "wins_b", (long long)b.wins, "points_a", (long long)a.points, "points_b",
                          (long long)b.points, "dice", duel->terms.dice, "seed",
                          answer_digits(duel->terms.seed), "forfeits_a", (long long)a.forfeits,
                          "forfeits_b", (long long)b.forfeits));
}

static void print_table(const tournament *duel)
{
    const competitor *players = duel->entrants.players;
    int width = LEAST_NAME_WIDTH;
    os_load_characters();
    for (int i = 0; i < 2; i++)
        if (console_width(players[i].name) > width)
            width = console_width(players[i].name);

    printf(tr("Games: %ju, on paired rolls. Dice each: %d. Seed: %ju.\n"), (uintmax_t)duel->games,
           duel->terms.dice, (uintmax_t)duel->terms.seed);
    printf("%-*s %10s %10s %11s\n", width, tr("Strategy"), tr("Wins"), tr("Share"), tr("Points"));
    for (int i = 0; i < 2; i++) {
        cpz_contest_totals totals = cpz_scoreboard_totals(duel->board, i, !i);
        printf("%s%*s %10ju %9.1f%% %11ju\n", players[i].name,
               width - console_width(players[i].name), "", (uintmax_t)totals.wins,
               100 * (double)totals.wins / (double)totals.games, (uintmax_t)totals.points);
    }
    cpz_rating_pairs pairs = cpz_scoreboard_totals(duel->board, 0, 1).pairs;
    printf(tr("Margin of error of each share: %.1f%% either way, at 95%% confidence.\n"),
           100 * cpz_rating_margin(&pairs));
}

static cli_exit run(const cli_arguments *arguments)
{
    tournament duel = {.entrants.game = &flip_bots,
                       .terms.dice = CPZ_FLIP_DICE,
                       .games_per_pairing = DEFAULT_GAMES};
    cli_exit status = open_duel(&duel, arguments);
    /* One job, since Flip's luck runs on from game to game. */
    os_hold_interrupts();
    if (status == CLI_DONE)
        status = round_robin_play(&duel, NULL, 1);
    os_release_interrupts();
    if (status == CLI_DONE && cli_given(arguments, "json")) {
        tournament_print_forfeits(stderr, &duel);
        status = print_json(&duel);
    } else if (status == CLI_DONE) {
        print_table(&duel);
        tournament_print_forfeits(stdout, &duel);
    }
    tournament_free(&duel);
    return status;
}

static const cli_option options[] = {
    {"games", "N", TR_LATER("how many games to play (default: 1000)"), 0},
    {"dice", "N", TR_LATER("the dice that each player rolls, 1 to 5 (default: 5)"), 0},
    {"seed", "S", TR_LATER("repeat the duel of this seed"), 0},
    MOVE_TIME_OPTION,
    UNCONFINED_OPTION,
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
             "Python bots run in a sandbox, and commands with your own rights. The manual\n"
             "(bots.md) says how to write a bot.\n"
             "\n"
             "Examples:\n"
             "  flip duel level5 greedy\n"
             "  flip duel mybot.py level2 --games 10000 --seed 7 --json\n"),
    run,
};
