/* How a word's prefix can go on, worked out once for all the prefixes that go on alike.
 *
 * A node is the list of what each spelling of the prefix leaves to be placed. One with few enough
 * lines below it keeps their endings as a block, cut into lanes that one instruction can move. */
#ifndef CPZ_PASSWORD_SUFFIX_GRAPH_H
#define CPZ_PASSWORD_SUFFIX_GRAPH_H

#include "order/arena.h"
#include "order/set_map.h"
#include "password/names.h"

enum {
    CPZ_GRAPH_MAX_SPELLINGS = 1024,
    CPZ_BLOCK_MAX_LINES = 1024,
    CPZ_LANE_SIZE = 16
};

typedef struct cpz_lane {
    uint64_t halves[2];
} cpz_lane;

/* Where a spelling of the longer prefix comes from. */
typedef struct cpz_origin {
    uint16_t spelling;
    uint8_t appended; /* a character */
} cpz_origin;

typedef struct cpz_suffix_node cpz_suffix_node;

typedef struct cpz_suffix_edge {
    struct cpz_suffix_edge *next; /* in dictionary order */
    cpz_suffix_node *target;
    cpz_origin origins[]; /* one for each of the target's spellings */
} cpz_suffix_edge;

struct cpz_suffix_node {
    cpz_suffix_edge *edges;
    cpz_suffix_node *same_hash;
    size_t place; /* the prefix's bytes */
    size_t spellings;
    size_t lines; /* 0 until measured; more than CPZ_BLOCK_MAX_LINES stands for any such number */
    /* The block: `endings[lane * lines + line]`, zero where the prefix goes, and the spelling of
     * the prefix that each line starts with. */
    cpz_lane *endings;
    uint16_t *owners;
    uint64_t remaining[];
};

typedef struct cpz_suffix_graph {
    const cpz_cased_order *order;
    const cpz_names *names;
    size_t width; /* of a line */
    cpz_budget *budget;
    bool every_spelling;
    bool overflowed; /* a prefix had more than CPZ_GRAPH_MAX_SPELLINGS */
    cpz_arena arena;
    cpz_set_map nodes;
    /* The node being put together. */
    uint64_t remaining[CPZ_GRAPH_MAX_SPELLINGS];
    cpz_origin origins[CPZ_GRAPH_MAX_SPELLINGS];
} cpz_suffix_graph;

/* Lanes count from the end of a line. The highest starts with the line, so it runs into the next
 * lower one, which must be written after it. */
static inline size_t cpz_lane_offset(size_t width, size_t lane)
{
    size_t from_end = (lane + 1) * CPZ_LANE_SIZE;
    return width > from_end ? width - from_end : 0;
}

static inline size_t cpz_lane_count(size_t width)
{
    return (width + CPZ_LANE_SIZE - 1) / CPZ_LANE_SIZE;
}

/* How many lanes it takes to hold the part of a line after `place` bytes. */
static inline size_t cpz_lanes_after(size_t width, size_t place)
{
    return cpz_lane_count(width - place);
}

/* These give NULL or false when the graph overflows, or with a reason in the budget. */
CPZ_CHECKED cpz_suffix_node *cpz_suffix_graph_root(cpz_suffix_graph *graph);

/* Gives the node its block if it has few lines, and else its edges. */
CPZ_CHECKED bool cpz_suffix_graph_prepare(cpz_suffix_graph *graph, cpz_suffix_node *node);

void cpz_suffix_graph_clear(cpz_suffix_graph *graph);

#endif
