#include "cli/command.h"

#include "cli/help.h"
#include "cli/progress.h"
#include "os/file.h"

#include <cardpuzzle/version.h>

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <string.h>

enum {
    FIRST_LONG_KEY = 256
};

static const cli_option common_options[] = {
    {"lang", "en|es", TR_LATER("the language of messages (default: from the locale)"), 0},
    {"help", NULL, TR_LATER("show this help"), 'h'},
    {"version", NULL, TR_LATER("show the version"), 0},
    {0},
};

/* A command's options with the common ones, in our form and in getopt_long's. */
typedef struct known_options {
    cli_option options[CLI_MAX_OPTIONS + 1];
    struct option long_forms[CLI_MAX_OPTIONS + 1];
    char letters[2 * CLI_MAX_OPTIONS + 3];
    int count;
} known_options;

static void add_options(known_options *known, const cli_option *options)
{
    for (; options && options->name; options++, known->count++) {
        assert(known->count < CLI_MAX_OPTIONS);
        known->options[known->count] = *options;
        known->long_forms[known->count] =
            (struct option){options->name, options->argument ? required_argument : no_argument,
                            NULL, FIRST_LONG_KEY + known->count};
        char *end = strchr(known->letters, '\0');
        end[0] = options->letter;
        end[1] = options->letter && options->argument ? ':' : '\0';
    }
}

static const cli_option *option_of_key(const known_options *known, int key)
{
    for (int i = 0; i < known->count; i++)
        if (key == FIRST_LONG_KEY + i || (key != 0 && key == known->options[i].letter))
            return &known->options[i];
    return NULL;
}

/* `-` is an operand, and so is a Flip position such as `-/6/4:4`. */
static bool is_operand(const char *word)
{
    return word[0] != '-' || (word[1] != '-' && !isalpha((unsigned char)word[1]));
}

/* How many of the options a word such as `--se` is the start of. */
static int count_completions(const cli_option *options, const char *word, bool with_value)
{
    int count = 0;
    for (; options && options->name; options++)
        count += word[1] == '-' && (options->argument || !with_value) &&
                 strncmp(word + 2, options->name, strcspn(word + 2, "=")) == 0;
    return count;
}

static bool takes_value(const cli_option *options, const char *word)
{
    return word[2] && !strchr(word, '=') && count_completions(options, word, true) > 0;
}

/* The first operand may name a command. `*place` is its index then, and 0 otherwise. */
static const cli_command *find_command(int argc, char **argv, const cli_command *const *commands,
                                       int *place)
{
    int first = 1;
    for (; first < argc && !is_operand(argv[first]); first++) {
        bool has_value = takes_value(common_options, argv[first]);
        for (const cli_command *const *command = commands; *command; command++)
            has_value = has_value || takes_value((*command)->options, argv[first]);
        first += has_value;
    }
    *place = first;
    for (const cli_command *const *command = commands + 1; first < argc && *command; command++)
        if (strcmp(argv[first], (*command)->name) == 0)
            return *command;
    *place = 0;
    return commands[0];
}

/* Even a mistake that comes before --lang is worded in that language. */
static void choose_language_early(int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strncmp(argv[i], "--lang=", strlen("--lang=")) == 0)
            cli_language_choose(argv[i] + strlen("--lang="));
        else if (strcmp(argv[i], "--lang") == 0 && i + 1 < argc)
            cli_language_choose(argv[i + 1]);
}

static cli_exit parse_option(cli_arguments *arguments, const known_options *known, int argc,
                             char **argv)
{
    const cli_command *command = arguments->command;
    const char *word = argv[optind];
    int key = getopt_long(argc, argv, known->letters, known->long_forms, NULL);
    const cli_option *option = option_of_key(known, key);
    if (key == ':')
        return cli_usage_error(command, tr("%s needs a value"), word);
    if (!option && optopt >= FIRST_LONG_KEY)
        return cli_usage_error(command, tr("%s: this option takes no value"), word);
    if (!option && count_completions(known->options, word, false) > 1)
        return cli_usage_error(command, tr("'%s' is ambiguous: give more of its name"), word);
    if (!option)
        return cli_usage_error(command, tr("unknown option '%s'"), word);
    if (arguments->given_count == CLI_MAX_REPEATS)
        return cli_usage_error(command, tr("more than %d options"), CLI_MAX_REPEATS);
    arguments->given[arguments->given_count].name = option->name;
    arguments->given[arguments->given_count++].value = option->argument ? optarg : "";
    return CLI_DONE;
}

/* Gathers the operands at the front of argv, over words that have been read. */
static cli_exit parse(cli_arguments *arguments, const known_options *known, int argc, char **argv,
                      int command_place)
{
    bool options_ended = false;
    arguments->operands = argv + 1;
    opterr = 0;
    while (optind < argc) {
        if (optind == command_place) {
            optind++;
        } else if (options_ended || is_operand(argv[optind])) {
            arguments->operands[arguments->operand_count++] = argv[optind++];
        } else if (strcmp(argv[optind], "--") == 0) {
            options_ended = true;
            optind++;
        } else if (parse_option(arguments, known, argc, argv) != CLI_DONE) {
            return CLI_FAILED;
        }
    }
    const char *language = cli_text(arguments, "lang");
    if (language && !cli_language_choose(language))
        return cli_usage_error(arguments->command, tr("--lang takes en or es, not '%s'"), language);
    return CLI_DONE;
}

static cli_exit run(int argc, char **argv, const cli_command *const *commands)
{
    int place;
    const cli_command *command = find_command(argc, argv, commands, &place);
    cli_arguments arguments = {.command = command};
    known_options known = {.letters = "+:"};
    add_options(&known, command->options);
    add_options(&known, common_options);
    if (parse(&arguments, &known, argc, argv, place) != CLI_DONE)
        return CLI_FAILED;

    if (cli_given(&arguments, "help"))
        cli_print_help(command, known.options, place == 0 ? commands + 1 : NULL);
    else if (cli_given(&arguments, "version"))
        printf("%s %s\n", cli_program_name(), cpz_version());
    else if (arguments.operand_count > 0 && !command->operands)
        return cli_usage_error(command, tr("unexpected argument '%s'"), arguments.operands[0]);
    else
        return command->run(&arguments);
    return CLI_DONE;
}

int cli_main(int argc, char **argv, const cli_command *const *commands,
             const cli_translation *catalogue)
{
    os_start(argc > 0 ? argv[0] : "");
    cli_set_program_name(commands[0]->name);
    cli_language_init(catalogue);
    choose_language_early(argc, argv);
    cli_exit status = run(argc, argv, commands);
    cli_progress_erase();
    if (!cli_flush() && errno != EPIPE && status != CLI_FAILED)
        status = cli_report_errno(tr("standard output"));
    if (os_words_would_vanish()) {
        fprintf(stderr, "\n%s ", tr("Press Enter to close this window."));
        os_read(stdin, &(char){0}, 1, -1);
    }
    return (int)status;
}
