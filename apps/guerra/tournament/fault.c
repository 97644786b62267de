#include "tournament/fault.h"

#include "cli/language.h"
#include "terminal/text.h"
#include "tournament/keeper.h"

#include <signal.h>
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
    return strcmp(cause->asked, PROTOCOL_GREETING) == 0;
}

bool fault_was_on_time(const fault *cause)
{
    return cause->kind == FAULT_TIMEOUT || cause->kind == FAULT_STOPPED_READING;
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
        [FAULT_DISQUALIFIED] = "disqualified",
    };
    return names[kind];
}

static void print_exit(FILE *stream, const fault *cause)
{
    int signal_number = cause->number - KEPT_SIGNAL_BASE;
    if (signal_number > 0 && signal_number < NSIG)
        fprintf(stream, tr("It crashed with signal %d (%s)."), signal_number,
                strsignal(signal_number));
    else if (fault_was_at_start(cause))
        fprintf(stream, tr("It did not start: it exited with status %d."), cause->number);
    else
        fprintf(stream, tr("It crashed or exited, with status %d."), cause->number);
}

static void print_wrong_reply(FILE *stream, const fault *cause)
{
    char reply[FAULT_REPLY_SIZE];
    console_make_line(reply, sizeof reply, cause->reply);
    if (cause->kind == FAULT_BAD_GREETING)
        fprintf(stream, tr("It did not start: it said '%s', not 'ready NAME'."), reply);
    else if (strcmp(cause->asked, PROTOCOL_PICK) == 0)
        fprintf(stream, tr("It made an illegal pick: '%s' is not from 1 to 4."), reply);
    else
        fprintf(stream, tr("It played an illegal card: '%s' is not in its hand."), reply);
}

static void print_reason(FILE *stream, const fault *cause)
{
    switch (cause->kind) {
    case FAULT_EXITED:
        print_exit(stream, cause);
        break;
    case FAULT_ILLEGAL_MOVE:
    case FAULT_BAD_GREETING:
        print_wrong_reply(stream, cause);
        break;
    case FAULT_TIMEOUT:
        fprintf(stream,
                fault_was_at_start(cause) ? tr("It did not start: it timed out after %d ms.")
                                          : tr("It timed out: no answer in %d ms."),
                cause->number);
        break;
    case FAULT_FLOODED_OUTPUT:
        fprintf(stream, tr("It flooded its standard output: %d bytes with no answer."),
                cause->number);
        break;
    case FAULT_FLOODED_ERRORS:
        fprintf(stream, tr("It flooded its standard error: over %d bytes in one move."),
                cause->number);
        break;
    case FAULT_STOPPED_READING:
        fputs(tr("It stopped reading its input, and timed out."), stream);
        break;
    case FAULT_CLOSED_OUTPUT:
        fputs(tr("It closed its standard output."), stream);
        break;
    case FAULT_NO_PLAY_FUNCTION:
        fputs(tr("It did not start: it defines no function play(hand, view)."), stream);
        break;
    default:
        fputs(tr("It was disqualified, because it kept failing."), stream);
    }
}

void fault_print(FILE *stream, const fault *cause)
{
    char asked[PROTOCOL_LINE_SIZE];
    fputs("  ", stream);
    print_reason(stream, cause);
    fputc('\n', stream);
    console_make_line(asked, sizeof asked, cause->asked);
    if (asked[0] && !fault_was_at_start(cause))
        fprintf(stream, tr("  It was asked: %s\n"), asked);
    fault_quote_errors(stream, cause->errors);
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

void fault_quote_errors(FILE *stream, const char *errors)
{
    char safe[FAULT_ERRORS_SIZE];
    fault_make_errors_safe(safe, errors);
    for (const char *rest = last_lines(safe, MOST_QUOTED_LINES); *rest;) {
        int length = (int)strcspn(rest, "\n");
        fprintf(stream, "  | %.*s\n", length, rest);
        rest += length + (rest[length] == '\n');
    }
}
