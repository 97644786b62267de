/* Flip written again from its rules, a die at a time, with a plain search of every move. */
#ifndef FLIP_NAIVE_H
#define FLIP_NAIVE_H

#include <cardpuzzle/flip.h>

typedef void (*naive_visitor)(void *context, const cpz_flip_move *move,
                              const cpz_flip_position *next);

/* Visits a move for each die, or each set of dice in the centre, so equal moves recur. */
void naive_each_move(const cpz_flip_position *position, naive_visitor visit, void *context);

/* Values are remembered until naive_forget. */
int naive_value(const cpz_flip_position *position);
void naive_forget(void);

#endif
