#include "bots/reading.h"

#include "cli/language.h"
#include "terminal/text.h"

#include <stdio.h>
#include <string.h>

/* The letters are those of runner/calls.py. */
static const char *word_argument(char letter)
{
    static const char *const arguments[][2] = {
        {"h", TR_LATER("hand")},
        {"l", TR_LATER("hand as a list")},
        {"s", TR_LATER("hand with spaces")},
        {"c", TR_LATER("hand with commas")},
        {"1", TR_LATER("card 1")},
        {"2", TR_LATER("card 2")},
        {"3", TR_LATER("card 3")},
        {"m", TR_LATER("my pile")},
        {"t", TR_LATER("their pile")},
        {"b", TR_LATER("both piles")},
        {"M", TR_LATER("size of my pile")},
        {"T", TR_LATER("size of their pile")},
        {"n", TR_LATER("size of the deck")},
        {"dD", TR_LATER("a made-up deck of the right size")},
        {"xXyY", TR_LATER("made-up cards")},
        {"u", TR_LATER("number of the turn")},
        {"p", TR_LATER("cards that they played")},
        {"o", TR_LATER("their last card")},
        {"v", "view"},
    };
    for (size_t i = 0; i < sizeof arguments / sizeof *arguments; i++)
        if (strchr(arguments[i][0], letter))
            return tr(arguments[i][1]);
    return tr("nothing");
}

/* The codes are those of runner/answers.py. */
static const char *word_answer(const char *code)
{
    static const char *const answers[][2] = {
        {"place-from-1", TR_LATER("the card's place, from 1")},
        {"place-from-0", TR_LATER("the card's place, from 0")},
        {"offset", TR_LATER("where the card starts in the string")},
        {"rank", TR_LATER("the card's rank")},
        {"value-from-1", TR_LATER("the card's value, from 1 to 13")},
        {"value-from-0", TR_LATER("the card's value, from 0 to 12")},
        {"rest", TR_LATER("the two cards that it keeps")},
        {"name", TR_LATER("a text that names the card")},
    };
    for (size_t i = 0; i < sizeof answers / sizeof *answers; i++)
        if (strcmp(answers[i][0], code) == 0)
            return tr(answers[i][1]);
    return tr("the card");
}

const char *reading_word(char text[READING_TEXT_SIZE], const char *reading)
{
    char way[32];
    char answer[32];
    char item;
    char function[128];
    char call[READING_TEXT_SIZE] = "";
    text[0] = '\0';
    if (sscanf(reading, "%31s %31s %c %127s", way, answer, &item, function) != 4)
        return text;
    for (const char *letter = way; *letter; letter++)
        console_append(call, sizeof call, "%s%s", *call ? ", " : "", word_argument(*letter));
    console_append(text, READING_TEXT_SIZE, tr("%s(%s) returns %s"), function, call,
                   word_answer(answer));
    if (item != '0')
        console_append(text, READING_TEXT_SIZE, tr(", as item %c of several"), item);
    return text;
}
