#include "cli/solver_files.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CONTEST_INPUT "input.txt"
#define CONTEST_OUTPUT "output.txt"

static const int ending_signals[] = {SIGHUP, SIGINT, SIGTERM};

/* Ready in advance, since a signal handler may not format text. */
static char draft_in_progress[CLI_PATH_SIZE];
static char interruption_note[2 * CLI_PATH_SIZE];

static bool same_file(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* A pipe that is closed and empty is how scripts and services say "no input". */
static bool data_is_piped_in(void)
{
    struct stat source;
    if (fstat(STDIN_FILENO, &source) != 0)
        return false;
    if (S_ISREG(source.st_mode))
        return true;
    struct pollfd waiting = {.fd = STDIN_FILENO, .events = POLLIN};
    return (S_ISFIFO(source.st_mode) || S_ISSOCK(source.st_mode)) && poll(&waiting, 1, -1) == 1 &&
           (waiting.revents & POLLIN);
}

static bool find_contest_input(char path[CLI_PATH_SIZE])
{
    struct stat beside;
    struct stat here;
    bool is_beside = cli_beside_executable(path, CONTEST_INPUT) && stat(path, &beside) == 0;
    bool is_here = stat(CONTEST_INPUT, &here) == 0;
    if (is_beside && is_here && !same_file(&beside, &here))
        cli_message(tr("passing over ./input.txt: the one beside the program comes first"));
    if (!is_beside)
        snprintf(path, CLI_PATH_SIZE, "%s", CONTEST_INPUT);
    return is_beside || is_here;
}

static bool copy_path(char path[CLI_PATH_SIZE], const char *given)
{
    errno = *given ? ENAMETOOLONG : ENOENT;
    return *given && snprintf(path, CLI_PATH_SIZE, "%s", given) < CLI_PATH_SIZE;
}

static cli_exit choose_paths(cli_solver_files *files, const cli_arguments *arguments,
                             cli_default_output default_output)
{
    const cli_command *command = arguments->command;
    if (arguments->operand_count > 1)
        return cli_usage_error(command, tr("unexpected argument '%s'"), arguments->operands[1]);
    files->contest_way = arguments->operand_count == 0 && find_contest_input(files->input_path);
    if (!files->contest_way) {
        if (arguments->operand_count == 0 && !data_is_piped_in())
            return cli_usage_error(command, tr("no input: there is no input.txt beside the program "
                                               "or in this directory, and no FILE was named"));
        const char *input = arguments->operand_count == 0 ? "-" : arguments->operands[0];
        if (!copy_path(files->input_path, input))
            return cli_report_errno(input);
    }

    const char *output = cli_text(arguments, "output");
    if (output && strcmp(output, "-") != 0 && !copy_path(files->output_path, output))
        return cli_report_errno(output);
    if (!output && files->contest_way && default_output == CLI_TO_OUTPUT_TXT) {
        int directory = (int)(strlen(files->input_path) - strlen(CONTEST_INPUT));
        if (snprintf(files->output_path, CLI_PATH_SIZE, "%.*s%s", directory, files->input_path,
                     CONTEST_OUTPUT) >= CLI_PATH_SIZE)
            return cli_report(files->input_path, CPZ_BAD_ARGUMENT, NULL);
    }
    return CLI_DONE;
}

static bool would_overwrite_input(const cli_solver_files *files)
{
    struct stat input;
    struct stat output;
    bool exists = files->output_path[0] ? stat(files->output_path, &output) == 0
                                        : fstat(STDOUT_FILENO, &output) == 0;
    return exists && fstat(files->input.descriptor, &input) == 0 && S_ISREG(input.st_mode) &&
           same_file(&input, &output);
}

static bool has_earlier_output(const cli_solver_files *files)
{
    struct stat output;
    return files->output_path[0] && stat(files->output_path, &output) == 0 &&
           S_ISREG(output.st_mode);
}

static const char *earlier_output_note(void)
{
    return tr("not replaced: this file is from an earlier run");
}

static void drop_draft_and_end(int number)
{
    if (draft_in_progress[0]) {
        unlink(draft_in_progress);
        ssize_t ignored = write(STDERR_FILENO, interruption_note, strlen(interruption_note));
        (void)ignored;
    }
    raise(number);
}

static void guard_draft(const cli_solver_files *files)
{
    char name[CLI_PATH_SIZE];
    cpz_printable_format(name, sizeof name, files->output_path, strlen(files->output_path));
    if (has_earlier_output(files))
        snprintf(interruption_note, sizeof interruption_note, "\n%s: %s: %s\n", cli_program_name(),
                 name, earlier_output_note());
    memcpy(draft_in_progress, files->replacement.draft, CLI_PATH_SIZE);
    for (size_t i = 0; i < sizeof ending_signals / sizeof *ending_signals; i++) {
        struct sigaction action;
        sigaction(ending_signals[i], NULL, &action);
        if (action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = drop_draft_and_end;
        action.sa_flags = (int)SA_RESETHAND;
        sigaction(ending_signals[i], &action, NULL);
    }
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
    if (would_overwrite_input(files)) {
        cli_message_at(files->output_name, 0, 0, tr("this is the input; name another output"));
        cli_input_close(&files->input);
        return CLI_FAILED;
    }
    if (files->output_path[0]) {
        if (!cli_replacement_begin(&files->replacement, files->output_path))
            return cli_solver_files_close(files, false, cli_report_errno(files->output_path));
        files->output = files->replacement.stream;
        guard_draft(files);
    }
    return CLI_DONE;
}

cli_exit cli_solver_files_write(cli_solver_files *files, const void *bytes, size_t length)
{
    if (fflush(files->output) == 0 && cli_write_all(fileno(files->output), bytes, length))
        return CLI_DONE;
    return cli_report_errno(files->output_name);
}

cli_exit cli_solver_files_close(cli_solver_files *files, bool complete, cli_exit status)
{
    cli_input_close(&files->input);
    if (!files->output_path[0])
        return status;
    if (complete && !cli_replacement_commit(&files->replacement)) {
        status = cli_report_errno(files->output_path);
        complete = false;
    }
    cli_replacement_abandon(&files->replacement);
    draft_in_progress[0] = '\0';
    if (complete && files->contest_way)
        cli_message(tr("wrote %s"), files->output_path);
    if (!complete && has_earlier_output(files))
        cli_message_at(files->output_path, 0, 0, "%s", earlier_output_note());
    return status;
}
