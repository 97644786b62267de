/* Wins and losses against each level. */
#ifndef CONSOLE_RECORD_H
#define CONSOLE_RECORD_H

#include "play/game.h"

typedef enum console_tally_kind {
    CONSOLE_GAMES,
    CONSOLE_HELPED_GAMES,
    CONSOLE_MATCHES,
    CONSOLE_HELPED_MATCHES,
    CONSOLE_TALLY_KINDS
} console_tally_kind;

enum {
    CONSOLE_MOST_IN_TALLY = 999999999
};

typedef struct console_tally {
    long long won;
    long long lost;
    long long drawn;
} console_tally;

typedef struct console_record {
    console_tally tallies[CONSOLE_MOST_LEVELS][CONSOLE_TALLY_KINDS];
} console_record;

/* Counts a game that has just ended, and its match if that has too. */
void console_record_count(console_record *record, const console_game *game,
                          const console_match *match, const console_standing *end);
void console_record_add(console_record *record, const console_record *more);

/* Writes the record as tables, with no line feed at the end. */
void console_record_format(char *text, size_t size, const console_record *record,
                           const console_game *game);

#endif
