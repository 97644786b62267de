/* A match against the player on the other machine. It has no hints, undo or saving. */
#ifndef FLIP_REMOTE_MATCH_H
#define FLIP_REMOTE_MATCH_H

#include "play/table.h"
#include "remote/opponent.h"

/* Plays a match and its rematches; an automatic player plays one, and is asked nothing. It fails if
 * the opponent is gone in the middle of one. `final_score` is written at the end of each. */
cli_exit flip_play_remote(play_table *table, flip_opponent *opponent, bool automatic,
                          console_phrase *final_score);

#endif
