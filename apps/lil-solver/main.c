/* lil-solver: says what Lil holds after each of her turns. */
#include "cli/json.h"
#include "cli/progress.h"
#include "modes.h"

enum {
    DEFAULT_LIMITS_FOR_REASONS = 10 /* short reasons for thousands of rounds take more than one */
};

static cpz_status add_line(void *tracker, const cpz_line *line, cpz_error *error)
{
    return cpz_tracker_add_line(tracker, line, error);
}

/* Writes what the options ask for. `*complete` says whether that is a result worth keeping. */
static cli_exit answer(const lil_job *job, bool *complete, const cli_arguments *arguments,
                       uint64_t limit)
{
    bool json = cli_given(arguments, "json");
    bool explain = cli_given(arguments, "explain");
    bool known = cli_given(arguments, "known");
    bool all = cli_given(arguments, "all");
    cpz_error error;
    cpz_status outcome = lil_finish(job, &error);
    if (outcome == CPZ_OK)
        outcome = cpz_tracker_check(job->tracker, &error);
    if (outcome != CPZ_OK && outcome != CPZ_AMBIGUOUS && outcome != CPZ_NO_ANSWER)
        return lil_report(job, outcome, &error);

    bool answered = outcome == CPZ_OK || (outcome == CPZ_AMBIGUOUS && (known || all));
    cpz_status status = CPZ_OK;
    if (json)
        status = lil_print_json(job);
    else if (explain)
        status = lil_print_verdicts(job);
    if (status == CPZ_OK && answered && !json && (known || !explain))
        status = all ? lil_print_threads(job, limit) : lil_print_hands(job);
    if (status != CPZ_OK)
        return lil_report_failure(job->name, status, NULL);
    *complete = answered || json || explain;
    if (answered)
        return CLI_DONE;
    cli_exit result = lil_report(job, outcome, &error);
    if (result == CLI_NO_ANSWER && outcome == CPZ_AMBIGUOUS)
        cli_message("%s",
                    tr("--known prints the cards that she surely holds, and --all every answer"));
    else if (result == CLI_NO_ANSWER && !explain && !json &&
             cpz_tracker_signal_count(job->tracker) > 0)
        cli_message("%s", tr("--explain says why each signal fails"));
    return result;
}

static cli_exit solve(cpz_tracker *tracker, lil_meter *meter, const cli_arguments *arguments,
                      uint64_t limit)
{
    bool plain = !cli_given(arguments, "json") && !cli_given(arguments, "explain") &&
                 !cli_given(arguments, "known") && !cli_given(arguments, "all");
    cli_solver_files files;
    cli_exit status =
        cli_solver_files_open(&files, arguments, plain ? CLI_TO_OUTPUT_TXT : CLI_TO_STANDARD_OUTPUT,
                              CPZ_TRACKER_MAX_LINE_LENGTH);
    if (status != CLI_DONE)
        return status;
    bool complete = false;
    status = cli_input_read_all(&files.input, add_line, tracker);
    if (status == CLI_DONE)
        status = answer(&(lil_job){tracker, files.input.name, files.output, meter,
                                   cli_given(arguments, "as-written")},
                        &complete, arguments, limit);
    return cli_solver_files_close(&files, complete, status);
}

static cli_exit follow(cpz_tracker *tracker, lil_meter *meter, const cli_arguments *arguments)
{
    if (arguments->operand_count > 1)
        return cli_usage_error(arguments->command, tr("--follow reads one log"));
    cli_input input;
    cli_exit status =
        cli_input_open(&input, arguments->operand_count ? arguments->operands[0] : "-",
                       CPZ_TRACKER_MAX_LINE_LENGTH);
    if (status != CLI_DONE)
        return status;
    status = lil_follow(
        &(lil_job){tracker, input.name, stdout, meter, cli_given(arguments, "as-written")}, &input);
    cli_input_close(&input);
    return status;
}

static cli_exit check_options(const cli_arguments *arguments)
{
    static const char *const needs[][2] = {
        {"limit", "all"}, {"seed", "generate"}, {"rounds", "generate"}, {"fakes", "generate"}};
    /* Each of the first three stands alone; the others combine. */
    static const char *const modes[] = {"generate", "follow", "all", "explain", "known", "json"};
    const cli_command *command = arguments->command;
    for (size_t i = 0; i < sizeof needs / sizeof *needs; i++) {
        if (cli_given(arguments, needs[i][0]) && !cli_given(arguments, needs[i][1]))
            return cli_usage_error(command, tr("--%s needs --%s"), needs[i][0], needs[i][1]);
    }
    const char *clash = tr("--%s cannot be used with --%s");
    for (size_t i = 0; i < 3; i++) {
        for (size_t j = i + 1; j < sizeof modes / sizeof *modes; j++) {
            if (cli_given(arguments, modes[i]) && cli_given(arguments, modes[j]))
                return cli_usage_error(command, clash, modes[i], modes[j]);
        }
    }
    if (cli_given(arguments, "follow") && cli_given(arguments, "output"))
        return cli_usage_error(command, clash, "follow", "output");
    return !cli_given(arguments, "json") || cli_json_require() ? CLI_DONE : CLI_FAILED;
}

