/* Flip as a line dialogue. It is all sentences, so that a screen reader can speak it. */
#include "console/exhibit.h"
#include "console/game.h"
#include "console/lessons.h"
#include "console/more.h"
#include "console/typed_move.h"

static void say(const play_table *table, cpz_session_topic topic, size_t index)
{
    console_phrase words = play_say(table, topic, index);
    if (*words.text)
        console_say(table->ui, "%s", words.text);
}

static console_reply show_start(play_table *table)
{
    cpz_flip_step now = flip_now(table);
    console_skip_line(table->ui);
    if (!play_state(table).practice)
        console_say(table->ui, tr("Game %d of a match to %d. %s."),
                    flip_game_number(table->session), cpz_session_flip_match(table->session).target,
                    play_say(table, CPZ_SAY_TITLE, 0).text);
    say(table, CPZ_SAY_START, 0);
    if (play_state(table).moves > 0)
        say(table, CPZ_SAY_SCORE, 0);
    if (!play_has_person(table, now.seat))
        flip_say_position(table, &now);
    return CONSOLE_OK;
}

static void say_choices(const play_table *table)
{
    cpz_flip_step now = flip_now(table);
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    char list[CONSOLE_TEXT_SIZE] = "";
    size_t count = cpz_flip_position_moves(&now.position, moves);
    for (size_t i = 0; i < count; i++) {
        char move[CPZ_FLIP_MOVE_TEXT_SIZE];
        cpz_flip_move_format(move, sizeof move, &moves[i]);
        console_append(list, sizeof list, " %s", move);
    }
    console_skip_line(table->ui);
    flip_say_position(table, &now);
    console_say(table->ui, "%s%s", tr("Moves:"), list);
}

static void say_help(const play_table *table)
{
    console_say(table->ui, "%s",
                tr("f3 flips one of your 3s. t5 trashes one of their 5s, and t5' a marked one.\n"
                   "c12 takes a 1 and a 2 as change, and c- takes none.\n"
                   "You can also type hint (h), then line (l) for its line of play, undo (u),\n"
                   "score (s), position (p), rules (r), resign or quit (q)."));
}

static console_reply read_line(const play_table *table, char typed[CONSOLE_TEXT_SIZE])
{
    cpz_flip_step now = flip_now(table);
    const char *name = play_name(table, now.seat);
    console_reply reply =
        now.position.trashed
            ? console_read(table->ui, typed,
                           tr("%s, take change totalling less than %d (? for help):"), name,
                           now.position.trashed)
            : console_read(table->ui, typed, tr("%s, flip (f) or trash (t) a die (? for help):"),
                           name);
    return reply == CONSOLE_OK && console_asks_to_leave(typed) ? CONSOLE_BACK : reply;
}

static void say_lesson(const play_table *table, const cpz_remark *lesson)
{
    console_say(table->ui, tr("%s\nType %s to %s."), lesson->why, lesson->move,
                flip_words_for_move(&lesson->line.steps[0].move).text);
}

static console_reply ask(play_table *table, play_answer *answer)
{
    char typed[CONSOLE_TEXT_SIZE];
    cpz_flip_move chosen;
    console_reply reply = CONSOLE_OK;
    if (table->hint.kind != CPZ_REMARK_HINT)
        say_choices(table);
    if (table->hint.kind == CPZ_REMARK_LESSON)
        say_lesson(table, &table->hint);
    while (reply == CONSOLE_OK && !answer->move[0] &&
           (reply = read_line(table, typed)) == CONSOLE_OK && !play_word_requests(answer, typed)) {
        if (!*typed) {
            say_choices(table);
        } else if (console_asks_for_help(typed)) {
            say_help(table);
        } else if (console_is_word(typed, TR_LATER("score"))) {
            say(table, CPZ_SAY_SCORE, 0);
        } else if (console_is_word(typed, TR_LATER("position"))) {
            reply = flip_tell_position(table);
        } else if (console_is_word(typed, TR_LATER("resign"))) {
            reply = flip_offer_to_resign(table, answer->move);
        } else if (console_is_word(typed, TR_LATER("line"))) {
            answer->request = PLAY_HINT;
            return table->hint.kind ? flip_show_line(table, &table->hint) : CONSOLE_OK;
        } else if (flip_read_typed_move(table, &chosen, typed)) {
            cpz_flip_move_format(answer->move, sizeof answer->move, &chosen);
        }
    }
    return reply;
}

static console_reply show_move(play_table *table, int seat)
{
    (void)seat;
    say(table, CPZ_SAY_MOVE, play_state(table).moves - 1);
    return CONSOLE_OK;
}

/* All at once, with one question at the end, so that a script need not know how many there are. */
static console_reply list_slips(const play_table *table, size_t pages)
{
    char typed[CONSOLE_TEXT_SIZE];
    console_reply reply = CONSOLE_OK;
    for (size_t page = 1; page < pages && reply == CONSOLE_OK; page++)
        reply = flip_show_review(table, page, NULL);
    while (reply == CONSOLE_OK) {
        uint64_t number;
        reply = console_read(table->ui, typed, "%s",
                             !play_goes_on(table)
                                 ? tr("Type an entry's number for its line or to try again, or "
                                      "press Enter to go on:")
                                 : tr("Type an entry's number for its line or to try again. Press "
                                      "Enter for the next game."));
        if (reply != CONSOLE_OK || !cli_parse_number(typed, &number))
            return reply == CONSOLE_OK && console_asks_to_leave(typed) ? CONSOLE_BACK : reply;
        if (number < 1 || number >= pages)
            console_refuse(table->ui, tr("the entries are numbered 1 to %d"), (int)pages - 1);
        else if ((reply = flip_show_review(table, (size_t)number, &(int){0})) == CONSOLE_BACK)
            reply = CONSOLE_OK;
    }
    return reply;
}

static console_reply offer_review(const play_table *table)
{
    char typed[CONSOLE_TEXT_SIZE];
    cpz_remark roll;
    console_reply reply = flip_review(table, &roll, 0);
    if (reply != CONSOLE_OK)
        return reply;
    if (*roll.verdict)
        console_say(table->ui, "%s", roll.verdict);
    console_say(table->ui, "%s", roll.heading);
    if (roll.pages > 1)
        reply = console_read(table->ui, typed, "%s",
                             tr("Type v to see them, or press Enter to go on:"));
    else
        return !play_goes_on(table)
                   ? CONSOLE_OK
                   : console_wait_for_enter(table->ui, tr("Press Enter for the next game."));
    if (reply != CONSOLE_OK || console_asks_to_leave(typed))
        return reply == CONSOLE_OK ? CONSOLE_BACK : reply;
    return console_is_word(typed, TR_LATER("view")) ? list_slips(table, roll.pages) : CONSOLE_OK;
}

static console_reply show_end(play_table *table)
{
    bool is_reviewed = play_has_person(table, table->near_seat) && !play_state(table).resigned;
    console_skip_line(table->ui);
    say(table, CPZ_SAY_GAME_END, 0);
    say(table, CPZ_SAY_SCORE, 0);
    console_reply reply = is_reviewed ? offer_review(table) : CONSOLE_OK;
    say(table, CPZ_SAY_MATCH_END, 0);
    return reply;
}

const play_front flip_dialogue = {show_start, ask, show_move, show_end};
