/* Guerra as a line dialogue. */
#include "terminal/dialogue.h"

#include "play/words.h"

#include <string.h>

static void say_piles(const guerra_table *table)
{
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        console_say(table->session.ui, "%s", guerra_words_for_pile(table, seat).text);
}

static void say_unseen(const guerra_table *table)
{
    bool shared = guerra_has_two_people(table) && !table->handed_over;
    cpz_card_set unseen = guerra_unseen_by(table, shared ? CPZ_GUERRA_NOBODY : table->seat);
    console_say(table->session.ui, "%s", tr("Cards still unseen:"));
    for (int rank = CPZ_RANKS; rank >= 1; rank--) {
        int count = 0;
        for (int suit = 0; suit < CPZ_SUITS; suit++)
            count += (int)(unseen >> cpz_card_of(rank, (cpz_suit)suit) & 1);
        console_say(table->session.ui, "  %s: %s", guerra_words_for_rank(rank).text,
                    guerra_words_for_cards(count).text);
    }
}

static void say_turn(const guerra_table *table)
{
    console_skip_line(table->session.ui);
    console_say(table->session.ui, tr("Turn %d. The hands are filled. Each deck has %s left."),
                guerra_turn_number(table), guerra_words_for_cards(table->views[0].deck_size).text);
}

static void say_hand(const guerra_table *table)
{
    const cpz_guerra_deck *hand = &table->views[table->seat].hand;
    console_say(table->session.ui, tr("The hand of %s:"), guerra_name(table, table->seat));
    for (int i = 0; i < hand->count; i++)
        console_say(table->session.ui, "%d. %s", i + 1, guerra_words_for_card(hand->cards[i]).text);
}

static console_reply show_start(void *context)
{
    const guerra_table *table = context;
    console *ui = table->session.ui;
    console_skip_line(ui);
    console_say(ui, tr("%s against %s. %s."), guerra_name(table, 0), guerra_name(table, 1),
                console_session_describe_level(&table->session).text);
    if (table->result.turns > 0)
        say_piles(table);
    if (guerra_is_picking(table))
        console_say(ui, "%s", guerra_words_for_outcome(table).text);
    else if (!table->result.over)
        say_turn(table);
    return CONSOLE_OK;
}

/* A card is named by its number or in short notation. Returns its index, or -1. */
static int understand(const guerra_table *table, const char *answer)
{
    const cpz_guerra_deck *hand = &table->views[table->seat].hand;
    int count = guerra_choice_count(table);
    uint64_t number;
    cpz_card card;
    if (cli_parse_number(answer, &number) && number >= 1 && number <= (uint64_t)count)
        return (int)number - 1;
    if (guerra_is_picking(table) ||
        cpz_guerra_card_parse(&card, answer, strlen(answer), NULL) != CPZ_OK) {
        console_refuse(table->session.ui, tr("type a number from 1 to %d, or ? for help"), count);
        return -1;
    }
    for (int i = 0; i < hand->count; i++)
        if (hand->cards[i] == card)
            return i;
    console_refuse(table->session.ui, tr("the %s is not in your hand"),
                   guerra_words_for_card(card).text);
    return -1;
}

static console_reply read_answer(const guerra_table *table, char answer[CONSOLE_TEXT_SIZE])
{
    const char *name = guerra_name(table, table->seat);
    console_reply reply =
        guerra_is_picking(table)
            ? console_read(table->session.ui, answer,
                           tr("%s, pick one of the face-down cards of %s (1 to 4):"), name,
                           guerra_name(table, 1 - table->seat))
            : console_read(table->session.ui, answer,
                           tr("%s, choose a card (1 to %d, ? for help):"), name,
                           guerra_choice_count(table));
    return reply == CONSOLE_OK ? console_request_in(answer) : reply;
}

