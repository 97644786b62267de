/* Draws Guerra's table: the hands, the cards shown, a tiebreak, and the cards still unseen. */
#ifndef GUERRA_CONSOLE_BOARD_H
#define GUERRA_CONSOLE_BOARD_H

#include "console/moment.h"

enum {
    GUERRA_CARD_WIDTH = 7,
    GUERRA_NO_CURSOR = -1
};

/* What stands beside each hand. */
typedef enum guerra_lots {
    GUERRA_NO_LOTS,     /* the deck and the won pile */
    GUERRA_LOTS_LAID,   /* four cards face down */
    GUERRA_LOTS_PICKED, /* the latest tiebreak, with the picked cards turned up */
    GUERRA_LOTS_WON     /* the same, with every card that was won turned up */
} guerra_lots;

typedef struct guerra_scene {
    int viewer; /* the seat whose hand is face up, or CPZ_GUERRA_NOBODY */
    guerra_lots lots;
    int cursor;        /* among the choices of the seat that must move */
    bool is_open;      /* both hands are face up */
    bool summary;      /* of the game, in place of the unseen cards */
    bool turn_is_past; /* the cards in the middle are from the turn before */
} guerra_scene;

/* A click on a choice presses its number. */
void guerra_draw_scene(const guerra_moment *moment, const guerra_scene *scene);

/* CPZ_NO_CARD is drawn face down. The tile needs no face and no width. */
void guerra_draw_card(canvas *picture, canvas_tile tile, cpz_card card);
void guerra_draw_banner(canvas *picture, int row);

#endif
