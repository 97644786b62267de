/* Flip as a line dialogue. It is all sentences, so that a screen reader can speak it. */
#include "console/exhibit.h"
#include "console/lessons.h"
#include "console/words.h"

static void say_dice(console *ui, const char *owner, const cpz_flip_hand *hand)
{
    char list[CONSOLE_TEXT_SIZE] = "";
    for (int face = 1; face <= CPZ_FLIP_FACES; face++) {
        int unmarked = hand->unmarked.count[face - 1];
        for (int i = 0; i < unmarked + hand->marked.count[face - 1]; i++) {
            console_append(list, sizeof list, "%s", *list ? ", " : "");
            console_append(list, sizeof list, i < unmarked ? "%d" : tr("marked %d"), face);
        }
    }
    if (*list)
        console_say(ui, "%s: %s (%s)", owner, list,
                    flip_words_for_pips(cpz_flip_hand_pips(hand)).text);
    else
        console_say(ui, "%s: %s", owner, tr("no dice"));
}

void flip_say_position(const play_table *table, const cpz_flip_step *step)
{
    say_dice(table->ui, play_name(table, !step->seat), &step->position.other);
    say_dice(table->ui, tr("Centre"), &(cpz_flip_hand){.unmarked = step->position.centre});
    say_dice(table->ui, play_name(table, step->seat), &step->position.mover);
}

static void say_score(const play_table *table)
{
    cpz_flip_match match = cpz_session_flip_match(table->session);
    console_say(table->ui, tr("Score: %s %d, %s %d. Games won: %d to %d."), play_name(table, 0),
                match.score[0], play_name(table, 1), match.score[1], match.wins[0], match.wins[1]);
}

static console_reply show_start(play_table *table)
{
    cpz_flip_step now = flip_now(table);
    console_skip_line(table->ui);
    if (!table->practice)
        console_say(table->ui, tr("Game %d of a match to %d. %s."),
                    flip_game_number(table->session), cpz_session_flip_match(table->session).target,
                    play_describe_opponent(table).text);
    console_say(table->ui, "%s", flip_words_for_start(table).text);
    if (play_state(table).moves > 0 && !table->practice)
        say_score(table);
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

static console_reply say_lesson(const play_table *table)
{
    cpz_flip_reason best;
    char move[CPZ_FLIP_MOVE_TEXT_SIZE];
    console_reply reply = flip_explain_move(table, &best, play_state(table).moves, NULL);
    if (reply == CONSOLE_OK) {
        cpz_flip_move_format(move, sizeof move, &best.steps[0].move);
        console_say(table->ui, tr("%s\nType %s to %s."), flip_words_for_lesson(&best.steps[0].move),
                    move, flip_words_for_move(&best.steps[0].move).text);
    }
    return reply;
}

static console_reply show_best_line(const play_table *table)
{
    cpz_flip_reason best;
    console_reply reply = flip_explain_move(table, &best, play_state(table).moves, NULL);
    return reply == CONSOLE_OK ? flip_show_line(table, &best) : reply;
}

static console_reply ask(play_table *table, play_answer *answer)
{
    char typed[CONSOLE_TEXT_SIZE];
    cpz_flip_move chosen;
    if (!table->hint[0])
        say_choices(table);
    console_reply reply = table->is_guided ? say_lesson(table) : CONSOLE_OK;
    while (reply == CONSOLE_OK && !answer->move[0] &&
           (reply = read_line(table, typed)) == CONSOLE_OK && !play_word_requests(answer, typed)) {
        if (!*typed) {
            say_choices(table);
        } else if (console_asks_for_help(typed)) {
            say_help(table);
        } else if (console_is_word(typed, TR_LATER("score"))) {
            say_score(table);
        } else if (console_is_word(typed, TR_LATER("position"))) {
            reply = flip_tell_position(table);
        } else if (console_is_word(typed, TR_LATER("resign"))) {
            reply = flip_offer_to_resign(table, answer->move);
        } else if (console_is_word(typed, TR_LATER("line"))) {
            answer->request = PLAY_HINT;
            return table->hint[0] ? show_best_line(table) : CONSOLE_OK;
        } else if (flip_read_typed_move(table, &chosen, typed)) {
            cpz_flip_move_format(answer->move, sizeof answer->move, &chosen);
        }
    }
    return reply;
}

static console_reply show_move(play_table *table, int seat)
{
    (void)seat;
    cpz_flip_step step = flip_step_after(table, play_state(table).moves - 1);
    console_say(table->ui, "%s", flip_words_for_step(table, &step).text);
    return CONSOLE_OK;
}

/* All at once, with one question at the end, so that a script need not know how many there are. */
static console_reply list_slips(const play_table *table, const cpz_session_review *review)
{
    char typed[CONSOLE_TEXT_SIZE];
    console_reply reply = CONSOLE_OK;
    for (size_t i = 0; i < review->count && reply == CONSOLE_OK; i++)
        reply = flip_show_slip(table, review, (int)i, NULL);
    while (reply == CONSOLE_OK) {
        uint64_t number;
        reply = console_read(table->ui, typed, "%s",
                             play_state(table).due == CPZ_SESSION_OVER
                                 ? tr("Type an entry's number for its line or to try again, or "
                                      "press Enter to go on:")
                                 : tr("Type an entry's number for its line or to try again. Press "
                                      "Enter for the next game."));
        if (reply != CONSOLE_OK || !cli_parse_number(typed, &number))
            return reply == CONSOLE_OK && console_asks_to_leave(typed) ? CONSOLE_BACK : reply;
        if (number < 1 || number > review->count)
            console_refuse(table->ui, tr("the entries are numbered 1 to %d"), (int)review->count);
        else if ((reply = flip_show_slip(table, review, (int)number - 1, &(int){0})) ==
                 CONSOLE_BACK)
            reply = CONSOLE_OK;
    }
    return reply;
}

static console_reply offer_review(const play_table *table)
{
    char typed[CONSOLE_TEXT_SIZE];
    cpz_session_review review;
    console_reply reply = flip_review_game(table, &review);
    if (reply != CONSOLE_OK)
        return reply;
    if (!table->practice)
        console_say(table->ui, "%s", flip_words_for_roll(table, &review).text);
    console_say(table->ui, "%s", flip_words_for_review(&review).text);
    if (review.count > 0)
        reply = console_read(table->ui, typed, "%s",
                             tr("Type v to see them, or press Enter to go on:"));
    else
        return play_state(table).due == CPZ_SESSION_OVER
                   ? CONSOLE_OK
                   : console_wait_for_enter(table->ui, tr("Press Enter for the next game."));
    if (reply != CONSOLE_OK || console_asks_to_leave(typed))
        return reply == CONSOLE_OK ? CONSOLE_BACK : reply;
    return console_is_word(typed, TR_LATER("view")) ? list_slips(table, &review) : CONSOLE_OK;
}

static console_reply show_end(play_table *table)
{
    bool is_reviewed = play_has_person(table, table->near_seat) && !play_state(table).resigned;
    console_skip_line(table->ui);
    console_say(table->ui, "%s", flip_words_for_game_end(table).text);
    if (!table->practice)
        say_score(table);
    console_reply reply = is_reviewed ? offer_review(table) : CONSOLE_OK;
    if (play_state(table).due == CPZ_SESSION_OVER && !table->practice)
        console_say(table->ui, "%s", flip_words_for_match_end(table).text);
    return reply;
}

const play_front flip_dialogue = {show_start, ask, show_move, show_end};
