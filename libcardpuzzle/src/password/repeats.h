/* Passwords that may repeat characters: the common supersequences of the samples. */
#ifndef CPZ_PASSWORD_REPEATS_H
#define CPZ_PASSWORD_REPEATS_H

#include "password/paths.h"

typedef struct cpz_repeats cpz_repeats;

/* For samples that allow repeats. It searches nothing yet. */
CPZ_CHECKED cpz_status cpz_repeats_create(cpz_repeats **search, const cpz_password_samples *samples,
                                          const cpz_options *options);
void cpz_repeats_destroy(cpz_repeats *search);

/* Searches, unless that is done, and lends the walk over the passwords. CPZ_NO_ANSWER if there is
 * none. What a call that met a limit has worked out serves the next. */
CPZ_CHECKED cpz_status cpz_repeats_solve(cpz_repeats *search, cpz_paths **paths);

#endif
