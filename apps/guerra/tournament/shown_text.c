#include "tournament/shown_text.h"

#include "console/text.h"
#include "tournament/fault.h"
#include "tournament/roster.h"

#include <cardpuzzle/text.h>

#include <string.h>

enum {
    MOST_QUOTED_LINES = 20
};

const char *shown_line(char *shown, size_t size, const char *text)
{
    cpz_printable_format(shown, size, text, strlen(text));
    return shown;
}

const char *shown_lines(char *shown, size_t size, const char *text)
{
    size_t used = 0;
    shown[0] = '\0';
    while (*text && used + 2 < size) {
        size_t length = strcspn(text, "\t\r\n");
        cpz_printable_format(shown + used, size - used - 1, text, length);
        used += strlen(shown + used);
        text += length;
        if (*text == '\t' || *text == '\n')
            shown[used++] = *text == '\t' ? ' ' : '\n';
        shown[used] = '\0';
        text += *text != '\0';
    }
    return shown;
}

static const char *last_lines(const char *text, int count)
{
    size_t start = strlen(text);
    for (; start > 0; start--)
        if (text[start - 1] == '\n' && text[start] && --count == 0)
            break;
    return text + start;
}

void shown_quote(FILE *stream, const char *text)
{
    char shown[FAULT_ERRORS_SIZE + 2];
    const char *rest = last_lines(shown_lines(shown, sizeof shown, text), MOST_QUOTED_LINES);
    while (*rest) {
        int length = (int)strcspn(rest, "\n");
        fprintf(stream, "  | %.*s\n", length, rest);
        rest += length + (rest[length] == '\n');
    }
}

void shown_print_left(const char *text, int width)
{
    char kept[PLAYER_NAME_SIZE];
    snprintf(kept, sizeof kept, "%.*s", (int)console_fitting_length(text, width), text);
    printf("%s%*s", kept, width - console_width(kept), "");
}

void shown_print_right(const char *text, int width)
{
    printf("%*s%s", width - console_width(text), "", text);
}
