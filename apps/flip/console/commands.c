#include "console/commands.h"

#include "console/game.h"
#include "console/lessons.h"
#include "play/menu.h"
#include "play/transfer.h"
#include "remote/commands.h"

static console_phrase word_terms(const play_table *table)
{
    console_phrase dice =
        console_phrase_of(tr_plural("%d die", "%d dice", table->dice), table->dice);
    return table->target == 1
               ? console_phrase_of(tr("a single game, with %s"), dice.text)
               : console_phrase_of(tr("to %d points, with %s"), table->target, dice.text);
}

static console_reply choose_terms(play_table *table, const char *name)
{
    (void)name;
    static const int targets[] = {1, 15, CPZ_FLIP_TARGET};
    const char *lengths[] = {tr("A single game"), tr("To 15 points: a few games"),
                             tr("To 50 points: the full match")};
    const char *dice[] = {tr("One die"), tr("Two dice"), tr("Three dice: a quick game"),
                          tr("Four dice"), tr("Five dice: the full game")};
    int length = (table->target > targets[0]) + (table->target > targets[1]);
    int count = table->dice - 1;
    console_reply reply = console_choose(
        table->ui, &length,
        &(console_choices){tr("Match"), tr("How long should it be?"), lengths, 3, NULL});
    if (reply == CONSOLE_OK)
        reply = console_choose(
            table->ui, &count,
            &(console_choices){tr("Match"), tr("How many dice each?"), dice, CPZ_FLIP_DICE, NULL});
    if (reply == CONSOLE_OK) {
        cpz_profile_settings settings = cpz_profile_get_settings(table->store->profile);
        settings.target = table->target = targets[length];
        settings.dice = table->dice = count + 1;
        play_store_settings(table->store, &settings);
    }
    return reply;
}

static console_phrase word_coach(const play_table *table)
{
    return console_phrase_of("%s",
                             table->coach ? tr("on (warns before you lose a win)") : tr("off"));
}

static console_reply switch_coach(play_table *table, const char *name)
{
    (void)name;
    cpz_profile_settings settings = cpz_profile_get_settings(table->store->profile);
    settings.coach = table->coach = !table->coach;
    play_store_settings(table->store, &settings);
    return CONSOLE_OK;
}

static cli_exit play(const cli_arguments *arguments)
{
    static const play_extra extras[] = {
        {0, TR_LATER("Host a match over the network"), NULL, flip_host_from_menu},
        {0, TR_LATER("Join a match over the network"), NULL, flip_join_from_menu},
        {'m', TR_LATER("Match: "), word_terms, choose_terms},
        {'c', TR_LATER("Coach: "), word_coach, switch_coach},
        {'p', TR_LATER("Puzzles: find the winning move"), NULL, flip_puzzles_from_menu},
        {PLAY_NEWCOMER_KEY, TR_LATER("A short guided game"), NULL, flip_guide_first_game},
        {0}};
    play_table table = {.game = &flip_game,
                        .dice = CPZ_FLIP_DICE,
                        .coach = cli_given(arguments, "coach"),
                        .opening = cli_text(arguments, "position")};
    table.target = table.opening ? 1 : CPZ_FLIP_TARGET;
    if (!cli_integer(arguments, "dice", 1, CPZ_FLIP_DICE, &table.dice) ||
        !cli_integer(arguments, "target", 1, FLIP_MAX_TARGET, &table.target))
        return CLI_FAILED;
    cli_exit status = play_check_opening(&table, "--position");
    return status == CLI_DONE ? play_run(&table, arguments, extras) : status;
}

static const cli_option play_options[] = {
    {"level", "N",
     TR_LATER("start at once, against the computer: 1 (beginner) to 5 (perfect), or auto, which "
              "follows you"),
     0},
    {"coach", NULL, TR_LATER("warn before a move that throws a win away"), 0},
    {"position", TR_LATER("POSITION"),
     TR_LATER("play one game from this position, written as for flip analyze"), 0},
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
                        "  flip --level auto --coach         learn as you play\n"
                        "  flip --opponent mine.py           a match against your own bot\n"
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

static cli_exit export_profile(const cli_arguments *arguments)
{
    return play_export(&flip_game, arguments);
}

const cli_command flip_export_command = {
    .name = "export",
    .operands = TR_LATER("FILE"),
    .summary = TR_LATER("Writes your record and saved games to a file, to take elsewhere."),
    .details = TR_LATER("Examples:\n"
                        "  flip export mine.profile\n"),
    .run = export_profile,
};

static cli_exit import_profile(const cli_arguments *arguments)
{
    return play_import(&flip_game, arguments);
}

const cli_command flip_import_command = {
    .name = "import",
    .operands = TR_LATER("FILE"),
    .summary = TR_LATER("Merges in such a file, from the page, another computer or release 1."),
    .details = TR_LATER("Examples:\n"
                        "  flip import mine.profile\n"),
    .run = import_profile,
};
