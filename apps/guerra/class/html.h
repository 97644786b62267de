/* Writes pages that need no other file and run no script. Markup goes out by fputs; anything that
 * a person or a bot wrote goes through these. */
#ifndef CLASS_HTML_H
#define CLASS_HTML_H

#include <stdbool.h>
#include <stdio.h>

void html_begin(FILE *page, const char *title, const char *styles);

/* Whether html_begin wrote that file. */
bool html_is_ours(const char *path);

void html_text(FILE *page, const char *text);

/* `tag` may have attributes after its name. */
void html_element(FILE *page, const char *tag, const char *text);

#endif
