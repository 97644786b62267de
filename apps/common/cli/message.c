#include "cli/message.h"

#include "cli/language.h"
#include "cli/progress.h"

#include <cardpuzzle/text.h>

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MESSAGE_SIZE = 16384
};

static const char *program_name = "cardpuzzle";

void cli_set_program_name(const char *name)
{
    program_name = name;
}

const char *cli_program_name(void)
{
    return program_name;
}

static void print_lines(const char *text)
{
    for (const char *rest = text; *rest; rest += *rest == '\n') {
        char shown[MESSAGE_SIZE];
        size_t length = strcspn(rest, "\n");
        cpz_printable_format(shown, sizeof shown, rest, length);
        fprintf(stderr, "%s\n", shown);
        rest += length;
    }
}

__attribute__((format(printf, 2, 0))) static void print_message(const char *place,
                                                                const char *format, va_list values)
{
    char text[MESSAGE_SIZE];
    int start = snprintf(text, sizeof text / 2, "%s: %.4200s", program_name, place);
    vsnprintf(text + start, sizeof text - (size_t)start, format, values);
    cli_progress_erase();
    fflush(stdout);
    print_lines(text);
}

void cli_message(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message("", format, values);
    va_end(values);
}

void cli_message_at(const char *file, uint64_t line, size_t column, const char *format, ...)
{
    char place[MESSAGE_SIZE / 2] = "";
    int length = 0;
    if (file)
        length += snprintf(place, sizeof place, "%.4096s:", file);
    if (line > 0)
        length += snprintf(place + length, sizeof place - (size_t)length, "%" PRIu64 ":", line);
    if (line > 0 && column > 0)
        length += snprintf(place + length, sizeof place - (size_t)length, "%zu:", column);
    if (length > 0)
        place[length] = ' ';

    va_list values;
    va_start(values, format);
    print_message(place, format, values);
    va_end(values);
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
    case EDQUOT:
        return tr("no space left on the disk");
    case EFBIG:
        return tr("the file is larger than the system allows");
    case EROFS:
        return tr("the disk is read-only");
    default:
        return strerror(number);
    }
}

cli_exit cli_report_errno(const char *file)
{
    cli_message_at(file, 0, 0, "%s", cli_system_cause(errno));
    return CLI_FAILED;
}
