#include "bots/replies.h"

#include <string.h>

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static cpz_line trim(const char *start, const char *end)
{
    while (start < end && is_blank(*start))
        start++;
    while (end > start && is_blank(end[-1]))
        end--;
    return (cpz_line){.text = start, .length = (size_t)(end - start)};
}

bool bot_next_reply(reply_buffer *buffer, cpz_line *reply)
{
    buffer->length -= buffer->taken;
    memmove(buffer->bytes, buffer->bytes + buffer->taken, buffer->length);
    buffer->taken = 0;

    size_t start = 0;
    while (start < buffer->length && is_blank(buffer->bytes[start]))
        start++;
    const char *end = memchr(buffer->bytes + start, '\n', buffer->length - start);
    if (!end)
        return false;
    buffer->taken = (size_t)(end + 1 - buffer->bytes);
    *reply = trim(buffer->bytes + start, end);
    return true;
}

static bool skip_prefix(cpz_line *line, const char *prefix)
{
    size_t length = strlen(prefix);
    if (line->length < length || memcmp(line->text, prefix, length) != 0)
        return false;
    line->text += length;
    line->length -= length;
    return true;
}

bool bot_reply_starts(const cpz_line *reply, const char *word, cpz_line *after)
{
    cpz_line rest = *reply;
    /* Some runtimes start their output with a byte-order mark. */
    skip_prefix(&rest, "\xef\xbb\xbf");
    if (!skip_prefix(&rest, word) || (rest.length > 0 && !is_blank(rest.text[0])))
        return false;
    *after = trim(rest.text, rest.text + rest.length);
    return true;
}
