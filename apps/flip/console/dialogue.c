/* Flip as a line dialogue. It is all sentences, so that a screen reader can speak it. */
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

static void say_position(const play_table *table, cpz_flip_step step)
{
    say_dice(table->ui, play_name(table, !step.seat), &step.position.other);
    say_dice(table->ui, tr("Centre"), &(cpz_flip_hand){.unmarked = step.position.centre});
    say_dice(table->ui, play_name(table, step.seat), &step.position.mover);
}

static void say_score(const play_table *table)
{
    cpz_flip_match match = cpz_session_flip_match(table->session);
    console_say(table->ui, tr("Score: %s %d, %s %d. Games won: %d to %d."), play_name(table, 0),
                match.score[0], play_name(table, 1), match.score[1], match.wins[0], match.wins[1]);
}

static console_reply show_start(play_table *table)
{
    console_skip_line(table->ui);
    console_say(table->ui, tr("Game %d of a match to %d. %s."), flip_game_number(table->session),
                cpz_session_flip_match(table->session).target, play_describe_opponent(table).text);
    console_say(table->ui, "%s", flip_words_for_start(table).text);
    if (play_state(table).moves > 0)
        say_score(table);
    if (!play_has_person(table, play_state(table).seat))
        say_position(table, flip_now(table));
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
    say_position(table, now);
    console_say(table->ui, "%s%s", tr("Moves:"), list);
}

static void say_help(const play_table *table)
{
    console_say(table->ui, "%s",
                tr("f3 flips one of your 3s. t5 trashes one of their 5s, and t5' a marked one.\n"
                   "c12 takes a 1 and a 2 as change, and c- takes none.\n"
                   "You can also type hint (h), undo (u), score (s), rules (r) or quit (q)."));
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

static console_reply ask(play_table *table, play_answer *answer)
{
    char typed[CONSOLE_TEXT_SIZE];
    cpz_flip_move chosen;
    console_reply reply;
    if (!table->hint[0])
        say_choices(table);
    while ((reply = read_line(table, typed)) == CONSOLE_OK && !play_word_requests(answer, typed)) {
        if (!*typed) {
            say_choices(table);
        } else if (console_asks_for_help(typed)) {
            say_help(table);
        } else if (console_is_word(typed, TR_LATER("score"))) {
            say_score(table);
        } else if (flip_read_typed_move(table, &chosen, typed)) {
            cpz_flip_move_format(answer->move, sizeof answer->move, &chosen);
            break;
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

static console_reply say_slip(const play_table *table, size_t moves)
{
    cpz_flip_step step = flip_step_after(table, moves);
    cpz_flip_reason reason;
    console_reply reply = flip_explain_move(table, &reason, moves, &step.move);
    if (reply != CONSOLE_OK)
        return reply;
    console_skip_line(table->ui);
    console_say(table->ui, "%s", flip_words_for_slip(table, moves, &reason).text);
    say_position(table, step);
    console_say(table->ui, "%s %s.", tr("Played:"),
                flip_words_for_option(&step.move, reason.review.value).text);
    console_say(table->ui, "%s %s.", tr("Better:"),
                flip_words_for_option(&reason.review.best, reason.review.best_value).text);
    return CONSOLE_OK;
}

static console_reply offer_review(const play_table *table, bool match_over)
{
    console *ui = table->ui;
    char typed[CONSOLE_TEXT_SIZE];
    cpz_session_review review;
    console_reply reply = flip_review_game(table, &review);
    if (reply != CONSOLE_OK)
        return reply;
    console_say(ui, "%s", flip_words_for_review(&review).text);
    if (review.count > 0) {
        reply = console_read(ui, typed, "%s", tr("Type v to see them, or press Enter to go on:"));
        if (reply != CONSOLE_OK || console_asks_to_leave(typed))
            return reply == CONSOLE_OK ? CONSOLE_BACK : reply;
        if (!console_is_word(typed, TR_LATER("view")))
            return CONSOLE_OK;
    }
    for (size_t i = 0; i < review.count && reply == CONSOLE_OK; i++)
        reply = say_slip(table, review.slips[i]);
    return match_over || reply != CONSOLE_OK
               ? reply
               : console_wait_for_enter(ui, tr("Press Enter for the next game."));
}

static console_reply show_end(play_table *table)
{
    bool match_over = play_state(table).due == CPZ_SESSION_OVER;
    console_skip_line(table->ui);
    console_say(table->ui, "%s", flip_words_for_game_end(table).text);
    say_score(table);
    console_reply reply =
        play_has_person(table, table->near_seat) ? offer_review(table, match_over) : CONSOLE_OK;
    if (match_over)
        console_say(table->ui, "%s", flip_words_for_match_end(table).text);
    return reply;
}

const play_front flip_dialogue = {show_start, ask, show_move, show_end};
