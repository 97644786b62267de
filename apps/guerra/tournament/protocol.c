#include "tournament/protocol.h"

#include <stdio.h>
#include <string.h>

/* This runs for every move, where snprintf would be most of our own time. */
static char *append_cards(char *end, const cpz_guerra_deck *cards)
{
    *end++ = ' ';
    return end + cpz_guerra_deck_format(end, CPZ_GUERRA_DECK_TEXT_SIZE, cards);
}

const char *protocol_question(char line[PROTOCOL_LINE_SIZE], const cpz_guerra_view *view)
{
    if (view->phase == CPZ_GUERRA_PICK)
        return memcpy(line, PROTOCOL_PICK, sizeof PROTOCOL_PICK);
    char *end = stpcpy(line, "turn ");
    if (view->deck_size >= 10)
        *end++ = (char)('0' + view->deck_size / 10);
    *end++ = (char)('0' + view->deck_size % 10);
    end = append_cards(end, &view->hand);
    end = append_cards(end, &view->my_pile);
    append_cards(end, &view->their_pile);
    return line;
}

const char *protocol_shown(char line[PROTOCOL_LINE_SIZE], cpz_card mine, cpz_card theirs)
{
    char *end = stpcpy(line, "shown ");
    end += cpz_guerra_card_format(end, CPZ_GUERRA_CARD_TEXT_SIZE, mine);
    *end++ = ' ';
    cpz_guerra_card_format(end, CPZ_GUERRA_CARD_TEXT_SIZE, theirs);
    return line;
}

const char *protocol_end(char line[PROTOCOL_LINE_SIZE], int my_pile, int their_pile)
{
    snprintf(line, PROTOCOL_LINE_SIZE, "end %d %d", my_pile, their_pile);
    return line;
}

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

bool protocol_next_reply(reply_buffer *buffer, cpz_line *reply)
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

bool protocol_read_greeting(const cpz_line *reply, cpz_line *name)
{
    cpz_line rest = *reply;
    /* Some runtimes start their output with a byte-order mark. */
    skip_prefix(&rest, "\xef\xbb\xbf");
    if (!skip_prefix(&rest, "ready") || (rest.length > 0 && !is_blank(rest.text[0])))
        return false;
    *name = trim(rest.text, rest.text + rest.length);
    return true;
}

bool protocol_read_move(const cpz_line *reply, const cpz_guerra_view *view, cpz_guerra_move *move)
{
    if (cpz_guerra_move_parse(move, reply->text, reply->length, NULL) != CPZ_OK)
        return false;
    cpz_guerra_move legal[CPZ_GUERRA_MAX_MOVES];
    for (size_t i = cpz_guerra_view_moves(view, legal); i-- > 0;)
        if (legal[i].pick == move->pick && (move->pick != 0 || legal[i].card == move->card))
            return true;
    return false;
}
