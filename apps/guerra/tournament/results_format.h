/* The lines of a results file: a header, and then the games.
 *
 * In format 1 each pairing has deals of its own, and in format 2 all share them. In both, the games
 * follow the library's schedule. In format 3, a class's, they come in any order. */
#ifndef TOURNAMENT_RESULTS_FORMAT_H
#define TOURNAMENT_RESULTS_FORMAT_H

#include "bots/referee.h"

#include <stdio.h>

enum {
    RESULTS_LINE_LIMIT = 1 << 17
};

void results_write_header(FILE *stream, const roster *entrants, const cpz_contest_terms *terms);

/* `moves` is empty for a game that was not played. */
void results_write_game(FILE *stream, const played_game *played, const char *moves);

/* Starts zeroed. */
typedef struct results_parser {
    int header_lines;
    int format;
    int move_time;
    cpz_contest_terms terms;
    int players_read;
    competitor *players;
    uint64_t games;

    played_game latest; /* whose faults are the parser's own */
    /* As cpz_guerra_game_format writes it, with room to read it with stray blanks. */
    char moves[4 * CPZ_GUERRA_GAME_TEXT_SIZE];
    fault faults[CPZ_GUERRA_SEATS];
} results_parser;

/* Takes the next line, and checks it against the schedule and the rules. A game adds one to
 * `games`. After a refusal, only the header and the count of games still hold. */
cpz_status results_parse_line(results_parser *parser, const cpz_line *line, cpz_error *error);

/* Whether a line that was refused, and has no ending, may be what a killed writer left. */
bool results_line_may_be_torn(const results_parser *parser, const cpz_line *line);

bool results_header_is_whole(const results_parser *parser);
void results_parser_free(results_parser *parser);

#endif
