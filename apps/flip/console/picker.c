#include "console/picker.h"

#include "console/board.h"
#include "console/exhibit.h"
#include "console/typed_move.h"

typedef struct picker {
    const play_table *table;
    console *ui;
    play_answer *answer;
    cpz_flip_position position;
    int aside;
    bool has_hint;
    cpz_flip_move hint;
    flip_scene scene;
    int own_row;
    int row;
    int cursor;           /* or FLIP_NO_DIE, after a number that no die shows */
    int missing_face;     /* that number */
    bool wants_no_change; /* Enter may take nothing */
    bool is_lost;         /* after a stray key, so that what was typed with it plays nothing */
} picker;

static flip_row *current_row(picker *pick)
{
    return &pick->scene.rows[pick->row];
}

static const char *mover_name(const picker *pick)
{
    return play_name(pick->table, pick->scene.mover);
}

static void draw(picker *pick, const char *prompt, const char *detail, const char *keys,
                 const char *enter)
{
    flip_scene scene = pick->scene;
    if (pick->cursor != FLIP_NO_DIE)
        scene.rows[pick->row].dice[pick->cursor].pointed = true;
    flip_draw_scene(pick->table, &scene);
    console_draw_messages(pick->ui, prompt, detail);
    console_draw_key(pick->ui, CONSOLE_NO_KEY, keys, tr("choose"));
    console_draw_enter_key(pick->ui, enter);
    play_draw_keys(pick->table, pick->has_hint ? FLIP_LINE_KEY : 0, tr("line"));
    console_draw_key(pick->ui, FLIP_MORE_KEY, "m", tr("more"));
    console_draw_quit_key(pick->ui);
}

/* False once the wait has ended, or the person has asked for something else. */
static bool wait_for_key(picker *pick, int *key, console_reply *reply)
{
    *reply = console_wait_key(pick->ui, key);
    *key = flip_key_in_notation(*key);
    if (*key == FLIP_MORE_KEY || (*key == FLIP_LINE_KEY && pick->has_hint))
        pick->aside = *key;
    return *reply == CONSOLE_OK && !pick->aside && !play_key_requests(pick->answer, *key);
}

static bool is_face(int key)
{
    return key >= '1' && key < '1' + CPZ_FLIP_FACES;
}

static cpz_flip_move move_at_cursor(picker *pick)
{
    flip_die die = {.face = pick->missing_face};
    if (pick->cursor != FLIP_NO_DIE)
        die = current_row(pick)->dice[pick->cursor];
    if (pick->row == pick->own_row)
        return (cpz_flip_move){.action = CPZ_FLIP_FLIP, .face = (uint8_t)die.face};
    return (cpz_flip_move){
        .action = CPZ_FLIP_TRASH, .face = (uint8_t)die.face, .marked = die.marked};
}

static bool points_at_own_mark(picker *pick)
{
    return pick->row == pick->own_row && pick->cursor != FLIP_NO_DIE &&
           current_row(pick)->dice[pick->cursor].marked;
}

static bool accepts(picker *pick)
{
    cpz_flip_move move = move_at_cursor(pick);
    if (!points_at_own_mark(pick))
        return flip_allows(pick->table, &move);
    console_refuse(pick->ui, tr("that %d is marked: trash a die before you flip it again"),
                   move.face);
    return false;
}

static void go_to_row(picker *pick, int row)
{
    pick->row = row;
    pick->is_lost = false;
    if (pick->cursor == FLIP_NO_DIE || pick->cursor >= current_row(pick)->count)
        pick->cursor = current_row(pick)->count - 1;
}

static void go_to_face(picker *pick, int face, bool marked)
{
    pick->missing_face = face;
    pick->cursor = flip_find_die(current_row(pick), face, marked);
    if (pick->cursor == FLIP_NO_DIE)
        pick->cursor = flip_find_die(current_row(pick), face, !marked);
    if (pick->cursor == FLIP_NO_DIE)
        accepts(pick);
}

