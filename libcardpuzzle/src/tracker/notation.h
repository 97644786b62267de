/* The text of a log, in and out. */
#ifndef CPZ_TRACKER_NOTATION_H
#define CPZ_TRACKER_NOTATION_H

#include "core/span.h"
#include "core/writer.h"
#include "tracker/log.h"

#include <cardpuzzle/tracker.h>

/* A line that is neither blank nor a comment, read from left to right. */
typedef struct line_reader {
    const cpz_line *line;
    cpz_span rest;
    int actor;
    bool is_signal;
} line_reader;

/* Reads the name or the `*`. */
CPZ_CHECKED cpz_status cpz_read_opening(line_reader *reader, const cpz_line *line,
                                        cpz_error *error);

/* CPZ_END after the last move. */
CPZ_CHECKED cpz_status cpz_read_move(line_reader *reader, card_move *move, cpz_error *error);

typedef struct short_text {
    char text[sizeof "-10H:discard"];
} short_text;

const char *cpz_actor_name(int actor);
short_text cpz_card_text(cpz_card card);
short_text cpz_move_text(card_move move);
void cpz_write_cards(cpz_writer *writer, const cpz_tracker_cards *cards);
void cpz_write_log(cpz_writer *writer, const game_log *log);

#endif
