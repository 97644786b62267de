#include "class/command.h"

#include "class/intake.h"
#include "class/pages.h"
#include "class/summary.h"
#include "os/interrupt.h"
#include "tournament/report.h"
#include "tournament/terms.h"

#include <stdlib.h>

#define DEFAULT_FOLDER "guerra-report"

enum {
    DEFAULT_GAMES = 200
};

static void choose_confinement(launcher *tools, bool is_wanted)
{
    if (is_wanted && tools->sandbox_length == 0)
        cli_message("%s",
                    tr("warning: the students' code is not confined, because bubblewrap (bwrap) is "
                       "missing or does not work here; it can reach your files and the network"));
    while (!is_wanted && tools->sandbox_length > 0)
        free(tools->sandbox[--tools->sandbox_length]);
}

static cli_exit play(classroom *room, const cli_arguments *arguments)
{
    intake files = {0};
    os_hold_interrupts();
    cli_exit status = intake_open(&files, room);
    if (status == CLI_DONE) {
        choose_confinement(&room->tools, !cli_given(arguments, "unconfined"));
        status = trial_play(room);
    }
    if (status == CLI_DONE)
        status = league_play(room);
    if (status == CLI_DONE)
        status = play_off_play(room);
    if (status == CLI_DONE)
        status = pages_write(room);
    intake_close(&files);
    if (os_interrupted())
        cli_message(tr("stopped; the same command resumes from %s"), room->folder);
    os_release_interrupts();
    return status;
}

static cli_exit report(const classroom *room, const cli_arguments *arguments)
{
    bool for_people = !cli_given(arguments, "json") && !cli_given(arguments, "csv");
    if (for_people)
        summary_print_standings(room);
    summary_print_notes(for_people ? stdout : stderr, room);
    if (cli_given(arguments, "csv"))
        report_csv(stdout, &room->league, room->standings);
    cli_exit status = cli_given(arguments, "json") ? summary_print_json(room) : CLI_DONE;
    return status == CLI_DONE && room->league.entrants.count == 0 ? CLI_NO_ANSWER : status;
}

static cli_exit run_class(const cli_arguments *arguments)
{
    if (arguments->operand_count != 1)
        return cli_usage_error(arguments->command, "%s", tr("name one folder or zip of homework"));
    classroom *room = calloc(1, sizeof *room);
    if (!room)
        return cli_check(CPZ_NO_MEMORY);
    room->source = arguments->operands[0];
    room->folder = cli_given(arguments, "out") ? cli_text(arguments, "out") : DEFAULT_FOLDER;
    room->seed_is_given = cli_given(arguments, "seed");
    room->everyone.game = room->league.entrants.game = &guerra_bots;
    cli_exit status =
        *room->folder
            ? terms_read(&room->league, &room->jobs, DEFAULT_GAMES, arguments)
            : cli_usage_error(arguments->command, "%s", tr("--out takes the name of a folder"));
    if (status == CLI_DONE)
        status = play(room, arguments);
    if (status == CLI_DONE)
        status = report(room, arguments);
    classroom_free(room);
    return status;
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
    {"unconfined", NULL, TR_LATER("run the students' code without bubblewrap"), 0},
    {"json", NULL, TR_LATER("print the standings, and who was left out, as JSON"), 0},
    {"csv", NULL, TR_LATER("print the standings as CSV"), 0},
    {0},
};

const cli_command guerra_class_command = {
    "class",
    TR_LATER("SOURCE"),
    TR_LATER("Finds the best computer player in a class's homework, and writes a report."),
    options,
    TR_LATER("SOURCE is a folder or a zip, as it was downloaded. It is never changed. Each\n"
             "student's computer player is found without running their game. The report is\n"
             "DIR/index.html, with a page for each student in DIR/students.\n"
             "\n"
             "Examples:\n"
             "  guerra class homework.zip\n"
             "  guerra class homework/ --out report --games 1000 --lang es\n"),
    run_class,
};
