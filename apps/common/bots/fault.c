#include "bots/fault.h"

#include "cli/language.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_QUOTED_LINES = 20
};

const fault fault_disqualified = {.kind = FAULT_DISQUALIFIED};

const fault *fault_copy(const fault *original)
{
    if (original->kind == FAULT_DISQUALIFIED)
        return &fault_disqualified;
    fault *copy = malloc(sizeof *copy);
    if (copy)
        *copy = *original;
    return copy;
}

void fault_free(const fault *copy)
{
    if (copy && copy != &fault_disqualified)
        free((void *)copy);
}

bool fault_was_at_start(const fault *cause)
{
    /* Only a greeting is a name and a version. */
    return strcmp(cause->asked + strcspn(cause->asked, " "), " 1") == 0;
}

bool fault_was_on_time(const fault *cause)
{
    return cause->kind == FAULT_TIMEOUT || cause->kind == FAULT_STOPPED_READING ||
           cause->kind == FAULT_TOO_SLOW;
}

cpz_forfeit fault_as_forfeit(const fault *cause)
{
    if (!cause)
        return CPZ_FORFEIT_NONE;
    if (fault_was_at_start(cause))
        return fault_was_on_time(cause) ? CPZ_FORFEIT_START_TIMEOUT : CPZ_FORFEIT_START;
    if (cause->kind == FAULT_TOO_SLOW)
        return CPZ_FORFEIT_TOO_SLOW;
    return fault_was_on_time(cause) ? CPZ_FORFEIT_TIMEOUT : CPZ_FORFEIT_MOVE;
}

const char *fault_kind_name(fault_kind kind)
{
    static const char *const names[FAULT_KINDS] = {
        [FAULT_EXITED] = "exited",
        [FAULT_CLOSED_OUTPUT] = "closed-output",
        [FAULT_TIMEOUT] = "timeout",
        [FAULT_STOPPED_READING] = "stopped-reading",
        [FAULT_ILLEGAL_MOVE] = "illegal-move",
        [FAULT_FLOODED_OUTPUT] = "flooded-stdout",
        [FAULT_FLOODED_ERRORS] = "flooded-stderr",
        [FAULT_BAD_GREETING] = "bad-greeting",
        [FAULT_NO_PLAY_FUNCTION] = "no-play-function",
        [FAULT_TOO_SLOW] = "too-slow",
        [FAULT_DISQUALIFIED] = "disqualified",
    };
    return names[kind];
}

static console_phrase word_exit(const fault *cause)
{
    int status = cause->number % (2 * FAULT_SIGNAL_BASE);
    if (status == cause->number && status > FAULT_SIGNAL_BASE)
        return console_phrase_of(tr("It crashed with signal %d."), status - FAULT_SIGNAL_BASE);
    return console_phrase_of(fault_was_at_start(cause)
                                 ? tr("It did not start: it exited with status %d.")
                                 : tr("It crashed or exited, with status %d."),
                             status);
}

static console_phrase word_reason(const fault *cause, const bot_game *game)
{
    char reply[FAULT_REPLY_SIZE];
    console_make_line(reply, sizeof reply, cause->reply);
    switch (cause->kind) {
    case FAULT_EXITED:
        return word_exit(cause);
    case FAULT_BAD_GREETING:
        return console_phrase_of(tr("It did not start: it said '%s', not 'ready NAME'."), reply);
    case FAULT_ILLEGAL_MOVE:
        return console_phrase_of(strcmp(cause->asked, "pick") == 0
                                     ? tr("It made an illegal pick: '%s' is not from 1 to 4.")
                                     : tr(game->illegal_move),
                                 reply);
    case FAULT_TIMEOUT:
        return console_phrase_of(fault_was_at_start(cause)
                                     ? tr("It did not start: it timed out after %d ms.")
                                     : tr("It timed out: no answer in %d ms."),
                                 cause->number);
    case FAULT_TOO_SLOW:
        return console_phrase_of(tr("It is too slow: its moves must average under %g ms."),
                                 cause->number / 1000.0);
    case FAULT_FLOODED_OUTPUT:
        return console_phrase_of(tr("It flooded its standard output: %d bytes with no answer."),
                                 cause->number);
    case FAULT_FLOODED_ERRORS:
        return console_phrase_of(tr("It flooded its standard error: over %d bytes in one move."),
                                 cause->number);
    case FAULT_STOPPED_READING:
        return console_phrase_of(tr("It stopped reading its input, and timed out."));
    case FAULT_CLOSED_OUTPUT:
        return console_phrase_of(tr("It closed its standard output."));
    case FAULT_NO_PLAY_FUNCTION:
        if (*reply)
            return console_phrase_of(tr("It did not start: it has no player that can be entered."));
        return console_phrase_of(tr("It did not start: it defines no function %s."),
                                 game->signature);
    default:
        return console_phrase_of(tr("It was disqualified, because it kept failing."));
    }
}

const char *fault_word(char text[FAULT_TEXT_SIZE], const fault *cause, const bot_game *game)
{
    char asked[BOT_LINE_SIZE];
    text[0] = '\0';
    console_append(text, FAULT_TEXT_SIZE, "  %s\n", word_reason(cause, game).text);
    console_make_line(asked, sizeof asked, cause->asked);
    if (asked[0] && !fault_was_at_start(cause))
        console_append(text, FAULT_TEXT_SIZE, tr("  It was asked: %s\n"), asked);
    fault_quote_errors(text, cause->errors);
    return text;
}

void fault_make_errors_safe(char safe[FAULT_ERRORS_SIZE], const char *errors)
{
    /* Java indents a trace with tabs, and some programs end their lines with CRLF. */
    char plain[FAULT_ERRORS_SIZE];
    size_t length = 0;
    for (; *errors && length + 1 < sizeof plain; errors++)
        if (*errors != '\r')
            plain[length++] = (char)(*errors == '\t' ? ' ' : *errors);
    plain[length] = '\0';
    console_make_safe(safe, FAULT_ERRORS_SIZE, plain, false);
}

static const char *last_lines(const char *text, int count)
{
    size_t start = strlen(text);
    for (; start > 0; start--)
        if (text[start - 1] == '\n' && text[start] && --count == 0)
            break;
    return text + start;
}

void fault_quote_errors(char text[FAULT_TEXT_SIZE], const char *errors)
{
    char safe[FAULT_ERRORS_SIZE];
    fault_make_errors_safe(safe, errors);
    for (const char *rest = last_lines(safe, MOST_QUOTED_LINES); *rest;) {
        int length = (int)strcspn(rest, "\n");
        console_append(text, FAULT_TEXT_SIZE, "  | %.*s\n", length, rest);
        rest += length + (rest[length] == '\n');
    }
}
