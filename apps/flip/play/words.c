#include "play/words.h"

#include <stdlib.h>

static const char *name_of(const flip_table *table, int seat)
{
    return console_session_name(&table->session, seat);
}

console_phrase flip_words_for_pips(int pips)
{
    return console_phrase_of(tr_plural("%d pip", "%d pips", pips), pips);
}

static console_phrase words_for_points(int points)
{
    return console_phrase_of(tr_plural("%d point", "%d points", points), points);
}

console_phrase flip_words_for_sum(const cpz_flip_dice *dice)
{
    console_phrase sum = {""};
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        for (int i = 0; i < dice->count[face - 1]; i++)
            console_append(sum.text, sizeof sum.text, "%s%d", sum.text[0] ? "+" : "", face);
    return sum;
}

console_phrase flip_words_for_move(const cpz_flip_move *move)
{
    if (move->action == CPZ_FLIP_FLIP)
        return console_phrase_of(tr("flip a %d to a %d"), move->face, flip_turned_face(move));
    if (move->action == CPZ_FLIP_TRASH)
        return console_phrase_of(move->marked ? tr("trash a marked %d") : tr("trash a %d"),
                                 move->face);
    if (cpz_flip_dice_count(&move->change) == 0)
        return console_phrase_of("%s", tr("take no change"));
    return console_phrase_of(tr("take %s"), flip_words_for_sum(&move->change).text);
}

console_phrase flip_words_for_option(const cpz_flip_move *move, int value)
{
    char notation[CPZ_FLIP_MOVE_TEXT_SIZE];
    cpz_flip_move_format(notation, sizeof notation, move);
    return console_phrase_of(value > 0 ? tr("%s (%s), which wins %s with best play")
                                       : tr("%s (%s), which loses %s with best play"),
                             flip_words_for_move(move).text, notation,
                             words_for_points(abs(value)).text);
}

console_phrase flip_words_for_step(const flip_table *table, int index)
{
    const flip_step *step = &table->steps[index];
    const cpz_flip_move *move = &step->move;
    const char *name = name_of(table, step->seat);
    if (move->action == CPZ_FLIP_FLIP)
        return console_phrase_of(tr("%s flips a %d to a %d."), name, move->face,
                                 flip_turned_face(move));
    if (move->action == CPZ_FLIP_TRASH)
        return console_phrase_of(move->marked ? tr("%s trashes a marked %d.")
                                              : tr("%s trashes a %d."),
                                 name, move->face);
    if (flip_is_formality(&step->before))
        return console_phrase_of("%s", tr("There is no change for it."));
    if (cpz_flip_dice_count(&move->change) == 0)
        return console_phrase_of(tr("%s takes no change."), name);
    return console_phrase_of(tr("%s takes %s as change."), name,
                             flip_words_for_sum(&move->change).text);
}

console_phrase flip_words_for_mistake(const flip_table *table, int index)
{
    const flip_step *step = &table->steps[index];
    const char *name = name_of(table, step->seat);
    int number = 0;
    for (int i = 0; i <= index; i++)
        number += !flip_is_formality(&table->steps[i].before);
    if (step->review.verdict == CPZ_FLIP_LOST_WIN)
        return console_phrase_of(tr("Move %d, by %s, lost the win."), number, name);
    return console_phrase_of(tr("Move %d, by %s, cost %s."), number, name,
                             words_for_points(step->review.best_value - step->review.value).text);
}

console_phrase flip_words_for_review(const flip_mistakes *mistakes)
{
    if (mistakes->count == 0)
        return console_phrase_of("%s", tr("Review: no move could have been better."));
    console_phrase words =
        console_phrase_of(tr_plural("Review: %d move could have been better.",
                                    "Review: %d moves could have been better.", mistakes->count),
                          mistakes->count);
    if (mistakes->lost_wins > 0)
        console_append(
            words.text, sizeof words.text,
            tr_plural(" %d lost the win.", " %d of them lost the win.", mistakes->lost_wins),
            mistakes->lost_wins);
    return words;
}

console_phrase flip_words_for_start(const flip_table *table)
{
    const cpz_flip_position *position = &table->match.position;
    if (table->step_count > 0)
        return console_phrase_of("%s", tr("The game goes on where it was left."));
    return console_phrase_of(
        tr("%s rolls the lower total, %d to %d, and starts."), name_of(table, table->match.turn),
        cpz_flip_hand_pips(&position->mover), cpz_flip_hand_pips(&position->other));
}

console_phrase flip_words_for_game_end(const flip_table *table)
{
    const cpz_flip_match *match = &table->match;
    return console_phrase_of(tr("%s wins game %d and scores %s."), name_of(table, 1 - match->turn),
                             flip_table_game_number(table),
                             words_for_points(cpz_flip_hand_pips(&match->position.other)).text);
}

console_phrase flip_words_for_match_end(const flip_table *table)
{
    const cpz_flip_match *match = &table->match;
    return console_phrase_of(tr("%s wins the match, %d to %d."), name_of(table, 1 - match->turn),
                             match->score[1 - match->turn], match->score[match->turn]);
}
