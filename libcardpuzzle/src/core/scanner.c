/* A state machine over *units*: bytes, or the 16-bit halves of UTF-16 if a byte-order mark says so.
 * A piece may end anywhere, even inside a unit or between CR and LF, so all that is half read is
 * kept here. The bytes 61 F1 6F are no UTF-8, so once their line is whole it is read again as
 * Windows-1252, and gives "año". */
#include "core/budget.h"
#include "core/lines.h"
#include "core/refusal.h"
#include "core/unicode.h"

#include <string.h>

typedef enum encoding {
    UNDECIDED,
    EIGHT_BIT,
    UTF16_LITTLE,
    UTF16_BIG
} encoding;

enum {
    DOS_END_OF_FILE = 0x1a,
    ESCAPE = 0x1b,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_MASK = 0xfc00
};

struct cpz_scanner {
    cpz_budget budget;
    size_t max_length;
    cpz_span input;
    bool finished;

    encoding encoding;
    unsigned char held[2]; /* the bytes of a unit that pieces may split */
    size_t held_count;
    uint32_t high_surrogate;

    char *text;
    size_t length;
    size_t capacity;
    uint64_t number;
    bool complete;     /* the line has met its ending */
    bool after_return; /* so a line feed now is the second half of CRLF */
    bool dropping;     /* the line was refused, and its rest is passed over */
};

cpz_status cpz_scanner_create(cpz_scanner **scanner, size_t max_length, const cpz_options *options)
{
    cpz_budget budget;
    *scanner = NULL;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    *scanner = cpz_allocate(&budget, 1, sizeof **scanner);
    if (!*scanner)
        return budget.failure;
    **scanner = (cpz_scanner){.budget = budget, .max_length = max_length, .number = 1};
    return CPZ_OK;
}

void cpz_scanner_destroy(cpz_scanner *scanner)
{
    if (!scanner)
        return;
    cpz_release(&scanner->budget, scanner->text, scanner->capacity, 1);
    cpz_release(&scanner->budget, scanner, 1, sizeof *scanner);
}

void cpz_scanner_feed(cpz_scanner *scanner, const char *bytes, size_t length)
{
    scanner->input = (cpz_span){bytes, length};
}

void cpz_scanner_finish(cpz_scanner *scanner)
{
    scanner->finished = true;
}

static cpz_status make_room(cpz_scanner *scanner, size_t length)
{
    char *text = cpz_reserve(&scanner->budget, scanner->text, &scanner->capacity, length + 1, 1);
    if (!text)
        return scanner->budget.failure;
    scanner->text = text;
    return CPZ_OK;
}

static bool hold(cpz_scanner *scanner, size_t count)
{
    for (; scanner->held_count < count && scanner->input.length > 0; scanner->input.length--)
        scanner->held[scanner->held_count++] = (unsigned char)*scanner->input.text++;
    return scanner->held_count >= count;
}

/* Waits for a second byte only after the first of a mark, so a typed empty line comes at once. */
static bool detect_encoding(cpz_scanner *scanner)
{
    if (!hold(scanner, 1))
        return false;
    if (scanner->held[0] >= 0xfe && !hold(scanner, 2) && !scanner->finished)
        return false;
    unsigned mark = (unsigned)scanner->held[0] << 8 | scanner->held[1];
    scanner->encoding = mark == 0xfffe ? UTF16_LITTLE : mark == 0xfeff ? UTF16_BIG : EIGHT_BIT;
    if (scanner->encoding != EIGHT_BIT)
        scanner->held_count = 0;
    return true;
}

/* A unit is a byte, or 16 bits of UTF-16. */
static bool take_unit(cpz_scanner *scanner, uint32_t *unit)
{
    if (scanner->encoding == UNDECIDED && !detect_encoding(scanner))
        return false;
    size_t width = scanner->encoding == EIGHT_BIT ? 1 : 2;
    if (!hold(scanner, width))
        return false;
    uint32_t first = scanner->held[0];
    uint32_t second = scanner->held[1];
    *unit = width == 1                       ? first
            : scanner->encoding == UTF16_BIG ? first << 8 | second
                                             : second << 8 | first;
    scanner->held[0] = scanner->held[1];
    scanner->held_count -= width;
    return true;
}

