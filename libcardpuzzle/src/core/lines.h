/* The scanner over a text that is all in memory, for the one-call functions. */
#ifndef CPZ_CORE_LINES_H
#define CPZ_CORE_LINES_H

#include "core/span.h"

#include <cardpuzzle/text.h>

typedef cpz_status (*cpz_line_fn)(void *context, const cpz_line *line, cpz_error *error);

/* Stops at the first status that is not CPZ_OK, and returns it. */
CPZ_CHECKED cpz_status cpz_for_each_line(cpz_span bytes, size_t max_length,
                                         const cpz_options *options, cpz_line_fn visit,
                                         void *context, cpz_error *error);

#endif
