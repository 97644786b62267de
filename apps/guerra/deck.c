#include "deck.h"

#include <cardpuzzle/guerra_deck.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_deck(const cpz_guerra_deck *deck)
{
    char text[CPZ_GUERRA_DECK_TEXT_SIZE];
    cpz_guerra_deck_format(text, sizeof text, deck);
    puts(text);
}

static void print_halves(const cpz_guerra_deck *deck)
{
    cpz_guerra_deck top, bottom;
    cpz_guerra_deck_split(deck, &top, &bottom);
    print_deck(&top);
    print_deck(&bottom);
}

static void print_names(const cpz_guerra_deck *deck)
{
    cpz_guerra_language language =
        cli_language_is_spanish() ? CPZ_GUERRA_SPANISH : CPZ_GUERRA_ENGLISH;
    for (int i = 0; i < deck->count; i++) {
        char name[CPZ_GUERRA_CARD_NAME_SIZE];
        cpz_guerra_card_name_format(name, sizeof name, deck->cards[i], language);
        puts(name);
    }
}

typedef struct operation {
    const char *name;
    bool takes_deck;
    bool needs_deck;
    bool shuffles;
    void (*print)(const cpz_guerra_deck *deck);
} operation;

static const operation *find_operation(const char *name)
{
    static const operation operations[] = {
        {"ordered", .print = print_deck},
        {"shuffle", .takes_deck = true, .shuffles = true, .print = print_deck},
        {"split", .takes_deck = true, .needs_deck = true, .print = print_halves},
        {"name", .takes_deck = true, .needs_deck = true, .print = print_names},
    };
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++)
        if (strcmp(name, operations[i].name) == 0)
            return &operations[i];
    return NULL;
}

/* A pile copied from a game, such as `Kd 5c`, arrives as several words. */
static cli_exit read_deck(cpz_guerra_deck *deck, char *const *words, int count)
{
    size_t length = 0;
    for (int i = 0; i < count; i++)
        length += strlen(words[i]) + 1;
    char *text = malloc(length + 1);
    if (!text)
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    char *end = text;
    for (int i = 0; i < count; i++)
        end += sprintf(end, "%s ", words[i]);

    cpz_error error;
    cpz_status status = cpz_guerra_deck_parse(deck, text, length, &error);
    free(text);
    if (status == CPZ_OK)
        return CLI_DONE;
    char cause[CLI_CAUSE_SIZE];
    cli_message(tr("the deck, column %zu: %s"), error.column, cli_word_error(cause, &error));
    return cli_exit_for(status);
}

static cli_exit check_usage(const cli_arguments *arguments, const operation *chosen)
{
    const cli_command *command = arguments->command;
    if (arguments->operand_count > 1 && !chosen->takes_deck)
        return cli_usage_error(command, tr("'%s' takes no deck"), chosen->name);
    if (arguments->operand_count == 1 && chosen->needs_deck)
        return cli_usage_error(command, tr("'%s' needs a deck, such as Dt9c6dQp"), chosen->name);
    if (cli_given(arguments, "seed") && !chosen->shuffles)
        return cli_usage_error(command, tr("--seed is for 'shuffle', not '%s'"), chosen->name);
    return CLI_DONE;
}

static cli_exit run(const cli_arguments *arguments)
{
    if (arguments->operand_count == 0)
        return cli_usage_error(arguments->command,
                               tr("name an operation: ordered, shuffle, split or name"));
    const operation *chosen = find_operation(arguments->operands[0]);
    if (!chosen)
        return cli_usage_error(arguments->command,
                               tr("'%s' is not ordered, shuffle, split or name"),
                               arguments->operands[0]);
    cpz_guerra_deck deck;
    cpz_guerra_deck_ordered(&deck);
    cli_exit status = check_usage(arguments, chosen);
    if (status == CLI_DONE && arguments->operand_count > 1)
        status = read_deck(&deck, arguments->operands + 1, arguments->operand_count - 1);
    if (status != CLI_DONE)
        return status;

    if (chosen->shuffles) {
        uint64_t seed;
        if (!cli_seed(arguments, &seed))
            return CLI_FAILED;
        cpz_random random;
        cpz_random_seed(&random, seed, 0);
        cpz_guerra_deck_shuffle(&deck, &random);
    }
    chosen->print(&deck);
    return CLI_DONE;
}

static const cli_option options[] = {
    {"seed", "S", TR_LATER("repeat a shuffle: the same number gives the same order"), 0},
    {0},
};

const cli_command guerra_deck_command = {
    "deck",
    TR_LATER("OPERATION [DECK]"),
    TR_LATER("Prints a deck in order, shuffled, split in two or by long names."),
    options,
    TR_LATER("Operations:\n"
             "  ordered         all 52 cards, by suit and then by rank\n"
             "  shuffle [DECK]  DECK, or all 52 cards, in a random order\n"
             "  split DECK      its top half, with any odd card, and then its bottom half\n"
             "  name DECK       each card's long name, one a line\n"
             "\n"
             "A card is a rank (1 to 9, D for ten, J, Q or K) and a suit (c for hearts,\n"
             "d for diamonds, p for spades or t for clubs). A DECK is distinct cards, top\n"
             "first, with or without spaces; - is no cards.\n"
             "\n"
             "Examples:\n"
             "  guerra deck name Dt9c6dQp\n"
             "  guerra deck split \"$(guerra deck shuffle --seed 7)\"\n"),
    run,
};
