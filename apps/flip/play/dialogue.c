/* Flip as a line dialogue. It is all sentences, so that a screen reader can speak it. */
#include "terminal/dialogue.h"

#include "play/words.h"

#include <string.h>
#include <strings.h>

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

static void say_position(const flip_table *table, const cpz_flip_position *position, int mover)
{
    const console_session *session = &table->session;
    say_dice(session->ui, console_session_name(session, 1 - mover), &position->other);
    say_dice(session->ui, tr("Centre"), &(cpz_flip_hand){.unmarked = position->centre});
    say_dice(session->ui, console_session_name(session, mover), &position->mover);
}

static void say_score(const flip_table *table)
{
    const cpz_flip_match *match = &table->match;
    console_say(table->session.ui, tr("Score: %s %d, %s %d. Games won: %d to %d."),
                console_session_name(&table->session, 0), match->score[0],
                console_session_name(&table->session, 1), match->score[1], match->wins[0],
                match->wins[1]);
}

static console_reply show_start(void *context)
{
    const flip_table *table = context;
    console *ui = table->session.ui;
    console_skip_line(ui);
    console_say(ui, tr("Game %d of a match to %d. %s."), flip_table_game_number(table),
                table->match.target, console_session_describe_level(&table->session).text);
    console_say(ui, "%s", flip_words_for_start(table).text);
    if (table->step_count > 0)
        say_score(table);
    if (!table->session.has_person[table->match.turn])
        say_position(table, &table->match.position, table->match.turn);
    return CONSOLE_OK;
}

static void say_choices(const flip_table *table)
{
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    char list[CONSOLE_TEXT_SIZE] = "";
    size_t count = cpz_flip_position_moves(&table->match.position, moves);
    for (size_t i = 0; i < count; i++) {
        char move[CPZ_FLIP_MOVE_TEXT_SIZE];
        cpz_flip_move_format(move, sizeof move, &moves[i]);
        console_append(list, sizeof list, " %s", move);
    }
    console_skip_line(table->session.ui);
    say_position(table, &table->match.position, table->match.turn);
    console_say(table->session.ui, "%s%s", tr("Moves:"), list);
}

static void say_help(const flip_table *table)
{
    console_say(table->session.ui, "%s",
                tr("f3 flips one of your 3s. t5 trashes one of their 5s, and t5' a marked one.\n"
                   "c12 takes a 1 and a 2 as change, and c- takes none.\n"
                   "You can also type hint (h), undo (u), score (s), rules (r) or quit (q)."));
}

static bool starts_with(const char *answer, const char *start)
{
    return strncasecmp(answer, start, strlen(start)) == 0;
}

/* People answer in the words that they read: "flip 3", "take 1+2", or only the change. */
static console_phrase in_notation(const char *answer, bool change_owed)
{
    static const struct {
        const char *word;
        const char *letter;
    } verbs[] = {{TR_LATER("flip"), "f"}, {TR_LATER("trash"), "t"}, {TR_LATER("take"), "c"}};
    const char *faces = strpbrk(answer, "0123456789");
    const char *letter = change_owed && (faces == answer || strcmp(answer, "-") == 0) ? "c" : "";
    for (size_t i = 0; faces && i < sizeof verbs / sizeof *verbs; i++)
        if (starts_with(answer, verbs[i].word) || starts_with(answer, tr(verbs[i].word)))
            letter = verbs[i].letter;
    console_phrase move = console_phrase_of("%s%s", letter, *letter && faces ? faces : answer);
    if (change_owed)
        for (char *sign = move.text; (sign = strpbrk(sign, "+,"));)
            *sign = ' ';
    return strcmp(move.text, "c0") == 0 ? console_phrase_of("c-") : move;
}

/* A trash needs no mark where only a marked die shows that face. */
static bool understand(const flip_table *table, cpz_flip_move *move, const char *answer)
{
    const cpz_flip_position *position = &table->match.position;
    console_phrase text = in_notation(answer, position->trashed);
    cpz_error error;
    if (cpz_flip_move_parse(move, text.text, strlen(text.text), &error) != CPZ_OK) {
        console_refuse_for(table->session.ui, &error);
        return false;
    }
    if (move->action == CPZ_FLIP_TRASH && position->other.unmarked.count[move->face - 1] == 0)
        move->marked = true;
    return flip_table_allows(table, move);
}