static console_reply read_move(const guerra_table *table, char move[CONSOLE_MOVE_SIZE])
{
    char answer[CONSOLE_TEXT_SIZE];
    console_reply reply;
    int index = -1;
    while (index < 0 && (reply = read_answer(table, answer)) == CONSOLE_OK) {
        if (console_asks_for_help(answer))
            console_say(table->session.ui, "%s",
                        tr("Type a card's number, or its short name, such as 5c.\n"
                           "You can also type hint (h), cards (c) for those still unseen,\n"
                           "piles (p), rules (r) or quit (q)."));
        else if (console_is_word(answer, TR_LATER("cards")))
            say_unseen(table);
        else if (console_is_word(answer, TR_LATER("piles")))
            say_piles(table);
        else
            index = understand(table, answer);
    }
    if (reply == CONSOLE_OK)
        guerra_format_choice(table, move, index);
    return reply;
}

static console_reply hand_over(guerra_table *table)
{
    console *ui = table->session.ui;
    console_say(ui, "%s", guerra_words_for_hand_over(table).text);
    console_reply reply =
        console_wait_for_enter(ui, console_phrase_of(tr("%s, press Enter to see your hand."),
                                                     guerra_name(table, table->seat))
                                       .text);
    table->handed_over = reply == CONSOLE_OK;
    if (table->handed_over)
        console_begin_private(ui);
    return reply;
}

static console_reply ask_once(guerra_table *table, char move[CONSOLE_MOVE_SIZE])
{
    bool handing_over = guerra_needs_hand_over(table);
    console_reply reply = handing_over ? hand_over(table) : CONSOLE_OK;
    if (reply != CONSOLE_OK)
        return reply;
    if (!guerra_is_picking(table) && (handing_over || table->hint == GUERRA_NO_HINT))
        say_hand(table);
    reply = read_move(table, move);
    /* A hint is as private as the hand. The rules need the scrollback that its page lacks. */
    if (reply != CONSOLE_HINT && reply != CONSOLE_UNDO) {
        console_end_private(table->session.ui);
        table->handed_over = false;
    }
    return reply;
}

/* After Ctrl-Z, whoever is at the keyboard meets the hand-over again. */
static console_reply ask_move(void *context, char move[CONSOLE_MOVE_SIZE])
{
    console_reply reply;
    do
        reply = ask_once(context, move);
    while (reply == CONSOLE_INTERRUPTED);
    return reply;
}

static void say_cards_turned_up(const guerra_table *table)
{
    const cpz_guerra_turn *turn = &table->turn;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (turn->tiebreak_count == 0)
            console_say(table->session.ui, tr("%s plays the %s."), guerra_name(table, seat),
                        guerra_words_for_card(turn->shown[seat]).text);
        else
            console_say(table->session.ui, tr("%s picks card %d of %s: the %s."),
                        guerra_name(table, seat),
                        turn->tiebreaks[turn->tiebreak_count - 1].picked[1 - seat],
                        guerra_name(table, 1 - seat),
                        guerra_words_for_card(guerra_picked_card(table, 1 - seat)).text);
    }
}

static console_reply show_move(void *context, int seat)
{
    const guerra_table *table = context;
    if (seat == 0)
        return CONSOLE_OK;
    say_cards_turned_up(table);
    console_say(table->session.ui, "%s", guerra_words_for_outcome(table).text);
    if (guerra_is_picking(table))
        return CONSOLE_OK;
    say_piles(table);
    console_reply reply = console_wait_for_enter(table->session.ui, tr("Press Enter to go on."));
    /* The result is told even if the input stops one line short of it. */
    if (table->result.over)
        return CONSOLE_OK;
    if (reply == CONSOLE_OK)
        say_turn(table);
    return reply;
}

static console_reply show_end(void *context)
{
    const guerra_table *table = context;
    console_skip_line(table->session.ui);
    console_say(table->session.ui, "%s", guerra_words_for_final_count(table).text);
    console_say(table->session.ui, "%s", guerra_words_for_winner(table).text);
    return CONSOLE_OK;
}

const console_front guerra_dialogue = {show_start, ask_move, show_move, show_end};
