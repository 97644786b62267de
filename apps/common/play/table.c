#include "play/table.h"

#include "terminal/screen.h"

#include <string.h>

enum {
    STEPS_A_SLICE = 1 << 18 /* a few milliseconds */
};

cpz_options play_session_options(void)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = STEPS_A_SLICE;
    return options;
}

cpz_status play_open_session(play_table *table, uint64_t seed, const cpz_session_snapshot *saved,
                             cpz_error *error)
{
    cpz_options options = play_session_options();
    cpz_session_destroy(table->session);
    cpz_status status = table->game->create(&table->session, table, seed, &options);
    return status == CPZ_OK && saved ? cpz_session_restore(table->session, saved, error) : status;
}

cli_exit play_check_opening(const play_table *table, const char *option)
{
    if (!table->opening)
        return CLI_DONE;
    play_table trial = *table;
    cpz_error error;
    cpz_status status = play_open_session(&trial, 0, NULL, NULL);
    if (status == CPZ_OK)
        status =
            cpz_session_deal_from(trial.session, table->opening, strlen(table->opening), &error);
    cpz_session_destroy(trial.session);
    return status == CPZ_OK ? CLI_DONE : cli_report(option, status, &error);
}

bool play_needs_more_time(const play_table *table, cpz_status status, console_reply *reply)
{
    if (status == CPZ_STEP_LIMIT)
        return (*reply = console_keep_alive(table->ui)) == CONSOLE_OK;
    *reply = console_check(table->ui, cli_check(status));
    return false;
}

cpz_session_state play_state(const play_table *table)
{
    return cpz_session_get_state(table->session);
}

bool play_has_person(const play_table *table, int seat)
{
    return play_state(table).seats[seat] == CPZ_SESSION_PERSON;
}

const char *play_name(const play_table *table, int seat)
{
    return play_name_in(&table->seating, seat);
}

const char *play_subject(const play_table *table, int seat)
{
    bool is_computer =
        seat == 1 && table->seating.level != PLAY_TWO_PEOPLE && !table->seating.names[1][0];
    return is_computer && cli_language_is_spanish() ? tr("The computer") : play_name(table, seat);
}

console_phrase play_describe_opponent(const play_table *table)
{
    int level = table->seating.level;
    if (table->practice || level == PLAY_TWO_PEOPLE)
        return console_phrase_of("%s", table->practice ? table->practice : tr("Two players"));
    if (level == PLAY_OTHER)
        return console_phrase_of(tr("Against %s"), play_name(table, 1));
    if (level == PLAY_AUTO)
        return console_phrase_of(tr("Level auto (rung %s of %d)"),
                                 table->seating.opponent +
                                     strcspn(table->seating.opponent, "123456789"),
                                 CPZ_FLIP_SKILLS);
    return console_phrase_of(tr("Level %d (%s)"), level, tr(table->game->levels[level - 1].name));
}

canvas *play_begin_screen(const play_table *table, const char *remark)
{
    console_phrase title =
        console_phrase_of("%s   %s", table->game->title, play_describe_opponent(table).text);
    return console_begin_screen(table->ui, title.text, remark);
}
