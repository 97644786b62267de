/* Where a solver reads and writes: FILE, `-`, `-o FILE`, or the contest's input.txt and
 * output.txt. An output file is replaced only by a complete answer. */
#ifndef CLI_SOLVER_FILES_H
#define CLI_SOLVER_FILES_H

#include "cli/command.h"
#include "cli/input.h"
#include "os/replacement.h"

/* The row that a solver's option table needs. */
#define CLI_OUTPUT_OPTION                                                                          \
    {                                                                                              \
        "output", TR_LATER("FILE"), TR_LATER("write the result to FILE"), 'o'                      \
    }

/* Where the result goes with neither an input argument nor -o. */
typedef enum cli_default_output {
    CLI_TO_OUTPUT_TXT,
    CLI_TO_STANDARD_OUTPUT
} cli_default_output;

typedef struct cli_solver_files {
    cli_input input;
    FILE *output;
    const char *output_name; /* for messages */
    bool contest_way;        /* the input is an input.txt that no argument named */

    char input_path[OS_PATH_SIZE];
    char output_path[OS_PATH_SIZE]; /* empty for standard output */
    os_replacement replacement;
} cli_solver_files;

/* A failure is reported, and leaves nothing to close. */
cli_exit cli_solver_files_open(cli_solver_files *files, const cli_arguments *arguments,
                               cli_default_output default_output, size_t max_line_length);

/* Writes in bulk, past the stream's buffer. A failure is reported. */
cli_exit cli_solver_files_write(cli_solver_files *files, const void *bytes, size_t length);

/* Keeps the output if `complete`; otherwise says that an older file is still there. Returns
 * `status`, or CLI_FAILED if the output could not be kept. */
cli_exit cli_solver_files_close(cli_solver_files *files, bool complete, cli_exit status);

#endif