static cpz_status refuse_half_character(const cpz_scanner *scanner, cpz_error *error)
{
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_BROKEN_UTF16, .line = scanner->number,
                      .pattern = CPZ_PATTERN("half a UTF-16 character: the file is cut short or "
                                             "damaged"));
}

static const char *cause_of_control(uint32_t unit)
{
    if (unit == ESCAPE)
        return CPZ_PATTERN("the line holds a terminal's colour or cursor codes; save it as plain "
                           "text, with colours turned off");
    if (unit == 0)
        return CPZ_PATTERN("control character {number0}: this is a binary file, or UTF-16 with no "
                           "byte-order mark; save it as UTF-8 text");
    return CPZ_PATTERN("control character {number0}: this is not plain text; delete the character, "
                       "or save the file as UTF-8 text");
}

static cpz_status add_unit(cpz_scanner *scanner, uint32_t unit, cpz_error *error)
{
    if (unit < ' ' && !cpz_is_blank(unit))
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_NOT_TEXT, .line = scanner->number,
                          .number = {unit}, .pattern = cause_of_control(unit));
    if ((scanner->high_surrogate != 0) != ((unit & SURROGATE_MASK) == LOW_SURROGATE))
        return refuse_half_character(scanner, error);
    if ((unit & SURROGATE_MASK) == HIGH_SURROGATE) {
        scanner->high_surrogate = unit;
        return CPZ_OK;
    }
    if (scanner->high_surrogate)
        unit = 0x10000 + ((scanner->high_surrogate - HIGH_SURROGATE) << 10) + unit - LOW_SURROGATE;
    scanner->high_surrogate = 0;

    char *end = scanner->text + scanner->length;
    *end = (char)unit;
    scanner->length += scanner->encoding == EIGHT_BIT ? 1 : cpz_utf8_encode(end, unit);
    if (scanner->length > scanner->max_length)
        return CPZ_REFUSE(error, CPZ_INPUT_LIMIT, .code = CPZ_ERROR_LINE_TOO_LONG,
                          .line = scanner->number, .number = {(int64_t)scanner->max_length},
                          .pattern = CPZ_PATTERN("the line is longer than the limit of {number0} "
                                                 "bytes"));
    return CPZ_OK;
}

static void start_line(cpz_scanner *scanner)
{
    scanner->number++;
    scanner->length = 0;
    scanner->high_surrogate = 0;
    scanner->complete = false;
    scanner->dropping = false;
}

/* The common case, in bulk: takes the bytes that need no care, as far as there is room. */
static void take_plain_bytes(cpz_scanner *scanner)
{
    if (scanner->encoding != EIGHT_BIT || scanner->held_count > 0 || scanner->dropping)
        return;
    size_t room = scanner->capacity - CPZ_UTF8_MAX - 1;
    room = (room < scanner->max_length ? room : scanner->max_length) - scanner->length;
    const char *bytes = scanner->input.text;
    size_t most = room < scanner->input.length ? room : scanner->input.length;
    size_t count = 0;
    while (count < most && (unsigned char)bytes[count] >= ' ')
        count++;
    if (count == 0)
        return;
    memcpy(scanner->text + scanner->length, bytes, count);
    scanner->length += count;
    scanner->input = (cpz_span){bytes + count, scanner->input.length - count};
    scanner->after_return = false;
}

