/* Reasons are read off the solver: the move, and then best play to the end of the game. */
#include "core/refusal.h"
#include "core/writer.h"
#include "flip/rules.h"

enum {
    /* How many turns ahead equally good moves are told apart by how soon they end the game. */
    HORIZON = 4,
    /* A reason that ends within so many more turns is told whole. Others stop after the reply. */
    MOST_TURNS_TOLD = 2
};

/* Chooses among the best moves, and gives the turns that the game then lasts, `horizon` at most. */
static cpz_status choose_telling_move(cpz_flip_solver *solver, cpz_flip_move *chosen, int *turns,
                                      const cpz_flip_position *position, int horizon)
{
    cpz_flip_analysis analysis;
    *turns = 0;
    if (horizon == 0 || cpz_flip_position_is_over(position))
        return CPZ_OK;
    cpz_status status = cpz_flip_solver_analyze(solver, &analysis, position);
    /* From the end of the list, where the biggest trash and the most change are. */
    for (size_t i = status == CPZ_OK ? analysis.count : 0, found = 0;
         status == CPZ_OK && i-- > 0;) {
        if (analysis.values[i] != analysis.value)
            continue;
        cpz_flip_position next = cpz_flip_after(position, &analysis.moves[i]);
        int ends_turn = analysis.moves[i].action != CPZ_FLIP_TRASH;
        int rest;
        status =
            choose_telling_move(solver, &(cpz_flip_move){0}, &rest, &next, horizon - ends_turn);
        rest += ends_turn;
        if (found++ == 0 || (analysis.value > 0 ? rest < *turns : rest > *turns)) {
            *chosen = analysis.moves[i];
            *turns = rest;
        }
    }
    return status;
}

cpz_status cpz_flip_solver_explain(cpz_flip_solver *solver, cpz_flip_reason *reason,
                                   const cpz_flip_position *position, int seat,
                                   const cpz_flip_move *move, cpz_error *error)
{
    if (cpz_flip_position_is_over(position))
        return cpz_flip_refuse_game_over(error);
    if (seat < 0 || seat >= CPZ_FLIP_SEATS)
        return CPZ_BAD_ARGUMENT;
    cpz_flip_reason found = {.steps = {cpz_flip_step_at(position, seat)}};
    for (cpz_flip_step *step = found.steps;
         found.count < CPZ_FLIP_MAX_LINE && !cpz_flip_position_is_over(&step->position); step++) {
        cpz_status status = CPZ_OK;
        if (found.count == 0 && move)
            step->move = *move;
        else
            status = choose_telling_move(solver, &step->move, &(int){0}, &step->position, HORIZON);
        if (status == CPZ_OK && found.count++ == 0)
            status = cpz_flip_solver_review(solver, &found.review, position, &step->move, error);
        if (status != CPZ_OK)
            return status;
        cpz_flip_position next = cpz_flip_after(&step->position, &step->move);
        step[1] = cpz_flip_step_at(&next, step->seat ^ cpz_flip_passes_turn(&step->move));
    }
    *reason = found;
    return CPZ_OK;
}

typedef struct narrator {
    cpz_writer writer;
    const char *const *names;
    const char *language;
} narrator;

/* In a pattern, text0 is the seat's name and text1 is `other`. */
static void say(narrator *teller, const char *pattern, int seat, const char *other, int number)
{
    char sentence[4 * CPZ_ERROR_TEXT_SIZE];
    cpz_error words;
    cpz_error_set(
        &words, &(cpz_refusal){.pattern = cpz_translate(pattern, teller->language),
                               .text = {cpz_span_of(teller->names[seat != 0]), cpz_span_of(other)},
                               .number = {number, cpz_flip_opposite(number)}});
    cpz_error_format(sentence, sizeof sentence, &words);
    cpz_write_string(&teller->writer, teller->writer.length > 0 ? " " : "");
    cpz_write_string(&teller->writer, sentence);
}

/* Whether the step takes no change, though it could, and so ends the game. */
static bool gives_up(const cpz_flip_step *step)
{
    return !step->forced && cpz_flip_position_is_over(&step[1].position);
}

static void say_change(narrator *teller, const cpz_flip_step *step)
{
    char sum[CPZ_ERROR_TEXT_SIZE];
    cpz_writer dice = cpz_writer_on(sum, sizeof sum);
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        for (int i = 0; i < step->move.change.count[face - 1]; i++) {
            cpz_write_string(&dice, dice.length > 0 ? "+" : "");
            cpz_write_number(&dice, face);
        }
    const char *pattern = CPZ_PATTERN("{text0} takes no change.");
    if (cpz_writer_finish(&dice) > 0)
        pattern = CPZ_PATTERN("{text0} takes {text1} as change.");
    else if (step->forced)
        pattern = CPZ_PATTERN("The centre has no change for the {number0}.");
    if (!gives_up(step))
        say(teller, pattern, step->seat, sum, step->position.trashed);
}

static void say_turn(narrator *teller, const cpz_flip_step *step)
{
    const char *pattern = CPZ_PATTERN("{text0} flips a {number0} to a {number1}.");
    if (step->move.action == CPZ_FLIP_TRASH && step[1].forced)
        pattern = CPZ_PATTERN("{text0} trashes {text1}'s {number0}, and the centre has no change.");
    else if (step->move.action == CPZ_FLIP_TRASH)
        pattern = CPZ_PATTERN("{text0} trashes a {number0}.");
    say(teller, pattern, step->seat, teller->names[!step->seat], step->move.face);
    if (step->move.action == CPZ_FLIP_TRASH && !step[1].forced)
        say_change(teller, step + 1);
}

size_t cpz_flip_reason_format(char *buffer, size_t size, const cpz_flip_reason *reason,
                              const char *const names[CPZ_FLIP_SEATS], const char *language)
{
    narrator teller = {cpz_writer_on(buffer, size), names, language};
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
    say(&teller, ending, steps[0].seat ^ (reason->review.value > 0), "", untold);
    return cpz_writer_finish(&teller.writer);
}
