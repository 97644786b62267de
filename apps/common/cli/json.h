/* JSON through Jansson, or, in a build without it, calls that all fail. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "cli/message.h"

#include <stdbool.h>
#include <stdio.h>

/* Every call accepts NULL for a value, and fails, so a document needs checking only at the end. */
typedef struct json_t cli_json;

bool cli_json_available(void);

/* If JSON is not available, names the package to install and returns false. */
bool cli_json_require(void);

/* Jansson's json_pack and json_unpack formats. `I` is a long long; `o` hands over a value. */
cli_json *cli_json_pack(const char *format, ...);
bool cli_json_unpack(const cli_json *value, const char *format, ...);
void cli_json_free(cli_json *value);

/* These own `item` from here on, even if they fail. */
bool cli_json_append(cli_json *array, cli_json *item);
bool cli_json_set(cli_json *object, const char *key, cli_json *item);

/* Either of those, by whether there is a `key`. It gives `whole` back, or frees it and gives NULL.
 */
cli_json *cli_json_with(cli_json *whole, const char *key, cli_json *item);

/* A number as a string, since JSON's readers round those of 64 bits. */
cli_json *cli_json_of_digits(uint64_t number);

/* Borrowed parts, or NULL where there is none. */
cli_json *cli_json_member(const cli_json *object, const char *key);
cli_json *cli_json_item(const cli_json *array, size_t index);

/* NULL, with the place and cause in `error` (which may be NULL), if the text is not JSON. */
cli_json *cli_json_parse(const char *text, size_t length, cpz_error *error);

/* Writes a value on one line, members in the order added, and a line feed. */
bool cli_json_write(FILE *stream, const cli_json *value);

/* Writes a result and frees it. NULL is reported as running out of memory. */
cli_exit cli_json_print(FILE *stream, cli_json *value);

#endif
