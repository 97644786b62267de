#include "cli/json.h"
#include "cli/progress.h"
#include "commands/commands.h"

#include <cardpuzzle/flip_strategy.h>
#include <cardpuzzle/rating.h>

#include <string.h>

enum {
    DEFAULT_GAMES = 1000,
    MAX_GAMES = 1000000000
};

typedef struct duel {
    char **names;
    uint64_t games;
    uint64_t seed;
    int dice;
    cpz_flip_duel_result result;
} duel;

static bool is_a_player(const char *name)
{
    for (size_t i = 0; cpz_flip_player_name(i); i++)
        if (strcmp(name, cpz_flip_player_name(i)) == 0)
            return true;
    return false;
}

static cli_exit read_terms(duel *terms, const cli_arguments *arguments)
{
    *terms = (duel){.names = arguments->operands, .games = DEFAULT_GAMES, .dice = CPZ_FLIP_DICE};
    if (arguments->operand_count != 2)
        return cli_usage_error(arguments->command,
                               tr("name two strategies: random, greedy, or level1 to level5"));
    for (int i = 0; i < 2; i++)
        if (!is_a_player(terms->names[i]))
            return cli_usage_error(
                arguments->command,
                tr("unknown strategy '%s': choose random, greedy, or level1 to level5"),
                terms->names[i]);
    bool understood = cli_number(arguments, "games", 1, MAX_GAMES, &terms->games) &&
                      cli_integer(arguments, "dice", 1, CPZ_FLIP_DICE, &terms->dice) &&
                      cli_seed(arguments, &terms->seed) &&
                      (!cli_given(arguments, "json") || cli_json_require());
    return understood ? CLI_DONE : CLI_FAILED;
}

static cli_exit fight(duel *terms)
{
    /* A player that meets itself takes both seats, so there is never a second solver. */
    bool meets_itself = strcmp(terms->names[0], terms->names[1]) == 0;
    cpz_flip_player *players[2] = {NULL, NULL};
    cpz_error error;
    cpz_status status = cpz_flip_player_create(&players[0], terms->names[0], NULL);
    if (status == CPZ_OK && !meets_itself)
        status = cpz_flip_player_create(&players[1], terms->names[1], NULL);
    if (status == CPZ_OK) {
        const cpz_flip_strategy strategies[2] = {cpz_flip_player_strategy(players[0]),
                                                 cpz_flip_player_strategy(players[!meets_itself])};
        cli_progress progress = cli_progress_start(tr("games played"));
        cpz_options watched = CPZ_OPTIONS_INIT;
        watched.progress = cli_progress_update;
        watched.progress_context = &progress;
        status = cpz_flip_duel(&terms->result, strategies, terms->seed, terms->dice, terms->games,
                               &watched, &error);
        cli_progress_erase();
    }
    cpz_flip_player_destroy(players[0]);
    cpz_flip_player_destroy(players[1]);
    return status == CPZ_OK ? CLI_DONE : cli_report(NULL, status, &error);
}

static cli_exit print_json(const duel *fought)
{
    const cpz_flip_duel_result *result = &fought->result;
    char seed[sizeof "18446744073709551615"];
    snprintf(seed, sizeof seed, "%ju", (uintmax_t)fought->seed);
    return cli_json_print(
        stdout,
        cli_json_pack("{s:s, s:s, s:I, s:I, s:I, s:I, s:I, s:i, s:s}", "a", fought->names[0], "b",
                      fought->names[1], "games", (long long)fought->games, "wins_a",
                      (long long)result->wins[0], "wins_b", (long long)result->wins[1], "points_a",
                      (long long)result->points[0], "points_b", (long long)result->points[1],
                      "dice", fought->dice, "seed", seed));
}

static void print_table(const duel *fought)
{
    printf(tr("Games: %ju, on paired rolls. Dice each: %d. Seed: %ju.\n"), (uintmax_t)fought->games,
           fought->dice, (uintmax_t)fought->seed);
    printf("%-10s %10s %10s %11s\n", tr("Strategy"), tr("Wins"), tr("Share"), tr("Points"));
    for (int i = 0; i < 2; i++)
        printf("%-10s %10ju %9.1f%% %11ju\n", fought->names[i], (uintmax_t)fought->result.wins[i],
               100 * (double)fought->result.wins[i] / (double)fought->games,
               (uintmax_t)fought->result.points[i]);
    const uint64_t *sweeps = fought->result.sweeps;
    cpz_rating_pairs rolls = {{sweeps[1], 0, fought->games / 2 - sweeps[0] - sweeps[1], 0, sweeps[0]}};
        printf(tr("Margin of error of each share: %.1f%% either way, at 95%% confidence.\n"),
               100 * cpz_rating_margin(&rolls));
}

static cli_exit run(const cli_arguments *arguments)
{
    duel terms;
    cli_exit outcome = read_terms(&terms, arguments);
    if (outcome == CLI_DONE)
        outcome = fight(&terms);
    if (outcome != CLI_DONE)
        return outcome;
    if (cli_given(arguments, "json"))
        return print_json(&terms);
    print_table(&terms);
    return CLI_DONE;
}

static const cli_option options[] = {
    {"games", "N", TR_LATER("how many games to play (default: 1000)"), 0},
    {"dice", "N", TR_LATER("the dice that each player rolls, 1 to 5 (default: 5)"), 0},
    {"seed", "S", TR_LATER("repeat the duel of this seed"), 0},
    {"json", NULL, TR_LATER("print the result as a JSON object"), 0},
    {0},
};

const cli_command flip_duel_command = {
    "duel",
    "A B",
    TR_LATER("Plays two strategies against each other, each roll from both sides."),
    options,
    TR_LATER("A and B are random, greedy, or level1 (a beginner) to level5 (perfect).\n"
             "\n"
             "Examples:\n"
             "  flip duel level5 greedy\n"
             "  flip duel level3 level2 --games 10000 --seed 7 --json\n"),
    run,
};
