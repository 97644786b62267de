/* Guerra as a line dialogue. */
#include "console/card_names.h"
#include "console/game.h"
#include "console/moment.h"

#include <string.h>

static void say_piles(const guerra_moment *moment)
{
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        console_say(moment->ui, "%s", play_say(moment->table, CPZ_SAY_PILE, (size_t)seat).text);
}

static void say_unseen(const guerra_moment *moment)
{
    bool shared = guerra_has_two_people(moment) && !moment->table->handed_over;
    cpz_card_set unseen = guerra_unseen_by(moment, shared ? CPZ_GUERRA_NOBODY : moment->seat);
    console_say(moment->ui, "%s", tr("Cards still unseen:"));
    for (int rank = CPZ_RANKS; rank >= 1; rank--) {
        int count = 0;
        for (int suit = 0; suit < CPZ_SUITS; suit++)
            count += (int)(unseen >> cpz_card_of(rank, (cpz_suit)suit) & 1);
        console_say(moment->ui, "  %s: %s", guerra_words_for_rank(rank).text,
                    guerra_words_for_cards(count).text);
    }
}

static void say_turn(const guerra_moment *moment)
{
    console_skip_line(moment->ui);
    console_say(moment->ui, tr("Turn %d. The hands are filled. Each deck has %s left."),
                guerra_turn_number(&moment->step),
                guerra_words_for_cards(moment->step.views[0].deck_size).text);
}

static void say_hand(const guerra_moment *moment)
{
    const cpz_guerra_deck *hand = &moment->step.views[moment->seat].hand;
    console_say(moment->ui, tr("The hand of %s:"), guerra_name(moment, moment->seat));
    for (int i = 0; i < hand->count; i++)
        console_say(moment->ui, "%d. %s", i + 1, guerra_words_for_card(hand->cards[i]).text);
}

static console_reply show_start(play_table *table)
{
    const guerra_moment now = guerra_now(table);
    const guerra_moment *moment = &now;
    console *ui = moment->ui;
    console_skip_line(ui);
    console_say(ui, "%s %s.", play_say(table, CPZ_SAY_START, 0).text,
                play_say(table, CPZ_SAY_TITLE, 0).text);
    if (moment->step.result.turns > 0)
        say_piles(moment);
    if (guerra_is_picking(moment))
        console_say(ui, "%s", play_say(moment->table, CPZ_SAY_NEWS, moment->moves).text);
    else if (!moment->step.result.over)
        say_turn(moment);
    return CONSOLE_OK;
}

/* A card is named by its number, its short name or its long one. Returns its index, or -1. */
static int understand(const guerra_moment *moment, const char *answer)
{
    const cpz_guerra_deck *hand = &moment->step.views[moment->seat].hand;
    int count = guerra_choice_count(moment);
    uint64_t number;
    if (cli_parse_number(answer, &number) && number >= 1 && number <= (uint64_t)count)
        return (int)number - 1;
    cpz_card card = guerra_is_picking(moment) ? CPZ_NO_CARD : guerra_card_in_words(answer);
    const cpz_card *held = memchr(hand->cards, card, hand->count);
    if (card == CPZ_NO_CARD)
        console_refuse(moment->ui, tr("type a number from 1 to %d, or ? for help"), count);
    else if (!held)
        console_refuse(moment->ui, tr("the %s is not in your hand"),
                       guerra_words_for_card(card).text);
    return held ? (int)(held - hand->cards) : -1;
}

static console_reply read_answer(const guerra_moment *moment, char answer[CONSOLE_TEXT_SIZE])
{
    const char *name = guerra_name(moment, moment->seat);
    console_reply reply =
        guerra_is_picking(moment)
            ? console_read(moment->ui, answer,
                           tr("%s, pick one of the face-down cards of %s (1 to 4):"), name,
                           guerra_name(moment, 1 - moment->seat))
            : console_read(moment->ui, answer, tr("%s, choose a card (1 to %d, ? for help):"), name,
                           guerra_choice_count(moment));
    return reply == CONSOLE_OK && console_asks_to_leave(answer) ? CONSOLE_BACK : reply;
}

static console_reply read_move(const guerra_moment *moment, play_answer *given)
{
    char answer[CONSOLE_TEXT_SIZE];
    console_reply reply;
    int index = -1;
    while (index < 0 && (reply = read_answer(moment, answer)) == CONSOLE_OK &&
           !play_word_requests(given, answer)) {
        if (console_asks_for_help(answer))
            console_say(moment->ui, "%s",
                        tr("Type a card's number, or its short name, such as 5c.\n"
                           "You can also type hint (h), cards (c) for those still unseen,\n"
                           "piles (p), rules (r) or quit (q)."));
        else if (console_is_word(answer, TR_LATER("cards")))
            say_unseen(moment);
        else if (console_is_word(answer, TR_LATER("piles")))
            say_piles(moment);
        else
            index = understand(moment, answer);
    }
    if (index >= 0)
        guerra_format_choice(moment, given->move, index);
    return reply;
}

