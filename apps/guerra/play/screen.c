/* Guerra on the full screen. */
#include "play/board.h"
#include "play/words.h"

enum {
    PICK_MILLISECONDS = 1200
};

/* A screen that two people share shows neither hand. */
static guerra_scene shared_scene(const guerra_table *table, guerra_lots lots)
{
    return (guerra_scene){.viewer = guerra_has_two_people(table) ? CPZ_GUERRA_NOBODY : 0,
                          .lots = lots,
                          .cursor = GUERRA_NO_CURSOR};
}

/* For a screen that the Enter after a card's number, or a double click, must not pass. */
static console_reply wait_for_fresh_enter(console *ui, const char *meaning)
{
    console_reply reply = console_settle(ui);
    console_draw_enter_key(ui, meaning);
    console_draw_quit_key(ui);
    return reply == CONSOLE_OK ? console_wait_to_go_on(ui) : reply;
}

static console_reply wait_to_go_on(const guerra_table *table, const guerra_scene *scene,
                                   const char *prompt)
{
    console *ui = table->session.ui;
    guerra_draw_scene(table, scene);
    console_draw_messages(ui, prompt, "");
    console_draw_enter_key(ui, tr("go on"));
    console_draw_quit_key(ui);
    return console_wait_to_go_on(ui);
}

static void tell_outcome(const guerra_table *table)
{
    console_notice(table->session.ui, "%s",
                   table->turn.number > 0
                       ? guerra_words_for_outcome(table).text
                       : tr("The cards are dealt. The higher rank wins a turn."));
}

static console_reply show_start(void *context)
{
    tell_outcome(context);
    return CONSOLE_OK;
}

static console_reply hand_over(guerra_table *table)
{
    console *ui = table->session.ui;
    canvas *picture = console_session_begin_screen(
        &table->session, console_phrase_of(tr("Turn %d"), guerra_turn_number(table)).text);
    int left = (CANVAS_COLUMNS - CPZ_GUERRA_HAND_SIZE * (GUERRA_CARD_WIDTH + 1)) / 2;
    for (int i = 0; i < CPZ_GUERRA_HAND_SIZE; i++)
        guerra_draw_card(picture,
                         (canvas_tile){.place = {6, left + i * (GUERRA_CARD_WIDTH + 1), 0}},
                         CPZ_NO_CARD);
    canvas_centre(picture, (canvas_place){13, 0, CANVAS_COLUMNS}, CANVAS_STRONG,
                  guerra_words_for_hand_over(table).text);
    console_reply reply = wait_for_fresh_enter(ui, tr("show my hand"));
    table->handed_over = reply == CONSOLE_OK;
    return reply;
}

static console_reply show_piles(const guerra_table *table)
{
    char text[CONSOLE_PAGE_SIZE] = "";
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        console_append(text, sizeof text, "%s\n\n", guerra_words_for_pile(table, seat).text);
    console_append(text, sizeof text, "%s",
                   tr("D is ten. The suits are c hearts, d diamonds, p spades and t clubs."));
    return console_tell(table->session.ui, tr("The won piles"), text);
}

static void draw_choosing(const guerra_table *table, int cursor)
{
    console *ui = table->session.ui;
    const char *name = guerra_name(table, table->seat);
    bool picking = guerra_is_picking(table);
    guerra_scene scene = {.viewer = table->seat, .turn_is_past = true};
    if (picking)
        scene = shared_scene(table, GUERRA_LOTS_LAID);
    scene.cursor = cursor;
    guerra_draw_scene(table, &scene);
    if (picking) {
        console_draw_messages(
            ui, console_phrase_of(tr("%s: pick one of your opponent's four cards."), name).text,
            tr("It plays for its owner, so hope for a low one."));
    } else {
        cpz_card card = table->views[table->seat].hand.cards[cursor];
        console_draw_messages(
            ui, console_phrase_of(tr("%s: choose a card."), name).text,
            console_phrase_of(tr("Enter: play the %s"), guerra_words_for_card(card).text).text);
    }
    console_draw_key(ui, CONSOLE_KEY_RIGHT, "←→", tr("choose"));
    console_draw_key(ui, CONSOLE_KEY_ENTER,
                     console_phrase_of("%s 1-%d", tr("Enter"), guerra_choice_count(table)).text,
                     tr("play"));
    console_draw_key(ui, 'p', "p", tr("piles"));
    console_session_draw_keys(&table->session);
}

