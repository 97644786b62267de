/** @file
 * Password recovery: questions about the list that are answered without listing it.
 *
 * Counting is #P-complete, so these calls can take seconds and much memory. Each spends
 * cpz_options.max_steps (default: no limit) and max_memory (default: 2 GiB), and reports progress.
 */
#ifndef CPZ_PASSWORD_COUNT_H
#define CPZ_PASSWORD_COUNT_H

#include <cardpuzzle/password_list.h>
#include <cardpuzzle/password_number.h>
#include <cardpuzzle/random.h>

CPZ_BEGIN_DECLARATIONS

/** Answers questions about the list of every password. It keeps what it has worked out, even in a
 * call that met a limit, so later calls are quicker. Rank and unrank drop it if memory runs short.
 */
typedef struct cpz_password_counter cpz_password_counter;

/** Makes a counter for the samples as they are now. It counts nothing yet. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_counter_create(cpz_password_counter **counter,
                                                           const cpz_password_samples *samples,
                                                           const cpz_options *options);

/** Frees a counter. */
CPZ_API void cpz_password_counter_destroy(cpz_password_counter *counter);

/** The exact number of passwords, which is 0 if none fits. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_counter_count(cpz_password_counter *counter,
                                                          cpz_password_number *count);

/** The place of `password` in the list, from 0. Returns CPZ_NO_ANSWER if it does not fit, and
 * cpz_password_samples_check then says why. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_counter_rank(cpz_password_counter *counter,
                                                         cpz_password_number *place,
                                                         const char *password, size_t length);

/** Writes the password at `place`, from 0, and a NUL. Returns CPZ_END if the list ends sooner. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_counter_unrank(cpz_password_counter *counter,
                                                           char *password, size_t size,
                                                           cpz_password_number place);

/** Writes an exactly uniform password and a NUL, or returns CPZ_NO_ANSWER if none fits. It needs
 * no count, and the result depends only on `random` and on the order that the samples imply. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_counter_draw(cpz_password_counter *counter,
                                                         char *password, size_t size,
                                                         cpz_random *random);

/** What can be said at once of a list's length. */
typedef struct cpz_password_estimate {
    cpz_password_number least; /**< The list has at least this many passwords. */
    bool exact;                /**< Whether it is known to have no more. */
} cpz_password_estimate;

/** Counts either list if that is quick, and else gives a lower bound. It meets no step or memory
 * limit, since the bound needs neither. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_samples_estimate(const cpz_password_samples *samples,
                                                             cpz_password_estimate *estimate,
                                                             cpz_password_list list,
                                                             const cpz_options *options);

CPZ_END_DECLARATIONS

#endif
