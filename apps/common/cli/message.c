#include "cli/message.h"

#include "cli/language.h"
#include "cli/progress.h"

#include <cardpuzzle/text.h>

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static cli_held *holder;
static const char *program_name = "cardpuzzle";

void cli_set_program_name(const char *name)
{
    program_name = name;
}

const char *cli_program_name(void)
{
    return program_name;
}

void cli_hold_messages(cli_held *held)
{
    held->text[0] = '\0';
    held->cause = held->text;
    held->outer = holder;
    holder = held;
}

void cli_release_messages(cli_held *held)
{
    holder = held->outer;
}

void cli_repeat_messages(const cli_held *held)
{
    for (const char *rest = held->text; *rest; rest += *rest == '\n') {
        int length = (int)strcspn(rest, "\n");
        cli_message("%.*s", length, rest);
        rest += length;
    }
}

bool cli_flush(void)
{
    static int first_cause;
    errno = EIO;
    if ((fflush(stdout) != 0 || ferror(stdout)) && !first_cause)
        first_cause = errno;
    errno = first_cause;
    return !first_cause;
}

__attribute__((format(printf, 4, 0))) static void
give(const char *file, uint64_t line, size_t column, const char *format, va_list values)
{
    char text[CLI_MESSAGE_SIZE] = "";
    char shown[CLI_MESSAGE_SIZE];
    size_t place = file ? (size_t)snprintf(text, sizeof text, "%.4096s:", file) : 0;
    if (line > 0)
        place += (size_t)snprintf(text + place, sizeof text - place, "%" PRIu64 ":", line);
    if (line > 0 && column > 0)
        place += (size_t)snprintf(text + place, sizeof text - place, "%zu:", column);
    if (place > 0)
        text[place++] = ' ';
    vsnprintf(text + place, sizeof text - place, format, values);
    size_t length = cpz_printable_format(shown, sizeof shown, text, strlen(text));
    if (!holder) {
        cli_progress_erase();
        cli_flush();
        fprintf(stderr, "%s: %s\n", program_name, shown);
        fflush(stderr);
    } else if (strlen(holder->text) + length + 2 < sizeof holder->text) {
        char *end = strchr(holder->text, '\0');
        if (*holder->text)
            *end++ = '\n';
        memcpy(end, shown, length + 1);
        holder->cause = end + cpz_printable_format(NULL, 0, text, place);
    }
}

void cli_message(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    give(NULL, 0, 0, format, values);
    va_end(values);
}

void cli_message_at(const char *file, uint64_t line, size_t column, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    give(file, line, column, format, values);
    va_end(values);
}

cli_exit cli_fail(const char *file, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    give(file, 0, 0, format, values);
    va_end(values);
    return CLI_FAILED;
}

const char *cli_word_error(char cause[CLI_CAUSE_SIZE], const cpz_error *error)
{
    cpz_error translated = *error;
    translated.pattern = error->pattern ? tr(error->pattern) : NULL;
    cpz_error_format(cause, CLI_CAUSE_SIZE, &translated);
    return cause;
}

cli_exit cli_exit_for(cpz_status status)
{
    switch (status) {
    case CPZ_OK:
    case CPZ_END:
        return CLI_DONE;
    case CPZ_NO_ANSWER:
    case CPZ_AMBIGUOUS:
        return CLI_NO_ANSWER;
    case CPZ_NO_MEMORY:
    case CPZ_MEMORY_LIMIT:
    case CPZ_STEP_LIMIT:
    case CPZ_INPUT_LIMIT:
        return CLI_LIMIT;
    default:
        return CLI_FAILED;
    }
}

cli_exit cli_report(const char *file, cpz_status status, const cpz_error *error)
{
    char cause[CLI_CAUSE_SIZE];
    bool has_details =
        status == CPZ_BAD_INPUT || status == CPZ_ILLEGAL_MOVE || status == CPZ_INPUT_LIMIT;
    if (error && has_details)
        cli_message_at(file, error->line, error->column, "%s", cli_word_error(cause, error));
    else
        cli_message_at(file, 0, 0, "%s", tr(cpz_status_text(status)));
    return cli_exit_for(status);
}

cli_exit cli_check(cpz_status status)
{
    return status == CPZ_OK ? CLI_DONE : cli_report(NULL, status, NULL);
}

/* strerror speaks Spanish only where that locale is installed. */
const char *cli_system_cause(int number)
{
    switch (number) {
    case ENOENT:
        return tr("no such file or directory");
    case EACCES:
    case EPERM:
        return tr("permission denied");
    case EISDIR:
        return tr("this is a directory");
    case ENOTDIR:
        return tr("a part of the path is not a directory");
    case ENOSPC:
        return tr("no space left on the disk");
    case EFBIG:
        return tr("the file is larger than the system allows");
    case EBUSY:
        return tr("another program has it open");
    case EROFS:
        return tr("the disk is read-only");
    default:
        return strerror(number);
    }
}

cli_exit cli_report_errno(const char *file)
{
    return cli_fail(file, "%s", cli_system_cause(errno));
}