static cpz_status complete_line(cpz_scanner *scanner, cpz_error *error)
{
    while (!scanner->complete) {
        /* Room comes before the unit is taken, so that a failed call can be repeated. */
        if (scanner->length + CPZ_UTF8_MAX >= scanner->capacity &&
            make_room(scanner, scanner->length + CPZ_UTF8_MAX) != CPZ_OK)
            return scanner->budget.failure;
        take_plain_bytes(scanner);
        uint32_t unit;
        if (!take_unit(scanner, &unit)) {
            bool begun = scanner->length > 0 || scanner->held_count > 0 || scanner->high_surrogate;
            scanner->complete = scanner->finished && begun && !scanner->dropping;
            return scanner->complete ? CPZ_OK : CPZ_END;
        }
        bool ignored = (unit == '\n' && scanner->after_return) || unit == DOS_END_OF_FILE;
        scanner->after_return = unit == '\r';
        if (ignored)
            continue;
        if (unit == '\n' || unit == '\r') {
            scanner->complete = true;
            if (scanner->dropping)
                start_line(scanner);
        } else if (!scanner->dropping) {
            cpz_status status = add_unit(scanner, unit, error);
            scanner->dropping = status != CPZ_OK;
            if (scanner->dropping)
                return status;
        }
    }
    return CPZ_OK;
}

static bool is_utf8(cpz_span text)
{
    unsigned char bits = 0;
    for (size_t i = 0; i < text.length; i++)
        bits |= (unsigned char)text.text[i];
    while (bits >= 0x80 && text.length > 0)
        if (cpz_span_take_character(&text) == CPZ_NOT_A_CHARACTER)
            return false;
    return true;
}

/* Windows-1252 is Latin-1, but for 32 bytes. The five that it leaves unused become U+FFFD. */
static uint32_t windows_character(unsigned char byte)
{
    static const uint16_t from_0x80[] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static cpz_status reread_as_windows_1252(cpz_scanner *scanner)
{
    /* A byte grows to three at most, so writing never catches up with reading. */
    size_t length = scanner->length;
    cpz_status status = make_room(scanner, 3 * length);
    if (status != CPZ_OK)
        return status;
    const char *bytes = memmove(scanner->text + 2 * length, scanner->text, length);
    scanner->length = 0;
    for (size_t i = 0; i < length; i++)
        scanner->length += cpz_utf8_encode(scanner->text + scanner->length,
                                           windows_character((unsigned char)bytes[i]));
    return CPZ_OK;
}

cpz_status cpz_scanner_next(cpz_scanner *scanner, cpz_line *line, cpz_error *error)
{
    static const unsigned char utf8_mark[] = {0xef, 0xbb, 0xbf};
    cpz_status status = complete_line(scanner, error);
    if (status != CPZ_OK)
        return status;
    if (scanner->high_surrogate || scanner->held_count > 0) {
        status = refuse_half_character(scanner, error);
        scanner->held_count = 0;
        start_line(scanner);
        return status;
    }
    if (scanner->length >= sizeof utf8_mark &&
        memcmp(scanner->text, utf8_mark, sizeof utf8_mark) == 0) {
        scanner->length -= sizeof utf8_mark;
        memmove(scanner->text, scanner->text + sizeof utf8_mark, scanner->length);
    }
    if (!is_utf8((cpz_span){scanner->text, scanner->length}))
        status = reread_as_windows_1252(scanner);
    if (status != CPZ_OK)
        return status;
    scanner->text[scanner->length] = '\0';
    *line = (cpz_line){scanner->text, scanner->length, scanner->number};
    start_line(scanner);
    return CPZ_OK;
}

cpz_status cpz_for_each_line(cpz_span bytes, size_t max_length, const cpz_options *options,
                             cpz_line_fn visit, void *context, cpz_error *error)
{
    cpz_scanner *scanner;
    cpz_status status = cpz_scanner_create(&scanner, max_length, options);
    if (!scanner)
        return status;
    cpz_scanner_feed(scanner, bytes.text, bytes.length);
    cpz_scanner_finish(scanner);
    while (status == CPZ_OK) {
        cpz_line line;
        status = cpz_scanner_next(scanner, &line, error);
        if (status == CPZ_OK)
            status = visit(context, &line, error);
    }
    cpz_scanner_destroy(scanner);
    return status == CPZ_END ? CPZ_OK : status;
}

bool cpz_line_is_idle(const cpz_line *line)
{
    return cpz_span_is_idle((cpz_span){line->text, line->length});
}
