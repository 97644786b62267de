/* A game's profile, and its file. Play goes on where that cannot be used, and the person is told
 * why.
 */
#ifndef PLAY_STORE_H
#define PLAY_STORE_H

#include "os/file.h"
#include "terminal/console.h"

#include <cardpuzzle/profile.h>

typedef struct play_store {
    const char *game;
    console *ui; /* or NULL */
    cpz_profile *profile;
    cpz_profile_progress progress; /* as of the last refresh */
    char path[OS_PATH_SIZE];
    char old_path[OS_PATH_SIZE]; /* of release 1's file, which is only ever read */

    /* How much of the file has been read, and how to tell that it is still the same file. */
    os_file file;
    uint64_t read;
    char last_read[64];

    bool is_cut;     /* its last line is */
    bool was_locked; /* by another program, for as long as we would wait */
    bool is_failing;
    cli_held failure;
} play_store;

/* Reads the profile, and merges in any file of release 1. `*reading` says whether both could be
 * read; `failure` has the cause if the profile could not. Close the store even after a failure. */
cli_exit play_store_open(play_store *store, const char *game, console *ui, cli_exit *reading);

/* Writes the file afresh if much of it is out of date. */
void play_store_close(play_store *store);

/* These tell the person when the store starts to fail, and take that back when it works. */

/* Takes in what other programs have saved, and works out `progress`. */
void play_store_refresh(play_store *store);
/* Writes the facts that are unsaved. A file that cannot be read is never written. */
bool play_store_save(play_store *store);
/* False if the session is no match that is kept, as before a person's first move. */
bool play_store_note(play_store *store, cpz_session *session);
void play_store_settings(play_store *store, const cpz_profile_settings *settings);

/* Merges in a file of any format; `-` is standard input. A failure is reported. */
cli_exit play_store_import(play_store *store, const char *path);

/* Says on standard error that nothing is saved, and why. */
void play_store_report(const play_store *store);

#endif
