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
    const char *name = play_subject(table, step->seat);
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

console_phrase flip_words_for_slip(const play_table *table, const cpz_session_review *review,
                                   size_t index, const cpz_flip_reason *reason)
{
    const char *name = play_name(table, reason->steps[0].seat);
    int number = 0;
    for (size_t i = 0; i <= review->slips[index]; i++)
        number += !flip_step_after(table, i).forced;
    if (index == 0 && review->was_thrown)
        return console_phrase_of(tr("Move %d, by %s, lost the game."), number, name);
    if (reason->review.verdict == CPZ_FLIP_LOST_WIN)
        return console_phrase_of(tr("Move %d, by %s, lost the win."), number, name);
    return console_phrase_of(
        tr("Move %d, by %s, cost %s."), number, name,
        flip_words_for_points(reason->review.best_value - reason->review.value).text);
}

console_phrase flip_words_for_reason(const play_table *table, const cpz_flip_reason *reason)
{
    console_phrase words;
    cpz_flip_reason_format(words.text, sizeof words.text, reason,
                           (const char *[]){play_subject(table, 0), play_subject(table, 1)},
                           cli_language_is_spanish() ? "es" : "en");
    return words;
}

const char *flip_words_for_lesson(const cpz_flip_move *move)
{
    if (move->action == CPZ_FLIP_FLIP)
        return tr(
            "To flip is to turn one of your own dice over: opposite faces add up to 7. A high die "
            "gets more change if it is trashed. The die is then marked, and cannot be flipped "
            "again until you trash.");
    if (move->action == CPZ_FLIP_TRASH)
        return tr("To trash is to send one of your opponent's dice to the centre. They then take "
                  "change: dice from the centre that add up to less. Leave them with no dice, and "
                  "you win.");
    return tr(
        "One of your dice was trashed, so you take change: any dice from the centre that add up "
        "to less than it. Then it is your turn. With no dice left, you would lose.");
}

console_phrase flip_words_for_roll(const play_table *table, const cpz_session_review *review)
{
    if (play_has_person(table, !table->near_seat))
        return console_phrase_of(tr("With best play, the roll was won for %s."),
                                 play_name(table, review->favourite));
    return console_phrase_of("%s",
                             review->favourite == table->near_seat
                                 ? tr("With best play, the roll was won for you.")
                                 : tr("The roll was lost for you, unless your opponent slipped."));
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
        return console_phrase_of("%s", table->practice
                                           ? tr("Now play it out, against the perfect player.")
                                           : tr("The game goes on where it was left."));
    /* Only a chosen position, or an undo, has help before any move. */
    if (cpz_session_get_snapshot(table->session)->game_helped)
        return console_phrase_of(tr("%s starts."), play_subject(table, now.seat));
    return console_phrase_of(tr("%s rolls the lower total, %d to %d, and starts."),
                             play_subject(table, now.seat), cpz_flip_hand_pips(&now.position.mover),
                             cpz_flip_hand_pips(&now.position.other));
}

console_phrase flip_words_for_game_end(const play_table *table)
{
    cpz_flip_step end = flip_now(table);
    if (play_state(table).resigned)
        return console_phrase_of(tr("%s resigns."), play_subject(table, end.seat));
    if (table->practice)
        return console_phrase_of(tr("%s wins the game."), play_subject(table, !end.seat));
    return console_phrase_of(tr("%s wins game %d and scores %s."), play_subject(table, !end.seat),
                             flip_game_number(table->session),
                             flip_words_for_points(cpz_flip_hand_pips(&end.position.other)).text);
}

console_phrase flip_words_for_match_end(const play_table *table)
{
    cpz_flip_match match = cpz_session_flip_match(table->session);
    if (play_state(table).resigned)
        return console_phrase_of(tr("%s wins the match."),
                                 play_subject(table, play_state(table).winner));
    return console_phrase_of(tr("%s wins the match, %d to %d."), play_subject(table, !match.turn),
                             match.score[!match.turn], match.score[match.turn]);
}
