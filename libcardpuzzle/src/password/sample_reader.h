/* The readers of plain samples, one for each format. A reader is a plain value, so a line can be
 * tried on a copy before it is read for good. */
#ifndef CPZ_PASSWORD_SAMPLE_READER_H
#define CPZ_PASSWORD_SAMPLE_READER_H

#include "password/sample_words.h"

typedef struct cpz_sample {
    uint64_t line;
    char text[CPZ_PASSWORD_TEXT_SIZE];
} cpz_sample;

/* All zero before the first line. */
typedef struct cpz_sample_reader {
    cpz_words words;
    /* Characters that have stood apart, and wait for the rest of their sample. Only in a list do
     * they wait from one line to the next. */
    cpz_sample lone;
    size_t lone_count;
    unsigned lone_gap; /* the last one between them */
} cpz_sample_reader;

/* Each gives the next sample on the line that `reader->words` has open, or CPZ_END. */
CPZ_CHECKED cpz_status cpz_read_triple(cpz_sample_reader *reader, cpz_sample *sample,
                                       cpz_error *error);
CPZ_CHECKED cpz_status cpz_read_any_length(cpz_sample_reader *reader, cpz_sample *sample,
                                           cpz_error *error);

#endif
