/* Flip's moves and reasons, in words. */
#include "flip/words.h"

#include "core/sentence.h"
#include "flip/rules.h"

#include <cardpuzzle/text.h>

#include <stdlib.h>
#include <string.h>

enum {
    /* A reason that ends within so many more turns is told whole. Others stop after the reply. */
    MOST_TURNS_TOLD = 2,
    NAME_SIZE = 128
};

cpz_flip_phrase cpz_flip_word_sum(const cpz_flip_dice *dice)
{
    cpz_flip_phrase sum;
    cpz_writer writer = cpz_writer_on(sum.text, sizeof sum.text);
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        for (int i = 0; i < dice->count[face - 1]; i++) {
            cpz_write_string(&writer, writer.length > 0 ? "+" : "");
            cpz_write_number(&writer, face);
        }
    cpz_writer_finish(&writer);
    return sum;
}

cpz_flip_phrase cpz_flip_word_points(int points, const char *language)
{
    cpz_flip_phrase words;
    cpz_speaker speaker = cpz_speaker_on(words.text, sizeof words.text, language);
    CPZ_SAY(&speaker,
            points == 1 ? CPZ_PATTERN("{number0} point") : CPZ_PATTERN("{number0} points"),
            .number = {points});
    cpz_writer_finish(&speaker.writer);
    return words;
}

/* In the pattern, text0 is `name`, text1 is the change, and the numbers are the die's two faces. */
static void say_move(cpz_speaker *speaker, const char *pattern, const cpz_flip_move *move,
                     const char *name)
{
    cpz_flip_phrase change = cpz_flip_word_sum(&move->change);
    CPZ_SAY(speaker, pattern, .text = {name, change.text},
            .number = {move->face, cpz_flip_opposite(move->face)});
}

static const char *pattern_of_choice(const cpz_flip_move *move)
{
    if (move->action == CPZ_FLIP_FLIP)
        return CPZ_PATTERN("flip a {number0} to a {number1}");
    if (move->action == CPZ_FLIP_TRASH)
        return move->marked ? CPZ_PATTERN("trash a marked {number0}")
                            : CPZ_PATTERN("trash a {number0}");
    return cpz_flip_dice_count(&move->change) > 0 ? CPZ_PATTERN("take {text1}")
                                                  : CPZ_PATTERN("take no change");
}

size_t cpz_flip_move_name_format(char *buffer, size_t size, const cpz_flip_move *move, int value,
                                 const char *language)
{
    char notation[CPZ_FLIP_MOVE_TEXT_SIZE];
    cpz_flip_phrase points = cpz_flip_word_points(abs(value), language);
    cpz_speaker speaker = cpz_speaker_on(buffer, size, language);
    cpz_flip_move_format(notation, sizeof notation, move);
    say_move(&speaker, pattern_of_choice(move), move, NULL);
    if (value != 0)
        CPZ_SAY(&speaker,
                value > 0 ? CPZ_PATTERN("({text0}), which wins {text1} with best play")
                          : CPZ_PATTERN("({text0}), which loses {text1} with best play"),
                .text = {notation, points.text});
    return cpz_writer_finish(&speaker.writer);
}

cpz_flip_phrase cpz_flip_word_move(const cpz_flip_move *move, int value, const char *language)
{
    cpz_flip_phrase words;
    cpz_flip_move_name_format(words.text, sizeof words.text, move, value, language);
    return words;
}

static const char *pattern_of_step(const cpz_flip_step *step)
{
    const cpz_flip_move *move = &step->move;
    if (cpz_flip_position_is_over(&step->position))
        return CPZ_PATTERN("{text0} has no dice left.");
    if (move->action == CPZ_FLIP_FLIP)
        return CPZ_PATTERN("{text0} flips a {number0} to a {number1}.");
    if (move->action == CPZ_FLIP_TRASH)
        return move->marked ? CPZ_PATTERN("{text0} trashes a marked {number0}.")
                            : CPZ_PATTERN("{text0} trashes a {number0}.");
    if (step->forced)
        return CPZ_PATTERN("There is no change for it.");
    return cpz_flip_dice_count(&move->change) > 0 ? CPZ_PATTERN("{text0} takes {text1} as change.")
                                                  : CPZ_PATTERN("{text0} takes no change.");
}

