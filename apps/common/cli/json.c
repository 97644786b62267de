#include "cli/json.h"

#include "cli/language.h"

bool cli_json_require(void)
{
    if (!json_null())
        cli_message(tr("this build has no JSON: install Jansson (libjansson-dev) and build again"));
    return json_null() != NULL;
}

cli_exit cli_json_print(FILE *stream, json_t *value)
{
    bool is_written = value && json_dumpf(value, stream, JSON_REAL_PRECISION(15)) == 0 &&
                      fputc('\n', stream) != EOF;
    json_decref(value);
    /* The stream's owner reports a failed write when it closes the stream. */
    return is_written || ferror(stream) ? CLI_DONE : cli_report(NULL, CPZ_NO_MEMORY, NULL);
}
