#include "console/exhibit.h"

#include "console/board.h"

#include <ctype.h>

static bool offers(const flip_exhibit *exhibit, int key)
{
    for (int i = 0; i < FLIP_MOST_OFFERS && exhibit->offers[i].key; i++)
        if (exhibit->offers[i].key == key)
            return true;
    return false;
}

static const char *line_of(const flip_exhibit *exhibit, int index)
{
    return exhibit->lines[index] ? exhibit->lines[index] : "";
}

static console_phrase label_of(int key)
{
    return key == CONSOLE_KEY_ENTER  ? console_phrase_of("%s", tr("Enter"))
           : key == CONSOLE_KEY_LEFT ? console_phrase_of("←")
                                     : console_phrase_of("%c", key);
}

static void draw(const play_table *table, const flip_exhibit *exhibit)
{
    console *ui = table->ui;
    flip_scene scene = flip_scene_of(table, exhibit->step, exhibit->last);
    const cpz_flip_move *move = &exhibit->step->move;
    if (!scene.over && (move->face || move->action == CPZ_FLIP_CHANGE))
        flip_scene_show_move(&scene, table, move, true);
    if (exhibit->better)
        flip_scene_show_move(&scene, table, exhibit->better, false);
    scene.note_title = tr("What follows");
    scene.note = exhibit->remark->why;
    flip_draw_scene(table, &scene);
    console_notice(ui, "%s", line_of(exhibit, 0));
    console_draw_messages(ui, line_of(exhibit, 1), line_of(exhibit, 2));
    for (int i = 0; i < FLIP_MOST_OFFERS && exhibit->offers[i].key; i++)
        console_draw_key(ui, exhibit->offers[i].key, label_of(exhibit->offers[i].key).text,
                         exhibit->offers[i].meaning);
    console_draw_back_key(ui);
}

static console_reply wait_on_screen(const play_table *table, const flip_exhibit *exhibit, int *key)
{
    console_reply reply;
    do {
        draw(table, exhibit);
        reply = console_wait_key(table->ui, key);
        if (console_key_goes_on(*key) ||
            (*key == CONSOLE_KEY_RIGHT && offers(exhibit, CONSOLE_KEY_LEFT)))
            *key = CONSOLE_KEY_ENTER;
    } while (reply == CONSOLE_OK && !offers(exhibit, *key));
    console_notice(table->ui, "%s", "");
    return reply;
}

void flip_say_exhibit(const play_table *table, const flip_exhibit *exhibit)
{
    console_say(table->ui, "\n%s", line_of(exhibit, 0));
    if (!exhibit->is_known)
        flip_say_position(table, exhibit->step);
    console_say(table->ui, "%s", line_of(exhibit, 1));
    if (offers(exhibit, FLIP_LINE_KEY))
        console_say(table->ui, "%s", exhibit->remark->why);
    if (exhibit->lines[2])
        console_say(table->ui, "%s", exhibit->lines[2]);
}

static console_reply ask_in_dialogue(const play_table *table, const flip_exhibit *exhibit, int *key)
{
    char keys[CONSOLE_TEXT_SIZE] = "";
    char typed[CONSOLE_TEXT_SIZE];
    flip_say_exhibit(table, exhibit);
    for (int i = 0; i < FLIP_MOST_OFFERS && exhibit->offers[i].key; i++)
        if (exhibit->offers[i].key != CONSOLE_KEY_LEFT)
            console_append(keys, sizeof keys, "%s (%s), ", exhibit->offers[i].meaning,
                           label_of(exhibit->offers[i].key).text);
    do {
        console_reply reply = console_read(table->ui, typed, tr("Choose: %sback (q):"), keys);
        if (reply != CONSOLE_OK || console_asks_to_leave(typed))
            return reply == CONSOLE_OK ? CONSOLE_BACK : reply;
        *key = !typed[0]  ? CONSOLE_KEY_ENTER
               : typed[1] ? CONSOLE_NO_KEY
                          : tolower((uint8_t)typed[0]);
    } while (!offers(exhibit, *key));
    return CONSOLE_OK;
}

static console_reply put_forward(const play_table *table, const flip_exhibit *exhibit, int *key)
{
    return console_is_full_screen(table->ui) ? wait_on_screen(table, exhibit, key)
                                             : ask_in_dialogue(table, exhibit, key);
}

console_reply flip_show_exhibit(const play_table *table, const flip_exhibit *exhibit, int *key)
{
    console_reply reply;
    while ((reply = put_forward(table, exhibit, key)) == CONSOLE_OK && *key == FLIP_LINE_KEY &&
           (reply = flip_show_line(table, exhibit->remark)) == CONSOLE_OK)
        continue;
    return reply;
}

console_reply flip_show_line(const play_table *table, const cpz_remark *remark)
{
    const cpz_flip_reason *reason = &remark->line;
    const cpz_flip_step *choices[CPZ_FLIP_MAX_LINE + 1];
    int count = 0;
    for (size_t i = 0; i < reason->count; i++)
        if (!reason->steps[i].forced)
            choices[count++] = &reason->steps[i];
    choices[count] = &reason->steps[reason->count];
    for (int index = 0, key; index <= count; index = console_turned_page(index, key)) {
        const cpz_flip_step *step = choices[index];
        console_phrase place =
            index < count ? console_phrase_of(tr("The line of play: move %d of %d is next."),
                                              index + 1, count)
                          : console_phrase_of("%s", tr("The line of play ends here."));
        console_phrase words = flip_words_for_step(table, step);
        console_phrase no_change = index < count && step[1].forced
                                       ? flip_words_for_step(table, step + 1)
                                       : (console_phrase){""};
        flip_exhibit exhibit = {
            .step = step,
            .last = index > 0 ? choices[index - 1] : NULL,
            .remark = remark,
            .lines = {place.text, words.text, *no_change.text ? no_change.text : NULL},
            .offers = {{CONSOLE_KEY_ENTER, tr("next")}, {CONSOLE_KEY_LEFT, tr("previous")}}};
        console_reply reply = put_forward(table, &exhibit, &key);
        if (reply != CONSOLE_OK)
            return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
    }
    return CONSOLE_OK;
}
