/* Guerra as the console plays it. */
#ifndef GUERRA_CONSOLE_GAME_H
#define GUERRA_CONSOLE_GAME_H

#include "play/table.h"

extern const play_game guerra_game;
extern const play_front guerra_screen;
extern const play_front guerra_dialogue;

console_reply guerra_show_rules(const play_table *table);

#endif
