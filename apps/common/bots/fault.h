/* Why a bot forfeited a game. */
#ifndef BOTS_FAULT_H
#define BOTS_FAULT_H

#include "bots/game.h"
#include "terminal/text.h"

#include <stdbool.h>

typedef enum fault_kind {
    FAULT_EXITED,
    FAULT_CLOSED_OUTPUT,
    FAULT_TIMEOUT,
    FAULT_STOPPED_READING,
    FAULT_ILLEGAL_MOVE,
    FAULT_FLOODED_OUTPUT,
    FAULT_FLOODED_ERRORS,
    FAULT_BAD_GREETING,
    FAULT_NO_PLAY_FUNCTION,
    FAULT_TOO_SLOW,
    FAULT_DISQUALIFIED,
    FAULT_KINDS
} fault_kind;

enum {
    FAULT_REPLY_SIZE = 80,
    FAULT_ERRORS_SIZE = 4096,
    FAULT_TEXT_SIZE = 2 * FAULT_ERRORS_SIZE, /* holds any wording of one */
    /* An ending's number is its exit status, or else this plus a signal's, as in the shell. A
     * status that could pass for that has twice this added. */
    FAULT_SIGNAL_BASE = 128
};

/* The texts are as the bot wrote them, and not yet safe to show. */
typedef struct fault {
    fault_kind kind;
    int number;                /* how it ended, or the limit that was passed */
    char asked[BOT_LINE_SIZE]; /* the command that it failed to answer */
    char reply[FAULT_REPLY_SIZE];
    char errors[FAULT_ERRORS_SIZE]; /* the tail of its standard error */
} fault;

/* The one fault that is never allocated. */
extern const fault fault_disqualified;

/* NULL if memory runs out. */
const fault *fault_copy(const fault *original);
void fault_free(const fault *copy);

bool fault_was_at_start(const fault *cause);
bool fault_was_on_time(const fault *cause);

/* As the scoreboard takes it. `cause` may be NULL. */
cpz_forfeit fault_as_forfeit(const fault *cause);

/* The name that results files and JSON use. */
const char *fault_kind_name(fault_kind kind);

/* Says, indented, what the bot did, what it was asked, and the tail of its standard error. Returns
 * `text`. */
const char *fault_word(char text[FAULT_TEXT_SIZE], const fault *cause, const bot_game *game);

/* Makes a bot's standard error safe to show, line feeds kept. */
void fault_make_errors_safe(char safe[FAULT_ERRORS_SIZE], const char *errors);

/* Adds its last lines to `text`, each behind a bar so that none can pass for ours. */
void fault_quote_errors(char text[FAULT_TEXT_SIZE], const char *errors);

#endif
