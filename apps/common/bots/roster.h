/* The players: what the command line means by each, how each is run, and its name. */
#ifndef BOTS_ROSTER_H
#define BOTS_ROSTER_H

#include "bots/game.h"
#include "cli/command.h"

#define COMMAND_PREFIX "cmd:"

enum {
    MAX_PLAYERS = 256,
    PLAYER_NAME_SIZE = 128,
    PLAYER_SOURCE_SIZE = 16384,
    DEFAULT_MOVE_TIME = 1000,
    MAX_MOVE_TIME = 3600000
};

typedef enum player_kind {
    PLAYER_BUILT_IN,
    PLAYER_PYTHON,
    PLAYER_COMMAND
} player_kind;

typedef struct competitor {
    player_kind kind;
    char *source;                /* a built-in name, a path, or a command with its prefix */
    char name[PLAYER_NAME_SIZE]; /* safe to show */

    /* The rest is for Python. */
    bool has_time_bank;           /* which limits its average time too, as in a class */
    char **command;               /* or NULL, for homework with no player that can be entered */
    char *findings;               /* how homework was read, or empty */
    uint64_t fingerprint;         /* of the file's bytes */
    uint64_t modules_fingerprint; /* of the other code that it may run, or 0 */
} competitor;

/* Starts with its game and move time, and the rest zeroed. */
typedef struct roster {
    const bot_game *game;
    int move_time;     /* in milliseconds */
    bool wants_checks; /* in the findings, which are otherwise one line */
    bool has_consent;  /* to run a folder, even with no sandbox */
    int count;
    competitor players[MAX_PLAYERS];
} roster;

/* Adds the players that the words stand for. It runs homework, to find its player. */
cli_exit roster_enter(roster *entrants, const char *const *words, int count);

/* The same for a command's operands. It also reads --move-time and --unconfined. */
cli_exit roster_read(roster *entrants, const cli_arguments *arguments);

/* Adds one player, or reports a failure and gives NULL. */
competitor *roster_add(roster *entrants, player_kind kind, const char *source);

/* Players that share a name go by their sources, and then by numbers. */
void roster_make_names_distinct(roster *entrants);

int roster_count_bots(const roster *entrants);
void roster_free(roster *entrants);

/* For the commands' tables. */
/* clang-format off */
#define MOVE_TIME_OPTION \
    {"move-time", "MS", TR_LATER("milliseconds that a bot has for a move (default: 1000)"), 0}
#define UNCONFINED_OPTION \
    {"unconfined", NULL, TR_LATER("run Python bots outside the sandbox, with all your rights"), 0}
/* clang-format on */

#endif
