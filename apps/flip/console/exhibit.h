/* An exhibit is a position put before the person, with a few words and a few keys to choose from.
 * The coach, the review, the puzzles and a line of play are all made of them, on either front. */
#ifndef FLIP_CONSOLE_EXHIBIT_H
#define FLIP_CONSOLE_EXHIBIT_H

#include "console/position.h"

enum {
    FLIP_MOST_OFFERS = 4,
    FLIP_LINE_KEY = 'l'
};

typedef struct flip_offer {
    int key; /* a letter, CONSOLE_KEY_ENTER or CONSOLE_KEY_LEFT */
    const char *meaning;
} flip_offer;

/* Any pointer but `step` and `remark` may be NULL. */
typedef struct flip_exhibit {
    const cpz_flip_step *step;   /* its move, if it has one, is pointed at */
    const cpz_flip_step *last;   /* what its move changed is lit */
    const cpz_flip_move *better; /* is ticked */
    const cpz_remark *remark;    /* its reason is told, and its line can be stepped through */
    const char *lines[3];        /* what has happened, the main thing, and a lesser one */
    bool is_known;               /* the dialogue need not say the dice again */
    flip_offer offers[FLIP_MOST_OFFERS]; /* Enter's comes first */
} flip_exhibit;

/* In the dialogue: its words, with no question. */
void flip_say_exhibit(const play_table *table, const flip_exhibit *exhibit);

/* Waits for the key of one of the offers. */
console_reply flip_show_exhibit(const play_table *table, const flip_exhibit *exhibit, int *key);

/* Steps through a remark's line of play. Leaving it early is CONSOLE_OK too. */
console_reply flip_show_line(const play_table *table, const cpz_remark *remark);

#endif
