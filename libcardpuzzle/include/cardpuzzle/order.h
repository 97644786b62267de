/** @file
 * Items, and pairs of them that say which comes first: a partial order.
 *
 * With the pairs `mix bake` and `heat bake` there are two orders of all three items,
 * `heat mix bake` and `mix heat bake`. These are the topological orders, or linear extensions.
 * Give the pairs to a builder, make a cpz_order of it, and then list, count or draw its orders.
 *
 * An item is a number from 0. Named items are numbered in the order of their names' bytes. An order
 * of the items is an array that holds each once, and the list of orders is sorted as these arrays
 * are, item by item.
 */
#ifndef CPZ_ORDER_H
#define CPZ_ORDER_H

#include <cardpuzzle/options.h>
#include <cardpuzzle/random.h>
#include <cardpuzzle/status.h>

CPZ_BEGIN_DECLARATIONS

/** The limits. */
enum {
    CPZ_ORDER_MAX_ITEMS = 1000000,  /**< The most items to build, list or find cycles among. */
    CPZ_ORDER_MAX_PAIRS = 10000000, /**< The most pairs, repeated ones included. */
    CPZ_ORDER_MAX_COUNTED = 5000    /**< The most items for every other question. */
};

/** The cpz_error codes of orders. */
typedef enum cpz_order_error {
    CPZ_ERROR_ORDER_ITEMS = 600,   /**< Too many items. number0: the limit. */
    CPZ_ERROR_ORDER_PAIRS = 601,   /**< Too many pairs. number0: the limit. */
    CPZ_ERROR_ORDER_NAME = 602,    /**< text0: a name that is empty or has a control character. */
    CPZ_ERROR_ORDER_MERGED = 603,  /**< text0: a merged cycle's name, which another item has. */
    CPZ_ERROR_ORDER_REPEATS = 604, /**< text0: an item that stands twice in an order. */
    CPZ_ERROR_ORDER_LACKS = 605,   /**< text0: an item that an order leaves out. */
    /** text0 must come before text1, as the error's line says, and does not. */
    CPZ_ERROR_ORDER_BREAKS = 606
} cpz_order_error;

/** Gathers pairs. One builder takes either names or numbers. */
typedef struct cpz_order_builder cpz_order_builder;

/** Makes a builder that has no items. Its options also serve the orders that are made of it. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_builder_create(cpz_order_builder **builder,
                                                        const cpz_options *options);

/** Frees a builder. Orders that were made of it stay good. */
CPZ_API void cpz_order_builder_destroy(cpz_order_builder *builder);

/** Puts one named item before another, or only declares it if both names are the same. `line` is
 * where the pair was read, for cycles and errors to show, or 0. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_builder_add_names(cpz_order_builder *builder,
                                                           const char *earlier,
                                                           size_t earlier_length, const char *later,
                                                           size_t later_length, uint64_t line,
                                                           cpz_error *error);

/** The same for numbered items. The items are all the numbers from 0 to the highest that is given,
 * and their names are those numbers in decimal. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_builder_add_numbers(cpz_order_builder *builder,
                                                             uint32_t earlier, uint32_t later,
                                                             uint64_t line, cpz_error *error);

/** Items and pairs. It never changes, so threads may share one. */
typedef struct cpz_order cpz_order;

/** Makes the order of a builder's pairs. A cycle is no error: see cpz_order_tangles. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_create(cpz_order **order, cpz_order_builder *builder);

/** Frees an order. Free its listers and counters first. */
CPZ_API void cpz_order_destroy(cpz_order *order);

/** How many items there are. */
CPZ_API size_t cpz_order_size(const cpz_order *order);

/** An item's name, or NULL if there is no such item. */
CPZ_API const char *cpz_order_name(const cpz_order *order, uint32_t item);

/** Finds the item that has a name, or returns false. */
CPZ_API bool cpz_order_find(const cpz_order *order, uint32_t *item, const char *name,
                            size_t length);

/** What stands between the names on a line: a space, or a tab if some name holds a space. */
CPZ_API char cpz_order_separator(const cpz_order *order);

/** Writes an order of all the items as a line of names, with no line feed. */
CPZ_API size_t cpz_order_format(char *buffer, size_t size, const cpz_order *order,
                                const uint32_t *items);

/** Returns CPZ_OK if `count` items are one of the orders. If not, it returns CPZ_NO_ANSWER and
 * fills `error`. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_check(const cpz_order *order, const uint32_t *items,
                                               size_t count, cpz_error *error);

/** How many tangles there are. A tangle is a largest set of items that all lie on cycles with each
 * other: a strongly connected component. With any tangle, there are no orders. */
CPZ_API size_t cpz_order_tangles(const cpz_order *order);

/** One step of a cycle. */
typedef struct cpz_order_step {
    uint32_t earlier; /**< The item that must come first. */
    uint32_t later;   /**< The next step's `earlier`. */
    uint64_t line;    /**< The first line that says so. */
} cpz_order_step;

/** Finds a shortest cycle of a tangle, and how many steps it has. It writes as many of them as
 * `capacity` allows, from the cycle's lowest item. Tangles are numbered from 0 by their lowest
 * items. A huge tangle that has only long cycles takes long, so this spends the order's steps. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_cycle(const cpz_order *order, cpz_order_step *steps,
                                               size_t capacity, size_t *length, size_t tangle);

/** Makes an order in which each tangle is one item, named by its members joined by `+`. Unless
 * `merged_items` is NULL, it is given the new number of each item. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_merge_cycles(const cpz_order *order, cpz_order **merged,
                                                      uint32_t *merged_items, cpz_error *error);

/** Whether one item comes before another in every order. This and the next three are for up to
 * CPZ_ORDER_MAX_COUNTED items with no tangle, and otherwise give false, 0 or an empty text. */
