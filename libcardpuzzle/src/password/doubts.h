/* What only a whole text shows: that a line which reads as samples may be a count or a title, or
 * that the lines may be a matrix. Such a text has two readings, and is refused. */
#ifndef CPZ_PASSWORD_DOUBTS_H
#define CPZ_PASSWORD_DOUBTS_H

#include "password/order.h"
#include "password/sample_words.h"

/* What some lines say, in the characters 0-9, A-Z and a-z. */
typedef struct cpz_evidence {
    uint64_t present;
    uint64_t later[CPZ_CHARACTERS];
} cpz_evidence;

/* A line that may be no data. Its refusal is worded while its text is at hand. */
typedef struct cpz_suspect {
    cpz_error refusal; /* with no code if there is no such line */
    cpz_evidence says;
} cpz_suspect;

/* All zero before the first line. */
typedef struct cpz_doubts {
    uint64_t lines; /* that have samples */
    uint64_t samples;
    cpz_error count; /* a leading number that can be no sample, and was passed over */

    cpz_suspect first; /* the first line, if it is a number or has only letters */
    bool is_known_heading;
    cpz_suspect title; /* a line of words, such as `Key log` */
    bool is_capitalised;
    bool title_is_first;
    uint64_t lines_of_words;
    cpz_evidence others;
    bool others_overlap;
    enum {
        CPZ_OF_OTHERS,
        CPZ_OF_FIRST,
        CPZ_OF_TITLE
    } current;

    size_t matrix_width; /* while each line is one row of 0 and 1 */
    uint64_t matrix_line;
} cpz_doubts;

/* To be shown the first line that is not empty. True if it is a count that can be no sample, and so
 * is to be passed over. `text` is the line without any marks round it. */
bool cpz_doubts_take_count(cpz_doubts *doubts, cpz_span text, uint64_t line, bool has_triples);

/* Takes note of a line that has samples, and then of each of them. `has_words` says that blanks
 * split them. `text` is empty for a line that can only be data. */
void cpz_doubts_note_line(cpz_doubts *doubts, cpz_span text, uint64_t line, bool has_words);
void cpz_doubts_note_sample(cpz_doubts *doubts, cpz_span sample);

/* Refuses the text if it has two readings with different answers, or a count that is wrong. */
CPZ_CHECKED cpz_status cpz_doubts_finish(const cpz_doubts *doubts, bool allows_repeats,
                                         cpz_error *error);

#endif
