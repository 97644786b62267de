/* A session as one line: `GAME SEED HELP | OPENING | MOVES`. */
#include "core/lines.h"
#include "core/refusal.h"
#include "core/writer.h"
#include "session/session.h"

#include <string.h>

/* By how many of the two flags are set. */
static const char *const kinds_of_help[] = {"unaided", "helped-before", "helped"};

size_t cpz_session_format(char *buffer, size_t size, const cpz_session *session)
{
    const cpz_session_snapshot *text = &session->history.text;
    const char *const rest[] = {" ",
                                kinds_of_help[text->game_helped + text->match_helped],
                                " | ",
                                text->opening,
                                *text->moves ? " | " : " |",
                                text->moves};
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_write_string(&writer, session->game->name);
    cpz_write_char(&writer, ' ');
    cpz_write_digits(&writer, text->seed);
    for (size_t i = 0; i < sizeof rest / sizeof *rest; i++)
        cpz_write_string(&writer, rest[i]);
    return cpz_writer_finish(&writer);
}

int cpz_session_read_help(cpz_span word)
{
    for (size_t kind = 0; kind < sizeof kinds_of_help / sizeof *kinds_of_help; kind++)
        if (cpz_span_equals_folded(word, kinds_of_help[kind]))
            return (int)kind;
    return -1;
}

static bool read_help(cpz_session_snapshot *snapshot, cpz_span word)
{
    int kind = cpz_session_read_help(word);
    snapshot->match_helped = kind >= 1;
    snapshot->game_helped = kind == 2;
    return kind >= 0;
}

/* Takes a `|`, and the words from there to the next one. `text` starts zeroed. */
static bool take_part(char *text, size_t size, cpz_span *rest)
{
    if (!cpz_span_equals_folded(cpz_span_take_word(rest), "|"))
        return false;
    const char *bar = memchr(rest->text, '|', rest->length);
    size_t length = bar ? (size_t)(bar - rest->text) : rest->length;
    cpz_span part = cpz_span_trim((cpz_span){rest->text, length});
    *rest = (cpz_span){rest->text + length, rest->length - length};
    if (part.length >= size)
        return false;
    memcpy(text, part.text, part.length);
    return true;
}

typedef struct reading {
    cpz_span game;
    cpz_session_snapshot snapshot;
    uint64_t line; /* of the match, or 0 until it is found */
} reading;

static cpz_status refuse(cpz_error *error, const reading *read, cpz_span text, uint64_t line)
{
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SESSION_NOT_A_SESSION, .line = line,
                      .text = {text, read->game},
                      .pattern = CPZ_PATTERN("\"{text0}\" is not a saved match of {text1}"));
}

static cpz_status read_line(void *context, const cpz_line *line, cpz_error *error)
{
    reading *read = context;
    cpz_session_snapshot *snapshot = &read->snapshot;
    const cpz_span whole = {line->text, line->length};
    cpz_span rest = whole;
    if (cpz_span_is_idle(whole))
        return CPZ_OK;
    if (read->line > 0 || !cpz_span_equals_folded(cpz_span_take_word(&rest), read->game.text) ||
        !cpz_span_read_digits(cpz_span_take_word(&rest), &snapshot->seed) ||
        !read_help(snapshot, cpz_span_take_word(&rest)) ||
        !take_part(snapshot->opening, sizeof snapshot->opening, &rest) ||
        !take_part(snapshot->moves, sizeof snapshot->moves, &rest) || rest.length > 0)
        return refuse(error, read, whole, line->number);
    read->line = line->number;
    return CPZ_OK;
}

cpz_status cpz_session_parse(cpz_session *session, const char *text, size_t length,
                             cpz_error *error)
{
    reading read = {.game = cpz_span_of(session->game->name)};
    cpz_status status = cpz_for_each_line((cpz_span){text, length}, CPZ_SESSION_TEXT_SIZE,
                                          &session->budget.options, read_line, &read, error);
    if (status != CPZ_OK)
        return status;
    if (read.line == 0)
        return refuse(error, &read, cpz_span_of(""), 0);
    status = cpz_session_restore(session, &read.snapshot, error);
    if (status != CPZ_OK && error)
        error->line = read.line;
    return status;
}