typedef struct narrator {
    cpz_speaker speaker;
    char names[CPZ_FLIP_SEATS][NAME_SIZE];
} narrator;

static narrator narrator_on(char *buffer, size_t size, const char *const *names,
                            const char *language)
{
    narrator teller = {.speaker = cpz_speaker_on(buffer, size, language)};
    for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        cpz_printable_format(teller.names[seat], NAME_SIZE, names[seat], strlen(names[seat]));
    return teller;
}

static void say_step(narrator *teller, const cpz_flip_step *step)
{
    say_move(&teller->speaker, pattern_of_step(step), &step->move, teller->names[step->seat != 0]);
}

size_t cpz_flip_step_format(char *buffer, size_t size, const cpz_flip_step *step,
                            const char *const names[CPZ_FLIP_SEATS], const char *language)
{
    narrator teller = narrator_on(buffer, size, names, language);
    say_step(&teller, step);
    return cpz_writer_finish(&teller.speaker.writer);
}

/* Whether the step takes no change, though it could, and so ends the game. */
static bool gives_up(const cpz_flip_step *step)
{
    return !step->forced && cpz_flip_position_is_over(&step[1].position);
}

static void say_change(narrator *teller, const cpz_flip_step *step)
{
    if (step->forced)
        CPZ_SAY(&teller->speaker, "The centre has no change for the {number0}.",
                .number = {step->position.trashed});
    else if (!gives_up(step))
        say_step(teller, step);
}

static void say_turn(narrator *teller, const cpz_flip_step *step)
{
    if (step->move.action == CPZ_FLIP_TRASH && step[1].forced) {
        CPZ_SAY(&teller->speaker,
                "{text0} trashes {text1}'s {number0}, and the centre has no change.",
                .text = {teller->names[step->seat != 0], teller->names[!step->seat]},
                .number = {step->move.face});
        return;
    }
    say_step(teller, step);
    if (step->move.action == CPZ_FLIP_TRASH)
        say_change(teller, step + 1);
}

size_t cpz_flip_reason_format(char *buffer, size_t size, const cpz_flip_reason *reason,
                              const char *const names[CPZ_FLIP_SEATS], const char *language)
{
    narrator teller = narrator_on(buffer, size, names, language);
    const cpz_flip_step *steps = reason->steps;
    size_t count = reason->count < CPZ_FLIP_MAX_LINE ? reason->count : CPZ_FLIP_MAX_LINE;
    int turns = 0;
    for (size_t i = 1; i < count; i++)
        turns += steps[i].move.action != CPZ_FLIP_CHANGE;
    if (steps[0].move.action == CPZ_FLIP_TRASH)
        say_change(&teller, &steps[1]);
    int untold = turns <= MOST_TURNS_TOLD ? 0 : turns - 1;
    for (size_t i = 1; turns > untold; i++)
        if (steps[i].move.action != CPZ_FLIP_CHANGE) {
            say_turn(&teller, &steps[i]);
            turns--;
        }
    const char *ending = CPZ_PATTERN("{text0} has no dice left.");
    if (untold > 0)
        ending =
            CPZ_PATTERN("Even with best play, {text0} runs out of dice {number0} turns later.");
    else if (count > 1 && gives_up(&steps[count - 1]))
        ending = CPZ_PATTERN("{text0} has no dice left: taking change would only lose by more.");
    bool loser = (steps[0].seat != 0) != (reason->review.value > 0);
    CPZ_SAY(&teller.speaker, ending, .text = {teller.names[loser]}, .number = {untold});
    return cpz_writer_finish(&teller.speaker.writer);
}
