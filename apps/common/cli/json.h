/* JSON's way in and out of a program. The answers themselves are in common/json. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "cli/message.h"
#include "json/answer.h"

#include <stdbool.h>
#include <stdio.h>

bool cli_json_available(void);

/* If JSON is not available, names the package to install and returns false. */
bool cli_json_require(void);

/* NULL, with the place and cause in `error` (which may be NULL), if the text is not JSON. */
json_t *cli_json_parse(const char *text, size_t length, cpz_error *error);

/* Writes a value on one line, members in the order added, and a line feed. */
bool cli_json_write(FILE *stream, const json_t *value);

/* Writes a result and frees it. NULL is reported as running out of memory. */
cli_exit cli_json_print(FILE *stream, json_t *value);

#endif
