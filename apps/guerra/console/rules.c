/* The pages that teach Guerra. */
#include "console/board.h"
#include "console/game.h"

static void draw_example(canvas *picture, int row, const cpz_card *cards, int count, int winner,
                         const char *caption)
{
    int left = (CANVAS_COLUMNS - count * (GUERRA_CARD_WIDTH + 1)) / 2;
    for (int i = 0; i < count; i++)
        guerra_draw_card(picture,
                         (canvas_tile){.place = {row, left + i * (GUERRA_CARD_WIDTH + 1), 0},
                                       .chosen = i == winner},
                         cards[i]);
    canvas_centre(picture, (canvas_place){row + CANVAS_TILE_ROWS, 0, CANVAS_COLUMNS}, CANVAS_ACCENT,
                  caption);
}

static void draw_turn(canvas *picture, int row)
{
    cpz_card cards[] = {cpz_card_of(12, CPZ_HEARTS), cpz_card_of(9, CPZ_CLUBS)};
    draw_example(picture, row, cards, 2, 0, tr("The Q takes both cards."));
}

static void draw_tie(canvas *picture, int row)
{
    cpz_card cards[] = {CPZ_NO_CARD, CPZ_NO_CARD, cpz_card_of(3, CPZ_DIAMONDS), CPZ_NO_CARD};
    draw_example(picture, row, cards, CPZ_GUERRA_LOT_SIZE, 2,
                 tr("A lucky pick: your opponent must fight with a 3."));
}

console_reply guerra_show_rules(const play_table *table)
{
    const console_picture pictures[] = {draw_turn, draw_tie};
    const console_page last = {
        tr("Playing here"),
        tr("Choose a card by its number. On the full screen you can also use the arrows and "
           "Enter, or click on it.\n\n"
           "p shows the won piles, and h the card that the champion would play. Games with hints "
           "are recorded apart.\n\n"
           "Level 1 always plays its middle card, and level 2 its highest. Level 3, the "
           "champion, counts cards. None of them sees your hand or your choice.\n\n"
           "A tip: against a 1, a 2 wins as much as a K does. When you expect to lose a turn, "
           "lose it with your lowest card."),
        NULL};
    return play_show_rules(table, pictures, sizeof pictures / sizeof *pictures, &last);
}
