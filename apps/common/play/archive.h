/* All that a game stores, and its form as JSON. Saved matches and the record share one file, so
 * that a game's last move and its result are kept together or not at all. */
#ifndef CONSOLE_ARCHIVE_H
#define CONSOLE_ARCHIVE_H

#include "cli/json.h"
#include "play/record.h"

enum {
    CONSOLE_ARCHIVE_FORMAT = 1,
    CONSOLE_MOST_SAVED = CONSOLE_MOST_ENTRIES
};

typedef struct console_archive {
    int level;                    /* last chosen, or 0 */
    char name[CONSOLE_NAME_SIZE]; /* last given */
    console_record record;
    console_match saved[CONSOLE_MOST_SAVED]; /* the latest first */
    int saved_count;
} console_archive;

/* Takes a file's bytes, in any ordinary encoding. False, with the cause in `error`, if they are
 * damaged or from a newer release. Whether the saved moves are legal is for the game to say. */
bool console_archive_parse(console_archive *archive, const char *bytes, size_t length,
                           const console_game *game, cpz_error *error);

/* NULL if memory runs out. */
cli_json *console_archive_to_json(const console_archive *archive, const console_game *game);

void console_archive_forget(console_archive *archive, uint64_t id);

/* Puts a match first. If there is no room, the one left longest goes. */
void console_archive_keep(console_archive *archive, const console_match *match);

#endif
