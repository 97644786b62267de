/* The players: what the command line means by each, and the names that they go by. */
#ifndef TOURNAMENT_ROSTER_H
#define TOURNAMENT_ROSTER_H

#include "cli/command.h"

#define COMMAND_PREFIX "cmd:"

enum {
    MAX_PLAYERS = 256,
    PLAYER_NAME_SIZE = 128,
    PLAYER_SOURCE_SIZE = 16384
};

typedef enum player_kind {
    PLAYER_BUILT_IN,
    PLAYER_PYTHON,
    PLAYER_COMMAND,
    PLAYER_RECORDED /* known only from a results file */
} player_kind;

typedef struct competitor {
    player_kind kind;
    char *source;                /* a built-in name, a path, or a command with its prefix */
    char name[PLAYER_NAME_SIZE]; /* safe to show */
    uint64_t fingerprint;        /* of a Python file's bytes, or 0 */
} competitor;

/* Starts zeroed. */
typedef struct roster {
    int count;
    competitor players[MAX_PLAYERS];
} roster;

/* Adds the players that the operands stand for. A failure is reported. */
cli_exit roster_read(roster *entrants, const cli_arguments *arguments);

/* NULL if the roster is full or memory runs out. */
competitor *roster_add(roster *entrants, player_kind kind, const char *source, const char *name);

/* Players that share a name go by their sources, and then by numbers. */
void roster_make_names_distinct(roster *entrants);

int roster_count_kind(const roster *entrants, player_kind kind);
void roster_free(roster *entrants);

#endif