static console_reply ask_move(void *context, char move[CONSOLE_MOVE_SIZE])
{
    guerra_table *table = context;
    int count = guerra_choice_count(table);
    int cursor = table->hint == GUERRA_NO_HINT ? 0 : table->hint;
    console_reply reply = CONSOLE_OK;
    if (guerra_needs_hand_over(table)) {
        reply = hand_over(table);
    } else if (table->chosen_by_number) {
        draw_choosing(table, cursor);
        reply = console_settle(table->session.ui);
    }
    table->chosen_by_number = false;
    while (reply == CONSOLE_OK) {
        int key;
        draw_choosing(table, cursor);
        if ((reply = console_wait_table_key(table->session.ui, &key)) != CONSOLE_OK)
            break;
        if (key == CONSOLE_KEY_ENTER || (key >= '1' && key < '1' + count)) {
            table->chosen_by_number = key != CONSOLE_KEY_ENTER;
            guerra_format_choice(table, move, table->chosen_by_number ? key - '1' : cursor);
            break;
        }
        if (key == 'p')
            reply = show_piles(table);
        else if (key >= '0' && key <= '9')
            console_refuse(table->session.ui, tr("the cards are numbered 1 to %d"), count);
        cursor = console_moved_cursor(cursor, count, key);
    }
    return reply;
}

static console_reply show_tiebreak(const guerra_table *table)
{
    console *ui = table->session.ui;
    guerra_scene scene = shared_scene(table, GUERRA_LOTS_PICKED);
    console_notice(ui, tr("%s fights with the %s, and %s with the %s."), guerra_name(table, 0),
                   guerra_words_for_card(guerra_picked_card(table, 0)).text, guerra_name(table, 1),
                   guerra_words_for_card(guerra_picked_card(table, 1)).text);
    if (table->turn.winner != CPZ_GUERRA_NOBODY) {
        guerra_draw_scene(table, &scene);
        console_draw_messages(ui, "", "");
        console_draw_quit_key(ui);
        console_reply reply = console_pause(ui, PICK_MILLISECONDS);
        if (reply != CONSOLE_OK)
            return reply;
        scene.lots = GUERRA_LOTS_WON;
    }
    return wait_to_go_on(table, &scene, guerra_words_for_outcome(table).text);
}

/* Against the computer, a plain turn's cards stay in the middle while the next is chosen. */
static console_reply show_move(void *context, int seat)
{
    const guerra_table *table = context;
    console_reply reply = CONSOLE_OK;
    if (seat == 1 && table->turn.tiebreak_count > 0) {
        reply = show_tiebreak(table);
    } else if (seat == 1 && guerra_has_two_people(table) && !guerra_is_picking(table) &&
               !table->result.over) {
        guerra_scene scene = shared_scene(table, GUERRA_NO_LOTS);
        console_notice(table->session.ui, "%s", "");
        reply = wait_to_go_on(table, &scene, guerra_words_for_outcome(table).text);
    }
    tell_outcome(table);
    return reply;
}

static console_reply show_end(void *context)
{
    const guerra_table *table = context;
    guerra_scene scene = shared_scene(table, GUERRA_NO_LOTS);
    guerra_draw_scene(table, &scene);
    console_draw_messages(table->session.ui, guerra_words_for_winner(table).text,
                          guerra_words_for_final_count(table).text);
    return wait_for_fresh_enter(table->session.ui, tr("go on"));
}

const console_front guerra_screen = {show_start, ask_move, show_move, show_end};
