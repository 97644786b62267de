/* Flip on the full screen: what is shown between a person's moves. */
#include "console/board.h"
#include "console/exhibit.h"
#include "console/game.h"
#include "console/lessons.h"
#include "console/more.h"
#include "console/picker.h"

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
    console_phrase name = play_say(table, CPZ_SAY_SUBJECT, (size_t)scene.mover);
    draw_waiting(table, &scene, console_phrase_of(tr("%s is thinking..."), name.text).text);
    console_show(table->ui);
}

static console_reply show_start(play_table *table)
{
    console_notice(table->ui, "%s", play_say(table, CPZ_SAY_START, 0).text);
    if (play_state(table).due == CPZ_SESSION_PERSON || play_state(table).due >= CPZ_SESSION_DEAL)
        return CONSOLE_OK;
    show_thinking(table);
    return console_pause(table->ui, ROLL_MILLISECONDS);
}

static console_reply offer_more(const play_table *table, play_answer *answer)
{
    const char *entries[] = {tr("Show this position as text"), tr("Resign the match")};
    int choice = 0;
    console_reply reply = console_choose(
        table->ui, &choice,
        &(console_choices){tr("More"), NULL, entries,
                           table->store && !play_state(table).practice ? 2 : 1, NULL});
    if (reply != CONSOLE_OK)
        return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
    return choice == 0 ? flip_tell_position(table) : flip_offer_to_resign(table, answer->move);
}

static console_reply ask(play_table *table, play_answer *answer)
{
    int aside = 0;
    console_reply reply =
        flip_pick_move(table, answer, table->hint.kind ? &table->hint : NULL, &aside);
    if (aside) {
        answer->move[0] = '\0';
        reply = aside == FLIP_MORE_KEY ? offer_more(table, answer)
                                       : flip_show_line(table, &table->hint);
        if (aside == FLIP_LINE_KEY)
            console_notice(table->ui, "%s", table->hint.verdict);
    } else if (answer->request == PLAY_HINT && play_state(table).offers_hints) {
        flip_scene scene = flip_scene_after(table, play_state(table).moves);
        draw_waiting(table, &scene, tr("Looking for the best move..."));
        console_show(table->ui);
    }
    return reply;
}

static void tell_last_step(const play_table *table)
{
    console_notice(table->ui, "%s", play_say(table, CPZ_SAY_NEWS, play_state(table).moves).text);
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

static console_reply browse(const play_table *table, int pages)
{
    for (int page = 0, key; page < pages; page = console_turned_page(page, key)) {
        console_reply reply = flip_show_review(table, (size_t)page, &key);
        if (reply != CONSOLE_OK)
            return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
    }
    return CONSOLE_OK;
}

/* `roll` is the review's first page, or NULL while there is none. */
static void draw_end(const play_table *table, const cpz_remark *roll)
{
    console *ui = table->ui;
    console_phrase game_end = play_say(table, CPZ_SAY_GAME_END, 0);
    console_phrase match_end = play_say(table, CPZ_SAY_MATCH_END, 0);
    flip_scene scene = flip_scene_after(table, play_state(table).moves);
    if (roll && *roll->verdict) {
        scene.note_title = tr("The roll");
        scene.note = roll->verdict;
    }
    flip_draw_scene(table, &scene);
    if (*match_end.text)
        console_notice(ui, "%s", game_end.text);
    else
        tell_last_step(table);
    console_draw_messages(ui, *match_end.text ? match_end.text : game_end.text,
                          roll ? roll->heading : "");
    if (roll)
        console_draw_enter_key(ui, play_goes_on(table) ? tr("next game") : tr("go on"));
    if (roll && roll->pages > 1)
        console_draw_key(ui, 'v', "v", tr("see the review"));
    console_draw_quit_key(ui);
}

static console_reply show_end(play_table *table)
{
    console *ui = table->ui;
    cpz_remark roll;
    draw_end(table, NULL);
    if (play_state(table).resigned) {
        console_draw_enter_key(ui, tr("go on"));
        return console_wait_to_go_on(ui);
    }
    if (!play_has_person(table, table->near_seat))
        return console_pause(ui, ROLL_MILLISECONDS);
    console_show(ui);
    console_reply reply = flip_review(table, &roll, 0);
    for (int key = CONSOLE_NO_KEY; reply == CONSOLE_OK && !console_key_goes_on(key);) {
        draw_end(table, &roll);
        reply = console_wait_key(ui, &key);
        if (reply == CONSOLE_OK && key == 'v')
            reply = browse(table, (int)roll.pages);
    }
    return reply;
}

const play_front flip_screen = {show_start, ask, show_move, show_end};
