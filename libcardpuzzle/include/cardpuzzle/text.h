/** @file
 * Text as people save it: bytes in, lines of UTF-8 out.
 *
 * The bytes may be UTF-8 with or without a byte-order mark, or UTF-16 with one. A line that is not
 * valid UTF-8 is read as Windows-1252. Lines end in LF, CRLF or CR, or with the input.
 */
#ifndef CPZ_TEXT_H
#define CPZ_TEXT_H

#include <cardpuzzle/options.h>
#include <cardpuzzle/status.h>

CPZ_BEGIN_DECLARATIONS

/** The cpz_error codes of the scanner. */
typedef enum cpz_text_error {
    CPZ_ERROR_NOT_TEXT = 1,     /**< number0: the control character that was found. */
    CPZ_ERROR_BROKEN_UTF16 = 2, /**< Half a character. */
    CPZ_ERROR_LINE_TOO_LONG = 3 /**< number0: the limit in bytes. */
} cpz_text_error;

/** One line of UTF-8, without its ending. */
typedef struct cpz_line {
    const char *text; /**< The scanner's lines also end in a NUL; a caller's need not. */
    size_t length;    /**< In bytes. */
    uint64_t number;  /**< From 1. */
} cpz_line;

/** Whether a line is blank or a `#` comment, as the library's own readers judge it. */
CPZ_API bool cpz_line_is_idle(const cpz_line *line);

/** Cuts a stream of bytes, fed in pieces of any size, into lines. */
typedef struct cpz_scanner cpz_scanner;

/** Makes a scanner that refuses lines of more than `max_length` bytes. */
CPZ_API CPZ_CHECKED cpz_status cpz_scanner_create(cpz_scanner **scanner, size_t max_length,
                                                  const cpz_options *options);

/** Frees a scanner. Like every `_destroy` call, it accepts NULL. */
CPZ_API void cpz_scanner_destroy(cpz_scanner *scanner);

/** Lends the scanner the next piece of input, until cpz_scanner_next returns CPZ_END. */
CPZ_API void cpz_scanner_feed(cpz_scanner *scanner, const char *bytes, size_t length);

/** Says that no piece follows, so that a last line with no ending is given too. */
CPZ_API void cpz_scanner_finish(cpz_scanner *scanner);

/** Gives the next line, blank ones included; its text lasts until the next call.
 *
 * Returns CPZ_END when the input fed so far is used up. A line that is refused, with CPZ_BAD_INPUT
 * or CPZ_INPUT_LIMIT, is dropped, and the caller may go on with the next.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_scanner_next(cpz_scanner *scanner, cpz_line *line,
                                                cpz_error *error);

/** Copies `text` so that it is safe to show: each control character, change of writing direction
 * and byte that is not UTF-8 becomes `?`. A short buffer is filled with whole characters only. */
CPZ_API size_t cpz_printable_format(char *buffer, size_t size, const char *text, size_t length);

/** For the two calls that go between UTF-8 and characters. */
enum {
    CPZ_UTF8_MAX = 4,              /**< The most bytes in a character. */
    CPZ_NOT_A_CHARACTER = 0x110000 /**< What a byte that is not UTF-8 is read as. */
};

/** Reads the first character of a text that is not empty, and returns its bytes: 1 or more. */
CPZ_API size_t cpz_utf8_decode(uint32_t *character, const char *text, size_t length);

/** Writes a character, with no NUL after it, and returns its bytes. */
CPZ_API size_t cpz_utf8_encode(char bytes[CPZ_UTF8_MAX], uint32_t character);

CPZ_END_DECLARATIONS

#endif
