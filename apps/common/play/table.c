#include "play/table.h"

#include "terminal/screen.h"

#include <string.h>

enum {
    STEPS_A_SLICE = 1 << 18, /* a few milliseconds */
    MOST_SECTIONS = 3
};

cpz_options play_session_options(void)
{
    return (cpz_options){.max_steps = STEPS_A_SLICE};
}

cpz_status play_take_session(play_table *table, cpz_session *session,
                             const cpz_session_seating *seating)
{
    cpz_session_seating fitting = *seating;
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++)
        console_clean_name(fitting.names[seat], seating->names[seat]);
    if (session != table->session)
        cpz_session_destroy(table->session);
    table->session = session;
    cpz_status status = cpz_session_set_seating(session, &fitting);
    for (size_t seat = 0; seat < CPZ_SESSION_SEATS; seat++)
        cpz_session_say(table->names[seat], sizeof table->names[seat], session, CPZ_SAY_NAME, seat,
                        play_language());
    return status;
}

cpz_status play_open_session(play_table *table, uint64_t seed, const cpz_session_seating *seating)
{
    cpz_session *session;
    cpz_options options = play_session_options();
    cpz_status status = table->game->create(&session, table, seed, &options);
    return status == CPZ_OK ? play_take_session(table, session, seating) : status;
}

cli_exit play_check_opening(const play_table *table, const char *option)
{
    if (!table->opening)
        return CLI_DONE;
    play_table trial = *table;
    cpz_error error;
    cpz_status status = play_open_session(&trial, 0, &(cpz_session_seating){0});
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
    return table->names[seat];
}

int play_level(const play_table *table)
{
    return cpz_session_get_seating(table->session)->level;
}

bool play_goes_on(const play_table *table)
{
    return play_state(table).due != CPZ_SESSION_OVER && !table->is_looking_back;
}

console_phrase play_say(const play_table *table, cpz_session_topic topic, size_t index)
{
    console_phrase words;
    cpz_session_say(words.text, sizeof words.text, table->session, topic, index, play_language());
    return words;
}

/* From the menu there is no session yet, so one is made for the terms that a match would have. */
console_reply play_show_rules(const play_table *table, const console_picture *pictures, int count,
                              const console_page *last)
{
    char texts[MOST_SECTIONS][2][CPZ_SESSION_WORDS_SIZE];
    console_page pages[MOST_SECTIONS + 1];
    cpz_session *made = NULL;
    cpz_status status = table->session ? CPZ_OK : table->game->create(&made, table, 0, NULL);
    if (status != CPZ_OK)
        return console_check(table->ui, cli_check(status));
    for (int i = 0; i < count; i++) {
        for (int part = 0; part < 2; part++)
            cpz_session_say(texts[i][part], CPZ_SESSION_WORDS_SIZE, made ? made : table->session,
                            part ? CPZ_SAY_RULES : CPZ_SAY_RULES_TITLE, (size_t)i, play_language());
        pages[i] = (console_page){texts[i][0], texts[i][1], pictures[i]};
    }
    cpz_session_destroy(made);
    pages[count] = *last;
    return console_read_pages(table->ui, pages, count + 1);
}

canvas *play_begin_screen(const play_table *table, const char *remark)
{
    console_phrase title =
        console_phrase_of("%s   %s", table->game->title, play_say(table, CPZ_SAY_TITLE, 0).text);
    return console_begin_screen(table->ui, title.text, remark);
}
