#include "tournament/fields.h"

#include "cli/command.h"

#include <cardpuzzle/text.h>

#include <string.h>

enum {
    PIECE_SIZE = 256
};

static const char hex_digits[] = "0123456789abcdef";

/* The length of the run of characters that need no escape. */
static size_t plain_length(const char *text)
{
    char shown[PIECE_SIZE];
    size_t length = strcspn(text, "\"\\\n");
    cpz_printable_format(shown, sizeof shown, text, length < PIECE_SIZE ? length : PIECE_SIZE - 1);
    size_t same = 0;
    while (shown[same] && shown[same] == text[same])
        same++;
    return same;
}

void fields_write_text(FILE *stream, const char *text)
{
    fputs(" \"", stream);
    while (*text) {
        size_t length = plain_length(text);
        if (length > 0)
            fwrite(text, 1, length, stream);
        else if (strchr("\"\\\n", *text))
            fprintf(stream, "\\%c", *text == '\n' ? 'n' : *text);
        else
            fprintf(stream, "\\x%02x", (unsigned char)*text);
        text += length > 0 ? length : 1;
    }
    fputc('"', stream);
}

static size_t blank_length(const fields *line, const char *place)
{
    if (line->end - place >= 2 && memcmp(place, "\xc2\xa0", 2) == 0)
        return 2;
    return place < line->end && (*place == ' ' || *place == '\t');
}

/* Moves to the next field, and returns its length as a word. */
static size_t find_word(fields *line)
{
    while (blank_length(line, line->next) > 0)
        line->next += blank_length(line, line->next);
    const char *end = line->next;
    while (end < line->end && blank_length(line, end) == 0)
        end++;
    return (size_t)(end - line->next);
}

bool fields_take_word(fields *line, const char *word)
{
    size_t length = find_word(line);
    if (length != strlen(word) || memcmp(line->next, word, length) != 0)
        return false;
    line->next += length;
    return true;
}

bool fields_take_number(fields *line, uint64_t *value, uint64_t most)
{
    char digits[sizeof "18446744073709551615"] = "";
    size_t length = find_word(line);
    if (length >= sizeof digits)
        return false;
    memcpy(digits, line->next, length);
    if (strlen(digits) < length || !cli_parse_number(digits, value) || *value > most)
        return false;
    line->next += length;
    return true;
}

static int take_hex_digit(fields *line)
{
    const char *digit =
        line->next < line->end ? memchr(hex_digits, *line->next++, sizeof hex_digits - 1) : NULL;
    return digit ? (int)(digit - hex_digits) : -1;
}

/* Reads what follows a backslash. NUL means that it is no escape. */
static char take_escape(fields *line)
{
    char letter = (char)(line->next < line->end ? *line->next++ : '\0');
    if (letter != 'x')
        return (char)(letter == 'n' ? '\n' : letter == '"' || letter == '\\' ? letter : '\0');
    int high = take_hex_digit(line);
    int low = take_hex_digit(line);
    return (char)(high < 0 || low < 0 ? 0 : high * 16 + low);
}

bool fields_take_text(fields *line, char *text, size_t size)
{
    if (find_word(line) == 0 || *line->next != '"')
        return false;
    fields rest = {line->next + 1, line->end};
    for (size_t length = 0; length < size && rest.next < rest.end; length++) {
        char byte = *rest.next++;
        if (byte == '"') {
            text[length] = '\0';
            *line = rest;
            return true;
        }
        text[length] = (char)(byte == '\\' ? take_escape(&rest) : byte);
        if (text[length] == '\0')
            break;
    }
    return false;
}

bool fields_are_done(fields *line)
{
    return find_word(line) == 0 || *line->next == '#';
}
