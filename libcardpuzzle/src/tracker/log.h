/* A log as it was written: turns, their moves and Lil's signals. Nothing here is judged. */
#ifndef CPZ_TRACKER_LOG_H
#define CPZ_TRACKER_LOG_H

#include "core/budget.h"
#include "tracker/moves.h"

typedef struct log_turn {
    uint64_t line;
    uint32_t first_move, end_move;
    uint32_t first_signal, end_signal;
    uint32_t hidden_count; /* the ?? moves that a signal must name; 0 unless the turn is Lil's */
    uint32_t lil_lines;    /* how many of the turns up to and including this one are hers */
    uint8_t actor;
    bool in_position; /* whether this line or an earlier one fills the pile */
} log_turn;

typedef struct log_signal {
    uint64_t line;
    uint32_t turn;
    uint32_t first_move, end_move; /* in signal_moves */
    uint32_t original;             /* the first signal of its turn with the same moves */
    uint32_t hash;
    uint32_t branch[2]; /* a turn's signals form a search tree by hash, to find repeats */
    bool fits;          /* whether it names exactly its turn's ?? moves */
} log_signal;

typedef struct game_log {
    cpz_budget *budget;
    log_turn *turns;
    card_move *moves;
    log_signal *signals;
    card_move *signal_moves;
    uint32_t turn_count, move_count, signal_count, signal_move_count;
    size_t turn_room, move_room, signal_room, signal_move_room;
} game_log;

void cpz_log_release(game_log *log);

/* Both copy `moves`, and change nothing if they fail. A signal joins the last turn. */
CPZ_CHECKED cpz_status cpz_log_add_turn(game_log *log, uint64_t line, int actor,
                                        const card_move *moves, uint32_t count);
CPZ_CHECKED cpz_status cpz_log_add_signal(game_log *log, uint64_t line, const card_move *moves,
                                          uint32_t count);

void cpz_log_drop_turn(game_log *log);

/* Whether Lil's first line is her deal, which it is unless it has ??. */
bool cpz_log_has_deal(const game_log *log);

/* How many cards each place holds before a move. Returns the first earlier move whose source is
 * empty, where the count stops, or NO_INDEX. */
uint32_t cpz_log_count_cards(const game_log *log, uint8_t sizes[PLACES], uint32_t end_move);

/* The turn that a move belongs to. */
uint32_t cpz_log_turn_of(const game_log *log, uint32_t move);

/* A signal's moves. If it fits, they are its turn's ?? moves in order. */
static inline const card_move *moves_of_signal(const game_log *log, uint32_t signal)
{
    return log->signal_moves + log->signals[signal].first_move;
}

#endif
