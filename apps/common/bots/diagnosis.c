#include "bots/diagnosis.h"

#include "cli/language.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PYTHON_2_CAUSE TR_LATER("It is written in Python 2.")
#define PYTHON_2_HINT                                                                              \
    TR_LATER("Use Python 3: write print(...) with brackets, and input and range for raw_input "    \
             "and xrange.")
#define LOOP_HINT                                                                                  \
    TR_LATER("Take time.sleep out of the function, and check that each while loop ends.")

typedef struct explanation {
    const char *code;
    const char *sign; /* in the last line of a traceback */
    const char *cause;
    const char *hint;
} explanation;

/* Why the runner found no player. A cause takes the function's name, and then a detail. */
static const explanation refusals[] = {
    {"no-player", NULL,
     TR_LATER("It defines no function play(hand, view) or computer_player(hand)."),
     TR_LATER("Write a function computer_player(hand) that returns one card of the hand, such as "
              "hand[0:2].")},
    {"takes-no-hand", NULL, TR_LATER("%s takes no parameter, so it cannot be given a hand."),
     TR_LATER(
         "Pass the hand as a parameter, not in a global variable: def computer_player(hand):")},
    {"returns-nothing", NULL, TR_LATER("%s returns nothing."),
     TR_LATER("End the function with return and the chosen card. Printing it is not enough.")},
    {"returns-no-card", NULL, TR_LATER("%s returns %s, which names no card of the hand."),
     TR_LATER(
         "The hand is a string such as '8t5c1p'. Return one of its cards, such as hand[0:2].")},
    {"unclear-answer", NULL,
     TR_LATER("What %s returns can be read in two ways, which give different cards."),
     TR_LATER("Return the card itself, such as hand[0:2], and not a number.")},
    {"unclear-parameter", NULL,
     TR_LATER("The choice of %s depends on '%s', which is unclear or hidden from a player."),
     TR_LATER("Name the parameters hand, my_pile, their_pile or deck_size. A player cannot see the "
              "decks or the other's cards.")},
    {"two-players", NULL,
     TR_LATER("Both %s and %s may be the player, and they choose differently."),
     TR_LATER("Give the name computer_player to the one that should play.")},
    {NULL, NULL, NULL, NULL},
};

/* A cause takes that last line. The first row whose sign it holds is the one. */
static const explanation exceptions[] = {
    {"python-2", "(Python 2)", PYTHON_2_CAUSE, PYTHON_2_HINT},
    {"python-2", "name 'raw_input'", PYTHON_2_CAUSE, PYTHON_2_HINT},
    {"python-2", "name 'xrange'", PYTHON_2_CAUSE, PYTHON_2_HINT},
    {"exited", "SystemExit", TR_LATER("It exits the program when it should return a card."),
     TR_LATER("Take exit() out of the function. It must return a card on the last turn too.")},
    {"asks-for-input", "EOFError", TR_LATER("It calls input(), and nobody is there to answer."),
     TR_LATER("The function must choose by itself. Ask your questions outside it.")},
    {"timeout", "TimeoutError", TR_LATER("It has a loop that does not end, or is far too slow."),
     LOOP_HINT},
    {"syntax-error", "SyntaxError", NULL,
     TR_LATER("Look at that line and the one before for a missing colon, bracket or quote.")},
    {"syntax-error", "IndentationError", NULL,
     TR_LATER("Indent all the lines of a block alike, with spaces and no tabs.")},
    {"syntax-error", "TabError", NULL,
     TR_LATER("Indent all the lines of a block alike, with spaces and no tabs.")},
    {"missing-module", "ModuleNotFoundError", NULL,
     TR_LATER("Hand in that module with your file, or do without it in the player.")},
    {"exception", "NameError", NULL,
     TR_LATER("Check the spelling. A variable that only the game sets must come as a parameter.")},
    {"exception", "UnboundLocalError", NULL,
     TR_LATER("Give the variable a value before the if or the loop, so that it always has one.")},
    {"exception", "IndexError", NULL,
     TR_LATER("A hand has six characters, at places 0 to 5, and a pile may be empty.")},
    {"exception", "ValueError", NULL,
     TR_LATER("The ranks are 123456789DJQK, where D is ten. int() cannot read the letters.")},
    {"exception", "KeyError", NULL,
     TR_LATER("The ranks are 123456789DJQK, where D is ten, and the suits are cdpt.")},
    {"exception", "TypeError", NULL,
     TR_LATER("Check that the line does not mix text, numbers and None.")},
    {"exception", "Error", NULL,
     TR_LATER("Call the function with the hand that it was given, and look at that line.")},
    {NULL, NULL, NULL, NULL},
};