/* Typing a move as it is written, f3 or t5', takes the cursor to its die. True plays it. */
static bool steer_turn(picker *pick, int key)
{
    int other_row = FLIP_NEAR_ROW - pick->own_row;
    int item = key - CONSOLE_KEY_ITEM;
    if (key == 'f' || key == 't')
        go_to_row(pick, key == 'f' ? pick->own_row : other_row);
    else if (key == CONSOLE_KEY_UP || key == CONSOLE_KEY_DOWN)
        go_to_row(pick, key == CONSOLE_KEY_UP ? FLIP_FAR_ROW : FLIP_NEAR_ROW);
    else if (key == '\t')
        go_to_row(pick, FLIP_NEAR_ROW - pick->row);
    else if (key == CONSOLE_KEY_LEFT || key == CONSOLE_KEY_RIGHT) {
        pick->is_lost = false;
        pick->cursor = console_moved_cursor(pick->cursor, current_row(pick)->count, key);
    } else if (pick->is_lost && (is_face(key) || key == '\'' || key == CONSOLE_KEY_ENTER))
        console_refuse(pick->ui, tr("start the move again, with f, t or an arrow"));
    else if (is_face(key))
        go_to_face(pick, key - '0', false);
    else if (key == '\'' &&
             flip_find_die(current_row(pick), move_at_cursor(pick).face, true) != FLIP_NO_DIE)
        go_to_face(pick, move_at_cursor(pick).face, true);
    else if (item >= 0 && item / CPZ_FLIP_MAX_DICE == FLIP_CENTRE_ROW)
        console_refuse(pick->ui, "%s", tr("dice leave the centre only as change"));
    else if (item >= 0) {
        pick->row = item / CPZ_FLIP_MAX_DICE;
        pick->cursor = item % CPZ_FLIP_MAX_DICE;
        return accepts(pick);
    } else if (console_is_stray(key)) {
        pick->is_lost = true;
        pick->cursor = FLIP_NO_DIE;
        console_refuse_key(pick->ui, tr("f, t, 1-6, the arrows and Enter"));
    }
    return key == CONSOLE_KEY_ENTER && !pick->is_lost && accepts(pick);
}

static void start_turn(picker *pick)
{
    const flip_row *own = &pick->scene.rows[pick->own_row];
    pick->row = FLIP_NEAR_ROW - pick->own_row;
    for (int i = own->count - 1; i >= 0; i--)
        if (!own->dice[i].marked) {
            pick->row = pick->own_row;
            pick->cursor = i;
        }
    if (pick->has_hint) {
        bool flips = pick->hint.action == CPZ_FLIP_FLIP;
        pick->row = flips ? pick->own_row : FLIP_NEAR_ROW - pick->own_row;
        go_to_face(pick, pick->hint.face, pick->hint.marked);
    }
}

static console_reply pick_turn(picker *pick, cpz_flip_move *move)
{
    console_phrase prompt = console_phrase_of(
        tr("%s: flip one of yours (f) or trash one of theirs (t)."), mover_name(pick));
    int key;
    console_reply reply;
    start_turn(pick);
    do {
        cpz_flip_move offered = move_at_cursor(pick);
        console_phrase detail = {""};
        if (pick->cursor != FLIP_NO_DIE && !points_at_own_mark(pick))
            detail = console_phrase_of(tr("Enter: %s"), flip_words_for_move(&offered).text);
        draw(pick, prompt.text, detail.text, "←↑↓→ 1-6", tr("play"));
    } while (wait_for_key(pick, &key, &reply) && !steer_turn(pick, key));
    *move = move_at_cursor(pick);
    return reply;
}

static cpz_flip_move chosen_change(const picker *pick)
{
    const flip_row *centre = &pick->scene.rows[FLIP_CENTRE_ROW];
    cpz_flip_move move = {.action = CPZ_FLIP_CHANGE};
    for (int i = 0; i < centre->count; i++)
        if (centre->dice[i].chosen)
            move.change.count[centre->dice[i].face - 1]++;
    return move;
}

static void toggle(picker *pick, int index)
{
    flip_die *die = &current_row(pick)->dice[index];
    pick->cursor = index;
    die->chosen = !die->chosen;
    cpz_flip_move move = chosen_change(pick);
    die->chosen = flip_allows(pick->table, &move) && die->chosen;
}

/* A number adds a die of that face and, when no more will go, puts them all back. */
static void toggle_face(picker *pick, int face)
{
    cpz_flip_move move = chosen_change(pick);
    cpz_flip_position trial = pick->position;
    uint8_t *count = &move.change.count[face - 1];
    if (++*count > 1 && cpz_flip_position_apply(&trial, &move, NULL) != CPZ_OK)
        *count = 0;
    if ((pick->is_lost = !flip_allows(pick->table, &move)))
        return;
    flip_scene_show_move(&pick->scene, pick->table, &move, false);
    pick->cursor = flip_find_die(current_row(pick), face, false);
}

