#include "password/suffix_graph.h"

#include <string.h>

_Static_assert(CPZ_BLOCK_MAX_LINES >= CPZ_GRAPH_MAX_SPELLINGS, "a whole word must make a block");

/* Finds or makes the node for the first `spellings` of `graph->remaining`. */
static cpz_suffix_node *intern(cpz_suffix_graph *graph, size_t spellings)
{
    size_t size = spellings * sizeof *graph->remaining;
    uint64_t hash = spellings;
    for (size_t i = 0; i < spellings; i++)
        hash = cpz_mix_bits(hash) + graph->remaining[i];
    cpz_set_entry *entry = cpz_set_map_enter(&graph->nodes, graph->budget, hash | cpz_bit(63));
    if (!entry)
        return NULL;
    cpz_suffix_node *node = entry->value;
    for (; node; node = node->same_hash)
        if (node->spellings == spellings && memcmp(node->remaining, graph->remaining, size) == 0)
            return node;

    node = cpz_arena_take(&graph->arena, graph->budget, sizeof *node + size);
    if (!node)
        return NULL;
    node->same_hash = entry->value;
    node->place = cpz_names_size(graph->names, graph->order->plain.present ^ graph->remaining[0]);
    /* The last name has the line feed for its space. */
    node->place -= node->place == graph->width;
    node->spellings = spellings;
    memcpy(node->remaining, graph->remaining, size);
    entry->value = node;
    return node;
}

cpz_suffix_node *cpz_suffix_graph_root(cpz_suffix_graph *graph)
{
    graph->remaining[0] = graph->order->plain.present;
    return intern(graph, 1);
}

static bool contains(const uint64_t *sets, size_t count, uint64_t set)
{
    for (size_t i = 0; i < count; i++)
        if (sets[i] == set)
            return true;
    return false;
}

static cpz_suffix_edge *make_edge(cpz_suffix_graph *graph, const cpz_suffix_node *node,
                                  uint64_t symbol)
{
    size_t count = 0;
    for (size_t spelling = 0; spelling < node->spellings; spelling++) {
        uint64_t remaining = node->remaining[spelling];
        for (uint64_t ready =
                 cpz_small_order_ready(&graph->order->plain, symbol & remaining, remaining);
             ready;) {
            int character = cpz_take_lowest_bit(&ready);
            uint64_t left = remaining ^ cpz_bit(character);
            /* Of two spellings that leave the same, the later can never be its word's first. */
            if (!graph->every_spelling && contains(graph->remaining, count, left))
                continue;
            graph->overflowed = count == CPZ_GRAPH_MAX_SPELLINGS;
            if (graph->overflowed)
                return NULL;
            graph->remaining[count] = left;
            graph->origins[count++] = (cpz_origin){(uint16_t)spelling, (uint8_t)character};
        }
    }
    size_t size = count * sizeof *graph->origins;
    cpz_suffix_edge *edge = cpz_arena_take(&graph->arena, graph->budget, sizeof *edge + size);
    if (!edge)
        return NULL;
    memcpy(edge->origins, graph->origins, size);
    edge->target = intern(graph, count);
    return edge->target ? edge : NULL;
}

static bool make_edges(cpz_suffix_graph *graph, cpz_suffix_node *node)
{
    uint64_t ready = 0;
    for (size_t i = 0; i < node->spellings; i++)
        ready |= cpz_small_order_ready(&graph->order->plain, node->remaining[i] & ~ready,
                                       node->remaining[i]);
    cpz_suffix_edge *first = NULL;
    for (cpz_suffix_edge **link = &first; ready; link = &(*link)->next) {
        *link = make_edge(graph, node, cpz_take_symbol(graph->order, &ready));
        if (!*link)
            return false;
    }
    node->edges = first;
    return true;
}

/* Stops as soon as the node is known to be too large for a block. One that overflows is that too,
 * and is left with no edges: the list may never come to it. */
static bool measure(cpz_suffix_graph *graph, cpz_suffix_node *node)
{
    if (node->lines > 0)
        return true;
    if (!node->edges && !make_edges(graph, node)) {
        if (!graph->overflowed)
            return false;
        graph->overflowed = false;
        node->lines = CPZ_BLOCK_MAX_LINES + 1;
        return true;
    }
    size_t lines = node->edges ? 0 : node->spellings;
    for (cpz_suffix_edge *edge = node->edges; edge && lines <= CPZ_BLOCK_MAX_LINES;
         edge = edge->next) {
        if (!measure(graph, edge->target))
            return false;
        lines += edge->target->lines;
    }
    node->lines = lines;
    return true;
}

/* Copies the block of the edge's target to the node's from line `first`, one character longer. */
static void extend_block(const cpz_suffix_graph *graph, cpz_suffix_node *node, size_t first,
                         const cpz_suffix_edge *edge)
{
    size_t width = graph->width;
    const cpz_suffix_node *target = edge->target;
    for (size_t line = 0; line < target->lines; line++)
        node->owners[first + line] = edge->origins[target->owners[line]].spelling;
    for (size_t lane = 0; lane < cpz_lanes_after(width, node->place); lane++) {
        cpz_lane *endings = &node->endings[lane * node->lines + first];
        if (lane < cpz_lanes_after(width, target->place))
            memcpy(endings, &target->endings[lane * target->lines],
                   target->lines * sizeof *endings);
        size_t offset = cpz_lane_offset(width, lane);
        for (size_t place = offset > node->place ? offset : node->place;
             place < target->place && place < offset + CPZ_LANE_SIZE; place++)
            for (size_t line = 0; line < target->lines; line++)
                ((char *)&endings[line])[place - offset] =
                    cpz_name_of(graph->names, edge->origins[target->owners[line]].appended)
                        .text[place - node->place];
    }
}

static bool make_block(cpz_suffix_graph *graph, cpz_suffix_node *node)
{
    if (node->endings)
        return true;
    for (cpz_suffix_edge *edge = node->edges; edge; edge = edge->next)
        if (!make_block(graph, edge->target))
            return false;
    size_t lanes = cpz_lanes_after(graph->width, node->place) * node->lines;
    node->endings =
        cpz_arena_take(&graph->arena, graph->budget,
                       lanes * sizeof *node->endings + node->lines * sizeof *node->owners);
    if (!node->endings)
        return false;
    node->owners = (uint16_t *)(node->endings + lanes);

    size_t line = 0;
    for (cpz_suffix_edge *edge = node->edges; edge; edge = edge->next) {
        extend_block(graph, node, line, edge);
        line += edge->target->lines;
    }
    /* A whole word has no edges, and a line for each spelling. */
    for (; line < node->lines; line++)
        node->owners[line] = (uint16_t)line;
    return true;
}

bool cpz_suffix_graph_prepare(cpz_suffix_graph *graph, cpz_suffix_node *node)
{
    if (!measure(graph, node))
        return false;
    if (node->lines <= CPZ_BLOCK_MAX_LINES)
        return make_block(graph, node);
    graph->overflowed = !node->edges;
    return !graph->overflowed;
}

void cpz_suffix_graph_clear(cpz_suffix_graph *graph)
{
    cpz_arena_clear(&graph->arena, graph->budget);
    cpz_set_map_clear(&graph->nodes, graph->budget);
}
