/* The programs' one way to fail: say why, where the cause is known, and return a cli_exit.
 *
 * Messages go to standard error, unless a caller that has a better place for them holds them. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include <cardpuzzle/status.h>

#include <stdbool.h>

#define CLI_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef enum cli_exit {
    CLI_DONE = 0,
    CLI_NO_ANSWER = 1, /* well-formed input without the single answer asked for */
    CLI_FAILED = 2,    /* wrong usage, malformed input or failed I/O */
    CLI_LIMIT = 3      /* a stated limit was reached */
} cli_exit;

enum {
    CLI_CAUSE_SIZE = 512,
    CLI_MESSAGE_SIZE = 8192
};

void cli_set_program_name(const char *name);
const char *cli_program_name(void);

/* Prints `program: text`. Control characters, line feeds too, are shown as `?`. */
CLI_PRINTF(1) void cli_message(const char *format, ...);

/* Prints `program: file:line:column: text`, leaving out each part that is NULL or 0. */
CLI_PRINTF(4)
void cli_message_at(const char *file, uint64_t line, size_t column, const char *format, ...);

/* As cli_message_at for a whole file, or for none. It returns CLI_FAILED. */
CLI_PRINTF(2) cli_exit cli_fail(const char *file, const char *format, ...);

/* Words a library error in the user's language, and returns `cause`. */
const char *cli_word_error(char cause[CLI_CAUSE_SIZE], const cpz_error *error);

cli_exit cli_exit_for(cpz_status status);

/* Reports a failed library call, and returns its exit status. `file` and `error` may be NULL. */
cli_exit cli_report(const char *file, cpz_status status, const cpz_error *error);

/* The same for a call that has neither. CPZ_OK is CLI_DONE, with no report. */
cli_exit cli_check(cpz_status status);

/* What an errno value means, in the user's language. */
const char *cli_system_cause(int number);

/* Reports errno for `file`, and returns CLI_FAILED. */
cli_exit cli_report_errno(const char *file);

typedef struct cli_held {
    char text[CLI_MESSAGE_SIZE]; /* a line for each message, without the program's name */
    const char *cause;           /* the last one, without its place either */
    struct cli_held *outer;
} cli_held;

/* Until the release, messages go to `held`. Holds may nest, on the main thread only. */
void cli_hold_messages(cli_held *held);
void cli_release_messages(cli_held *held);
/* Gives them again, as if they were new. */
void cli_repeat_messages(const cli_held *held);

/* Flushes standard output. After a failure it stays false, with the first cause in errno. */
bool cli_flush(void);

#endif
