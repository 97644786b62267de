#include "order/read/kept_text.h"

#include "core/refusal.h"
#include "core/unicode.h"

#include <string.h>

enum {
    BLOCK_SIZE = 1 << 16,
    /* Enough for the most pairs and items, written one word a line. */
    MOST_DATA_LINES = 2 * (CPZ_ORDER_MAX_PAIRS + CPZ_ORDER_MAX_ITEMS)
};

/* Whole lines, each ended by a line feed. A line that is skipped is kept empty. */
struct cpz_text_block {
    cpz_text_block *next;
    size_t size;
    size_t used;
    char bytes[];
};

static char *make_room(cpz_kept_text *text, size_t length)
{
    if (!text->last || text->last->size - text->last->used < length) {
        size_t size = length > BLOCK_SIZE ? length : BLOCK_SIZE;
        cpz_text_block *block = cpz_allocate(&text->budget, 1, sizeof *block + size);
        if (!block)
            return NULL;
        block->size = size;
        *(text->last ? &text->last->next : &text->first) = block;
        text->last = block;
    }
    return text->last->bytes + text->last->used;
}

void cpz_kept_text_clear(cpz_kept_text *text)
{
    while (text->first) {
        cpz_text_block *block = text->first;
        text->first = block->next;
        cpz_release(&text->budget, block, 1, sizeof *block + block->size);
    }
    text->last = NULL;
}

static bool is_within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

/* `é` is one character or two, which look alike. Unicode's tables are needed to match the forms,
 * but not to see that a text has both: Latin, Greek, Cyrillic, kana and Hangul. */
static void note_form(cpz_kept_text *text, uint32_t character)
{
    if (cpz_is_accent(character) || is_within(character, 0x3099, 0x309A) ||
        is_within(character, 0x1161, 0x11FF))
        text->decomposed_line = text->lines;
    else if (is_within(character, 0xC0, 0x52F) || is_within(character, 0x1E00, 0x1FFF) ||
             is_within(character, 0x304C, 0x30FE) || is_within(character, 0xAC00, 0xD7A3))
        text->composed_line = text->lines;
}

/* Copies a line that has more than ASCII's printable characters. Blanks become spaces, and marks
 * that have no width go, but for the joiners inside Persian words and emoji. */
static cpz_status copy_with_care(cpz_kept_text *text, char *copy, size_t *length, cpz_span line,
                                 cpz_error *error)
{
    *length = 0;
    for (cpz_span rest = line; rest.length > 0;) {
        uint32_t character = cpz_span_take_character(&rest);
        bool joins = is_within(character, 0x200C, 0x200D) && *length > 0 && rest.length > 0 &&
                     !cpz_is_space(copy[*length - 1]) && !cpz_is_space(rest.text[0]);
        if (cpz_is_blank(character) && character != '\t' && !joins) {
            if (!is_within(character, 0x200B, 0x200F) && character != 0x2060 && character != 0xFEFF)
                copy[(*length)++] = ' ';
            continue;
        }
        if (cpz_is_garbled(character) && character != '\t')
            return CPZ_REFUSE(
                error, CPZ_BAD_INPUT, .code = CPZ_ERROR_ORDER_CHARACTER, .line = text->lines,
                .column = cpz_span_column(line, rest.text) - 1, .text = {line},
                .pattern = CPZ_PATTERN("this character is not printable, or was lost to a wrong "
                                       "encoding: save the file as UTF-8"));
        note_form(text, character);
        *length += cpz_utf8_encode(copy + *length, character);
    }
    if (!text->composed_line || !text->decomposed_line)
        return CPZ_OK;
    return CPZ_REFUSE(
        error, CPZ_BAD_INPUT, .code = CPZ_ERROR_ORDER_CHARACTER, .line = text->lines,
        .text = {line}, .number = {(int64_t)text->composed_line, (int64_t)text->decomposed_line},
        .pattern = CPZ_PATTERN("line {number1} stores an accent apart from its letter, and line "
                               "{number0} does not, so names that look alike may differ: type "
                               "them again, or convert the file with 'uconv -x nfc'"));
}

cpz_status cpz_kept_text_add(cpz_kept_text *text, const cpz_line *line, cpz_error *error)
{
    cpz_span given = {line->text, line->length};
    if (text->skips_comments && cpz_span_is_idle(given) && !cpz_span_is_sheet_error(given)) {
        text->has_comments |= cpz_find_any(given, "#") != NULL;
        given.length = 0;
    }
    text->lines++;
    if (given.length > 0 && ++text->data_lines > MOST_DATA_LINES)
        return CPZ_REFUSE(error, CPZ_INPUT_LIMIT, .code = CPZ_ERROR_ORDER_PAIRS,
                          .line = text->lines, .number = {CPZ_ORDER_MAX_PAIRS},
                          .pattern = CPZ_PATTERN("there are more than {number0} pairs"));
    char *copy = make_room(text, given.length + 1);
    if (!copy)
        return text->budget.failure;
    bool needs_care = false;
    size_t length = given.length;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)given.text[i];
        copy[i] = (char)byte;
        text->has_byte[byte] = true;
        needs_care |= (byte < ' ' || byte > '~') && byte != '\t';
    }
    cpz_status status = needs_care ? copy_with_care(text, copy, &length, given, error) : CPZ_OK;
    copy[length] = '\n';
    text->last->used += length + 1;
    text->longest = length > text->longest ? length : text->longest;
    return status;
}

bool cpz_text_next(cpz_text_cursor *cursor)
{
    do {
        if (cursor->block && cursor->offset == cursor->block->used) {
            cursor->block = cursor->block->next;
            cursor->offset = 0;
        }
        if (!cursor->block)
            return false;
        const char *start = cursor->block->bytes + cursor->offset;
        cursor->line =
            cpz_span_between(start, memchr(start, '\n', cursor->block->used - cursor->offset));
        cursor->offset += cursor->line.length + 1;
        cursor->number++;
    } while (cursor->line.length == 0);
    return true;
}

const char *cpz_find_any(cpz_span span, const char *set)
{
    for (size_t i = 0; i < span.length; i++)
        for (const char *member = set; *member; member++)
            if (span.text[i] == *member)
                return span.text + i;
    return NULL;
}

bool cpz_starts_with(cpz_span span, const char *string)
{
    size_t same = 0;
    while (string[same] && same < span.length && span.text[same] == string[same])
        same++;
    return !string[same];
}

const char *cpz_find_string(cpz_span span, const char *string)
{
    for (; span.length > 0; span.text++, span.length--)
        if (cpz_starts_with(span, string))
            return span.text;
    return NULL;
}
