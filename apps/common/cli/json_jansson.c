#include "cli/json.h"
#include "cli/language.h"

#include <cardpuzzle/text.h>

#include <jansson.h>
#include <stdarg.h>
#include <string.h>

bool cli_json_available(void)
{
    return true;
}

cli_json *cli_json_pack(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    json_t *value = json_vpack_ex(NULL, 0, format, values);
    va_end(values);
    return value;
}

bool cli_json_unpack(const cli_json *value, const char *format, ...)
{
    va_list places;
    va_start(places, format);
    int result = json_vunpack_ex((json_t *)value, NULL, 0, format, places);
    va_end(places);
    return result == 0;
}

void cli_json_free(cli_json *value)
{
    json_decref(value);
}

bool cli_json_append(cli_json *array, cli_json *item)
{
    return json_array_append_new(array, item) == 0;
}

bool cli_json_set(cli_json *object, const char *key, cli_json *item)
{
    return json_object_set_new(object, key, item) == 0;
}

cli_json *cli_json_member(const cli_json *object, const char *key)
{
    return json_object_get(object, key);
}

cli_json *cli_json_item(const cli_json *array, size_t index)
{
    return json_array_get(array, index);
}

cli_json *cli_json_parse(const char *text, size_t length, cpz_error *error)
{
    json_error_t fault;
    json_t *value = json_loadb(text, length, JSON_REJECT_DUPLICATES, &fault);
    if (!value && error) {
        *error = (cpz_error){.line = fault.line > 0 ? (uint64_t)fault.line : 0,
                             .column = fault.column > 0 ? (size_t)fault.column : 0,
                             .pattern = TR_LATER("not valid JSON ({text0})")};
        cpz_printable_format(error->text[0], sizeof error->text[0], fault.text, strlen(fault.text));
    }
    return value;
}

bool cli_json_write(FILE *stream, const cli_json *value)
{
    return value && json_dumpf(value, stream, JSON_REAL_PRECISION(15)) == 0 &&
           fputc('\n', stream) != EOF;
}
