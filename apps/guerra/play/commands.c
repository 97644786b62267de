#include "play/commands.h"

#include "play/lobby.h"
#include "play/table.h"

static cli_exit play(const cli_arguments *arguments)
{
    guerra_table table;
    cpz_error error;
    guerra_table_init(&table);
    table.given_deal = cli_text(arguments, "deck");
    cpz_status status =
        table.given_deal ? guerra_game.set_up(&table, table.given_deal, &error) : CPZ_OK;
    cli_exit outcome = status == CPZ_OK ? console_lobby_run(&table.session, arguments, NULL)
                                        : cli_report("--deck", status, &error);
    guerra_table_release(&table);
    return outcome;
}

static const cli_option play_options[] = {
    {"level", "N",
     TR_LATER("start at once, against the computer: 1 (middle), 2 (highest) or 3 (champion)"), 0},
    {"deck", TR_LATER("DECK"), TR_LATER("play this deal: all 52 cards joined, top first"), 0},
    CONSOLE_LOBBY_OPTIONS,
    {0},
};

const cli_command guerra_play_command = {
    .name = "guerra",
    .summary = TR_LATER("Plays Guerra, the card game of War in which you choose your card."),
    .options = play_options,
    .details = TR_LATER("Examples:\n"
                        "  guerra                            the menu, with the rules\n"
                        "  guerra --level 3                  a game against the champion\n"
                        "  guerra --two-players --name Ana --name Luis\n"
                        "  guerra --deck \"$(guerra deck shuffle --seed 7)\"\n"),
    .run = play,
};

static cli_exit print_stats(const cli_arguments *arguments)
{
    (void)arguments;
    guerra_table table;
    guerra_table_init(&table);
    cli_exit status = console_lobby_print_stats(&table.session);
    guerra_table_release(&table);
    return status;
}

const cli_command guerra_stats_command = {
    .name = "stats",
    .summary = TR_LATER("Shows your wins, losses and draws against each level."),
    .details = TR_LATER("Examples:\n"
                        "  guerra stats\n"),
    .run = print_stats,
};
