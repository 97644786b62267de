/* The work is done in Python, by apps/python/cardpuzzle/classroom. */
#include "class/command.h"

#include "bots/python.h"
#include "bots/round_robin.h"
#include "os/system.h"

#include <stdio.h>

enum {
    NUMBER_SIZE = sizeof "18446744073709551615"
};

/* Empty if the option was not given, since a report that is resumed keeps its own. */
static const char *term(char text[NUMBER_SIZE], const cli_arguments *arguments, const char *option,
                        uint64_t value)
{
    snprintf(text, NUMBER_SIZE, "%ju", (uintmax_t)value);
    return cli_given(arguments, option) ? text : "";
}

static cli_exit run_class(const cli_arguments *arguments)
{
    uint64_t seed = 0;
    uint64_t games = 0;
    int move_time = 0;
    int jobs = os_core_count() < MAX_JOBS ? os_core_count() : MAX_JOBS;
    const char *out = cli_given(arguments, "out") ? cli_text(arguments, "out") : "guerra-report";
    bool is_json = cli_given(arguments, "json");
    bool is_csv = cli_given(arguments, "csv");
    if (arguments->operand_count != 1 || !*arguments->operands[0])
        return cli_usage_error(arguments->command, "%s", tr("name one folder or zip of homework"));
    if (!*out)
        return cli_usage_error(arguments->command, "%s", tr("--out takes the name of a folder"));
    if (is_json && is_csv)
        return cli_usage_error(arguments->command, "%s", tr("give --json or --csv, not both"));
    if (!cli_number(arguments, "games", 1, MAX_GAMES, &games) ||
        !cli_number(arguments, "seed", 0, UINT64_MAX, &seed) ||
        !cli_integer(arguments, "jobs", 1, MAX_JOBS, &jobs) ||
        !cli_integer(arguments, "move-time", 1, MAX_MOVE_TIME, &move_time))
        return CLI_FAILED;

    char numbers[4][NUMBER_SIZE];
    snprintf(numbers[0], NUMBER_SIZE, "%d", jobs);
    const char *data = is_json ? "json" : "csv";
    const char *const words[] = {"classroom.command",
                                 arguments->operands[0],
                                 out,
                                 is_json || is_csv ? data : "text",
                                 numbers[0],
                                 term(numbers[1], arguments, "seed", seed),
                                 term(numbers[2], arguments, "games", games + games % 2),
                                 term(numbers[3], arguments, "move-time", (uint64_t)move_time),
                                 NULL};
    return python_run_command(words, cli_given(arguments, "unconfined"),
                              tr("Or open guerra-class.html, which does the same job in a browser, "
                                 "with its own sandbox. It comes in the zips, or from ./run web."));
}

static const cli_option options[] = {
    {"out", TR_LATER("DIR"),
     TR_LATER("write the report in DIR, and resume from it (default: guerra-report)"), 0},
    {"games", "N", TR_LATER("games for each pairing, rounded up to even (default: 200)"), 0},
    {"seed", "S", TR_LATER("repeat the deals of an earlier tournament"), 0},
    {"jobs", "N", TR_LATER("games played at once (default: one for each core)"), 0},
    {"move-time", "MS",
     TR_LATER("milliseconds for a move; the average must stay under 1/200 of it (default: 1000)"),
     0},
    {"unconfined", NULL, TR_LATER("run the students' code with no sandbox"), 0},
    {"json", NULL, TR_LATER("print the standings and each student's checks as JSON"), 0},
    {"csv", NULL, TR_LATER("print the standings as CSV"), 0},
    {0},
};

const cli_command guerra_class_command = {
    "class",
    TR_LATER("SOURCE"),
    TR_LATER("Checks a class's homework, and finds its best computer player."),
    options,
    TR_LATER("SOURCE is a folder or a zip, as it was downloaded. It is never changed. Each\n"
             "student's game is run in a sandbox, and watched. The report is DIR/index.html,\n"
             "with the checks in DIR/marks.csv and each student's page in DIR/students.\n"
             "To correct a guess, edit DIR/roster.csv and run the same command again.\n"
             "\n"
             "Examples:\n"
             "  guerra class homework.zip\n"
             "  guerra class homework/ --out report --games 1000 --lang es\n"),
    run_class,
};
