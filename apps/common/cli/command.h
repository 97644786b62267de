/* A program as a table of commands and options, from which come its parsing and its --help. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/language.h"
#include "cli/message.h"

enum {
    CLI_MAX_OPTIONS = 32,
    CLI_MAX_REPEATS = 64
};

/* In these tables, all but the names are marked with TR_LATER. */
typedef struct cli_option {
    const char *name;     /* without the dashes; NULL ends a table */
    const char *argument; /* such as "FILE", or NULL for a flag */
    const char *help;     /* wrapped to fit when it is shown */
    char letter;          /* the short form, or 0 */
} cli_option;

typedef struct cli_arguments cli_arguments;

typedef struct cli_command {
    const char *name;          /* the program's own for its first command */
    const char *operands;      /* such as "[FILE]", or NULL if it takes none */
    const char *summary;       /* one sentence; an empty one keeps it out of --help */
    const cli_option *options; /* or NULL; --help, --version and --lang are added */
    const char *details;       /* shown as it is after the options: notes, then examples */
    cli_exit (*run)(const cli_arguments *arguments);
} cli_command;

struct cli_arguments {
    const cli_command *command;
    char **operands;
    int operand_count;
    struct {
        const char *name;
        const char *value;
    } given[CLI_MAX_REPEATS];
    int given_count;
};

/* The whole of main. `commands` ends with NULL; the first runs when no other is named. */
int cli_main(int argc, char **argv, const cli_command *const *commands,
             const cli_translation *catalogue);

/* Reports wrong usage with a pointer to --help, and returns CLI_FAILED. */
CLI_PRINTF(2) cli_exit cli_usage_error(const cli_command *command, const char *format, ...);

/* The same, after a message that has been given already. */
cli_exit cli_show_usage(const cli_command *command);

bool cli_given(const cli_arguments *arguments, const char *option);

/* The last value of an option, or NULL. */
const char *cli_text(const cli_arguments *arguments, const char *option);

/* The value of a repeated option, from 0, or NULL. */
const char *cli_nth_text(const cli_arguments *arguments, const char *option, int index);

/* These leave `*value` alone if the option is absent. False means a wrong value, reported. */
bool cli_number(const cli_arguments *arguments, const char *option, uint64_t least, uint64_t most,
                uint64_t *value);
bool cli_integer(const cli_arguments *arguments, const char *option, int least, int most,
                 int *value);
/* A size such as 4096, 64K, 1.5G or 2GiB, in powers of 1024. */
bool cli_size(const cli_arguments *arguments, const char *option, uint64_t *value);

/* The value of --seed, or a fresh one. */
bool cli_seed(const cli_arguments *arguments, uint64_t *seed);

/* Decimal digits and nothing else. */
bool cli_parse_number(const char *text, uint64_t *value);

#endif
