#include "cli/help.h"

#include "os/system.h"

#include <cardpuzzle/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    PAGE_WIDTH = 79,
    HELP_COLUMN = 26
};

static int width_of(const char *text, size_t length)
{
    int width = 0;
    for (size_t at = 0; at < length; width++)
        at += cpz_utf8_decode(&(uint32_t){0}, text + at, length - at);
    return width;
}

/* The cursor is at `indent` already. */
static void print_wrapped(const char *text, int indent)
{
    for (int column = indent; *text; text += *text == ' ') {
        size_t length = strcspn(text, " ");
        int width = width_of(text, length);
        if (column > indent && column + 1 + width > PAGE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        else if (column > indent)
            column += printf(" ");
        fwrite(text, 1, length, stdout);
        column += width;
        text += length;
    }
    putchar('\n');
}

static void print_entry(const char *term, const char *argument, const char *help)
{
    int width = printf("  %s%s", term, argument ? " " : "");
    if (argument) {
        fputs(tr(argument), stdout);
        width += width_of(tr(argument), strlen(tr(argument)));
    }
    if (width + 2 > HELP_COLUMN)
        width = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - width, "");
    print_wrapped(tr(help), HELP_COLUMN);
}

/* The command's name after a space, or nothing for a program's first command. */
static void print_subcommand(FILE *stream, const cli_command *command)
{
    if (strcmp(command->name, cli_program_name()) != 0)
        fprintf(stream, " %s", command->name);
}

static void print_usage(FILE *stream, const cli_command *command)
{
    fprintf(stream, "%s %s", tr("Usage:"), cli_program_name());
    print_subcommand(stream, command);
    fprintf(stream, " %s", tr("[OPTION]..."));
    if (command->operands)
        fprintf(stream, " %s", tr(command->operands));
    fputc('\n', stream);
}

void cli_print_help(const cli_command *command, const cli_option *options,
                    const cli_command *const *subcommands)
{
    print_usage(stdout, command);
    print_wrapped(tr(command->summary), 0);
    if (subcommands && *subcommands) {
        printf("\n%s\n", tr("Commands, each with its own --help:"));
        for (; *subcommands; subcommands++)
            if ((*subcommands)->summary[0])
                print_entry((*subcommands)->name, (*subcommands)->operands,
                            (*subcommands)->summary);
    }
    printf("\n%s\n", tr("Options:"));
    for (const cli_option *option = options; option->name; option++) {
        char term[64];
        if (option->letter)
            snprintf(term, sizeof term, "-%c, --%s", option->letter, option->name);
        else
            snprintf(term, sizeof term, "    --%s", option->name);
        print_entry(term, option->argument, option->help);
    }
    if (command->details)
        printf("\n%s", tr(command->details));
}

cli_exit cli_usage_error(const cli_command *command, const char *format, ...)
{
    char text[OS_PATH_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    cli_message("%s", text);
    return cli_show_usage(command);
}

cli_exit cli_show_usage(const cli_command *command)
{
    print_usage(stderr, command);
    fprintf(stderr, "%s %s", tr("For more, run:"), cli_program_name());
    print_subcommand(stderr, command);
    fputs(" --help\n", stderr);
    return CLI_FAILED;
}
