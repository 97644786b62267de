/* Guerra on the full screen. */
#include "console/board.h"
#include "console/card_names.h"
#include "console/game.h"

enum {
    PICK_MILLISECONDS = 1200
};

/* A screen that two people share shows neither hand. */
static guerra_scene shared_scene(const guerra_moment *moment, guerra_lots lots)
{
    return (guerra_scene){.viewer = guerra_has_two_people(moment) ? CPZ_GUERRA_NOBODY : 0,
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

static console_reply wait_to_go_on(const guerra_moment *moment, const guerra_scene *scene,
                                   const char *prompt)
{
    console *ui = moment->ui;
    guerra_draw_scene(moment, scene);
    console_draw_messages(ui, prompt, "");
    console_draw_enter_key(ui, tr("go on"));
    console_draw_quit_key(ui);
    return console_wait_to_go_on(ui);
}

static void tell_outcome(const guerra_moment *moment)
{
    console_notice(moment->ui, "%s", play_say(moment->table, CPZ_SAY_NEWS, moment->moves).text);
}

static console_reply show_start(play_table *table)
{
    const guerra_moment now = guerra_now(table);
    tell_outcome(&now);
    return CONSOLE_OK;
}

static console_reply hand_over(const guerra_moment *moment)
{
    console *ui = moment->ui;
    canvas *picture = play_begin_screen(
        moment->table, console_phrase_of(tr("Turn %d"), guerra_turn_number(&moment->step)).text);
    int left = (CANVAS_COLUMNS - CPZ_GUERRA_HAND_SIZE * (GUERRA_CARD_WIDTH + 1)) / 2;
    for (int i = 0; i < CPZ_GUERRA_HAND_SIZE; i++)
        guerra_draw_card(picture,
                         (canvas_tile){.place = {6, left + i * (GUERRA_CARD_WIDTH + 1), 0}},
                         CPZ_NO_CARD);
    canvas_centre(picture, (canvas_place){13, 0, CANVAS_COLUMNS}, CANVAS_STRONG,
                  guerra_ask_to_hand_over(moment).text);
    console_reply reply = wait_for_fresh_enter(ui, tr("show my hand"));
    moment->table->handed_over = reply == CONSOLE_OK;
    return reply;
}

static console_reply show_piles(const guerra_moment *moment)
{
    char text[CONSOLE_PAGE_SIZE] = "";
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        console_append(text, sizeof text, "%s\n\n",
                       play_say(moment->table, CPZ_SAY_PILE, (size_t)seat).text);
    console_append(text, sizeof text, "%s",
                   tr("D is ten. The suits are c hearts, d diamonds, p spades and t clubs."));
    return console_tell(moment->ui, tr("The won piles"), text);
}

static void draw_choosing(const guerra_moment *moment, int cursor)
{
    console *ui = moment->ui;
    bool picking = guerra_is_picking(moment);
    guerra_scene scene = {.viewer = moment->seat, .turn_is_past = true};
    if (picking)
        scene = shared_scene(moment, GUERRA_LOTS_LAID);
    scene.cursor = cursor;
    guerra_draw_scene(moment, &scene);
    cpz_card card = moment->step.views[moment->seat].hand.cards[cursor];
    console_draw_messages(
        ui, play_say(moment->table, CPZ_SAY_PROMPT, 0).text,
        picking
            ? tr("It plays for its owner, so hope for a low one.")
            : console_phrase_of(tr("Enter: play the %s"), guerra_words_for_card(card).text).text);
    console_draw_key(ui, CONSOLE_KEY_RIGHT, "←→", tr("choose"));
    console_draw_key(ui, CONSOLE_KEY_ENTER,
                     console_phrase_of("%s 1-%d", tr("Enter"), guerra_choice_count(moment)).text,
                     tr("play"));
    console_draw_key(ui, 'p', "p", tr("piles"));
    play_draw_keys(moment->table, 0, NULL);
    console_draw_quit_key(ui);
}

static console_reply ask(play_table *table, play_answer *answer)
{
    const guerra_moment now = guerra_now(table);
    const guerra_moment *moment = &now;
    int count = guerra_choice_count(moment);
    int cursor = guerra_find_choice(moment, table->hint.kind ? table->hint.move : "");
    bool is_lost = false; /* after a stray key, so that the Enter typed with it plays nothing */
    console_reply reply = CONSOLE_OK;
    if (guerra_needs_hand_over(moment)) {
        reply = hand_over(moment);
    } else if (moment->table->chosen_by_number) {
        draw_choosing(moment, cursor);
        reply = console_settle(moment->ui);
    }
    moment->table->chosen_by_number = false;
    while (reply == CONSOLE_OK) {
        int key;
        draw_choosing(moment, cursor);
        if ((reply = console_wait_key(table->ui, &key)) != CONSOLE_OK ||
            play_key_requests(answer, key))
            break;
        if ((key == CONSOLE_KEY_ENTER && !is_lost) || (key >= '1' && key < '1' + count)) {
            table->chosen_by_number = key != CONSOLE_KEY_ENTER;
            guerra_format_choice(moment, answer->move,
                                 table->chosen_by_number ? key - '1' : cursor);
            break;
        }
        is_lost = key != 'p' && console_is_stray(key);
        if (key == 'p')
            reply = show_piles(moment);
        else if (key == CONSOLE_KEY_ENTER)
            console_refuse(table->ui,
                           tr("nothing was played: check your card, and press Enter again"));
        else if (key >= '0' && key <= '9')
            console_refuse(table->ui, tr("the cards are numbered 1 to %d"), count);
        else if (is_lost)
            console_refuse_key(table->ui,
                               console_phrase_of(tr("1-%d, the arrows and Enter"), count).text);
        cursor = console_moved_cursor(cursor, count, key);
    }
    return reply;
}

static console_reply show_tiebreak(const guerra_moment *moment)
{
    console *ui = moment->ui;
    guerra_scene scene = shared_scene(moment, GUERRA_LOTS_PICKED);
    console_notice(ui, "%s", play_say(moment->table, CPZ_SAY_BRIEF, moment->moves - 1).text);
    if (moment->step.turn.winner != CPZ_GUERRA_NOBODY) {
        guerra_draw_scene(moment, &scene);
        console_draw_messages(ui, "", "");
        console_draw_quit_key(ui);
        console_reply reply = console_pause(ui, PICK_MILLISECONDS);
        if (reply != CONSOLE_OK)
            return reply;
        scene.lots = GUERRA_LOTS_WON;
    }
    return wait_to_go_on(moment, &scene, play_say(moment->table, CPZ_SAY_NEWS, moment->moves).text);
}

/* Against the computer, a plain turn's cards stay in the middle while the next is chosen. */
static console_reply show_move(play_table *table, int seat)
{
    const guerra_moment now = guerra_now(table);
    const guerra_moment *moment = &now;
    console_reply reply = CONSOLE_OK;
    if (seat == 1 && moment->step.turn.tiebreak_count > 0) {
        reply = show_tiebreak(moment);
    } else if (seat == 1 && guerra_has_two_people(moment) && !guerra_is_picking(moment) &&
               !moment->step.result.over) {
        guerra_scene scene = shared_scene(moment, GUERRA_NO_LOTS);
        console_notice(moment->ui, "%s", "");
        reply = wait_to_go_on(moment, &scene,
                              play_say(moment->table, CPZ_SAY_NEWS, moment->moves).text);
    }
    if (seat == 0 && table->bot) {
        guerra_scene scene =
            shared_scene(moment, guerra_is_picking(moment) ? GUERRA_LOTS_LAID : GUERRA_NO_LOTS);
        scene.turn_is_past = true;
        guerra_draw_scene(moment, &scene);
        console_draw_messages(
            table->ui, console_phrase_of(tr("%s is thinking..."), play_name(table, 1)).text, "");
        console_draw_quit_key(table->ui);
        console_show(table->ui);
    }
    tell_outcome(moment);
    return reply;
}

/* Each page has the hands as they were before a turn, and that turn's cards in the middle. */
static console_reply go_over_game(play_table *table)
{
    console *ui = table->ui;
    int turns = guerra_now(table).step.result.turns;
    for (int turn = 0, key; turn < turns; turn = console_turned_page(turn, key)) {
        guerra_moment moment = guerra_turn_in_review(table, turn);
        guerra_draw_scene(&moment, &(guerra_scene){.cursor = GUERRA_NO_CURSOR, .is_open = true});
        console_notice(ui, "%s", play_say(table, CPZ_SAY_NEWS, moment.moves).text);
        console_draw_messages(
            ui,
            console_phrase_of(tr("Turn %d of %d, with both hands showing."), turn + 1, turns).text,
            "");
        console_draw_enter_key(ui, tr("next"));
        console_draw_key(ui, CONSOLE_KEY_LEFT, "←", tr("previous"));
        console_draw_back_key(ui);
        console_reply reply = console_wait_key(ui, &key);
        if (reply != CONSOLE_OK)
            return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
    }
    return CONSOLE_OK;
}

static console_reply show_end(play_table *table)
{
    console *ui = table->ui;
    const guerra_moment now = guerra_now(table);
    guerra_scene scene = shared_scene(&now, GUERRA_NO_LOTS);
    scene.summary = true;
    console_reply reply = CONSOLE_OK;
    for (int key = CONSOLE_NO_KEY; reply == CONSOLE_OK && !console_key_goes_on(key);) {
        tell_outcome(&now);
        guerra_draw_scene(&now, &scene);
        console_draw_messages(ui, guerra_proclaim_winner(table).text,
                              play_say(table, CPZ_SAY_GAME_END, 0).text);
        if (key == CONSOLE_NO_KEY)
            reply = console_settle(ui);
        console_draw_enter_key(ui, tr("go on"));
        console_draw_key(ui, 'v', "v", tr("see the game with both hands"));
        console_draw_quit_key(ui);
        if (reply == CONSOLE_OK && (reply = console_wait_key(ui, &key)) == CONSOLE_OK && key == 'v')
            reply = go_over_game(table);
    }
    return reply;
}

const play_front guerra_screen = {show_start, ask, show_move, show_end};
