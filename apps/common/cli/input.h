/* Reads a file or standard input a line at a time, in any ordinary encoding. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/message.h"

#include <cardpuzzle/text.h>

#include <stdio.h>

typedef struct cli_input {
    const char *name; /* for messages */
    FILE *stream;
    cpz_scanner *scanner;
    uint64_t most_bytes; /* that are still to be read; a caller may lower it */
    bool ended;
    cli_exit failure; /* of the last read */
    char piece[1 << 14];
} cli_input;

typedef enum cli_read {
    CLI_READ_LINE,
    CLI_READ_END,
    CLI_READ_REFUSED, /* a line was reported and dropped; reading may go on */
    CLI_READ_FAILED   /* reported; reading is over */
} cli_read;

/* `path` must outlive the input; `-` is standard input. A failure is reported. */
cli_exit cli_input_open(cli_input *input, const char *path, size_t max_line_length);
void cli_input_close(cli_input *input);

/* Waits for the first bytes, or for the end. It comes before any read. */
bool cli_input_is_empty(cli_input *input);

/* Returns a line as soon as it has arrived, so it also serves a dialogue. */
cli_read cli_input_read(cli_input *input, cpz_line *line);

typedef cpz_status (*cli_line_fn)(void *context, const cpz_line *line, cpz_error *error);

/* Hands each line to `visit`, and stops at the first failure, which is reported. */
cli_exit cli_input_read_all(cli_input *input, cli_line_fn visit, void *context);

#endif
