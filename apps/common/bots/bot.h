/* A conversation with one running bot, within its limits of time and output. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "bots/fault.h"
#include "bots/replies.h"
#include "bots/roster.h"
#include "os/process.h"

enum {
    BOT_ERRORS_LIMIT = 1 << 20 /* bytes of standard error for each reply */
};

typedef enum bot_reply {
    BOT_ANSWERED,
    BOT_FAILED, /* it has been ended, and `failure` says why */
    BOT_INTERRUPTED
} bot_reply;

/* Starts zeroed. */
struct bot {
    const competitor *entrant;
    const roster *entrants;
    os_process *process; /* or NULL */
    /* Called many times a second during a wait, which it may give up. NULL waits on. */
    bool (*keeps_waiting)(void *context);
    void *context;
    bool greeted;
    int moves_told;                  /* of this game, for a protocol that tells them */
    double slowest_move;             /* in seconds */
    char own_name[FAULT_REPLY_SIZE]; /* from its greeting; safe to show */
    double time_overdrawn;           /* from its time bank, in seconds */
    char unsent[4 * BOT_LINE_SIZE];
    size_t unsent_length;
    reply_buffer replies;
    size_t errors_length;
    bool has_played;
    fault failure; /* `errors` and `asked` are kept up to date while it runs */
};

cli_exit bot_start(bot *self, const roster *entrants, int player);

/* Does nothing the second time. */
bot_reply bot_greet(bot *self);
void bot_begin_game(bot *self);

/* A command that has no reply travels with the next question, which saves waking the bot. */
void bot_tell(bot *self, const char *command);
/* The reply lasts until the next question. */
bot_reply bot_ask(bot *self, const char *question, cpz_line *reply);
/* Ends the bot for that reply. */
void bot_refuse_move(bot *self, const cpz_line *reply);

/* Asks it to quit; bot_stop then ends it, by force once os_now passes `deadline`. Both accept a
 * bot that is not running. */
void bot_dismiss(bot *self);
void bot_stop(bot *self, double deadline);

#endif
