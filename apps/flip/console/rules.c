/* The pages that teach Flip. */
#include "console/board.h"
#include "console/game.h"

/* Draws dice, written as in a position, and the signs between them, over a caption. */
static void draw_example(canvas *picture, int row, const char *example, const char *caption)
{
    int width = 0;
    for (const char *item = example; *item; item++)
        width += *item == '\'' ? 0 : FLIP_DIE_WIDTH + 1;
    canvas_place place = {row, (CANVAS_COLUMNS - width) / 2, FLIP_DIE_WIDTH};
    for (const char *item = example; *item; item++) {
        if (*item == '\'')
            continue;
        if (*item >= '1' && *item <= '6')
            flip_draw_die(picture, place,
                          &(flip_die){.face = *item - '0', .marked = item[1] == '\''}, 0);
        else
            canvas_centre(picture, (canvas_place){row + 2, place.column, place.width},
                          CANVAS_ACCENT, *item == '>' ? "──→" : tr("or"));
        place.column += FLIP_DIE_WIDTH + 1;
    }
    canvas_centre(picture, (canvas_place){row + CANVAS_TILE_ROWS, 0, CANVAS_COLUMNS}, CANVAS_ACCENT,
                  caption);
}

static void draw_win(canvas *picture, int row)
{
    draw_example(picture, row, "146", tr("Win with these left, and you score 11."));
}

static void draw_flip(canvas *picture, int row)
{
    draw_example(picture, row, "2>5'", tr("A 2 becomes a marked 5."));
}

static void draw_trash(canvas *picture, int row)
{
    draw_example(picture, row, "4>12|3",
                 tr("With 1, 2 and 3 in the centre, a trashed 4 could get these."));
}

console_reply flip_show_rules(const play_table *table)
{
    const console_picture pictures[] = {draw_win, draw_flip, draw_trash};
    const console_page last = {
        tr("Playing here"),
        tr("Type a move and press Enter: f3 flips one of your 3s, t5 trashes one of their 5s, "
           "and 12 takes a 1 and a 2 as change.\n\n"
           "On the full screen you can also move with the arrows, choose change with the space "
           "bar, or click on a die. Any key hurries the computer's move along.\n\n"
           "h gives the best move and the reason for it, and u takes yours back against the "
           "computer. Games with either, or with the coach, are recorded apart.\n\n"
           "After each game, a review shows the moves that lost the win or points, and lets you "
           "try again from any of them."),
        NULL};
    return play_show_rules(table, pictures, sizeof pictures / sizeof *pictures, &last);
}
