#include "console/commands.h"

#include "console/game.h"
#include "play/menu.h"
#include "play/transfer.h"

static cli_exit play(const cli_arguments *arguments)
{
    play_table table = {.game = &guerra_game, .opening = cli_text(arguments, "deck")};
    cli_exit status = play_check_opening(&table, "--deck");
    return status == CLI_DONE ? play_run(&table, arguments, (const play_extra[]){{0}}) : status;
}

static const cli_option play_options[] = {
    {"level", "N",
     TR_LATER("start at once, against the computer: 1 (middle), 2 (highest) or 3 (champion)"), 0},
    {"deck", TR_LATER("DECK"), TR_LATER("play this deal: all 52 cards joined, top first"), 0},
    PLAY_MENU_OPTIONS,
    {0},
};

const cli_command guerra_play_command = {
    .name = "guerra",
    .summary = TR_LATER("Plays Guerra, the card game of War in which you choose your card."),
    .options = play_options,
    .details = TR_LATER("Examples:\n"
                        "  guerra                            the menu, with the rules\n"
                        "  guerra --level 3                  a game against the champion\n"
                        "  guerra --opponent mine.py         a game against your own bot\n"
                        "  guerra --two-players --name Ana --name Luis\n"
                        "  guerra --deck \"$(guerra deck shuffle --seed 7)\"\n"),
    .run = play,
};

static cli_exit print_stats(const cli_arguments *arguments)
{
    (void)arguments;
    return play_print_stats(&guerra_game);
}

const cli_command guerra_stats_command = {
    .name = "stats",
    .summary = TR_LATER("Shows your wins, losses and draws against each level."),
    .details = TR_LATER("Examples:\n"
                        "  guerra stats\n"),
    .run = print_stats,
};

static cli_exit export_profile(const cli_arguments *arguments)
{
    return play_export(&guerra_game, arguments);
}

const cli_command guerra_export_command = {
    .name = "export",
    .operands = TR_LATER("FILE"),
    .summary = TR_LATER("Writes your record and saved games to a file, to take elsewhere."),
    .details = TR_LATER("Examples:\n"
                        "  guerra export mine.profile\n"),
    .run = export_profile,
};

static cli_exit import_profile(const cli_arguments *arguments)
{
    return play_import(&guerra_game, arguments);
}

const cli_command guerra_import_command = {
    .name = "import",
    .operands = TR_LATER("FILE"),
    .summary = TR_LATER("Merges in such a file, from the page, another computer or release 1."),
    .details = TR_LATER("Examples:\n"
                        "  guerra import mine.profile\n"),
    .run = import_profile,
};
