/* What a game gives play/: its session and its two looks. The menu, the loop, saving and
 * the record then come with it. Text here is marked with TR_LATER. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "bots/bot.h"
#include "terminal/prompts.h"
#include "terminal/text.h"

#include <cardpuzzle/session_words.h>

typedef struct play_table play_table;

/* What a person may ask for when it is their turn. */
typedef enum play_request {
    PLAY_MOVE,
    PLAY_HINT,
    PLAY_UNDO,
    PLAY_RULES
} play_request;

typedef struct play_answer {
    play_request request;
    char move[CPZ_SESSION_MOVE_SIZE]; /* a legal one, for PLAY_MOVE */
} play_answer;

/* How the game looks: there is one for the full screen and one for the dialogue. */
typedef struct play_front {
    /* The game is new, or continued. */
    console_reply (*show_start)(play_table *table);
    console_reply (*ask)(play_table *table, play_answer *answer);
    console_reply (*show_move)(play_table *table, int seat);
    console_reply (*show_end)(play_table *table);
} play_front;

typedef struct play_game {
    const char *name; /* of the program, and of its stored file */
    const char *title;
    const char *subtitle;
    console_picture banner;
    bool has_matches; /* of several games */
    bool has_draws;
    bool has_undo;
    bool names_come_first; /* in the dialogue: both are asked for before the menu */

    cpz_status (*create)(cpz_session **session, const play_table *table, uint64_t seed,
                         const cpz_options *options);
    console_reply (*show_rules)(const play_table *table);
    /* Shows the coach's warning, and says whether the person plays the move all the same. */
    console_reply (*warn)(const play_table *table, const cpz_remark *warning, bool *insists);
    const bot_game *bots;
    /* Gives seat 1 to a strategy that asks the bot, and gives CPZ_NO_ANSWER if it gets none. */
    cpz_status (*seat_bot)(cpz_session *session, bot *player);
    void (*tell_bot_end)(const cpz_session *session, bot *player);
    const play_front *screen;
    const play_front *dialogue;
} play_game;

/* For the library's words. */
static inline const char *play_language(void)
{
    return cli_language_is_spanish() ? "es" : "en";
}

#endif
