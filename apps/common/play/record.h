/* A player's progress, as tables and a chart. */
#ifndef PLAY_RECORD_H
#define PLAY_RECORD_H

#include "play/game.h"

#include <cardpuzzle/profile.h>

/* With or without help. */
cpz_session_results play_games_at(const cpz_profile_progress *progress, int level);
/* Against the computer or a bot. */
uint64_t play_count_games(const cpz_profile_progress *progress);

/* There is no line feed at the end. */
void play_record_format(char *text, size_t size, const cpz_profile_progress *progress,
                        const play_game *game);

#endif
