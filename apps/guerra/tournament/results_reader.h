/* Reads a results file a game at a time. */
#ifndef TOURNAMENT_RESULTS_READER_H
#define TOURNAMENT_RESULTS_READER_H

#include "cli/input.h"
#include "tournament/results_format.h"

typedef struct results_reader {
    cli_input input;
    results_parser parser;
    cli_exit status; /* a failure is reported, and ends the reading */
    bool torn;       /* the last line was cut short, and is passed over */
    uint64_t lines;  /* that were taken */
    uint64_t bytes;  /* that those would fill in UTF-8, with line feeds */
} results_reader;

/* Reads the header, or as much of one as there is. Close the reader even after a failure. */
cli_exit results_reader_open(results_reader *reader, const char *path);
void results_reader_close(results_reader *reader);

/* Leaves the next game in the parser. False at the end, or after a failure. */
bool results_reader_next_game(results_reader *reader);

#endif
