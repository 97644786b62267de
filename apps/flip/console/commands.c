#include "console/commands.h"

#include "console/game.h"
#include "play/menu.h"
#include "remote/commands.h"

static cli_exit play(const cli_arguments *arguments)
{
    static const play_extra extras[] = {
        {TR_LATER("Host a match over the network"), flip_host_from_menu},
        {TR_LATER("Join a match over the network"), flip_join_from_menu},
        {0}};
    play_table table = {.game = &flip_game, .dice = CPZ_FLIP_DICE, .target = CPZ_FLIP_TARGET};
    if (!cli_integer(arguments, "dice", 1, CPZ_FLIP_DICE, &table.dice) ||
        !cli_integer(arguments, "target", 1, FLIP_MAX_TARGET, &table.target))
        return CLI_FAILED;
    return play_run(&table, arguments, extras);
}

static const cli_option play_options[] = {
    {"level", "N", TR_LATER("start at once, against the computer: 1 (beginner) to 5 (perfect)"), 0},
    {"target", TR_LATER("POINTS"),
     TR_LATER("the points that win a match, up to 1000 (default: 50)"), 0},
    {"dice", "N", TR_LATER("the dice that each player rolls, 1 to 5 (default: 5)"), 0},
    PLAY_MENU_OPTIONS,
    {0},
};

const cli_command flip_play_command = {
    .name = "flip",
    .summary = TR_LATER("Plays Flip, a dice game for two by James Ernest (Cheapass Games)."),
    .options = play_options,
    .details = TR_LATER("Examples:\n"
                        "  flip                              the menu, with the rules\n"
                        "  flip --level 1 --dice 3           a short, gentle first match\n"
                        "  flip --two-players --name Ana --name Luis\n"),
    .run = play,
};

static cli_exit print_stats(const cli_arguments *arguments)
{
    (void)arguments;
    return play_print_stats(&flip_game);
}

const cli_command flip_stats_command = {
    .name = "stats",
    .summary = TR_LATER("Shows your wins and losses against each level."),
    .details = TR_LATER("Examples:\n"
                        "  flip stats\n"),
    .run = print_stats,
};
