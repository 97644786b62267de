/* The part of the JSON calls that is the same with and without Jansson. */
#include "cli/json.h"

#include "cli/language.h"

bool cli_json_require(void)
{
    if (!cli_json_available())
        cli_message(tr("this build has no JSON: install Jansson (libjansson-dev) and build again"));
    return cli_json_available();
}

cli_exit cli_json_print(FILE *stream, cli_json *value)
{
    /* The stream's owner reports a failed write when it closes the stream. */
    bool built = cli_json_write(stream, value) || ferror(stream);
    cli_json_free(value);
    return built ? CLI_DONE : cli_report(NULL, CPZ_NO_MEMORY, NULL);
}

cli_json *cli_json_with(cli_json *whole, const char *key, cli_json *item)
{
    if (key ? cli_json_set(whole, key, item) : cli_json_append(whole, item))
        return whole;
    cli_json_free(whole);
    return NULL;
}

cli_json *cli_json_of_digits(uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%ju", (uintmax_t)number);
    return cli_json_pack("s", digits);
}
