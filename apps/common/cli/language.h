/* English and Spanish. The build compiles each program's es.po files into its catalogue. */
#ifndef CLI_LANGUAGE_H
#define CLI_LANGUAGE_H

#include <stdbool.h>

typedef struct cli_translation {
    const char *english;
    const char *spanish;
} cli_translation;

/* Ends with a NULL entry. Only a program's main file names it, so tests link without one. */
extern const cli_translation cli_catalogue[];

/* As gettext does, it follows LANGUAGE, unless the locale is C, and then the locale: the first of
 * LC_ALL, LC_MESSAGES and LANG that is set. */
void cli_language_init(const cli_translation *catalogue);

/* False if `name` is neither "en" nor "es". */
bool cli_language_choose(const char *name);
bool cli_language_is_spanish(void);

__attribute__((format_arg(1))) const char *cli_translate(const char *english);

#define tr(english) cli_translate(english)
#define tr_plural(one, many, count) ((count) == 1 ? tr(one) : tr(many))
/* Marks text in a table, for tr to translate later. */
#define TR_LATER(english) english

#endif
