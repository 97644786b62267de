/* A conversation with one running bot, within its limits of time and output. */
#ifndef TOURNAMENT_BOT_H
#define TOURNAMENT_BOT_H

#include "tournament/fault.h"
#include "tournament/launch.h"

enum {
    DEFAULT_MOVE_TIME = 1000,
    MAX_MOVE_TIME = 3600000,
    BOT_ERRORS_LIMIT = 1 << 20 /* bytes of standard error for each reply */
};

typedef enum bot_reply {
    BOT_ANSWERED,
    BOT_FAILED, /* it has been ended, and `failure` says why */
    BOT_INTERRUPTED
} bot_reply;

/* Starts zeroed. */
typedef struct bot {
    const competitor *entrant;
    kept_program program;
    int move_time; /* in milliseconds */
    bool greeted;
    bool deaf;                       /* a command could not be written */
    double slowest_move;             /* in seconds */
    char own_name[FAULT_REPLY_SIZE]; /* from its greeting; safe to show */
    char unsent[2 * PROTOCOL_LINE_SIZE];
    size_t unsent_length;
    reply_buffer replies;
    size_t errors_length;
    bool has_played;
    fault failure; /* `errors` and `asked` are kept up to date while it runs */
} bot;

/* False, with errno set, if the system could not make a process. */
bool bot_start(bot *self, const launcher *tools, const competitor *entrant, int move_time);
bool bot_is_running(const bot *self);

/* Does nothing the second time. */
bot_reply bot_greet(bot *self);
void bot_begin_game(bot *self);

/* A command that has no reply travels with the next question, which saves waking the bot. */
void bot_tell(bot *self, const char *command);
bot_reply bot_ask_move(bot *self, const cpz_guerra_view *view, cpz_guerra_move *move);

/* Asks it to quit; bot_stop then ends it, by force once cli_now passes `deadline`. Both accept a
 * bot that is not running. */
void bot_dismiss(bot *self);
void bot_stop(bot *self, double deadline);

#endif
