/* The rule of the game by brute force, and random games to try it on. It shares no code with the
 * tracker: the two meet only in the text of a log. */
#ifndef TRACKER_REFERENCE_H
#define TRACKER_REFERENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A game names only the cards of a small pool, so that a state fits in a word. */
enum {
    REF_POOL = 12,
    REF_HIDDEN = -1,
    REF_LIL = 3,
    REF_PILE = 4,
    REF_DECK = 5,
    REF_MAX_MOVES = 12,
    REF_MAX_SIGNALS = 5,
    REF_MAX_TURNS = 90,
    REF_TEXT_SIZE = 16384
};

typedef struct ref_move {
    bool gives;
    int partner;
    int card;
    unsigned not_these; /* cards that a hidden move does not take */
} ref_move;

typedef struct ref_line {
    int number;
    int count;
    ref_move moves[REF_MAX_MOVES];
} ref_line;

typedef struct ref_turn {
    int actor;
    ref_line line;
    int signal_count;
    ref_line signals[REF_MAX_SIGNALS];
    bool barred[REF_MAX_SIGNALS]; /* no thread may choose these */
    bool unsignalled;             /* its ?? are as free as an opponent's */
} ref_turn;

typedef struct ref_game {
    int turn_count;
    ref_turn turns[REF_MAX_TURNS];
} ref_game;

/* The signal of each turn from 1, or 0. */
typedef struct ref_thread {
    int choice[REF_MAX_TURNS];
} ref_thread;

typedef struct ref_hand {
    int count;
    int cards[REF_POOL];
} ref_hand;

extern const char *const ref_card_names[REF_POOL];
extern const char *const ref_player_names[REF_DECK];

/* random_games.c. Writes the game's log, and numbers its lines. */
void ref_random_game(ref_game *game, char text[REF_TEXT_SIZE], uint64_t seed);

int ref_hidden_count(const ref_turn *turn);

/* The number of the first signal with the same moves. */
int ref_signal_number(const ref_turn *turn, int index);

/* Whether a signal names exactly its turn's ?? moves. */
bool ref_signal_fits(const ref_turn *turn, int index);

/* Lists, in order, up to `room` consistent threads of the first `turn_count` turns. */
size_t ref_threads(ref_thread *threads, size_t room, const ref_game *game, int turn_count);

bool ref_is_consistent(const ref_game *game, int turn_count);

/* Lil's hand after a turn. */
ref_hand ref_hand_after(const ref_game *game, const ref_thread *thread, int turn);

#endif
