#ifndef CPZ_FLIP_PLAY_H
#define CPZ_FLIP_PLAY_H

#include <cardpuzzle/flip_strategy.h>

/* The streams of one seed. */
typedef struct cpz_flip_luck {
    cpz_random rolls;
    cpz_random choices[CPZ_FLIP_SEATS];
} cpz_flip_luck;

cpz_flip_luck cpz_flip_luck_of(uint64_t seed);

/* Plays a rolled game to its end. Strategies that have swapped seats keep their own streams. */
cpz_status cpz_flip_play_roll(cpz_flip_match *match,
                              const cpz_flip_strategy *const strategies[CPZ_FLIP_SEATS],
                              cpz_flip_luck *luck, int is_swapped, cpz_error *error);

#endif
