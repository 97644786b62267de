/* All that a game stores, and its form as JSON. Saved matches and the record share one file, so
 * that a game's last move and its result are kept together or not at all. */
#ifndef PLAY_ARCHIVE_H
#define PLAY_ARCHIVE_H

#include "cli/json.h"
#include "play/record.h"

enum {
    PLAY_ARCHIVE_FORMAT = 2,
    PLAY_MOST_SAVED = CONSOLE_MOST_ENTRIES,
    PLAY_OPPONENT_SIZE = 600, /* a command this long still fits the screen that confirms it */
    PLAY_MOST_TARGET = 1000
};

/* Who plays a match. */
typedef struct play_seating {
    uint64_t id; /* of its saved copy, and new at each saving */
    int level;   /* of the computer, which has seat 1 */
    char names[CPZ_SESSION_SEATS][CONSOLE_NAME_SIZE]; /* "" is named anew in each language */
    char opponent[PLAY_OPPONENT_SIZE];                /* the PLAYER at level auto or other, or "" */
} play_seating;

typedef struct play_saved {
    play_seating seating;
    cpz_session_snapshot match;
} play_saved;

typedef struct play_archive {
    int level;                    /* last chosen, or 0 */
    char name[CONSOLE_NAME_SIZE]; /* last given */
    play_record record;
    play_profile profile;
    play_saved saved[PLAY_MOST_SAVED]; /* the latest first */
    int saved_count;
} play_archive;

const char *play_name_in(const play_seating *seating, int seat);
/* Two equal names each get a tag in brackets. */
void play_tell_names_apart(play_seating *seating, const char *first_tag, const char *second_tag);

/* Takes a file's bytes, in any ordinary encoding, and checks each saved match against the rules. It
 * refuses what is damaged or from a newer release, and the archive is then empty. */
cli_exit play_archive_parse(play_archive *archive, const char *path, const char *bytes,
                            size_t length, const play_game *game);

/* NULL if memory runs out. */
json_t *play_archive_to_json(const play_archive *archive, const play_game *game);

#endif
