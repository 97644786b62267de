/* The commands that work on a game's profile without playing: stats, export and import. */
#ifndef PLAY_TRANSFER_H
#define PLAY_TRANSFER_H

#include "play/game.h"

cli_exit play_print_stats(const play_game *game);
cli_exit play_export(const play_game *game, const cli_arguments *arguments);
cli_exit play_import(const play_game *game, const cli_arguments *arguments);

#endif
