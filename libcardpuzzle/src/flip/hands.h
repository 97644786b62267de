/* Numbers the hands that the solver works on, so that its inner loops only follow indices.
 *
 * A flip keeps a die within its pair of opposite faces: 1 and 6, 2 and 5, or 3 and 4. The *shape*
 * of some dice is how many each pair has. A hand with no marks is *plain*.
 */
#ifndef CPZ_FLIP_HANDS_H
#define CPZ_FLIP_HANDS_H

#include "core/budget.h"
#include "flip/rules.h"

enum {
    CPZ_FLIP_PAIRS = CPZ_FLIP_FACES / 2,
    CPZ_FLIP_SHAPES = 286 /* of up to ten dice */
};

typedef struct cpz_flip_shape {
    uint8_t dice[CPZ_FLIP_PAIRS];
} cpz_flip_shape;

typedef struct cpz_flip_turn_over {
    uint16_t from;
    uint16_t to; /* always the greater */
} cpz_flip_turn_over;

/* Every hand of one shape. */
typedef struct cpz_flip_hands {
    size_t bytes;
    size_t count;
    size_t plain_count;
    size_t flip_count;
    cpz_flip_turn_over *flips; /* by rising `from` */
    uint16_t *cleared;         /* for each hand, its number among the plain ones, once unmarked */
    uint16_t *plain;           /* for each plain hand, its number among all */
    uint16_t *plain_pips;
    /* [marked][face - 1]: for each hand with a die fewer, its number here once given that die. */
    uint16_t *given[2][CPZ_FLIP_FACES];
    size_t smaller_count[CPZ_FLIP_FACES]; /* the length of those lists */
} cpz_flip_hands;

static inline int cpz_flip_pair_of(int face)
{
    return (face <= CPZ_FLIP_PAIRS ? face : cpz_flip_opposite(face)) - 1;
}

/* How many triples of whole numbers total less than `total`. */
static inline size_t cpz_flip_triples_below(size_t total)
{
    return total * (total + 1) * (total + 2) / 6;
}

/* Counts triples off by their total, then by `second + third`, then by `third`. */
static inline size_t cpz_flip_triple_number(size_t first, size_t second, size_t third)
{
    size_t rest = second + third;
    return cpz_flip_triples_below(first + rest) + rest * (rest + 1) / 2 + third;
}

static inline size_t cpz_flip_shape_number(cpz_flip_shape shape)
{
    return cpz_flip_triple_number(shape.dice[0], shape.dice[1], shape.dice[2]);
}

static inline size_t cpz_flip_count_plain(cpz_flip_shape shape)
{
    return (size_t)(shape.dice[0] + 1) * (shape.dice[1] + 1U) * (shape.dice[2] + 1U);
}

cpz_flip_shape cpz_flip_shape_of(const cpz_flip_hand *hand);

/* A hand's number among those of its shape. */
size_t cpz_flip_hand_number(const cpz_flip_hand *hand);

/* The number of a hand, once unmarked, among the plain ones of its shape. */
size_t cpz_flip_plain_number(const cpz_flip_hand *hand);

/* The shape has at most nine dice. NULL as from cpz_allocate. */
CPZ_CHECKED cpz_flip_hands *cpz_flip_hands_create(cpz_budget *budget, cpz_flip_shape shape);
void cpz_flip_hands_destroy(cpz_budget *budget, cpz_flip_hands *hands);

#endif
