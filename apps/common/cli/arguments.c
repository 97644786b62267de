/* Reads typed values out of a parsed command line. */
#include "cli/command.h"
#include "os/system.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

const char *cli_nth_text(const cli_arguments *arguments, const char *option, int index)
{
    for (int i = 0; i < arguments->given_count; i++)
        if (strcmp(arguments->given[i].name, option) == 0 && index-- == 0)
            return arguments->given[i].value;
    return NULL;
}

const char *cli_text(const cli_arguments *arguments, const char *option)
{
    for (int i = arguments->given_count - 1; i >= 0; i--)
        if (strcmp(arguments->given[i].name, option) == 0)
            return arguments->given[i].value;
    return NULL;
}

bool cli_given(const cli_arguments *arguments, const char *option)
{
    return cli_text(arguments, option) != NULL;
}

bool cli_parse_number(const char *text, uint64_t *value)
{
    if (!*text || text[strspn(text, DIGITS)] != '\0')
        return false;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return errno == 0;
}

bool cli_number(const cli_arguments *arguments, const char *option, uint64_t least, uint64_t most,
                uint64_t *value)
{
    const char *text = cli_text(arguments, option);
    if (!text || (cli_parse_number(text, value) && *value >= least && *value <= most))
        return true;
    cli_usage_error(arguments->command, tr("--%s takes a whole number from %ju to %ju, not '%s'"),
                    option, (uintmax_t)least, (uintmax_t)most, text);
    return false;
}

bool cli_integer(const cli_arguments *arguments, const char *option, int least, int most,
                 int *value)
{
    uint64_t number = 0;
    if (!cli_number(arguments, option, (uint64_t)least, (uint64_t)most, &number))
        return false;
    if (cli_given(arguments, option))
        *value = (int)number;
    return true;
}

static bool parse_size(const char *text, uint64_t *value)
{
    static const char prefixes[] = "KMGTP";
    double bytes = 0;
    double scale = 1;
    /* strtod would also take signs, exponents and the locale's decimal comma. */
    for (; isdigit((unsigned char)*text); text++)
        bytes = bytes * 10 + (*text - '0');
    if (*text == '.')
        for (text++; isdigit((unsigned char)*text); text++) {
            scale /= 10;
            bytes += (*text - '0') * scale;
        }
    const char *prefix = *text ? strchr(prefixes, toupper((unsigned char)*text)) : NULL;
    if (prefix) {
        bytes *= (double)(UINT64_C(1) << 10 * (prefix - prefixes + 1));
        text += strcasecmp(text + 1, "iB") == 0 ? 2 : 1;
    }
    if ((*text && strcasecmp(text, "B") != 0) || bytes < 1 || bytes >= 0x1p63)
        return false;
    *value = (uint64_t)bytes;
    return true;
}

bool cli_size(const cli_arguments *arguments, const char *option, uint64_t *value)
{
    const char *text = cli_text(arguments, option);
    if (!text || parse_size(text, value))
        return true;
    cli_usage_error(arguments->command, tr("--%s takes a size such as 500M or 2G, not '%s'"),
                    option, text);
    return false;
}

bool cli_seed(const cli_arguments *arguments, uint64_t *seed)
{
    if (!cli_given(arguments, "seed"))
        *seed = os_fresh_seed();
    return cli_number(arguments, "seed", 0, UINT64_MAX, seed);
}
