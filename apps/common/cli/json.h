/* JSON's way in and out of a program. The answers themselves are in common/json. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "cli/message.h"
#include "json/answer.h"

#include <stdbool.h>
#include <stdio.h>

/* If JSON is not available, names the package to install and returns false. */
bool cli_json_require(void);

/* Writes a result on one line, and frees it. NULL is reported as running out of memory. */
cli_exit cli_json_print(FILE *stream, json_t *value);

#endif
