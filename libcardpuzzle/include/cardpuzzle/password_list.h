/** @file
 * Password recovery: the list, streamed in dictionary order.
 *
 * Whole passwords are compared ignoring case, digits first; only where two are equal that way does
 * case decide, upper first. This is the order of `LC_ALL=C sort -f`.
 */
#ifndef CPZ_PASSWORD_LIST_H
#define CPZ_PASSWORD_LIST_H

#include <cardpuzzle/password.h>

CPZ_BEGIN_DECLARATIONS

/** Which passwords a list has. */
typedef enum cpz_password_list {
    CPZ_PASSWORD_LIST_ALL = 0,    /**< Every one that fits. */
    CPZ_PASSWORD_LIST_CONTEST = 1 /**< Of those that differ only in case, the first. */
} cpz_password_list;

/** Is given a password, ended by a NUL. Return false to stop. */
typedef bool (*cpz_password_fn)(void *context, const char *password);

/** In one call: reads a text of three-character samples, and gives `visit` every password in
 * order. Returns CPZ_NO_ANSWER if none fits, and CPZ_CANCELLED if `visit` stopped it. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_recover(const char *text, size_t length,
                                                    cpz_password_fn visit, void *context,
                                                    const cpz_options *options, cpz_error *error);

/** An iterator over a list. Its memory does not grow with its output: it needs 200 KB, and uses up
 * to 32 MB for speed if cpz_options.max_memory allows. */
typedef struct cpz_password_lister cpz_password_lister;

/** Makes a lister at the start of the list, for the samples as they are now. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_lister_create(cpz_password_lister **lister,
                                                          const cpz_password_samples *samples,
                                                          cpz_password_list list,
                                                          const cpz_options *options);

/** Frees a lister. */
CPZ_API void cpz_password_lister_destroy(cpz_password_lister *lister);

/** Writes the next password and a NUL, or returns CPZ_END. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_lister_next(cpz_password_lister *lister, char *password,
                                                        size_t size);

/** A run of passwords, each ended by a line feed. */
typedef struct cpz_password_lines {
    const char *text; /**< `count` times `width` bytes, with no NUL. */
    size_t count;     /**< How many lines; at least 1. */
    size_t width;     /**< The bytes of a line, its line feed included. */
} cpz_password_lines;

/** The fast way: lends the next many passwords until the next call, or returns CPZ_END. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_lister_next_lines(cpz_password_lister *lister,
                                                              cpz_password_lines *lines);

/** Moves forward or back so that `password` comes next or, in the contest's list, the spelling that
 * stands for it. Returns CPZ_NO_ANSWER if it does not fit. To move to a place in the list, get its
 * password from cpz_password_counter_unrank. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_lister_seek(cpz_password_lister *lister,
                                                        const char *password, size_t length);

CPZ_END_DECLARATIONS

#endif
