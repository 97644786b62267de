#include "console/board.h"

enum {
    SLIM_DIE_WIDTH = 5,
    MOVES_ROW = 9,
    MOVER_WIDTH = 9,
    SHORT_NOTE = 140 /* characters that are sure to fit under the score */
};

int flip_row_of(const play_table *table, int seat)
{
    return seat == table->near_seat ? FLIP_NEAR_ROW : FLIP_FAR_ROW;
}

int flip_find_die(const flip_row *row, int face, bool marked)
{
    for (int i = 0; i < row->count; i++)
        if (row->dice[i].face == face && row->dice[i].marked == marked)
            return i;
    return FLIP_NO_DIE;
}

static flip_row row_of_hand(const cpz_flip_hand *hand)
{
    flip_row row = {0};
    for (int face = 1; face <= CPZ_FLIP_FACES; face++) {
        int unmarked = hand->unmarked.count[face - 1];
        for (int i = 0; i < unmarked + hand->marked.count[face - 1]; i++)
            row.dice[row.count++] = (flip_die){.face = face, .marked = i >= unmarked};
    }
    return row;
}

/* Which dice of the row are `wanted`, as a bit for each. */
static unsigned places_of(const flip_row *row, cpz_flip_dice wanted, bool marked)
{
    unsigned places = 0;
    for (int i = 0; i < row->count; i++)
        if (row->dice[i].marked == marked && wanted.count[row->dice[i].face - 1] > 0) {
            wanted.count[row->dice[i].face - 1]--;
            places |= 1U << i;
        }
    return places;
}

static cpz_flip_dice dice_moved(const cpz_flip_move *move, bool turned)
{
    cpz_flip_dice dice = {{0}};
    if (move->action == CPZ_FLIP_CHANGE)
        return move->change;
    dice.count[(turned ? flip_turned_face(move) : move->face) - 1] = 1;
    return dice;
}

static void light_outcome(flip_scene *scene, const play_table *table, const cpz_flip_step *step)
{
    bool flipped = step->move.action == CPZ_FLIP_FLIP;
    flip_row *row =
        &scene->rows[step->move.action == CPZ_FLIP_TRASH ? FLIP_CENTRE_ROW
                                                         : flip_row_of(table, step->seat)];
    unsigned places = places_of(row, dice_moved(&step->move, flipped), flipped);
    for (int i = 0; i < row->count; i++)
        row->dice[i].lit = places >> i & 1;
}

flip_scene flip_scene_of(const play_table *table, const cpz_flip_step *step,
                         const cpz_flip_step *last)
{
    flip_scene scene = {.mover = step->seat, .over = cpz_flip_position_is_over(&step->position)};
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++)
        scene.rows[flip_row_of(table, seat)] = row_of_hand(&step->hands[seat]);
    scene.rows[FLIP_CENTRE_ROW] = row_of_hand(&(cpz_flip_hand){.unmarked = step->position.centre});
    if (last && !step->position.trashed)
        light_outcome(&scene, table, last);
    return scene;
}

flip_scene flip_scene_after(const play_table *table, size_t moves)
{
    cpz_flip_step step = flip_step_after(table, moves);
    bool is_latest = moves > 0 && moves == play_state(table).moves;
    cpz_flip_step last = is_latest ? flip_step_after(table, moves - 1) : step;
    flip_scene scene = flip_scene_of(table, &step, is_latest ? &last : NULL);
    scene.moves = moves;
    return scene;
}

void flip_scene_show_move(flip_scene *scene, const play_table *table, const cpz_flip_move *move,
                          bool pointing)
{
    int owner = move->action == CPZ_FLIP_FLIP ? scene->mover : 1 - scene->mover;
    flip_row *row =
        &scene->rows[move->action == CPZ_FLIP_CHANGE ? FLIP_CENTRE_ROW : flip_row_of(table, owner)];
    unsigned places = places_of(row, dice_moved(move, false), move->marked);
    for (int i = 0; i < row->count; i++)
        *(pointing ? &row->dice[i].pointed : &row->dice[i].chosen) = places >> i & 1;
}

void flip_draw_die(canvas *picture, canvas_place place, const flip_die *die, int key)
{
    static const char *const pips[CPZ_FLIP_FACES] = {"....o....", "..o...o..", "..o.o.o..",
                                                     "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"};
    canvas_style face = die->marked ? CANVAS_MARKED_FACE : CANVAS_FACE;
    console_phrase label = console_phrase_of(die->marked ? " %d'" : " %d ", die->face);
    canvas_draw_tile(picture, &(canvas_tile){.place = place,
                                             .face = face,
                                             .doubled = die->marked,
                                             .pointed = die->pointed,
                                             .chosen = die->chosen,
                                             .lit = die->lit,
                                             .label = label.text,
                                             .key = key});
    int stride = (place.width - 3) / 2;
    for (int i = 0; i < 9; i++)
        if (pips[die->face - 1][i] == 'o')
            canvas_fill(picture,
                        (canvas_place){place.row + 1 + i / 3, place.column + 1 + i % 3 * stride, 1},
                        face, "●");
}

