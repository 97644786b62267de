#include "cli/language.h"

#include "os/system.h"

#include <cardpuzzle/status.h>

#include <stdlib.h>
#include <string.h>

static const cli_translation *translations;
static bool spanish;

/* Takes a locale name such as es_AR.UTF-8, or a list of them such as fr:es:en. */
static bool choose_from(const char *locales)
{
    for (const char *name = locales; *name; name += *name == ':') {
        size_t length = strcspn(name, "_-.@:");
        if (length == 2 && (strncmp(name, "es", 2) == 0 || strncmp(name, "en", 2) == 0)) {
            spanish = name[1] == 's';
            return true;
        }
        name += strcspn(name, ":");
    }
    return false;
}

void cli_language_init(const cli_translation *catalogue)
{
    static const char *const locale_variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    translations = catalogue;
    const char *locale = "";
    for (size_t i = 0; !*locale && i < sizeof locale_variables / sizeof *locale_variables; i++) {
        const char *value = getenv(locale_variables[i]);
        locale = value ? value : "";
    }
    const char *preferences = getenv("LANGUAGE");
    if (strcmp(locale, "C") != 0 && strcmp(locale, "POSIX") != 0 &&
        !(preferences && choose_from(preferences)))
        choose_from(*locale ? locale : os_languages());
}

bool cli_language_choose(const char *name)
{
    return strlen(name) == 2 && choose_from(name);
}

bool cli_language_is_spanish(void)
{
    return spanish;
}

const char *cli_translate(const char *english)
{
    if (spanish && translations)
        for (const cli_translation *entry = translations; entry->english; entry++)
            if (entry->english[0] == english[0] && strcmp(entry->english, english) == 0)
                return entry->spanish;
    return spanish ? cpz_translate(english, "es") : english;
}
