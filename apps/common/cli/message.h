/* Messages on standard error, and the exit statuses that go with them. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include <cardpuzzle/status.h>

#define CLI_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef enum cli_exit {
    CLI_DONE = 0,
    CLI_NO_ANSWER = 1, /* well-formed input without the single answer asked for */
    CLI_FAILED = 2,    /* wrong usage, malformed input or failed I/O */
    CLI_LIMIT = 3      /* a stated limit was reached */
} cli_exit;

enum {
    CLI_CAUSE_SIZE = 512
};

void cli_set_program_name(const char *name);
const char *cli_program_name(void);

/* Prints `program: text`. Line feeds pass; other control characters never reach the terminal. */
CLI_PRINTF(1) void cli_message(const char *format, ...);

/* Prints `program: file:line:column: text`, leaving out each part that is NULL or 0. */
CLI_PRINTF(4)
void cli_message_at(const char *file, uint64_t line, size_t column, const char *format, ...);

/* Words a library error in the user's language, and returns `cause`. */
const char *cli_word_error(char cause[CLI_CAUSE_SIZE], const cpz_error *error);

cli_exit cli_exit_for(cpz_status status);

/* Reports a failed library call, and returns its exit status. `file` and `error` may be NULL. */
cli_exit cli_report(const char *file, cpz_status status, const cpz_error *error);

/* What an errno value means, in the user's language. */
const char *cli_system_cause(int number);

/* Reports errno for `file`, and returns CLI_FAILED. */
cli_exit cli_report_errno(const char *file);

#endif
