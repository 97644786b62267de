/* pwrecover: lists the passwords that fit some samples, or the orders that fit some pairs, or
 * answers a question about them. */
#include "tasks.h"

static cli_exit run_task(pw_job *job)
{
    static cli_exit (*const tasks[])(pw_job *) = {
        [PW_LIST] = pw_list,         [PW_SLICE] = pw_list, [PW_COUNT] = pw_count,
        [PW_ESTIMATE] = pw_estimate, [PW_RANK] = pw_rank,  [PW_SAMPLE] = pw_sample,
        [PW_STATS] = pw_stats,       [PW_DOT] = pw_dot};
    pw_task task = job->request.task;
    bool needs_answer =
        task != PW_LIST && task != PW_SLICE && task != PW_COUNT && task != PW_ESTIMATE;
    return needs_answer && !job->has_answers ? CLI_NO_ANSWER : tasks[task](job);
}

static cli_exit run(const cli_arguments *arguments)
{
    pw_job job = {0};
    if (!pw_request_read(&job.request, arguments))
        return CLI_FAILED;
    cli_exit status = cli_solver_files_open(
        &job.files, arguments,
        job.request.task == PW_LIST ? CLI_TO_OUTPUT_TXT : CLI_TO_STANDARD_OUTPUT,
        job.request.has_pairs ? (size_t)CPZ_ORDER_MAX_LINE_LENGTH : CPZ_PASSWORD_MAX_LINE_LENGTH);
    if (status != CLI_DONE)
        return status;
    pw_job_start(&job);
    status = pw_load(&job);
    if (status == CLI_DONE)
        status = run_task(&job);
    pw_job_end(&job);
    return cli_solver_files_close(&job.files, status == CLI_DONE, status);
}

static const cli_command command = {
    "pwrecover",
    TR_LATER("[FILE]"),
    TR_LATER("List the passwords that fit some samples, or the orders that fit some pairs."),
    pw_options,
    TR_LATER("A sample is three of a password's characters in their order, with or without\n"
             "others between them: 319 is a sample of 31890. Write one sample a line.\n"
             "A password has up to 62 characters from 0-9, A-Z and a-z, all different.\n"
             "FILE may be - for standard input. With no FILE, the samples are in input.txt,\n"
             "and the list goes to output.txt.\n"
             "\n"
             "With --pairs, FILE says which items come before which. --from names its format:\n"
             "  tsort          mix bake            words, two at a time\n"
             "  table          \"mix dough\",bake    two cells, as a spreadsheet saves them\n"
             "  headed-table   from,to             the same, under a row of headings\n"
             "  arrows         mix -> bake -> eat  a chain, split by ->, → or <\n"
             "  needs          bake: mix heat      an item, then all that comes before it\n"
             "  matrix         0 1 0               a 1 in row i, column j puts i before j\n"
             "\n"
             "Examples:\n"
             "  pwrecover samples.txt                       every password\n"
             "  pwrecover --count samples.txt               how many there are\n"
             "  pwrecover --skip 10 --limit 5 samples.txt   the 11th to the 15th\n"
             "  pwrecover --stats samples.txt               what is known so far\n"
             "  pwrecover --repeats samples.txt             passwords such as banana\n"
             "  pwrecover --pairs --limit 1 steps.txt       one order of some named steps\n"
             "  pwrecover --pairs --sample 1 steps.csv      a random one\n"
             "\n"
             "Exit status: 0 done, even if no password fits; 1 the question needs an answer\n"
             "that fits and has none, or the pairs make a cycle; 2 wrong usage, bad input, or\n"
             "a file could not be read or written; 3 a limit was reached.\n"),
    run,
};

int main(int argc, char **argv)
{
    return cli_main(argc, argv, (const cli_command *const[]){&command, NULL}, cli_catalogue);
}
