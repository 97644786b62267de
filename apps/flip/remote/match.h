/* A match against the player on the other machine. It has no hints, undo or saving. */
#ifndef FLIP_REMOTE_MATCH_H
#define FLIP_REMOTE_MATCH_H

#include "remote/meeting.h"

/* Plays a match and its rematches; an automatic player plays one, and is asked nothing. It fills
 * in the outcome's `finished` and `points`, and returns why play stopped: CONSOLE_INTERRUPTED if
 * the opponent was gone. */
console_reply flip_play_remote(console *ui, flip_outcome *outcome, flip_opponent *opponent,
                               const flip_meeting *meeting);

#endif
