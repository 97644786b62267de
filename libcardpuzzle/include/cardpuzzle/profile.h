/** @file
 * One person's progress in one game: their matches, record, rung, puzzle grade and settings.
 *
 * A profile is a set of *facts*, such as "this game ended so", and its text has one on each line.
 * Merging two profiles is their union, so it can be done in any order, and any number of times.
 *
 * The *store* is wherever you keep that text. To save, add the unsaved facts to its end, and read
 * what the store has gained. Times are in seconds since 1970.
 */
#ifndef CPZ_PROFILE_H
#define CPZ_PROFILE_H

#include <cardpuzzle/session_words.h>

CPZ_BEGIN_DECLARATIONS

/** The figures of a profile. */
enum {
    CPZ_PROFILE_FORMAT = 3, /**< The version of its text. Formats 1 and 2 were JSON. */
    CPZ_PROFILE_RUNGS = 60  /**< How many games' rungs cpz_profile_progress holds. */
};

/** The cpz_error codes of a profile. */
typedef enum cpz_profile_error {
    CPZ_ERROR_PROFILE_NOT_A_PROFILE = 700, /**< It lacks the first line. text0: the game. */
    CPZ_ERROR_PROFILE_OTHER_GAME = 701,    /**< text0: the game that was expected. */
    CPZ_ERROR_PROFILE_NEWER = 702,         /**< number0: its format. */
    CPZ_ERROR_PROFILE_DAMAGED = 703        /**< text0: what is missing or wrong. */
} cpz_profile_error;

/** A set of facts. */
typedef struct cpz_profile cpz_profile;

/** Makes an empty profile of `flip` or `guerra`. New matches get their identities from `luck`, so
 * give a different number each time. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_create(cpz_profile **profile, const char *game,
                                                  uint64_t luck, const cpz_options *options);

/** Frees a profile. */
CPZ_API void cpz_profile_destroy(cpz_profile *profile);

/** Merges in the store's text: all of it, or the lines that it has gained since the last call.
 *
 * A last line that an interrupted write has cut short is left out, and `*used`, which may be NULL,
 * is the length of the rest. A game's moves are checked only when it is resumed.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_read(cpz_profile *profile, size_t *used,
                                                const char *text, size_t length, cpz_error *error);

/** Merges in the bytes of a file from elsewhere, checking every move. What it adds is unsaved. It
 * changes no setting that has been set here. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_import(cpz_profile *profile, const char *bytes,
                                                  size_t length, cpz_error *error);

/** Lends the whole text, for a new store or an export; or, with `only_unsaved`, the lines to add to
 * the store. A fact stays unsaved until cpz_profile_read has seen it. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_text(cpz_profile *profile, const char **text,
                                                size_t *length, bool only_unsaved);

/** Notes how a session stands: call it after each deal, move, hint, undo and judgement.
 *
 * A match is kept from a person's first move on. Of practice, only the first try at a puzzle is.
 * `id`, which may be NULL, gets the match's identity, or 0 while it is not kept. Returns
 * CPZ_BAD_ARGUMENT for the other game, or for seats that cpz_session_set_seating did not fill.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_note(cpz_profile *profile, uint64_t *id,
                                                cpz_session *session, int64_t now);

/** At level auto, seats the rung that the person's games now call for: call it before each deal. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_follow(cpz_profile *profile, cpz_session *session);

/** An unfinished match, or a finished game. */
typedef struct cpz_profile_entry {
    uint64_t id;  /**< Of this game, exactly as it stands. */
    int64_t time; /**< Of its last move, or 0 if a release before 2.0 saved it. */
    char standing[CPZ_SESSION_WORDS_SIZE]; /**< As CPZ_SAY_STANDING, or else what is wrong. */
} cpz_profile_entry;

/** Lists the unfinished matches, or else the `finished` games, latest first, after the first
 * `skip`. `*count` is the room in `entries`, and becomes how many were filled. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_list(cpz_profile *profile, cpz_profile_entry *entries,
                                                size_t *count, bool finished, size_t skip,
                                                const char *language);

/** Opens an entry as a new session, with its seating. A match's identity opens its latest game.
 * Returns CPZ_NO_ANSWER if there is neither. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_resume(cpz_profile *profile, cpz_session **session,
                                                  uint64_t id, const cpz_options *options,
                                                  cpz_error *error);

/** Takes an unfinished match off the list for good. The results of its games stay. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_drop(cpz_profile *profile, uint64_t id);

/** What the facts add up to. */
typedef struct cpz_profile_progress {
    cpz_session_record levels[CPZ_SESSION_OTHER + 1]; /**< Seat 0's results, by level. */
    size_t unfinished;                                /**< How many matches can be continued. */
    size_t finished;                                  /**< How many games can be opened again. */
    int rung;                                         /**< For the next game at level auto. */
    int rungs[CPZ_PROFILE_RUNGS]; /**< Of the latest games at that level, the oldest first. */
    size_t rung_count;            /**< How many of those there are. */
    int grade;                    /**< For the next puzzle. */
    bool has_puzzles;             /**< Whether any puzzle has been answered. */
    size_t size; /**< Of the whole text. A store that is much longer is worth writing afresh. */
} cpz_profile_progress;

/** Works the progress out, in time that grows with the number of games. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_get_progress(cpz_profile *profile,
                                                        cpz_profile_progress *progress);

/** How the person last set the menu. */
typedef struct cpz_profile_settings {
    char name[CPZ_SESSION_NAME_SIZE]; /**< Theirs, or empty. */
    int level;                        /**< The computer's. */
    int dice;                         /**< For a match of Flip. */
    int target;                       /**< The same. */
    bool coach;                       /**< Whether Flip's coach is on. */
} cpz_profile_settings;

/** Gives the settings, with the usual value for each that was never set. */
CPZ_API cpz_profile_settings cpz_profile_get_settings(const cpz_profile *profile);

/** Notes each setting that differs from what cpz_profile_get_settings gives. */
CPZ_API CPZ_CHECKED cpz_status cpz_profile_set_settings(cpz_profile *profile,
                                                        const cpz_profile_settings *settings,
                                                        int64_t now);

CPZ_END_DECLARATIONS

#endif
