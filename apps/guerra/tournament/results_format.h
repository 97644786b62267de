/* The lines of a results file: a header, then each game in the schedule's order. */
#ifndef TOURNAMENT_RESULTS_FORMAT_H
#define TOURNAMENT_RESULTS_FORMAT_H

#include "tournament/tournament.h"

#include <stdio.h>

enum {
    RESULTS_LINE_LIMIT = 1 << 17
};

void results_write_header(FILE *stream, const tournament *event);

/* `number` counts from 1. `moves` is empty for a game that was not played. */
void results_write_game(FILE *stream, uint64_t number, const int players[CPZ_GUERRA_SEATS],
                        const outcome *result, const char *moves);

/* Starts zeroed. */
typedef struct results_parser {
    int header_lines;
    int player_count;
    bool same_deals;
    uint64_t seed;
    int move_time;
    roster entrants;
    schedule plan; /* once the header is whole */
    uint64_t games;

    /* The latest game. The outcome's faults are the parser's own. */
    fixture game;
    outcome result;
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