static cli_exit run(const cli_arguments *arguments)
{
    cli_progress progress = cli_progress_start(tr("steps searched"));
    lil_meter meter = {.limit = CPZ_TRACKER_DEFAULT_STEPS};
    uint64_t limit = UINT64_MAX;
    if (check_options(arguments) != CLI_DONE ||
        !cli_number(arguments, "max-steps", 1, UINT64_MAX, &meter.limit) ||
        !cli_number(arguments, "limit", 1, UINT64_MAX, &limit))
        return CLI_FAILED;
    /* Output that comes bit by bit shows the progress itself. */
    if (!cli_given(arguments, "follow") && !cli_given(arguments, "all") &&
        !cli_given(arguments, "explain"))
        meter.progress = &progress;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = meter.limit;
    options.max_memory = (uint64_t)LIL_MEMORY_GIBIBYTES << 30;
    options.progress = lil_meter_update;
    options.progress_context = &meter;
    if (!cli_given(arguments, "max-steps") &&
        (cli_given(arguments, "explain") || cli_given(arguments, "json")))
        meter.limit *= DEFAULT_LIMITS_FOR_REASONS;
    if (cli_given(arguments, "generate"))
        return lil_generate(arguments, &options);

    cpz_tracker *tracker;
    cpz_status created = cpz_tracker_create(&tracker, &options);
    if (created != CPZ_OK)
        return cli_report(NULL, created, NULL);
    cli_exit status = cli_given(arguments, "follow") ? follow(tracker, &meter, arguments)
                                                     : solve(tracker, &meter, arguments, limit);
    cpz_tracker_destroy(tracker);
    return status;
}

static const cli_option options[] = {
    CLI_OUTPUT_OPTION,
    {"explain", NULL, TR_LATER("say whether each signal is true, possible or fake, and why"), 0},
    {"known", NULL, TR_LATER("print the cards that Lil surely holds, and ?? for the others"), 0},
    {"all", NULL, TR_LATER("print every answer, with the signals that lead to it"), 0},
    {"limit", "N", TR_LATER("with --all, stop after N answers"), 0},
    {"json", NULL, TR_LATER("print the status, hands and verdicts as one JSON object"), 0},
    {"follow", NULL, TR_LATER("read a game as it goes on, and say what each turn shows"), 0},
    {"as-written", NULL, TR_LATER("solve a log that seems to have lost a card of Lil's"), 0},
    {"generate", NULL, TR_LATER("print a new puzzle that has exactly one answer"), 0},
    {"seed", "S", TR_LATER("with --generate, make the same puzzle again"), 0},
    {"rounds", "N", TR_LATER("with --generate, the rounds to play (default 5, at most 10000)"), 0},
    {"fakes", "K", TR_LATER("with --generate, the fakes in each turn (default 2, at most 25)"), 0},
    {"max-steps", "N", TR_LATER("give up after N steps of search (default 500000000)"), 0},
    {NULL, NULL, NULL, 0}};

static const cli_command command = {
    "lil-solver",
    TR_LATER("[FILE]"),
    TR_LATER("Works out Lil's cards from the log of a game with true and fake signals."),
    options,
    TR_LATER("The log has a line for each turn of Shady, Rocky, Danny and Lil; ?? is a card\n"
             "that Rocky could not see. Lil signals (*) her hidden cards to him, and their\n"
             "opponents add fake signals. Here she draws a card and passes one to Danny:\n"
             "  Lil +?? -??:Danny\n"
             "  * +QS -JC:Danny\n"
             "  * +7H -JC:Danny\n"
             "The answer is her hand as dealt and after each of her turns, a line each.\n"
             "\n"
             "With no FILE it reads input.txt and writes output.txt; - is standard input.\n"
             "Exit status: 0 answered; 1 no answer, or more than one; 2 wrong usage or input;\n"
             "3 a limit was reached.\n"
             "\n"
             "Examples:\n"
             "  lil-solver --generate -o game.log\n"
             "  lil-solver game.log\n"
             "  lil-solver --explain game.log\n"),
    run};

int main(int argc, char **argv)
{
    static const cli_command *const commands[] = {&command, NULL};
    return cli_main(argc, argv, commands, cli_catalogue);
}
