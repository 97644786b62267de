#include "console/lessons.h"

#include "console/exhibit.h"
#include "console/words.h"

#include <string.h>

console_reply flip_open_practice(play_table *practice, console *ui, const char *title,
                                 const char *name, const cpz_flip_position *position)
{
    char text[CPZ_FLIP_POSITION_TEXT_SIZE];
    *practice = (play_table){.ui = ui,
                             .game = &flip_game,
                             .seating.level = PLAY_MOST_LEVELS,
                             .dice = CPZ_FLIP_DICE,
                             .target = 1,
                             .practice = title};
    console_clean_name(practice->seating.names[0], name);
    play_tell_names_apart(&practice->seating, "1", "2");
    size_t length = cpz_flip_position_format(text, sizeof text, position);
    cpz_status status = play_open_session(practice, 0, NULL, NULL);
    if (status == CPZ_OK)
        status = cpz_session_seat(practice->session, 1, "level5");
    if (status == CPZ_OK)
        status = cpz_session_deal_from(practice->session, text, length, NULL);
    return console_check(ui, cli_check(status));
}

static console_reply practise(console *ui, const char *name, const cpz_flip_position *position,
                              bool is_guided)
{
    play_table practice;
    console_reply reply = flip_open_practice(
        &practice, ui, is_guided ? tr("A first game") : tr("Another try"), name, position);
    practice.is_guided = practice.coach = is_guided;
    if (reply == CONSOLE_OK)
        reply = play_match(&practice);
    cpz_session_destroy(practice.session);
    return reply;
}

console_reply flip_guide_first_game(play_table *table, const char *name)
{
    cpz_flip_position first;
    console_reply reply = console_check(
        table->ui, cli_check(cpz_flip_position_parse(&first, CPZ_FLIP_FIRST_GAME,
                                                     strlen(CPZ_FLIP_FIRST_GAME), NULL)));
    if (reply == CONSOLE_OK)
        reply = console_tell(
            table->ui, tr("A first game"),
            tr("You and the computer have two dice each. You win by leaving it with none.\n\n"
               "On each turn you either flip one of your dice or trash one of the computer's. "
               "Each move is suggested and explained as it comes. You may try another: "
               "you are warned if it would lose."));
    if (reply == CONSOLE_OK)
        reply = practise(table->ui, name, &first, true);
    return reply != CONSOLE_OK
               ? reply
               : console_tell(
                     table->ui, tr("A first game"),
                     tr("Those are all the rules. A full game has five dice each, and its winner "
                        "scores the pips on the dice that they keep.\n\n"
                        "Next, choose level auto in the menu, for an opponent that follows you. "
                        "The coach warns you before you throw a win away."));
}

console_reply flip_coach(play_table *table, char move[CPZ_SESSION_MOVE_SIZE])
{
    cpz_flip_move chosen;
    cpz_flip_reason reason;
    if (cpz_flip_move_parse(&chosen, move, strlen(move), NULL) != CPZ_OK)
        return CONSOLE_OK; /* a resignation */
    console_reply reply = flip_explain_move(table, &reason, play_state(table).moves, &chosen);
    if (reply != CONSOLE_OK || reason.review.verdict != CPZ_FLIP_LOST_WIN)
        return reply;
    int key;
    console_phrase played =
        console_phrase_of(tr("Your choice: %s."), flip_words_for_move(&chosen).text);
    flip_exhibit warning = {.step = reason.steps,
                            .reason = &reason,
                            .lines = {played.text, tr("Coach: that move throws the win away.")},
                            .is_known = true,
                            .offers = {{CONSOLE_KEY_ENTER, tr("take it back")},
                                       {'p', tr("play it anyway")},
                                       {FLIP_LINE_KEY, tr("see the line")}}};
    reply = flip_show_exhibit(table, &warning, &key);
    if (reply != CONSOLE_OK || key != 'p')
        move[0] = '\0';
    return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
}

console_reply flip_show_slip(const play_table *table, const cpz_session_review *review, int index,
                             int *key)
{
    cpz_flip_step step = flip_step_after(table, review->slips[index]);
    cpz_flip_reason reason;
    console_reply reply = flip_explain_move(table, &reason, review->slips[index], &step.move);
    if (reply != CONSOLE_OK)
        return reply;
    bool has_signs = console_is_full_screen(table->ui);
    console_phrase lines[] = {
        console_phrase_of(tr("Review %d of %d. %s"), index + 1, (int)review->count,
                          flip_words_for_slip(table, review, (size_t)index, &reason).text),
        console_phrase_of("%s%s %s.", has_signs ? "▼ " : "", tr("Played:"),
                          flip_words_for_option(&step.move, reason.review.value).text),
        console_phrase_of(
            "%s%s %s.", has_signs ? "✓ " : "", tr("Better:"),
            flip_words_for_option(&reason.review.best, reason.review.best_value).text)};
    flip_exhibit exhibit = {.step = &step,
                            .better = &reason.review.best,
                            .reason = &reason,
                            .lines = {lines[0].text, lines[1].text, lines[2].text},
                            .offers = {{CONSOLE_KEY_ENTER, tr("next")},
                                       {CONSOLE_KEY_LEFT, tr("previous")},
                                       {FLIP_LINE_KEY, tr("see the line")},
                                       {table->peer ? 0 : 'a', tr("try again")}}};
    if (!key) {
        flip_say_exhibit(table, &exhibit);
        return CONSOLE_OK;
    }
    while ((reply = flip_show_exhibit(table, &exhibit, key)) == CONSOLE_OK && *key == 'a' &&
           (reply = practise(table->ui, play_name(table, step.seat), &step.position, false)) !=
               CONSOLE_CLOSED)
        continue;
    return reply;
}