static console_reply read_answer(const flip_table *table, char answer[CONSOLE_TEXT_SIZE])
{
    const char *name = console_session_name(&table->session, table->match.turn);
    int trashed = table->match.position.trashed;
    console_reply reply =
        trashed ? console_read(table->session.ui, answer,
                               tr("%s, take change totalling less than %d (? for help):"), name,
                               trashed)
                : console_read(table->session.ui, answer,
                               tr("%s, flip (f) or trash (t) a die (? for help):"), name);
    return reply == CONSOLE_OK ? console_request_in(answer) : reply;
}

static console_reply ask_move(void *context, char move[CONSOLE_MOVE_SIZE])
{
    const flip_table *table = context;
    char answer[CONSOLE_TEXT_SIZE];
    cpz_flip_move chosen;
    console_reply reply;
    if (!table->has_hint)
        say_choices(table);
    while ((reply = read_answer(table, answer)) == CONSOLE_OK) {
        if (!*answer) {
            say_choices(table);
        } else if (console_asks_for_help(answer)) {
            say_help(table);
        } else if (console_is_word(answer, TR_LATER("score"))) {
            say_score(table);
        } else if (understand(table, &chosen, answer)) {
            cpz_flip_move_format(move, CONSOLE_MOVE_SIZE, &chosen);
            break;
        }
    }
    return reply;
}

static console_reply show_move(void *context, int seat)
{
    const flip_table *table = context;
    (void)seat;
    console_say(table->session.ui, "%s", flip_words_for_step(table, table->step_count - 1).text);
    return CONSOLE_OK;
}

static void say_mistake(const flip_table *table, int index)
{
    console *ui = table->session.ui;
    const flip_step *step = &table->steps[index];
    console_skip_line(ui);
    console_say(ui, "%s", flip_words_for_mistake(table, index).text);
    say_position(table, &step->before, step->seat);
    console_say(ui, "%s %s.", tr("Played:"),
                flip_words_for_option(&step->move, step->review.value).text);
    console_say(ui, "%s %s.", tr("Better:"),
                flip_words_for_option(&step->review.best, step->review.best_value).text);
}

static console_reply offer_review(flip_table *table, bool match_over)
{
    console *ui = table->session.ui;
    char answer[CONSOLE_TEXT_SIZE];
    flip_mistakes mistakes;
    console_reply reply = flip_review_game(table, &mistakes);
    if (reply != CONSOLE_OK)
        return reply;
    console_say(ui, "%s", flip_words_for_review(&mistakes).text);
    if (mistakes.count > 0) {
        reply = console_read(ui, answer, "%s", tr("Type v to see them, or press Enter to go on:"));
        if (reply != CONSOLE_OK || console_request_in(answer) == CONSOLE_BACK)
            return reply == CONSOLE_OK ? CONSOLE_BACK : reply;
        if (!console_is_word(answer, TR_LATER("view")))
            return CONSOLE_OK;
    }
    for (int i = 0; i < mistakes.count; i++)
        say_mistake(table, mistakes.steps[i]);
    return match_over ? CONSOLE_OK
                      : console_wait_for_enter(ui, tr("Press Enter for the next game."));
}

static console_reply show_end(void *context)
{
    flip_table *table = context;
    console *ui = table->session.ui;
    bool match_over = cpz_flip_match_phase(&table->match) == CPZ_FLIP_MATCH_OVER;
    console_skip_line(ui);
    console_say(ui, "%s", flip_words_for_game_end(table).text);
    say_score(table);
    console_reply reply =
        table->session.has_person[table->near_seat] ? offer_review(table, match_over) : CONSOLE_OK;
    if (match_over)
        console_say(ui, "%s", flip_words_for_match_end(table).text);
    return reply;
}

const console_front flip_dialogue = {show_start, ask_move, show_move, show_end};
