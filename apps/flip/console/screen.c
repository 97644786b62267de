/* Flip on the full screen: what is shown between a person's moves. */
#include "console/board.h"
#include "console/exhibit.h"
#include "console/lessons.h"
#include "console/picker.h"
#include "console/words.h"

enum {
    ROLL_MILLISECONDS = 1500,
    MOVE_MILLISECONDS = 900
};

static void draw_waiting(const play_table *table, const flip_scene *scene, const char *prompt)
{
    flip_draw_scene(table, scene);
    console_draw_messages(table->ui, prompt, "");
    console_draw_quit_key(table->ui);
}

/* This stays up while a move is worked out, here or far away. */
static void show_thinking(const play_table *table)
{
    flip_scene scene = flip_scene_after(table, play_state(table).moves);
    if (scene.over || play_has_person(table, scene.mover))
        return;
    const char *name = play_subject(table, scene.mover);
    draw_waiting(table, &scene, console_phrase_of(tr("%s is thinking..."), name).text);
    console_show(table->ui);
}

static console_reply show_start(play_table *table)
{
    console_notice(table->ui, "%s", flip_words_for_start(table).text);
    if (play_state(table).due == CPZ_SESSION_PERSON || play_state(table).due >= CPZ_SESSION_DEAL)
        return CONSOLE_OK;
    show_thinking(table);
    return console_pause(table->ui, ROLL_MILLISECONDS);
}

static console_reply offer_more(const play_table *table, play_answer *answer)
{
    const char *entries[] = {tr("Show this position as text"), tr("Resign the match")};
    int choice = 0;
    console_reply reply =
        console_choose(table->ui, &choice,
                       &(console_choices){tr("More"), NULL, entries, table->store ? 2 : 1, NULL});
    if (reply != CONSOLE_OK)
        return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
    return choice == 0 ? flip_tell_position(table) : flip_offer_to_resign(table, answer->move);
}

static console_reply ask(play_table *table, play_answer *answer)
{
    cpz_flip_reason hint;
    int aside = 0;
    bool has_hint = table->hint[0] || table->is_guided;
    console_reply reply =
        has_hint ? flip_explain_move(table, &hint, play_state(table).moves, NULL) : CONSOLE_OK;
    if (reply == CONSOLE_OK)
        reply = flip_pick_move(table, answer, has_hint ? &hint : NULL, &aside);
    if (aside) {
        answer->move[0] = '\0';
        reply = aside == FLIP_MORE_KEY ? offer_more(table, answer) : flip_show_line(table, &hint);
        if (aside == FLIP_LINE_KEY)
            console_notice(table->ui, "%s", flip_words_for_hint(&hint).text);
    } else if (answer->request == PLAY_HINT && play_state(table).offers_hints) {
        flip_scene scene = flip_scene_after(table, play_state(table).moves);
        draw_waiting(table, &scene, tr("Looking for the best move..."));
        console_show(table->ui);
    }
    return reply;
}

/* Change makes sense only beside its trash, and is soon followed by a move: they are told in twos.
 */
static void tell_last_step(const play_table *table)
{
    size_t last = play_state(table).moves - 1;
    cpz_flip_step step = flip_step_after(table, last);
    cpz_flip_step before = flip_step_after(table, last - (last > 0));
    console_phrase latest = flip_words_for_step(table, &step);
    if (last > 0 && (step.move.action == CPZ_FLIP_CHANGE ||
                     (before.move.action == CPZ_FLIP_CHANGE && !before.forced)))
        console_notice(table->ui, "%s %s", flip_words_for_step(table, &before).text, latest.text);
    else
        console_notice(table->ui, "%s", latest.text);
}

static console_reply show_move(play_table *table, int seat)
{
    size_t last = play_state(table).moves - 1;
    cpz_flip_step step = flip_step_after(table, last);
    console_reply reply = CONSOLE_OK;
    tell_last_step(table);
    if (!play_has_person(table, seat) && !step.forced) {
        flip_scene before = flip_scene_after(table, last);
        flip_scene_show_move(&before, table, &step.move, true);
        draw_waiting(table, &before, "");
        reply = console_pause(table->ui, MOVE_MILLISECONDS);
    }
    show_thinking(table);
    return reply;
}

static console_reply show_roll(const play_table *table, const cpz_session_review *review, int *key)
{
    cpz_flip_reason reason;
    console_reply reply = flip_explain_move(table, &reason, 0, NULL);
    if (reply != CONSOLE_OK)
        return reply;
    console_phrase roll = flip_words_for_roll(table, review);
    console_phrase best =
        console_phrase_of(tr("The best start for %s: %s."), play_name(table, reason.steps[0].seat),
                          flip_words_for_move(&reason.steps[0].move).text);
    flip_exhibit exhibit = {
        .step = reason.steps,
        .reason = &reason,
        .lines = {tr("Review: the roll."), roll.text, best.text},
        .offers = {{CONSOLE_KEY_ENTER, tr("next")}, {FLIP_LINE_KEY, tr("see the line")}}};
    return flip_show_exhibit(table, &exhibit, key);
}

static console_reply browse(const play_table *table, const cpz_session_review *review)
{
    for (int page = 0, key; page <= (int)review->count; page = console_turned_page(page, key)) {
        console_reply reply = page == 0 ? show_roll(table, review, &key)
                                        : flip_show_slip(table, review, page - 1, &key);
        if (reply != CONSOLE_OK)
            return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
    }
    return CONSOLE_OK;
}

static void draw_end(const play_table *table, const cpz_session_review *review)
{
    console *ui = table->ui;
    bool match_over = play_state(table).due == CPZ_SESSION_OVER;
    bool tells_match = match_over && !table->practice;
    console_phrase game_end = flip_words_for_game_end(table);
    console_phrase roll;
    flip_scene scene = flip_scene_after(table, play_state(table).moves);
    if (review && !table->practice) {
        roll = flip_words_for_roll(table, review);
        scene.note_title = tr("The roll");
        scene.note = roll.text;
    }
    flip_draw_scene(table, &scene);
    if (tells_match)
        console_notice(ui, "%s", game_end.text);
    else
        tell_last_step(table);
    console_draw_messages(ui, (tells_match ? flip_words_for_match_end(table) : game_end).text,
                          review ? flip_words_for_review(review).text : "");
    if (review)
        console_draw_enter_key(ui, match_over ? tr("go on") : tr("next game"));
    if (review && review->count > 0)
        console_draw_key(ui, 'v', "v", tr("see the review"));
    console_draw_quit_key(ui);
}

static console_reply show_end(play_table *table)
{
    console *ui = table->ui;
    cpz_session_review review;
    draw_end(table, NULL);
    if (play_state(table).resigned) {
        console_draw_enter_key(ui, tr("go on"));
        return console_wait_to_go_on(ui);
    }
    if (!play_has_person(table, table->near_seat))
        return console_pause(ui, ROLL_MILLISECONDS);
    console_show(ui);
    console_reply reply = flip_review_game(table, &review);
    for (int key = CONSOLE_NO_KEY; reply == CONSOLE_OK && !console_key_goes_on(key);) {
        draw_end(table, &review);
        reply = console_wait_key(ui, &key);
        if (reply == CONSOLE_OK && key == 'v')
            reply = browse(table, &review);
    }
    return reply;
}

const play_front flip_screen = {show_start, ask, show_move, show_end};
