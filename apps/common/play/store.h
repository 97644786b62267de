/* A game's archive on disk. Play goes on where it cannot be used, and the person is told why. */
#ifndef PLAY_STORE_H
#define PLAY_STORE_H

#include "os/system.h"
#include "play/archive.h"

/* Starts with `game` and `ui`, and the rest zeroed. */
typedef struct play_store {
    const play_game *game;
    console *ui;
    char path[OS_PATH_SIZE];
    play_archive archive; /* as it was last read or written */
    play_record unsaved;  /* results that the file has yet to take */
    play_profile profile; /* the archive's, or newer */
    bool has_new_profile;
    bool may_drop_oldest; /* the person knows that the next match saved will */
    bool was_locked;      /* by another program, for as long as we would wait */
    bool is_failing;
    cli_held failure;
} play_store;

/* A file that does not exist is an empty archive. So is one that fails. */
cli_exit play_store_read(play_store *store);

/* The rest tell the person when the store starts to fail, and take that back when it works. */
bool play_store_refresh(play_store *store);

/* Reads, amends and replaces the file, while no other program can. A file that cannot be read is
 * never replaced. */
typedef void (*play_amendment)(play_archive *archive, void *context);
bool play_store_amend(play_store *store, play_amendment amend, void *context);

/* Saves the match in place of its earlier copy, and counts a game that has just ended. */
void play_store_match(play_store *store, play_seating *seating, const cpz_session *session);

/* Saves a change to `profile`. */
void play_store_profile(play_store *store);

/* With the results that are not saved yet. */
play_record play_store_record(const play_store *store);

/* Says on standard error that nothing is saved, and why. */
void play_store_report(const play_store *store);

#endif