static void explain_refusal(diagnosis *found, const fault *cause)
{
    char reply[FAULT_REPLY_SIZE];
    char code[FAULT_REPLY_SIZE] = "";
    char function[FAULT_REPLY_SIZE] = "";
    char detail[FAULT_REPLY_SIZE] = "";
    console_make_line(reply, sizeof reply, cause->reply);
    const explanation *row = refusals;
    if (sscanf(reply, "%79s %79s %79[^\n]", code, function, detail) < 1)
        return;
    while (row->code && strcmp(row->code, code) != 0)
        row++;
    if (row->code)
        *found = (diagnosis){.code = row->code,
                             .hint = tr(row->hint),
                             .cause = console_phrase_of(tr(row->cause), function, detail)};
}

static void explain_exception(diagnosis *found, const char *last_line)
{
    const explanation *row = exceptions;
    while (row->code && !strstr(last_line, row->sign))
        row++;
    if (row->code)
        *found =
            (diagnosis){.code = row->code,
                        .hint = tr(row->hint),
                        .cause = console_phrase_of(
                            row->cause ? tr(row->cause) : tr("Python stops with %s"), last_line)};
}

/* Python's own files have whole paths, and a class's have not. */
static void find_line(diagnosis *found, const char *errors)
{
    static const char before[] = "File \"";
    static const char after[] = "\", line ";
    for (const char *name = errors; (name = strstr(name, before)) != NULL;) {
        name += strlen(before);
        int length = (int)strcspn(name, "\"\n");
        if (strncmp(name + length, after, strlen(after)) != 0 || name[0] == '/' || name[1] == ':')
            continue;
        found->line = (int)strtol(name + length + strlen(after), NULL, 10);
        found->file = console_phrase_of("%.*s", length, name);
    }
}

static const char *hint_by_kind(const fault *cause, const bot_game *game)
{
    if (cause->kind == FAULT_ILLEGAL_MOVE)
        return tr(game->what_to_return);
    if (cause->kind == FAULT_FLOODED_ERRORS)
        return tr("Print less, and look for a loop that never ends.");
    if (fault_was_at_start(cause))
        return tr("The file must load with no error, and define its function. Code that is not for "
                  "the bot goes under: if __name__ == \"__main__\":");
    return fault_was_on_time(cause)
               ? tr(LOOP_HINT)
               : tr("The function must answer in time, and neither raise, exit nor call input().");
}

diagnosis diagnose(const fault *cause, const bot_game *game)
{
    char errors[FAULT_ERRORS_SIZE];
    fault_make_errors_safe(errors, cause->errors);
    for (size_t end = strlen(errors); end > 0 && errors[end - 1] == '\n'; end--)
        errors[end - 1] = '\0';
    const char *last_line = strrchr(errors, '\n');

    diagnosis found = {.code = fault_kind_name(cause->kind),
                       .cause = fault_word_reason(cause, game),
                       .hint = hint_by_kind(cause, game)};
    if (cause->kind == FAULT_NO_PLAY_FUNCTION)
        explain_refusal(&found, cause);
    else if (cause->kind == FAULT_EXITED && last_line)
        explain_exception(&found, last_line + 1);
    find_line(&found, errors);
    return found;
}