static console_reply hand_over(const guerra_moment *moment)
{
    console *ui = moment->ui;
    console_say(ui, "%s", guerra_ask_to_hand_over(moment).text);
    console_reply reply =
        console_wait_for_enter(ui, console_phrase_of(tr("%s, press Enter to see your hand."),
                                                     guerra_name(moment, moment->seat))
                                       .text);
    moment->table->handed_over = reply == CONSOLE_OK;
    if (moment->table->handed_over)
        console_begin_private(ui);
    return reply;
}

static console_reply ask_once(const guerra_moment *moment, play_answer *answer)
{
    bool handing_over = guerra_needs_hand_over(moment);
    console_reply reply = handing_over ? hand_over(moment) : CONSOLE_OK;
    if (reply != CONSOLE_OK)
        return reply;
    if (!guerra_is_picking(moment) && (handing_over || !moment->table->hint.kind))
        say_hand(moment);
    reply = read_move(moment, answer);
    /* A hint is as private as the hand. The rules need the scrollback that its page lacks. */
    if (answer->request != PLAY_HINT && answer->request != PLAY_UNDO) {
        console_end_private(moment->ui);
        moment->table->handed_over = false;
    }
    return reply;
}

/* After Ctrl-Z, whoever is at the keyboard meets the hand-over again. */
static console_reply ask(play_table *table, play_answer *answer)
{
    const guerra_moment now = guerra_now(table);
    console_reply reply;
    do
        reply = ask_once(&now, answer);
    while (reply == CONSOLE_INTERRUPTED);
    return reply;
}

static void say_cards_turned_up(const guerra_moment *moment)
{
    for (size_t move = moment->moves - CPZ_GUERRA_SEATS; move < moment->moves; move++)
        console_say(moment->ui, "%s", play_say(moment->table, CPZ_SAY_MOVE, move).text);
}

static console_reply go_over_game(play_table *table)
{
    int turns = guerra_now(table).step.result.turns;
    console_reply reply = CONSOLE_OK;
    for (int turn = 0; turn < turns && reply == CONSOLE_OK; turn++) {
        guerra_moment moment = guerra_turn_in_review(table, turn);
        console_skip_line(table->ui);
        console_say(table->ui, tr("Turn %d of %d, with both hands showing."), turn + 1, turns);
        for (moment.seat = 0; moment.seat < CPZ_GUERRA_SEATS; moment.seat++) {
            say_hand(&moment);
            console_say(
                table->ui, "%s",
                play_say(table, CPZ_SAY_MOVE, moment.first_move + (size_t)moment.seat).text);
        }
        if (moment.step.turn.tiebreak_count > 0)
            say_cards_turned_up(&moment);
        console_say(table->ui, "%s", play_say(table, CPZ_SAY_NEWS, moment.moves).text);
        reply = console_wait_for_enter(table->ui, tr("Press Enter to go on."));
    }
    return reply;
}

static console_reply show_move(play_table *table, int seat)
{
    const guerra_moment now = guerra_now(table);
    const guerra_moment *moment = &now;
    if (seat == 0)
        return CONSOLE_OK;
    say_cards_turned_up(moment);
    console_say(moment->ui, "%s", play_say(moment->table, CPZ_SAY_NEWS, moment->moves).text);
    if (guerra_is_picking(moment))
        return CONSOLE_OK;
    say_piles(moment);
    if (moment->step.result.over)
        return CONSOLE_OK;
    console_reply reply = console_wait_for_enter(moment->ui, tr("Press Enter to go on."));
    if (reply == CONSOLE_OK)
        say_turn(moment);
    return reply;
}

/* The result is told even if the input stops one line short of it. */
static console_reply show_end(play_table *table)
{
    char typed[CONSOLE_TEXT_SIZE];
    if (console_read(table->ui, typed, "%s",
                     tr("Type v to see the game with both hands, or press Enter to go on:")) ==
            CONSOLE_OK &&
        console_is_word(typed, TR_LATER("view")))
        go_over_game(table);
    console_skip_line(table->ui);
    console_say(table->ui, "%s", play_say(table, CPZ_SAY_SCORE, 0).text);
    console_say(table->ui, "%s", play_say(table, CPZ_SAY_GAME_END, 0).text);
    console_say(table->ui, "%s", guerra_proclaim_winner(table).text);
    return CONSOLE_OK;
}

const play_front guerra_dialogue = {show_start, ask, show_move, show_end};
