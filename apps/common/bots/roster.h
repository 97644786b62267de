/* The players: what the command line means by each, and the names that they go by. */
#ifndef BOTS_ROSTER_H
#define BOTS_ROSTER_H

#include "bots/game.h"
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
    const char *copy; /* of a student's file, which runs in its place; not the roster's own */
    const char *const *command; /* the words that run a Python bot; not the roster's own */
    uint64_t fingerprint;       /* of a Python file's bytes, or 0 */
} competitor;

/* Starts with its game, and the rest zeroed. */
typedef struct roster {
    const bot_game *game;
    int count;
    competitor players[MAX_PLAYERS];
} roster;

/* Adds the players that the operands stand for, or that one word does. */
cli_exit roster_read(roster *entrants, const cli_arguments *arguments);
cli_exit roster_enter(roster *entrants, const char *word);

/* NULL if the roster is full or memory runs out. */
competitor *roster_add(roster *entrants, player_kind kind, const char *source, const char *name);

/* Makes it safe to show, and leaves room for a number. */
void roster_set_name(competitor *entrant, const char *name);

/* Players that share a name go by their sources, and then by numbers. */
void roster_make_names_distinct(roster *entrants);

int roster_count_kind(const roster *entrants, player_kind kind);
void roster_free(roster *entrants);

#endif
