/* The bot protocol as text: what we say, and what a bot's replies mean. It does no I/O. */
#ifndef TOURNAMENT_PROTOCOL_H
#define TOURNAMENT_PROTOCOL_H

#include <cardpuzzle/guerra.h>
#include <cardpuzzle/text.h>

#define PROTOCOL_GREETING "guerra 1"
#define PROTOCOL_NEW_GAME "game"
#define PROTOCOL_PICK "pick"
#define PROTOCOL_QUIT "quit"

enum {
    PROTOCOL_LINE_SIZE = 256,   /* holds any command */
    PROTOCOL_REPLY_LIMIT = 1024 /* bytes for a reply, with the blank lines before it */
};

/* These write a command with no line feed, and return `line`. */
const char *protocol_question(char line[PROTOCOL_LINE_SIZE], const cpz_guerra_view *view);
const char *protocol_shown(char line[PROTOCOL_LINE_SIZE], cpz_card mine, cpz_card theirs);
const char *protocol_end(char line[PROTOCOL_LINE_SIZE], int my_pile, int their_pile);

/* What has come from a bot and is not yet used. New bytes go at `length`. */
typedef struct reply_buffer {
    char bytes[PROTOCOL_REPLY_LIMIT];
    size_t length;
    size_t taken;
} reply_buffer;

/* Gives the next whole line that is not blank, trimmed. It lasts until the next call. */
bool protocol_next_reply(reply_buffer *buffer, cpz_line *reply);

/* True for `ready NAME`. The name may be empty. */
bool protocol_read_greeting(const cpz_line *reply, cpz_line *name);

/* True if the reply is one of the view's legal moves. */
bool protocol_read_move(const cpz_line *reply, const cpz_guerra_view *view, cpz_guerra_move *move);

#endif
