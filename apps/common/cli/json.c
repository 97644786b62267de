#include "cli/json.h"

#include "cli/language.h"

#include <cardpuzzle/text.h>

#include <string.h>

bool cli_json_available(void)
{
    return json_null() != NULL;
}

bool cli_json_require(void)
{
    if (!cli_json_available())
        cli_message(tr("this build has no JSON: install Jansson (libjansson-dev) and build again"));
    return cli_json_available();
}

json_t *cli_json_parse(const char *text, size_t length, cpz_error *error)
{
    json_error_t fault = {0};
    json_t *value = json_loadb(text, length, JSON_REJECT_DUPLICATES, &fault);
    if (!value && error) {
        *error = (cpz_error){.line = fault.line > 0 ? (uint64_t)fault.line : 0,
                             .column = fault.column > 0 ? (size_t)fault.column : 0,
                             .pattern = TR_LATER("not valid JSON ({text0})")};
        cpz_printable_format(error->text[0], sizeof error->text[0], fault.text, strlen(fault.text));
    }
    return value;
}

bool cli_json_write(FILE *stream, const json_t *value)
{
    return value && json_dumpf(value, stream, JSON_REAL_PRECISION(15)) == 0 &&
           fputc('\n', stream) != EOF;
}

cli_exit cli_json_print(FILE *stream, json_t *value)
{
    /* The stream's owner reports a failed write when it closes the stream. */
    bool built = cli_json_write(stream, value) || ferror(stream);
    json_decref(value);
    return built ? CLI_DONE : cli_report(NULL, CPZ_NO_MEMORY, NULL);
}
