/* Flip as the console plays it. */
#ifndef FLIP_CONSOLE_GAME_H
#define FLIP_CONSOLE_GAME_H

#include "play/requests.h"

enum {
    FLIP_MAX_TARGET = 1000
};

extern const play_game flip_game;
extern const play_front flip_screen;
extern const play_front flip_dialogue;

console_reply flip_show_rules(const play_table *table);

#endif