/* A crowded row gives up the gaps between its dice, and then their width. */
static void draw_row(canvas *picture, int top, const flip_scene *scene, int index)
{
    const flip_row *row = &scene->rows[index];
    int width = row->count * FLIP_DIE_WIDTH <= CONSOLE_BAND_WIDTH ? FLIP_DIE_WIDTH : SLIM_DIE_WIDTH;
    int gap = row->count * (width + 1) <= CONSOLE_BAND_WIDTH;
    int left = (CONSOLE_BAND_WIDTH + gap - row->count * (width + gap)) / 2;
    for (int i = 0; i < row->count; i++)
        flip_draw_die(picture, (canvas_place){top, left + i * (width + gap), width}, &row->dice[i],
                      CONSOLE_KEY_ITEM + index * CPZ_FLIP_MAX_DICE + i);
    if (row->count == 0)
        canvas_centre(picture, (canvas_place){top + 2, 0, CONSOLE_BAND_WIDTH}, CANVAS_FAINT,
                      tr("no dice"));
}

static console_phrase words_for_row(const flip_row *row)
{
    int pips = 0;
    for (int i = 0; i < row->count; i++)
        pips += row->dice[i].face;
    return flip_words_for_pips(pips);
}

static void draw_score(canvas *picture, int row, const play_table *table,
                       const cpz_flip_match *match, int seat)
{
    canvas_place line = {row, CONSOLE_PANEL_COLUMN + 1, CONSOLE_PANEL_WIDTH - 2};
    console_phrase points = console_phrase_of(" %d", match->score[seat]);
    int name_width = line.width - console_width(points.text);
    canvas_print(picture, (canvas_place){row, line.column, name_width}, CANVAS_STRONG, "%s",
                 play_name(table, seat));
    canvas_print(picture, (canvas_place){row, line.column + name_width, line.width}, CANVAS_STRONG,
                 "%s", points.text);
    line.row++;
    int reached = match->score[seat] < match->target ? match->score[seat] : match->target;
    canvas_fill(picture, line, CANVAS_FAINT, "·");
    canvas_fill(picture,
                (canvas_place){line.row, line.column, line.width * reached / match->target},
                CANVAS_ACCENT, "━");
    line.row++;
    canvas_print(picture, line, CANVAS_PLAIN, tr("won %d, lost %d"), match->wins[seat],
                 match->wins[1 - seat]);
}

static void draw_last_moves(canvas *picture, int top, const play_table *table, size_t moves)
{
    canvas_heading(picture, (canvas_place){top, CONSOLE_PANEL_COLUMN, CONSOLE_PANEL_WIDTH},
                   CANVAS_STRONG, tr("Last moves"), "");
    size_t shown[CONSOLE_BANDS_END - MOVES_ROW - 1];
    size_t count = 0;
    while (moves-- > 0 && count < sizeof shown / sizeof *shown) {
        shown[count] = moves;
        count += !flip_step_after(table, moves).forced;
    }
    for (int row = top + 1; count-- > 0; row++) {
        canvas_style style = count == 0 ? CANVAS_STRONG : CANVAS_PLAIN;
        canvas_print(picture, (canvas_place){row, CONSOLE_PANEL_COLUMN + 1, MOVER_WIDTH}, style,
                     "%s", play_name(table, flip_step_after(table, shown[count]).seat));
        canvas_print(picture,
                     (canvas_place){row, CONSOLE_PANEL_COLUMN + MOVER_WIDTH + 2, CANVAS_COLUMNS},
                     style, "%s", play_say(table, CPZ_SAY_BRIEF, shown[count]).text);
    }
}

void flip_draw_scene(const play_table *table, const flip_scene *scene)
{
    canvas *picture = play_begin_screen(
        table, play_state(table).practice
                   ? ""
                   : console_phrase_of(tr("Game %d"), flip_game_number(table->session)).text);
    bool shows_score =
        !play_state(table).practice && (!scene->note || console_width(scene->note) <= SHORT_NOTE);
    cpz_flip_match match = cpz_session_flip_match(table->session);
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++) {
        int index = flip_row_of(table, seat);
        int band = index == FLIP_NEAR_ROW ? CONSOLE_BOTTOM_BAND : CONSOLE_TOP_BAND;
        console_draw_seat(picture, band, play_name(table, seat),
                          words_for_row(&scene->rows[index]).text,
                          seat == scene->mover && !scene->over);
        draw_row(picture, band + 1, scene, index);
        if (shows_score)
            draw_score(picture, index == FLIP_NEAR_ROW ? 5 : 2, table, &match, seat);
    }
    console_draw_seat(picture, CONSOLE_MIDDLE_BAND, tr("Centre"),
                      words_for_row(&scene->rows[FLIP_CENTRE_ROW]).text, false);
    draw_row(picture, CONSOLE_MIDDLE_BAND + 1, scene, FLIP_CENTRE_ROW);
    if (shows_score)
        canvas_heading(picture, (canvas_place){1, CONSOLE_PANEL_COLUMN, CONSOLE_PANEL_WIDTH},
                       CANVAS_STRONG,
                       match.target == 1 ? tr("A single game")
                                         : console_phrase_of(tr("Match to %d"), match.target).text,
                       "");
    if (scene->note)
        console_draw_note(picture, shows_score ? MOVES_ROW : 1, CONSOLE_BANDS_END,
                          scene->note_title, scene->note);
    else
        draw_last_moves(picture, shows_score ? MOVES_ROW : 1, table, scene->moves);
}

void flip_draw_banner(canvas *picture, int row)
{
    int left = (CANVAS_COLUMNS + 2 - CPZ_FLIP_FACES * (FLIP_DIE_WIDTH + 2)) / 2;
    for (int i = 0; i < CPZ_FLIP_FACES; i++)
        flip_draw_die(picture, (canvas_place){row, left + i * (FLIP_DIE_WIDTH + 2), FLIP_DIE_WIDTH},
                      &(flip_die){.face = i + 1, .marked = i == 3}, 0);
}
