/* How the library fills a cpz_error. */
#ifndef CPZ_CORE_REFUSAL_H
#define CPZ_CORE_REFUSAL_H

#include "core/span.h"

#include <cardpuzzle/status.h>

/* Marks English that the catalogues under po/ translate. */
#define CPZ_PATTERN(sentence) sentence

/* A cpz_error whose words still point into the input. */
typedef struct cpz_refusal {
    int code;
    const char *pattern;
    uint64_t line;
    size_t column;
    cpz_span text[CPZ_ERROR_TEXTS];
    int64_t number[CPZ_ERROR_NUMBERS];
} cpz_refusal;

/* Does nothing if `error` is NULL. */
void cpz_error_set(cpz_error *error, const cpz_refusal *refusal);

/* Fills `error` from the fields of a cpz_refusal, and yields `status`. */
#define CPZ_REFUSE(error, status, ...) (cpz_error_set(error, &(cpz_refusal){__VA_ARGS__}), (status))

#endif
