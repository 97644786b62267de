/* Flip on the full screen: what is shown between a person's moves. */
#include "console/board.h"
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
    const char *name = play_name(table, scene.mover);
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

static console_reply ask(play_table *table, play_answer *answer)
{
    console_reply reply = flip_pick_move(table, answer);
    if (answer->request == PLAY_HINT && play_state(table).offers_hints) {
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

static console_reply draw_slip(const play_table *table, const cpz_session_review *review, int index)
{
    console *ui = table->ui;
    size_t moves = review->slips[index];
    cpz_flip_step step = flip_step_after(table, moves);
    cpz_flip_reason reason;
    console_reply reply = flip_explain_move(table, &reason, moves, &step.move);
    if (reply != CONSOLE_OK)
        return reply;
    flip_scene scene = flip_scene_after(table, moves);
    flip_scene_show_move(&scene, table, &step.move, true);
    flip_scene_show_move(&scene, table, &reason.review.best, false);
    flip_draw_scene(table, &scene);
    console_notice(ui, tr("Review %d of %d. %s"), index + 1, (int)review->count,
                   flip_words_for_slip(table, moves, &reason).text);
    console_phrase played = flip_words_for_option(&step.move, reason.review.value);
    console_phrase better = flip_words_for_option(&reason.review.best, reason.review.best_value);
    console_draw_messages(ui, console_phrase_of("▼ %s %s", tr("Played:"), played.text).text,
                          console_phrase_of("✓ %s %s", tr("Better:"), better.text).text);
    console_draw_enter_key(ui, tr("next"));
    console_draw_key(ui, CONSOLE_KEY_LEFT, "←", tr("previous"));
    console_draw_back_key(ui);
    return CONSOLE_OK;
}

static console_reply browse(const play_table *table, const cpz_session_review *review)
{
    for (int index = 0; index < (int)review->count;) {
        int key;
        console_reply reply = draw_slip(table, review, index);
        if (reply != CONSOLE_OK || (reply = console_wait_key(table->ui, &key)) != CONSOLE_OK)
            return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
        index = console_turned_page(index, key);
    }
    return CONSOLE_OK;
}

static void draw_end(const play_table *table, const cpz_session_review *review)
{
    console *ui = table->ui;
    bool match_over = play_state(table).due == CPZ_SESSION_OVER;
    console_phrase game_end = flip_words_for_game_end(table);
    flip_scene scene = flip_scene_after(table, play_state(table).moves);
    flip_draw_scene(table, &scene);
    if (match_over)
        console_notice(ui, "%s", game_end.text);
    else
        tell_last_step(table);
    console_draw_messages(ui, (match_over ? flip_words_for_match_end(table) : game_end).text,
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
