#include "console/lessons.h"

#include "console/exhibit.h"
#include "play/loop.h"

console_reply flip_open_practice(play_table *practice, const play_table *table, const char *name,
                                 cpz_session_practice kind, const cpz_flip_position *position,
                                 int grade)
{
    cpz_options options = play_session_options();
    *practice = (play_table){.ui = table->ui, .game = table->game};
    cpz_status status =
        cpz_session_create_practice(&practice->session, kind, position, grade, &options);
    if (status == CPZ_OK) {
        cpz_session_seating seating = *cpz_session_get_seating(practice->session);
        console_clean_name(seating.names[0], name);
        status = play_take_session(practice, practice->session, &seating);
    }
    return console_check(table->ui, cli_check(status));
}

static console_reply tell(const play_table *table, cpz_session_topic topic)
{
    return console_tell(table->ui, play_say(table, CPZ_SAY_TITLE, 0).text,
                        play_say(table, topic, 0).text);
}

console_reply flip_guide_first_game(play_table *table, const char *name)
{
    play_table practice;
    console_reply reply = flip_open_practice(&practice, table, name, CPZ_SESSION_GUIDED, NULL, 0);
    if (reply == CONSOLE_OK && (reply = tell(&practice, CPZ_SAY_WELCOME)) == CONSOLE_OK &&
        (reply = play_match(&practice)) == CONSOLE_OK)
        reply = tell(&practice, CPZ_SAY_FAREWELL);
    cpz_session_destroy(practice.session);
    return reply;
}

static console_reply try_again(const play_table *table, const cpz_flip_step *step)
{
    play_table practice;
    console_reply reply = flip_open_practice(&practice, table, play_name(table, step->seat),
                                             CPZ_SESSION_RETRY, &step->position, 0);
    if (reply == CONSOLE_OK)
        reply = play_match(&practice);
    cpz_session_destroy(practice.session);
    return reply;
}

console_reply flip_warn(const play_table *table, const cpz_remark *warning, bool *insists)
{
    int key;
    flip_exhibit exhibit = {.step = warning->line.steps,
                            .remark = warning,
                            .lines = {warning->heading, warning->verdict},
                            .is_known = true,
                            .offers = {{CONSOLE_KEY_ENTER, tr("take it back")},
                                       {'p', tr("play it anyway")},
                                       {FLIP_LINE_KEY, tr("see the line")}}};
    console_reply reply = flip_show_exhibit(table, &exhibit, &key);
    *insists = reply == CONSOLE_OK && key == 'p';
    return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
}

console_reply flip_review(const play_table *table, cpz_remark *remark, size_t page)
{
    console_reply reply;
    while (play_needs_more_time(
        table, cpz_session_review_page(table->session, remark, page, play_language()), &reply))
        continue;
    return reply;
}

static console_reply show_roll(const play_table *table, const cpz_remark *roll, int *key)
{
    flip_exhibit exhibit = {
        .step = roll->line.steps,
        .remark = roll,
        .lines = {tr("Review: the roll."), roll->verdict, roll->advice},
        .offers = {{CONSOLE_KEY_ENTER, tr("next")}, {FLIP_LINE_KEY, tr("see the line")}}};
    return flip_show_exhibit(table, &exhibit, key);
}

console_reply flip_show_review(const play_table *table, size_t page, int *key)
{
    cpz_remark slip;
    console_reply reply = flip_review(table, &slip, page);
    if (reply != CONSOLE_OK || page == 0)
        return reply == CONSOLE_OK ? show_roll(table, &slip, key) : reply;
    bool has_signs = console_is_full_screen(table->ui);
    console_phrase played = console_phrase_of("%s%s", has_signs ? "▼ " : "", slip.verdict);
    console_phrase better = console_phrase_of("%s%s", has_signs ? "✓ " : "", slip.advice);
    flip_exhibit exhibit = {.step = slip.line.steps,
                            .better = &slip.line.review.best,
                            .remark = &slip,
                            .lines = {slip.heading, played.text, better.text},
                            .offers = {{CONSOLE_KEY_ENTER, tr("next")},
                                       {CONSOLE_KEY_LEFT, tr("previous")},
                                       {FLIP_LINE_KEY, tr("see the line")},
                                       {table->peer ? 0 : 'a', tr("try again")}}};
    if (!key) {
        flip_say_exhibit(table, &exhibit);
        return CONSOLE_OK;
    }
    while ((reply = flip_show_exhibit(table, &exhibit, key)) == CONSOLE_OK && *key == 'a' &&
           (reply = try_again(table, slip.line.steps)) != CONSOLE_CLOSED)
        continue;
    return reply;
}
