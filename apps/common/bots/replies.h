/* A bot's output, cut into replies. */
#ifndef BOTS_REPLIES_H
#define BOTS_REPLIES_H

#include <cardpuzzle/text.h>

enum {
    BOT_REPLY_LIMIT = 1024 /* bytes for a reply, with the blank lines before it */
};

/* What has come from a bot and is not yet used. New bytes go at `length`. */
typedef struct reply_buffer {
    char bytes[BOT_REPLY_LIMIT];
    size_t length;
    size_t taken;
} reply_buffer;

/* Gives the next whole line that is not blank, trimmed. It lasts until the next call. */
bool bot_next_reply(reply_buffer *buffer, cpz_line *reply);

/* Whether the reply starts with that word. What comes after it may be empty. */
bool bot_reply_starts(const cpz_line *reply, const char *word, cpz_line *after);

#endif
