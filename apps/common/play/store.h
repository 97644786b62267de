/* A game's archive on disk, under $XDG_DATA_HOME/cardpuzzle. */
#ifndef CONSOLE_STORE_H
#define CONSOLE_STORE_H

#include "cli/system.h"
#include "play/archive.h"

typedef struct console_store {
    const console_game *game;
    char directory[CLI_PATH_SIZE];
    char path[CLI_PATH_SIZE]; /* empty if there is nowhere to store */
    bool condemned;           /* it is never read or written again */
    cpz_error place;          /* of the last failure: its line and column */
    char cause[CLI_CAUSE_SIZE];
} console_store;

typedef void (*console_amendment)(console_archive *archive, void *context);

void console_store_find(console_store *store, const console_game *game);

/* A file that does not exist is an empty archive. So is one that fails, with `cause` set. */
bool console_store_read(console_store *store, console_archive *archive);

/* Reads, amends and replaces the file, while no other program can. A file that cannot be read is
 * never replaced. */
bool console_store_amend(console_store *store, console_amendment amend, void *context);

/* Keeps a file untouched that is well formed, but that the game has found fault with. */
void console_store_condemn(console_store *store, const char *cause);

/* The last failure, as `file:line:column: cause`. */
void console_store_describe_failure(const console_store *store, char *text, size_t size);

#endif
