/** @file
 * Password recovery: the samples.
 *
 * A password has up to 62 distinct characters from `0-9A-Za-z`. A sample is some of them in the
 * password's order, not necessarily side by side, and every character is in some sample. The
 * passwords that fit are thus the linear extensions (topological orders) of a partial order.
 * password_list.h lists them, and password_count.h counts and draws them. For their cycles,
 * diagram, statistics and estimates, get that order from cpz_password_samples_order.
 *
 * Two syntaxes allow any printable characters. Their passwords are UTF-8 text.
 */
#ifndef CPZ_PASSWORD_H
#define CPZ_PASSWORD_H

#include <cardpuzzle/order.h>
#include <cardpuzzle/text.h>

CPZ_BEGIN_DECLARATIONS

/** The limits. */
enum {
    CPZ_PASSWORD_MAX_LENGTH = 62,          /**< The most characters in a password or a sample. */
    CPZ_PASSWORD_TEXT_SIZE = 63,           /**< Bytes that hold any password and its NUL. */
    CPZ_PASSWORD_NAMES_SIZE = 320,         /**< The same for a password of symbols. */
    CPZ_PASSWORD_MAX_LINE_LENGTH = 1 << 24 /**< The longest line of a text of samples, in bytes. */
};

/** The cpz_error codes of passwords and samples. */
typedef enum cpz_password_error {
    CPZ_ERROR_SAMPLE_CHARACTER = 200, /**< text0: a character that no sample may have. */
    CPZ_ERROR_SAMPLE_NOT_THREE = 201, /**< text0: the sample; number0: its length. */
    CPZ_ERROR_SAMPLE_TOO_LONG = 202,  /**< number0: its length; number1: the limit. */
    CPZ_ERROR_PASSWORD_UNKNOWN = 203, /**< text0: a character that is in no sample. */
    CPZ_ERROR_PASSWORD_REPEATS = 204, /**< text0: a character that stands twice. */
    CPZ_ERROR_PASSWORD_LACKS = 205,   /**< text0: the characters that are missing. */
    /** text0: the sample that the password breaks, which is on the error's line; text1: two of its
     * characters that the password has the other way round, as `a < b`. */
    CPZ_ERROR_PASSWORD_BREAKS = 206,
    CPZ_ERROR_PASSWORD_NO_SAMPLES = 207, /**< There are no samples, so no password fits. */
    CPZ_ERROR_PASSWORD_NUMBER = 208,     /**< text0: what stands where a number should. */
    CPZ_ERROR_SAMPLE_LIMIT = 209,        /**< text0: one character too many; number0: the limit. */
    CPZ_ERROR_SAMPLE_TITLE = 212,        /**< text0: a line that may be a title, or samples. */
    /** number0: a first line that may be a sample or their count, or is neither; number1: how many
     * follow. */
    CPZ_ERROR_SAMPLE_COUNT = 213,
    CPZ_ERROR_SAMPLE_JOINED = 214,  /**< text0: words that may be one sample, or several. */
    CPZ_ERROR_SAMPLE_COMMENT = 215, /**< text0: a comment with the shape of a sample. */
    CPZ_ERROR_SAMPLE_MATRIX = 216,  /**< The lines may be samples, or an adjacency matrix. */
    CPZ_ERROR_SAMPLE_UNCLOSED = 218 /**< The text ends inside brackets. */
} cpz_password_error;

/** How lines hold samples. In the first two, blanks, commas, semicolons and quotes may stand
 * between characters, and `#` starts a comment. */
typedef enum cpz_password_syntax {
    /** Each sample has three characters. A line may hold several, split by commas, semicolons,
     * blanks or brackets, and a list in brackets may go on from line to line. */
    CPZ_PASSWORD_TRIPLES = 0,
    CPZ_PASSWORD_ANY_LENGTH = 1, /**< Each line is one sample, of 1 to 62 characters. */
    /** Each line is one sample of three printable characters, with no blank among them. */
    CPZ_PASSWORD_SYMBOLS = 2,
    CPZ_PASSWORD_SYMBOLS_ANY_LENGTH = 3 /**< The same, with 1 to 62 characters. */
} cpz_password_syntax;

/** What the samples so far say. Its memory does not grow with their number. */
typedef struct cpz_password_samples cpz_password_samples;

/** Makes an empty set of samples, which no password fits. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_samples_create(cpz_password_samples **samples,
                                                           cpz_password_syntax syntax,
                                                           const cpz_options *options);

/** Makes the samples of a whole text, in any encoding that the scanner reads. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_samples_parse(cpz_password_samples **samples,
                                                          const char *text, size_t length,
                                                          cpz_password_syntax syntax,
                                                          const cpz_options *options,
                                                          cpz_error *error);

/** Frees the samples. Listers and counters that were made from them stay good. */
CPZ_API void cpz_password_samples_destroy(cpz_password_samples *samples);

/** Adds the samples on a line; a blank line or a `#` comment has none. Samples that contradict
 * each other are not an error: their order then has a tangle. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_samples_add_line(cpz_password_samples *samples,
                                                             const cpz_line *line,
                                                             cpz_error *error);

/** To be called after the last line. It refuses a text that has two readings with different
 * answers, such as one whose first line may be a count or a title, and the error says how to
 * choose.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_password_samples_finish(const cpz_password_samples *samples,
                                                           cpz_error *error);

/** Before the first line, lets passwords repeat characters. A password is then a string of the
 * samples' characters that holds each sample as a subsequence, and has `length` characters, up to
 * 62; with 0, as few as can be.
 *
 * Listers and counters work as usual after one search, which spends cpz_options.max_steps (default:
 * 500 million, a few seconds) and max_memory (2 GiB). They give CPZ_INPUT_LIMIT if that needs over
 * 62 characters or counts 2^320. There is no order, estimate or contest's list,
 * and cpz_password_samples_check does not look at the length. Each different sample is kept. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_samples_allow_repeats(cpz_password_samples *samples,
                                                                  size_t length);

/** Returns CPZ_OK if `password` fits. If not, it returns CPZ_NO_ANSWER and fills `error`. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_samples_check(const cpz_password_samples *samples,
                                                          const char *password, size_t length,
                                                          cpz_error *error);

/** Makes the partial order of the samples as they are now. Its items are the characters, in the
 * list's order, such as `0-9AaBb...Zz`. It is not for samples that allow repeats. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_samples_order(const cpz_password_samples *samples,
                                                          cpz_order **order,
                                                          const cpz_options *options);

/** Writes the first sample that puts one item of that order before another, as each step of a cycle
 * does. The text is empty if no sample does. */
CPZ_API size_t cpz_password_samples_witness_format(char *buffer, size_t size,
                                                   const cpz_password_samples *samples,
                                                   uint32_t earlier, uint32_t later);

/** Whether some passwords differ only in case, so that the contest's list leaves some out. */
CPZ_API bool cpz_password_samples_case_is_open(const cpz_password_samples *samples);

CPZ_END_DECLARATIONS

#endif
