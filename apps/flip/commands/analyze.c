#include "cli/input.h"
#include "cli/json.h"
#include "commands/commands.h"
#include "commands/explanation.h"
#include "json/flip.h"

#include <string.h>

enum {
    MAX_LINE_LENGTH = 4096
};

typedef struct analyst {
    cpz_flip_solver *solver;
    bool as_json;
    bool has_printed;
    cli_exit failure; /* the first: a wrong position does not stop those after it */
} analyst;

static void note(analyst *work, cli_exit outcome)
{
    if (work->failure == CLI_DONE)
        work->failure = outcome;
}

static void analyze_line(analyst *work, const char *source, const cpz_line *line)
{
    cpz_flip_position position;
    cpz_flip_analysis analysis;
    cpz_error error;
    cpz_status status = cpz_flip_position_parse(&position, line->text, line->length, &error);
    if (status == CPZ_OK)
        status = cpz_flip_solver_analyze(work->solver, &analysis, &position);
    if (status == CPZ_OK && work->as_json) {
        note(work, cli_json_print(stdout, answer_flip_analysis(&position, &analysis)));
    } else if (status == CPZ_OK) {
        if (work->has_printed)
            putchar('\n');
        work->has_printed = true;
        status = flip_explain(work->solver, &position, &analysis);
    }
    error.line = line->number;
    if (status != CPZ_OK)
        note(work, cli_report(source, status, &error));
}

static void analyze_standard_input(analyst *work)
{
    cli_input input;
    cli_exit opened = cli_input_open(&input, "-", MAX_LINE_LENGTH);
    note(work, opened);
    /* Each answer goes out at once, so that another program can hold a dialogue. */
    while (opened == CLI_DONE && cli_flush()) {
        cpz_line line;
        cli_read outcome = cli_input_read(&input, &line);
        if (outcome != CLI_READ_LINE) { /* what is not text may never end */
            note(work, input.failure);
            break;
        }
        if (!cpz_line_is_idle(&line))
            analyze_line(work, input.name, &line);
    }
    cli_input_close(&input);
}

static cli_exit analyze(const cli_arguments *arguments)
{
    analyst work = {.as_json = cli_given(arguments, "json")};
    if (arguments->operand_count == 0)
        return cli_usage_error(arguments->command,
                               tr("name a position, or - to read them from standard input"));
    if (work.as_json && !cli_json_require())
        return CLI_FAILED;
    cpz_status status = cpz_flip_solver_create(&work.solver, NULL);
    if (status != CPZ_OK)
        return cli_report(NULL, status, NULL);
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        char source[CLI_CAUSE_SIZE];
        snprintf(source, sizeof source, tr("position %d"), i + 1);
        if (strcmp(operand, "-") == 0)
            analyze_standard_input(&work);
        else
            analyze_line(&work, source, &(cpz_line){operand, strlen(operand), 0});
    }
    cpz_flip_solver_destroy(work.solver);
    return work.failure;
}

static const cli_option options[] = {
    {"json", NULL, TR_LATER("print one JSON object a line"), 0},
    {0},
};

const cli_command flip_analyze_command = {
    "analyze",
    TR_LATER("POSITION..."),
    TR_LATER("Says who wins a position with best play, how, and what each move is worth."),
    options,
    TR_LATER("In 16/56/- the player to move has a 1 and a 6, the other has a 5 and a 6,\n"
             "and the centre is empty. Put ' after a marked die. If the player is owed\n"
             "change for a trashed 4, end with :4. A position has ten dice at most.\n"
             "With - as the POSITION, it reads one a line from standard input.\n"
             "\n"
             "The value +5 means that the player to move wins 5 points, and -5 that the\n"
             "other does. The move f1 flips a 1, t6 trashes a 6, c12 takes a 1 and a 2\n"
             "as change, and c- takes none.\n"
             "\n"
             "Examples:\n"
             "  flip analyze 16/56/-\n"
             "  flip analyze \"12'456/33'/156\" 2/6/22224446:4\n"
             "  flip analyze --json - < positions.txt\n"),
    analyze,
};
