/** @file
 * How a call ended and, for refused input, where and why.
 */
#ifndef CPZ_STATUS_H
#define CPZ_STATUS_H

#include <cardpuzzle/export.h>

#include <stddef.h>
#include <stdint.h>

CPZ_BEGIN_DECLARATIONS

/** The result of every call that can fail. A failed call leaves its object as it was. */
typedef enum cpz_status {
    CPZ_OK = 0,           /**< Done. */
    CPZ_END = 1,          /**< An iterator has nothing more to give. */
    CPZ_NO_ANSWER = 2,    /**< The input is well formed, and nothing fits it. */
    CPZ_AMBIGUOUS = 3,    /**< One answer was asked for, and several fit. */
    CPZ_BAD_INPUT = 4,    /**< Malformed text; the cpz_error says where and why. */
    CPZ_ILLEGAL_MOVE = 5, /**< The rules forbid the move; the cpz_error says why. */
    CPZ_BAD_ARGUMENT = 6, /**< A number out of range, a short buffer or a call out of turn. */
    CPZ_NO_MEMORY = 7,    /**< The allocator returned NULL. */
    CPZ_MEMORY_LIMIT = 8, /**< The work needs more than cpz_options.max_memory. */
    CPZ_STEP_LIMIT = 9,   /**< The work needs more than cpz_options.max_steps. */
    CPZ_INPUT_LIMIT = 10, /**< The input is past a stated limit; the cpz_error says which. */
    CPZ_CANCELLED = 11    /**< A callback asked to stop. */
} cpz_status;

/** A static English phrase for `status`, such as "out of memory". */
CPZ_API const char *cpz_status_text(cpz_status status);

/** The sizes of a cpz_error's arrays. */
enum {
    CPZ_ERROR_TEXTS = 2,      /**< How many texts it holds. */
    CPZ_ERROR_TEXT_SIZE = 72, /**< The bytes of each, NUL included. */
    CPZ_ERROR_NUMBERS = 3     /**< How many numbers it holds. */
};

/** Why text or a move was refused, as data.
 *
 * A call that takes one fills it when it returns CPZ_BAD_INPUT, CPZ_ILLEGAL_MOVE or
 * CPZ_INPUT_LIMIT, and may always be given NULL instead.
 */
typedef struct cpz_error {
    /** One of the `CPZ_ERROR_` codes. Each subject's header lists its own, with their values:
     * text from 1, tracker from 100, password from 200, Guerra from 300, Flip from 400,
     * session from 500. */
    int code;
    uint64_t line; /**< From 1, or 0 where there is none. */
    size_t column; /**< In characters from 1, or 0 where there is none. */
    /** The offending words: UTF-8 with no control characters, cut short with "..." if long. */
    char text[CPZ_ERROR_TEXTS][CPZ_ERROR_TEXT_SIZE];
    int64_t number[CPZ_ERROR_NUMBERS]; /**< The offending figures and the limits that they broke. */
    /** A static English sentence, in which `{text0}`, `{number0}` and so on stand for the values.
     * To word the error in another language, point this at what cpz_translate gives. */
    const char *pattern;
} cpz_error;

/** Words the cause of `error`, without its line and column.
 *
 * Like every `_format` call, it behaves as snprintf does: it writes at most `size` bytes, NUL
 * included, and returns the length of the whole text. `buffer` may be NULL if `size` is 0.
 */
CPZ_API size_t cpz_error_format(char *buffer, size_t size, const cpz_error *error);

/** Translates a static sentence of the library's, such as an error's `pattern` or a status's text.
 *
 * `language` is `es` for Spanish, or a locale that starts so, such as `es_MX.UTF-8`. With any other
 * language, or a sentence that is not the library's, it returns `english`.
 */
CPZ_API const char *cpz_translate(const char *english, const char *language);

CPZ_END_DECLARATIONS

#endif
