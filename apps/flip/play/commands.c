#include "play/commands.h"

#include "play/lobby.h"
#include "play/table.h"
#include "remote/commands.h"

static void host(void *context, const char *name)
{
    const flip_table *table = context;
    flip_host_from_menu(table->session.ui, &(flip_wishes){name, table->dice, table->target});
}

static void join(void *context, const char *name)
{
    const flip_table *table = context;
    flip_join_from_menu(table->session.ui, &(flip_wishes){name, table->dice, table->target});
}

static cli_exit play(const cli_arguments *arguments)
{
    static const console_extra extras[] = {{TR_LATER("Host a match over the network"), host},
                                           {TR_LATER("Join a match over the network"), join},
                                           {0}};
    int dice = CPZ_FLIP_DICE;
    int target = CPZ_FLIP_TARGET;
    if (!cli_integer(arguments, "dice", 1, CPZ_FLIP_DICE, &dice) ||
        !cli_integer(arguments, "target", 1, FLIP_MAX_TARGET, &target))
        return CLI_FAILED;
    flip_table table;
    flip_table_init(&table, dice, target);
    cli_exit status = console_lobby_run(&table.session, arguments, extras);
    flip_table_release(&table);
    return status;
}

static const cli_option play_options[] = {
    {"level", "N", TR_LATER("start at once, against the computer: 1 (beginner) to 5 (perfect)"), 0},
    {"target", TR_LATER("POINTS"),
     TR_LATER("the points that win a match, up to 1000 (default: 50)"), 0},
    {"dice", "N", TR_LATER("the dice that each player rolls, 1 to 5 (default: 5)"), 0},
    CONSOLE_LOBBY_OPTIONS,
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
    flip_table table;
    flip_table_init(&table, CPZ_FLIP_DICE, CPZ_FLIP_TARGET);
    cli_exit status = console_lobby_print_stats(&table.session);
    flip_table_release(&table);
    return status;
}

const cli_command flip_stats_command = {
    .name = "stats",
    .summary = TR_LATER("Shows your wins and losses against each level."),
    .details = TR_LATER("Examples:\n"
                        "  flip stats\n"),
    .run = print_stats,
};
