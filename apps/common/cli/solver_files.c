#include "cli/solver_files.h"

#include "os/interrupt.h"

#include <errno.h>
#include <string.h>

#define CONTEST_INPUT "input.txt"
#define CONTEST_OUTPUT "output.txt"

static bool find_contest_input(char path[OS_PATH_SIZE])
{
    os_file here = os_file_at(CONTEST_INPUT);
    os_file beside = {.kind = OS_MISSING};
    if (os_beside_executable(path, CONTEST_INPUT))
        beside = os_file_at(path);
    if (beside.kind == OS_MISSING)
        snprintf(path, OS_PATH_SIZE, "%s", CONTEST_INPUT);
    else if (here.kind != OS_MISSING && !os_is_same_regular_file(beside, here))
        cli_message(tr("passing over ./input.txt: the one beside the program comes first"));
    return beside.kind != OS_MISSING || here.kind != OS_MISSING;
}

static bool copy_path(char path[OS_PATH_SIZE], const char *given)
{
    errno = *given ? ENAMETOOLONG : ENOENT;
    return *given && snprintf(path, OS_PATH_SIZE, "%s", given) < OS_PATH_SIZE;
}

static cli_exit refuse_no_input(const cli_command *command)
{
    return cli_usage_error(command, tr("no input: there is no input.txt beside the program "
                                       "or in this directory, and no FILE was named"));
}

static cli_exit choose_paths(cli_solver_files *files, const cli_arguments *arguments,
                             cli_default_output default_output)
{
    const cli_command *command = arguments->command;
    if (arguments->operand_count > 1)
        return cli_usage_error(command, tr("unexpected argument '%s'"), arguments->operands[1]);
    files->contest_way = arguments->operand_count == 0 && find_contest_input(files->input_path);
    if (!files->contest_way) {
        os_file_kind kind = os_file_of(stdin).kind;
        if (arguments->operand_count == 0 && kind != OS_REGULAR && kind != OS_PIPE)
            return refuse_no_input(command);
        const char *input = arguments->operand_count == 0 ? "-" : arguments->operands[0];
        if (!copy_path(files->input_path, input))
            return cli_report_errno(input);
    }

    const char *output = cli_text(arguments, "output");
    if (output && strcmp(output, "-") != 0 && !copy_path(files->output_path, output))
        return cli_report_errno(output);
    if (!output && files->contest_way && default_output == CLI_TO_OUTPUT_TXT) {
        int directory = (int)(strlen(files->input_path) - strlen(CONTEST_INPUT));
        if (snprintf(files->output_path, OS_PATH_SIZE, "%.*s%s", directory, files->input_path,
                     CONTEST_OUTPUT) >= OS_PATH_SIZE)
            return cli_report(files->input_path, CPZ_BAD_ARGUMENT, NULL);
    }
    return CLI_DONE;
}

/* The file that the result would replace, or that standard output goes to. */
static os_file output_file(const cli_solver_files *files)
{
    return files->output_path[0] ? os_file_at(files->output_path) : os_file_of(stdout);
}

static bool has_earlier_output(const cli_solver_files *files)
{
    return output_file(files).kind == OS_REGULAR &&
           !os_is_same_regular_file(output_file(files), os_file_of(stdout));
}

static const char *earlier_output_note(void)
{
    return tr("not replaced: this file is from an earlier run");
}

/* The note is made in advance, since an interrupt's handler may not format text. */
static void guard_draft(const cli_solver_files *files)
{
    static char note[2 * OS_PATH_SIZE];
    char name[OS_PATH_SIZE];
    cpz_printable_format(name, sizeof name, files->output_path, strlen(files->output_path));
    snprintf(note, sizeof note, "\n%s: %s: %s\n", cli_program_name(), name, earlier_output_note());
    os_set_last_wishes(files->replacement.draft, has_earlier_output(files) ? note : NULL);
}

cli_exit cli_solver_files_open(cli_solver_files *files, const cli_arguments *arguments,
                               cli_default_output default_output, size_t max_line_length)
{
    *files = (cli_solver_files){.output = stdout, .output_name = tr("standard output")};
    cli_exit status = choose_paths(files, arguments, default_output);
    if (status != CLI_DONE)
        return status;
    if (files->output_path[0])
        files->output_name = files->output_path;
    if (files->contest_way)
        cli_message(tr("reading %s"), files->input_path);

    status = cli_input_open(&files->input, files->input_path, max_line_length);
    if (status != CLI_DONE)
        return cli_solver_files_close(files, false, status);
    if (os_is_same_regular_file(os_file_of(files->input.stream), output_file(files))) {
        cli_input_close(&files->input);
        return cli_fail(files->output_name, tr("this is the input; name another output"));
    }
    /* A pipe that is closed and empty is how scripts and services say "no input". Only a read can
     * tell: poll calls such a pipe readable on macOS and FreeBSD. */
    if (arguments->operand_count == 0 && !files->contest_way && cli_input_is_empty(&files->input))
        return cli_solver_files_close(files, false, refuse_no_input(arguments->command));
    if (files->output_path[0]) {
        if (!os_replacement_begin(&files->replacement, files->output_path))
            return cli_solver_files_close(files, false,
                                          cli_report_errno(files->replacement.target));
        files->output = files->replacement.stream;
        guard_draft(files);
    }
    return CLI_DONE;
}

cli_exit cli_solver_files_write(cli_solver_files *files, const void *bytes, size_t length)
{
    if (fflush(files->output) == 0 && os_write(files->output, bytes, length))
        return CLI_DONE;
    return cli_report_errno(files->output_name);
}

cli_exit cli_solver_files_close(cli_solver_files *files, bool complete, cli_exit status)
{
    cli_input_close(&files->input);
    if (!files->output_path[0])
        return status;
    if (complete && !os_replacement_commit(&files->replacement)) {
        status = cli_report_errno(files->output_path);
        complete = false;
    }
    os_replacement_abandon(&files->replacement);
    os_set_last_wishes(NULL, NULL);
    if (complete && files->contest_way)
        cli_message(tr("wrote %s"), files->output_path);
    if (!complete && has_earlier_output(files))
        cli_message_at(files->output_path, 0, 0, "%s", earlier_output_note());
    return status;
}
