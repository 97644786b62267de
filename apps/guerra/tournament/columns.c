#include "tournament/columns.h"

#include "terminal/text.h"

#include <stdio.h>

void column_print_left(const char *text, int width)
{
    console_phrase kept = console_phrase_of("%.*s", (int)console_fitting_length(text, width), text);
    printf("%s%*s", kept.text, width - console_width(kept.text), "");
}

void column_print_right(const char *text, int width)
{
    printf("%*s%s", width - console_width(text), "", text);
}
