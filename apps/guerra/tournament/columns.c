#include "tournament/columns.h"

#include <stdio.h>

console_phrase column_cut(const char *text, int width)
{
    if (console_width(text) <= width)
        return console_phrase_of("%s", text);
    const char *tail = text;
    while (console_width(tail) > (width - 1) / 2)
        console_next_character(&tail);
    return console_phrase_of("%.*s~%s", (int)console_fitting_length(text, width / 2), text, tail);
}

void column_print_left(const char *text, int width)
{
    console_phrase kept = column_cut(text, width);
    printf("%s%*s", kept.text, width - console_width(kept.text), "");
}

void column_print_right(const char *text, int width)
{
    printf("%*s%s", width - console_width(text), "", text);
}
