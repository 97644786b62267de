/* Draws Flip's table: three rows of dice, the score and the last moves. */
#ifndef FLIP_CONSOLE_BOARD_H
#define FLIP_CONSOLE_BOARD_H

#include "console/position.h"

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

typedef struct flip_scene {
    flip_row rows[FLIP_ROWS];
    size_t moves; /* of the game, that the list of last moves goes up to */
    int mover;
    bool over;
    const char *note_title; /* with a note, which takes the place of the last moves; or NULL */
    const char *note;
} flip_scene;

/* `last` is the step before, if what it changed should be lit; otherwise NULL. */
flip_scene flip_scene_of(const play_table *table, const cpz_flip_step *step,
                         const cpz_flip_step *last);
flip_scene flip_scene_after(const play_table *table, size_t moves);
int flip_row_of(const play_table *table, int seat);

/* The index of the first such die, or FLIP_NO_DIE. */
int flip_find_die(const flip_row *row, int face, bool marked);

/* Points at the dice that the mover's move would take, or else marks them as chosen. */
void flip_scene_show_move(flip_scene *scene, const play_table *table, const cpz_flip_move *move,
                          bool pointing);

/* A click on a die presses CONSOLE_KEY_ITEM + row * CPZ_FLIP_MAX_DICE + its index. */
void flip_draw_scene(const play_table *table, const flip_scene *scene);

void flip_draw_die(canvas *picture, canvas_place place, const flip_die *die, int key);
void flip_draw_banner(canvas *picture, int row);

enum {
    FLIP_DIE_WIDTH = 7
};

#endif
