#include "console/words.h"

#include <stdlib.h>

console_phrase flip_words_for_pips(int pips)
{
    return console_phrase_of(tr_plural("%d pip", "%d pips", pips), pips);
}

console_phrase flip_words_for_points(int points)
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
                             flip_words_for_points(abs(value)).text);
}

console_phrase flip_words_for_hint(const cpz_flip_reason *reason)
{
    console_phrase option = flip_words_for_option(&reason->steps[0].move, reason->review.value);
    return console_phrase_of(reason->review.value > 0
                                 ? tr("Hint: %s.")
                                 : tr("Hint: every move loses. The least bad: %s."),
                             option.text);
}

console_phrase flip_words_for_step(const play_table *table, const cpz_flip_step *step)
{
    const cpz_flip_move *move = &step->move;
    const char *name = play_name(table, step->seat);
    if (move->action == CPZ_FLIP_FLIP)
        return console_phrase_of(tr("%s flips a %d to a %d."), name, move->face,
                                 flip_turned_face(move));
    if (move->action == CPZ_FLIP_TRASH)
        return console_phrase_of(move->marked ? tr("%s trashes a marked %d.")
                                              : tr("%s trashes a %d."),
                                 name, move->face);
    if (step->forced)
        return console_phrase_of("%s", tr("There is no change for it."));
    if (cpz_flip_dice_count(&move->change) == 0)
        return console_phrase_of(tr("%s takes no change."), name);
    return console_phrase_of(tr("%s takes %s as change."), name,
                             flip_words_for_sum(&move->change).text);
}

console_phrase flip_words_for_slip(const play_table *table, size_t moves,
                                   const cpz_flip_reason *reason)
{
    const char *name = play_name(table, reason->steps[0].seat);
    int number = 0;
    for (size_t i = 0; i <= moves; i++)
        number += !flip_step_after(table, i).forced;
    if (reason->review.verdict == CPZ_FLIP_LOST_WIN)
        return console_phrase_of(tr("Move %d, by %s, lost the win."), number, name);
    return console_phrase_of(
        tr("Move %d, by %s, cost %s."), number, name,
        flip_words_for_points(reason->review.best_value - reason->review.value).text);
}

console_phrase flip_words_for_review(const cpz_session_review *review)
{
    int count = (int)review->count;
    int lost_wins = (int)review->lost_wins;
    if (count == 0)
        return console_phrase_of("%s", tr("Review: no move could have been better."));
    console_phrase words =
        console_phrase_of(tr_plural("Review: %d move could have been better.",
                                    "Review: %d moves could have been better.", count),
                          count);
    if (lost_wins > 0)
        console_append(words.text, sizeof words.text,
                       tr_plural(" %d lost the win.", " %d of them lost the win.", lost_wins),
                       lost_wins);
    return words;
}

console_phrase flip_words_for_start(const play_table *table)
{
    cpz_flip_step now = flip_now(table);
    if (play_state(table).moves > 0)
        return console_phrase_of("%s", tr("The game goes on where it was left."));
    return console_phrase_of(tr("%s rolls the lower total, %d to %d, and starts."),
                             play_name(table, now.seat), cpz_flip_hand_pips(&now.position.mover),
                             cpz_flip_hand_pips(&now.position.other));
}

console_phrase flip_words_for_game_end(const play_table *table)
{
    cpz_flip_step end = flip_now(table);
    return console_phrase_of(tr("%s wins game %d and scores %s."), play_name(table, !end.seat),
                             flip_game_number(table->session),
                             flip_words_for_points(cpz_flip_hand_pips(&end.position.other)).text);
}

console_phrase flip_words_for_match_end(const play_table *table)
{
    cpz_flip_match match = cpz_session_flip_match(table->session);
    return console_phrase_of(tr("%s wins the match, %d to %d."), play_name(table, !match.turn),
                             match.score[!match.turn], match.score[match.turn]);
}