/* Taking nothing is sometimes right, but never by a stray Enter. */
static bool confirms_change(picker *pick)
{
    cpz_flip_move move = chosen_change(pick);
    if (cpz_flip_dice_count(&move.change) > 0 || pick->wants_no_change)
        return true;
    console_refuse(pick->ui, "%s",
                   pick->scene.rows[pick->own_row].count > 0
                       ? tr("no die is chosen: press Enter again to take nothing")
                       : tr("with no change you lose this game: press Enter again to concede"));
    pick->wants_no_change = true;
    return false;
}

static bool steer_change(picker *pick, int key)
{
    int item = key - CONSOLE_KEY_ITEM;
    bool was_lost = pick->is_lost;
    pick->is_lost = false;
    if (key == CONSOLE_KEY_ENTER && was_lost) {
        console_refuse(pick->ui, tr("nothing was taken: check your change, and press Enter again"));
        return false;
    }
    if (key == CONSOLE_KEY_ENTER)
        return confirms_change(pick);
    pick->wants_no_change = key == '0' || key == '-';
    if (pick->wants_no_change || key == CONSOLE_KEY_BACKSPACE)
        flip_scene_show_move(&pick->scene, pick->table, &(cpz_flip_move){.action = CPZ_FLIP_CHANGE},
                             false);
    else if (is_face(key))
        toggle_face(pick, key - '0');
    else if (key == ' ')
        toggle(pick, pick->cursor);
    else if (item >= 0 && item / CPZ_FLIP_MAX_DICE == FLIP_CENTRE_ROW)
        toggle(pick, item % CPZ_FLIP_MAX_DICE);
    else if (item >= 0 || key == 'f' || key == 't')
        console_refuse(pick->ui, "%s", tr("first take your change from the centre"));
    else if ((pick->is_lost = key != 'c' && console_is_stray(key)))
        console_refuse_key(pick->ui, tr("1-6, 0, the arrows, Space and Enter"));
    else
        pick->cursor = console_moved_cursor(pick->cursor, current_row(pick)->count, key);
    return false;
}

static console_reply pick_change(picker *pick, cpz_flip_move *move)
{
    const play_table *table = pick->table;
    int key;
    console_reply reply;
    pick->row = FLIP_CENTRE_ROW;
    if (pick->has_hint) {
        flip_scene_show_move(&pick->scene, table, &pick->hint, false);
        pick->wants_no_change = true;
    }
    do {
        *move = chosen_change(pick);
        console_phrase prompt = console_phrase_of(
            tr("%s: choose change. Total %d, and it must be under %d."), mover_name(pick),
            cpz_flip_dice_pips(&move->change), pick->position.trashed);
        draw(pick, prompt.text,
             console_phrase_of(tr("Enter: %s"), flip_words_for_move(move).text).text,
             tr("Space 1-6"), tr("accept"));
    } while (wait_for_key(pick, &key, &reply) && !steer_change(pick, key));
    return reply;
}

console_reply flip_pick_move(const play_table *table, play_answer *answer, const cpz_remark *hint,
                             int *aside)
{
    cpz_flip_step now = flip_now(table);
    cpz_flip_move move;
    picker pick = {.table = table,
                   .ui = table->ui,
                   .answer = answer,
                   .position = now.position,
                   .scene = flip_scene_after(table, play_state(table).moves),
                   .own_row = flip_row_of(table, now.seat)};
    console_phrase why;
    if (hint) {
        pick.has_hint = true;
        pick.hint = hint->line.steps[0].move;
        bool is_lesson = hint->kind == CPZ_REMARK_LESSON;
        why = is_lesson ? console_phrase_of(tr("Press Enter to %s.\n\n%s"),
                                            flip_words_for_move(&pick.hint).text, hint->why)
                        : console_phrase_of("%s", hint->why);
        pick.scene.note_title = is_lesson ? tr("Your move") : tr("What follows");
        pick.scene.note = why.text;
    }
    console_reply reply =
        now.position.trashed ? pick_change(&pick, &move) : pick_turn(&pick, &move);
    cpz_flip_move_format(answer->move, sizeof answer->move, &move);
    *aside = pick.aside;
    return reply;
}
