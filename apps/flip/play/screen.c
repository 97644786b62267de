/* Flip on the full screen: what is shown between a person's moves. */
#include "play/board.h"
#include "play/picker.h"
#include "play/words.h"

enum {
    ROLL_MILLISECONDS = 1500,
    MOVE_MILLISECONDS = 900
};

static void draw_waiting(const flip_table *table, const flip_scene *scene, const char *prompt)
{
    flip_draw_scene(table, scene);
    console_draw_messages(table->session.ui, prompt, "");
    console_draw_quit_key(table->session.ui);
}

/* This stays up while a move is worked out, here or far away. */
static void show_thinking(const flip_table *table)
{
    flip_scene scene = flip_scene_after(table, table->step_count);
    if (scene.over || table->session.has_person[scene.mover])
        return;
    const char *name = console_session_name(&table->session, scene.mover);
    draw_waiting(table, &scene, console_phrase_of(tr("%s is thinking..."), name).text);
    console_show(table->session.ui);
}

static console_reply show_start(void *context)
{
    const flip_table *table = context;
    console_notice(table->session.ui, "%s", flip_words_for_start(table).text);
    if (table->session.has_person[table->match.turn] ||
        cpz_flip_position_is_over(&table->match.position))
        return CONSOLE_OK;
    show_thinking(table);
    return console_pause(table->session.ui, ROLL_MILLISECONDS);
}

static console_reply ask_move(void *context, char move[CONSOLE_MOVE_SIZE])
{
    const flip_table *table = context;
    cpz_flip_move chosen;
    console_reply reply = flip_pick_move(table, &chosen);
    if (reply == CONSOLE_OK)
        cpz_flip_move_format(move, CONSOLE_MOVE_SIZE, &chosen);
    if (reply == CONSOLE_HINT && table->session.allows_help) {
        flip_scene scene = flip_scene_after(table, table->step_count);
        draw_waiting(table, &scene, tr("Looking for the best move..."));
        console_show(table->session.ui);
    }
    return reply;
}

/* Change makes sense only beside its trash, and is soon followed by a move: they are told in twos.
 */
static void tell_last_step(const flip_table *table)
{
    int last = table->step_count - 1;
    const flip_step *step = &table->steps[last];
    console_phrase latest = flip_words_for_step(table, last);
    if (last > 0 &&
        (step->move.action == CPZ_FLIP_CHANGE ||
         (step[-1].move.action == CPZ_FLIP_CHANGE && !flip_is_formality(&step[-1].before))))
        console_notice(table->session.ui, "%s %s", flip_words_for_step(table, last - 1).text,
                       latest.text);
    else
        console_notice(table->session.ui, "%s", latest.text);
}

static console_reply show_move(void *context, int seat)
{
    const flip_table *table = context;
    const flip_step *step = &table->steps[table->step_count - 1];
    console_reply reply = CONSOLE_OK;
    tell_last_step(table);
    if (!table->session.has_person[seat] && !flip_is_formality(&step->before)) {
        flip_scene before = flip_scene_after(table, table->step_count - 1);
        flip_scene_show_move(&before, table, &step->move, true);
        draw_waiting(table, &before, "");
        reply = console_pause(table->session.ui, MOVE_MILLISECONDS);
    }
    show_thinking(table);
    return reply;
}

static void draw_mistake(const flip_table *table, const flip_mistakes *mistakes, int index)
{
    console *ui = table->session.ui;
    const flip_step *step = &table->steps[mistakes->steps[index]];
    flip_scene scene = flip_scene_after(table, mistakes->steps[index]);
    flip_scene_show_move(&scene, table, &step->move, true);
    flip_scene_show_move(&scene, table, &step->review.best, false);
    flip_draw_scene(table, &scene);
    console_notice(ui, tr("Review %d of %d. %s"), index + 1, mistakes->count,
                   flip_words_for_mistake(table, mistakes->steps[index]).text);
    console_phrase played = flip_words_for_option(&step->move, step->review.value);
    console_phrase better = flip_words_for_option(&step->review.best, step->review.best_value);
    console_draw_messages(ui, console_phrase_of("▼ %s %s", tr("Played:"), played.text).text,
                          console_phrase_of("✓ %s %s", tr("Better:"), better.text).text);
    console_draw_enter_key(ui, tr("next"));
    console_draw_key(ui, CONSOLE_KEY_LEFT, "←", tr("previous"));
    console_draw_back_key(ui);
}

static console_reply browse(const flip_table *table, const flip_mistakes *mistakes)
{
    for (int index = 0; index < mistakes->count;) {
        int key;
        draw_mistake(table, mistakes, index);
        console_reply reply = console_wait_key(table->session.ui, &key);
        if (reply != CONSOLE_OK)
            return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
        index = console_turned_page(index, key);
    }
    return CONSOLE_OK;
}

static void draw_end(const flip_table *table, const flip_mistakes *mistakes)
{
    console *ui = table->session.ui;
    bool match_over = cpz_flip_match_phase(&table->match) == CPZ_FLIP_MATCH_OVER;
    console_phrase game_end = flip_words_for_game_end(table);
    flip_scene scene = flip_scene_after(table, table->step_count);
    flip_draw_scene(table, &scene);
    if (match_over)
        console_notice(ui, "%s", game_end.text);
    else
        tell_last_step(table);
    console_draw_messages(ui, (match_over ? flip_words_for_match_end(table) : game_end).text,
                          mistakes ? flip_words_for_review(mistakes).text : "");
    if (mistakes)
        console_draw_enter_key(ui, match_over ? tr("go on") : tr("next game"));
    if (mistakes && mistakes->count > 0)
        console_draw_key(ui, 'v', "v", tr("see the review"));
    console_draw_quit_key(ui);
}

static console_reply show_end(void *context)
{
    flip_table *table = context;
    console *ui = table->session.ui;
    flip_mistakes mistakes;
    draw_end(table, NULL);
    if (!table->session.has_person[table->near_seat])
        return console_pause(ui, ROLL_MILLISECONDS);
    console_show(ui);
    console_reply reply = flip_review_game(table, &mistakes);
    for (int key = CONSOLE_NO_KEY; reply == CONSOLE_OK && !console_key_goes_on(key);) {
        draw_end(table, &mistakes);
        reply = console_wait_key(ui, &key);
        if (reply == CONSOLE_OK && key == 'v')
            reply = browse(table, &mistakes);
    }
    return reply;
}

const console_front flip_screen = {show_start, ask_move, show_move, show_end};
