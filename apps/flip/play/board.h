/* Draws Flip's table: three rows of dice, the score and the last moves. */
#ifndef FLIP_PLAY_BOARD_H
#define FLIP_PLAY_BOARD_H

#include "play/table.h"
#include "terminal/screen.h"

enum {
    FLIP_FAR_ROW,
    FLIP_CENTRE_ROW,
    FLIP_NEAR_ROW,
    FLIP_ROWS,
    FLIP_NO_DIE = -1
};

typedef struct flip_die {
    int face;
    bool marked;
    bool pointed;
    bool chosen;
    bool lit;
} flip_die;

typedef struct flip_row {
    flip_die dice[CPZ_FLIP_MAX_DICE]; /* by rising face, an unmarked one first */
    int count;
} flip_row;

/* The table after some of the game's steps. */
typedef struct flip_scene {
    flip_row rows[FLIP_ROWS];
    int steps;
    int mover;
    bool over;
} flip_scene;

flip_scene flip_scene_after(const flip_table *table, int steps);
int flip_row_of(const flip_table *table, int seat);

/* The index of the first such die, or FLIP_NO_DIE. */
int flip_find_die(const flip_row *row, int face, bool marked);

/* Points at the dice that the mover's move would take, or else marks them as chosen. */
void flip_scene_show_move(flip_scene *scene, const flip_table *table, const cpz_flip_move *move,
                          bool pointing);

/* A click on a die presses CONSOLE_KEY_ITEM + row * CPZ_FLIP_MAX_DICE + its index. */
void flip_draw_scene(const flip_table *table, const flip_scene *scene);

void flip_draw_die(canvas *picture, canvas_place place, const flip_die *die, int key);
void flip_draw_banner(canvas *picture, int row);

enum {
    FLIP_DIE_WIDTH = 7
};

#endif