CPZ_API bool cpz_order_precedes(const cpz_order *order, uint32_t earlier, uint32_t later);

/** Lends the items that must come after `item` with no third that must come between, and returns
 * how many they are. These are the arrows of the Hasse diagram, or the cover relation. */
CPZ_API size_t cpz_order_next(const cpz_order *order, const uint32_t **next, uint32_t item);

/** Gives the first and last position, from 0, that an item can have. It can have any between. */
CPZ_API void cpz_order_range(const cpz_order *order, size_t *earliest, size_t *latest,
                             uint32_t item);

/** Writes the Hasse diagram in Graphviz's DOT language. */
CPZ_API size_t cpz_order_dot_format(char *buffer, size_t size, const cpz_order *order);

/** An iterator over the list of orders. Its memory does not grow with its output. */
typedef struct cpz_order_lister cpz_order_lister;

/** Makes a lister at the start of the list, which is empty with a tangle or with no items. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_lister_create(cpz_order_lister **lister,
                                                       const cpz_order *order,
                                                       const cpz_options *options);

/** Frees a lister. */
CPZ_API void cpz_order_lister_destroy(cpz_order_lister *lister);

/** Writes the next order, or returns CPZ_END. Here and below, `items` has room for `capacity`,
 * which must be at least cpz_order_size. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_lister_next(cpz_order_lister *lister, uint32_t *items,
                                                     size_t capacity);

/** A run of lines, each ended by a line feed. */
typedef struct cpz_order_lines {
    const char *text; /**< `count` times `width` bytes, with no NUL. */
    size_t count;     /**< How many lines; at least 1. */
    size_t width;     /**< The bytes of a line, its line feed included. */
} cpz_order_lines;

/** The fast way to print: lends the next many orders until the next call, or returns CPZ_END. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_lister_next_lines(cpz_order_lister *lister,
                                                           cpz_order_lines *lines);

/** Moves forward or back so that `items` comes next, or returns CPZ_NO_ANSWER if it is no order. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_lister_seek(cpz_order_lister *lister,
                                                     const uint32_t *items, size_t count);

/** Answers questions about the list without listing it, and keeps what it has worked out.
 *
 * Counts and places in the list can have thousands of digits, so they are decimal text. A text that
 * the counter gives lasts until its next call. Counting is #P-complete, and can take long. Each
 * call spends cpz_options.max_steps (default: no limit) and max_memory (default: 2 GiB). */
typedef struct cpz_order_counter cpz_order_counter;

/** Makes a counter, which counts nothing yet. Returns CPZ_INPUT_LIMIT for more than
 * CPZ_ORDER_MAX_COUNTED items. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_create(cpz_order_counter **counter,
                                                        const cpz_order *order,
                                                        const cpz_options *options);

/** Frees a counter. */
CPZ_API void cpz_order_counter_destroy(cpz_order_counter *counter);

/** The exact number of orders, which is `0` with a tangle or with no items. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_count(cpz_order_counter *counter,
                                                       const char **count);

/** The place of an order in the list, from 0. Returns CPZ_NO_ANSWER if `items` is no order, and
 * cpz_order_check then says why. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_rank(cpz_order_counter *counter,
                                                      const char **place, const uint32_t *items,
                                                      size_t count);

/** Writes the order at `place`, from 0. Returns CPZ_END if the list ends sooner, and
 * CPZ_BAD_ARGUMENT if `place` is not all digits. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_unrank(cpz_order_counter *counter, uint32_t *items,
                                                        size_t capacity, const char *place);

/** Cuts the list into `parts`, the first ones longer by one where they cannot be equal. Gives the
 * place that is `skip` orders into part `part`, from 1, and how many orders the part has from there
 * on, or UINT64_MAX if more. `skip` is decimal, or NULL for none. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_shard(cpz_order_counter *counter,
                                                       const char **place, uint64_t *length,
                                                       uint64_t part, uint64_t parts,
                                                       const char *skip);

/** Writes an exactly uniform order, or returns CPZ_NO_ANSWER if there is none. It needs no count,
 * so it also serves orders that are too hard to count. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_draw(cpz_order_counter *counter, uint32_t *items,
                                                      size_t capacity, cpz_random *random);

/** The caller's arrays for figures about a uniform order of n items. NULL asks for no such figures,
 * which can save much time. A chance is exactly 0 or 1 where the pairs settle it. */
typedef struct cpz_order_stats {
    double *means;      /**< n figures: each item's mean position, from 0. */
    double *deviations; /**< n figures: the standard deviation of its position. */
    double *at;         /**< `at[i * n + p]`: the chance that item i is at position p. */
    double *before;     /**< `before[i * n + j]`: the chance that item i comes before item j. */
} cpz_order_stats;

/** Fills the arrays of `stats`, exactly but for rounding, or returns CPZ_NO_ANSWER if there is no
 * order. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_stats(cpz_order_counter *counter,
                                                       const cpz_order_stats *stats);

CPZ_END_DECLARATIONS

#endif
