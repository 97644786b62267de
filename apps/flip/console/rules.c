/* The pages that teach Flip. */
#include "console/board.h"
#include "console/words.h"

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
    cpz_flip_match terms = {.dice = table->dice, .target = table->target};
    if (table->session)
        terms = cpz_session_flip_match(table->session);
    char aim[CONSOLE_PAGE_SIZE] = "";
    console_append(
        aim, sizeof aim,
        tr("Flip is a dice game for two, by James Ernest (Cheapass Games).\n\n"
           "Each player rolls %s, and the lower total starts. Nobody rolls again in "
           "that game: from there on it is all skill.\n\n"
           "You win by leaving your opponent with no dice, and you score the pips on the dice "
           "that you keep. The first to %s wins the match.\n\n"
           "On your turn you must do one of two things: flip or trash."),
        console_phrase_of(tr_plural("%d die", "%d dice", terms.dice), terms.dice).text,
        flip_words_for_points(terms.target).text);
    const console_page pages[] = {
        {tr("Flip: the aim"), aim, draw_win},
        {tr("Flip one of your dice"),
         tr("Turn one of your own dice over. Opposite faces add up to 7, so 1 and 6, 2 and 5, "
            "and 3 and 4 change places.\n\n"
            "The die is now marked, and a marked die cannot be flipped. All your marks are "
            "cleared when you next trash.\n\n"
            "High dice are good to have: they score more, and they get more change."),
         draw_flip},
        {tr("Or trash one of theirs"),
         tr("Choose one of your opponent's dice and send it to the centre.\n\n"
            "Your opponent then takes change: any dice from the centre whose total is less than "
            "the trashed die. It may be less than the most on offer, or nothing. Change arrives "
            "unmarked, and whoever took it moves next.\n\n"
            "The last die gets change like any other. A player who has no dice after taking "
            "change has lost. (A Spanish version in circulation says that they win: that is a "
            "mistranslation.)"),
         draw_trash},
        {tr("Playing here"),
         tr("Type a move and press Enter: f3 flips one of your 3s, t5 trashes one of their 5s, "
            "and 12 takes a 1 and a 2 as change.\n\n"
            "On the full screen you can also move with the arrows, choose change with the space "
            "bar, or click on a die. Any key hurries the computer's move along.\n\n"
            "h gives the best move and the reason for it, and u takes yours back against the "
            "computer. Games with either, or with the coach, are recorded apart.\n\n"
            "After each game, a review shows the moves that lost the win or points, and lets you "
            "try again from any of them."),
         NULL},
    };
    return console_read_pages(table->ui, pages, sizeof pages / sizeof *pages);
}
