/* Takes the place of json_jansson.c in a build without Jansson. */
#include "cli/json.h"

bool cli_json_available(void)
{
    return false;
}

cli_json *cli_json_pack(const char *format, ...)
{
    (void)format;
    return NULL;
}

bool cli_json_unpack(const cli_json *value, const char *format, ...)
{
    (void)value, (void)format;
    return false;
}

void cli_json_free(cli_json *value)
{
    (void)value;
}

bool cli_json_append(cli_json *array, cli_json *item)
{
    (void)array, (void)item;
    return false;
}

bool cli_json_set(cli_json *object, const char *key, cli_json *item)
{
    (void)object, (void)key, (void)item;
    return false;
}

cli_json *cli_json_member(const cli_json *object, const char *key)
{
    (void)object, (void)key;
    return NULL;
}

cli_json *cli_json_item(const cli_json *array, size_t index)
{
    (void)array, (void)index;
    return NULL;
}

cli_json *cli_json_parse(const char *text, size_t length, cpz_error *error)
{
    (void)text, (void)length;
    if (error)
        *error = (cpz_error){0};
    return NULL;
}

bool cli_json_write(FILE *stream, const cli_json *value)
{
    (void)stream, (void)value;
    return false;
}
