/* The series-parallel decomposition: a poset as a tree of parts that can be worked on apart.
 *
 * A part is in series if each of its children comes wholly before the next, and in parallel if no
 * pair joins two of its children. One that is neither, and has several items, is a knot. With
 * a < c and b < c, the whole is the series of {a, b} and {c}, and {a, b} is in parallel. The
 * smallest knot is the N of a < c, b < c and b < d.
 *
 * A knot can be cut further, into modules: sets of items that every other item treats alike. If two
 * items, e and f, both stand where d does in that N, then {e, f} is a module. */
#ifndef CPZ_ORDER_SPLIT_H
#define CPZ_ORDER_SPLIT_H

#include "order/poset.h"

typedef enum cpz_part_kind {
    CPZ_PART_SINGLE,
    CPZ_PART_SERIES,
    CPZ_PART_PARALLEL,
    CPZ_PART_KNOT
} cpz_part_kind;

typedef struct cpz_part {
    cpz_part_kind kind;
    uint32_t first; /* its items are `size` of the tree's, from this one */
    uint32_t size;
    uint32_t first_child; /* its children are `children` of the tree's parts, from this one */
    uint32_t children;
} cpz_part;

/* Part 0 is the whole, and children come after their parent. So a loop from the last part to the
 * first meets each after its children, and needs no recursion. All zero is a tree to clear. */
typedef struct cpz_part_tree {
    uint32_t size;
    uint32_t *items; /* one order of the poset; a part's children share out its run, in turn */
    uint32_t count;
    cpz_part *parts;
} cpz_part_tree;

/* The poset must have an item. A failed call leaves a tree to clear. */
CPZ_CHECKED cpz_status cpz_part_tree_init(cpz_part_tree *tree, const cpz_poset *poset,
                                          cpz_budget *budget);

/* The same, but that each knot has children too, which are modules. */
CPZ_CHECKED cpz_status cpz_part_tree_with_modules(cpz_part_tree *tree, const cpz_poset *poset,
                                                  cpz_budget *budget);

void cpz_part_tree_clear(cpz_part_tree *tree, cpz_budget *budget);

#endif
