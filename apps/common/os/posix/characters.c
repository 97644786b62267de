#include "os/characters.h"

#include "os/system.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

static bool load_utf8(const char *locale)
{
    return setlocale(LC_CTYPE, locale) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool load_any_utf8(void)
{
    if (load_utf8("") || load_utf8("C.UTF-8") || load_utf8("en_US.UTF-8"))
        return true;
    /* The C library remembers a name that it did not find, so this one is spelt another way. */
    char bundled[OS_PATH_SIZE];
    return os_beside_executable(bundled, "../share/cardpuzzle/locale") &&
           setenv("LOCPATH", bundled, 1) == 0 && load_utf8("C.utf8");
}

/* Even a locale that is not installed counts. */
static bool settings_ask_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);
        if (!locale || !*locale)
            continue;
        const char *dot = strchr(locale, '.');
        const char *charset = dot ? dot + 1 : locale;
        if (strncasecmp(charset, "UTF-8", 5) == 0 || strncasecmp(charset, "UTF8", 4) == 0)
            return true;
        locale_t installed = newlocale(LC_CTYPE_MASK, locale, (locale_t)0);
        if (!installed)
            return false;
        bool utf8 = strcmp(nl_langinfo_l(CODESET, installed), "UTF-8") == 0;
        freelocale(installed);
        return utf8;
    }
    return false;
}

bool os_load_characters(void)
{
    return load_any_utf8() && settings_ask_for_utf8();
}

int os_character_width(uint32_t character)
{
    return wcwidth((wchar_t)character);
}

uint32_t os_capital(uint32_t character)
{
    return (uint32_t)towupper((wint_t)character);
}
