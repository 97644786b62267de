#include "bots/python.h"

#include "bots/fault.h"
#include "cli/language.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define NO_SANDBOX "[]"

enum {
    MOST_WORDS = 512,
    LOOK_MILLISECONDS = 50
};

static char python_program[OS_PATH_SIZE];
static char python_archive[OS_PATH_SIZE];
static bool skips_sandbox;
static bool has_chosen_sandbox;

static cli_exit unpack(void)
{
    char folder[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];
    if (python_archive[0])
        return CLI_DONE;
    if (!os_find_python(python_program))
        return cli_fail(NULL, tr("this needs python3, version 3.9 or later, on the PATH: get it "
                                 "from python.org, or your system's packages"));
    if (!os_make_run_folder(folder))
        return cli_report_errno(folder);
    snprintf(path, sizeof path, "%.*s/cardpuzzle.zip", OS_PATH_SIZE - 32, folder);
    FILE *file = fopen(path, "wb");
    bool is_whole = file && os_write(file, python_package, python_package_size);
    if (!file || fclose(file) != 0 || !is_whole)
        return cli_report_errno(path);
    memcpy(python_archive, path, sizeof path);
    os_set_variable("CARDPUZZLE_TMPDIR", folder);
    os_set_variable("CARDPUZZLE_LANGUAGE", cli_language_is_spanish() ? "es" : "en");
    if (os_beside_executable(path, NULL))
        os_set_variable("CARDPUZZLE_PROGRAM", path);
    return CLI_DONE;
}

static const char *const *command_for(const char *command[MOST_WORDS], const char *const *words)
{
    const char **next = command;
    *next++ = python_program;
    *next++ = "-B";
    *next++ = python_archive;
    while ((*next++ = *words++) != NULL)
        continue;
    return command;
}

/* False once the process has gone. */
static bool gather(const os_process *process, word_list *output, word_list *errors)
{
    char piece[BUFSIZ];
    int ready = os_process_wait(process, OS_OUTPUT | OS_ERRORS, LOOK_MILLISECONDS);
    int ended = 0;
    for (int stream = OS_OUTPUT; stream <= OS_ERRORS; stream++) {
        ptrdiff_t count = ready & stream ? os_process_read(process, stream, piece, BUFSIZ) : -1;
        word_list_add(stream == OS_OUTPUT ? output : errors, piece, count > 0 ? (size_t)count : 0);
        ended += count == 0;
    }
    return ended < 2;
}

static void show_quoted(const char *errors)
{
    char quoted[FAULT_TEXT_SIZE] = "";
    size_t length = strlen(errors);
    fault_quote_errors(quoted,
                       errors + (length < FAULT_ERRORS_SIZE ? 0 : length - FAULT_ERRORS_SIZE + 1));
    for (const char *line = quoted; *line; line = strchr(line, '\n') + 1)
        cli_message("%.*s", (int)strcspn(line, "\n"), line);
}

cli_exit python_ask(word_list *answer, const char *const *words)
{
    *answer = (word_list){0};
    cli_exit status = unpack();
    if (status != CLI_DONE)
        return status;
    os_process *process = os_process_start(command_for((const char *[MOST_WORDS]){0}, words));
    if (!process) {
        cli_message(tr("the system cannot run another bot: %s"), cli_system_cause(errno));
        return CLI_LIMIT;
    }
    word_list errors = {0};
    while (gather(process, answer, &errors) && !os_interrupted())
        continue;
    if (os_process_end(process).number != 0 || answer->is_broken || answer->length == 0) {
        status = CLI_FAILED;
        if (!os_interrupted()) {
            cli_fail(python_program, tr("Python failed; it must be version 3.9 or later"));
            show_quoted(word_list_take(&errors));
        }
    }
    free(errors.bytes);
    return status;
}

static const char *cure_for(const char *error, const char *system)
{
    if (strcmp(system, "linux") != 0)
        return tr("Only Linux has the sandbox. On Windows, it works inside WSL 2.");
    if (!*error)
        return tr("Install bubblewrap, for example with: sudo apt install bubblewrap");
    if (strstr(error, "nknown option"))
        return tr("This bubblewrap is too old. Install version 0.5 or later.");
    return tr("Your system must let bubblewrap make user namespaces. On Ubuntu 24.04, load its "
              "AppArmor profile: sudo apt install apparmor-profiles && sudo ln -s "
              "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo "
              "apparmor_parser /etc/apparmor.d/bwrap-userns-restrict");
}

static bool user_agrees(void)
{
    char answer[16] = "";
    if (!os_is_terminal(stdin) || !os_is_terminal(stderr))
        return false;
    fputs(tr("Run it anyway, with all your rights? [y/N] "), stderr);
    fflush(stderr);
    os_read(stdin, answer, sizeof answer - 1, -1);
    answer[strcspn(answer, " \r\n")] = '\0';
    static const char *const yeses[] = {"y", "yes", "s", "si", "sí"};
    for (size_t i = 0; i < sizeof yeses / sizeof *yeses; i++)
        if (strcasecmp(answer, yeses[i]) == 0)
            return true;
    return false;
}

void python_skip_sandbox(void)
{
    skips_sandbox = true;
}

static cli_exit choose_sandbox(bool must_ask, const char *other_way)
{
    if (has_chosen_sandbox)
        return CLI_DONE;
    word_list answer;
    const char *words[] = {"sandbox", skips_sandbox ? "unconfined" : NULL, NULL};
    cli_exit status = python_ask(&answer, words);
    if (status == CLI_DONE) {
        /* What is on the PATH may be a slow script that only finds the real one. */
        snprintf(python_program, sizeof python_program, "%s", word_list_take(&answer));
        const char *sandbox = word_list_take(&answer);
        const char *error = word_list_take(&answer);
        os_set_variable("CARDPUZZLE_SANDBOX", sandbox);
        if (!skips_sandbox && strcmp(sandbox, NO_SANDBOX) == 0) {
            cli_message("%s", tr("no sandbox works here, so Python code can reach your files and "
                                 "the network"));
            show_quoted(error);
            cli_message("%s", cure_for(error, word_list_take(&answer)));
            if (other_way)
                cli_message("%s", other_way);
            if (must_ask && !user_agrees())
                status = cli_fail(NULL, tr("nothing was run; if you trust all the code, add "
                                           "--unconfined"));
        }
    }
    if (other_way && !python_archive[0])
        cli_message("%s", other_way);
    free(answer.bytes);
    has_chosen_sandbox = status == CLI_DONE;
    return status;
}

cli_exit python_choose_sandbox(bool must_ask)
{
    return choose_sandbox(must_ask, NULL);
}

cli_exit python_run_command(const char *const *words, bool unconfined, const char *other_way)
{
    skips_sandbox = unconfined;
    cli_exit status = choose_sandbox(true, other_way);
    if (status != CLI_DONE)
        return status;
    cli_flush();
    os_hold_interrupts();
    int ending = os_process_run(command_for((const char *[MOST_WORDS]){0}, words));
    os_release_interrupts();
    return ending >= CLI_DONE && ending <= CLI_LIMIT ? (cli_exit)ending : CLI_FAILED;
}
