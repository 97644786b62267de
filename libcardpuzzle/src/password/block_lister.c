#include "password/block_lister.h"

#include <string.h>

static size_t stride_for(size_t width)
{
    return (width + sizeof(cpz_row) - 1) / sizeof(cpz_row);
}

static size_t rows_for(const cpz_cased_order *order, size_t width)
{
    size_t spellings = (size_t)1 << cpz_bit_count(order->loose) / 2;
    return ((size_t)order->plain.length + 1) * stride_for(width) *
           (spellings < CPZ_GRAPH_MAX_SPELLINGS ? spellings : CPZ_GRAPH_MAX_SPELLINGS);
}

static size_t size_for(const cpz_cased_order *order, size_t width)
{
    return sizeof(cpz_block_lister) + rows_for(order, width) * sizeof(cpz_row) +
           cpz_lane_count(width) * sizeof(cpz_kept_lane);
}

cpz_block_lister *cpz_block_lister_create(cpz_budget *budget, const cpz_cased_order *order,
                                          const cpz_names *names, char *buffer, bool every_spelling)
{
    size_t width = cpz_names_width(names, order->plain.present);
    cpz_block_lister *lister = cpz_allocate(budget, 1, size_for(order, width));
    if (!lister)
        return NULL;
    lister->buffer = buffer;
    lister->kept = (void *)(lister->rows + rows_for(order, width));
    lister->stride = stride_for(width);
    lister->graph.order = order;
    lister->graph.names = names;
    lister->graph.width = width;
    lister->graph.budget = budget;
    lister->graph.every_spelling = every_spelling;
    ((char *)lister->rows)[width - 1] = '\n';
    return lister;
}

void cpz_block_lister_destroy(cpz_block_lister *lister)
{
    if (!lister)
        return;
    cpz_suffix_graph_clear(&lister->graph);
    cpz_release(lister->graph.budget, lister, 1,
                size_for(lister->graph.order, lister->graph.width));
}

static cpz_lane load_lane(const char *text)
{
    cpz_lane lane;
    memcpy(&lane, text, sizeof lane);
    return lane;
}

/* Compilers make this one vector OR and one store. */
static void store_merged(char *text, cpz_lane prefix, cpz_lane ending)
{
    cpz_lane merged = {{prefix.halves[0] | ending.halves[0], prefix.halves[1] | ending.halves[1]}};
    memcpy(text, &merged, sizeof merged);
}

/* A lane of a row, without the bytes that it shares with the next lower lane. */
static cpz_lane own_bytes(const cpz_row *row, size_t width, size_t lane)
{
    static const uint64_t ones_then_zeros[] = {UINT64_MAX, UINT64_MAX, 0, 0};
    size_t offset = cpz_lane_offset(width, lane);
    size_t shared = offset + CPZ_LANE_SIZE - (width - lane * CPZ_LANE_SIZE);
    cpz_lane mask = load_lane((const char *)ones_then_zeros + shared);
    cpz_lane text = load_lane((const char *)row + offset);
    return (cpz_lane){{text.halves[0] & mask.halves[0], text.halves[1] & mask.halves[1]}};
}

static bool are_equal(cpz_lane one, cpz_lane other)
{
    return one.halves[0] == other.halves[0] && one.halves[1] == other.halves[1];
}

static void forget_from(cpz_kept_lane *kept, size_t line)
{
    kept->lines = line < kept->lines ? line : kept->lines;
}

/* A lane that is all prefix changes seldom, so the last fill has mostly left it in place. */
static void write_prefix_lane(cpz_block_lister *lister, size_t lane, size_t at, size_t count)
{
    const cpz_block_level *level = &lister->path[lister->depth];
    const cpz_row *rows = level->rows;
    size_t width = lister->graph.width;
    cpz_lane text = own_bytes(rows, width, lane);
    bool is_uniform = true;
    for (size_t i = 1; i < level->node->spellings && is_uniform; i++)
        is_uniform = are_equal(text, own_bytes(&rows[i * lister->stride], width, lane));

    cpz_kept_lane *kept = &lister->kept[lane];
    bool goes_on = is_uniform && are_equal(text, kept->text) && at <= kept->lines;
    if (goes_on && at + count <= kept->lines)
        return;
    if (goes_on || (is_uniform && at == 0))
        *kept = (cpz_kept_lane){text, at + count};
    else
        forget_from(kept, at);

    const uint16_t *owners = level->node->owners + lister->line;
    size_t offset = cpz_lane_offset(width, lane);
    char *out = lister->buffer + at * width + offset;
    const char *prefixes = (const char *)rows + offset;
    size_t apart = lister->stride * sizeof *rows;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        memcpy(out + i * width, prefixes + owners[i] * apart, CPZ_LANE_SIZE);
}

static void write_ending_lane(cpz_block_lister *lister, size_t lane, size_t at, size_t count)
{
    const cpz_suffix_node *node = lister->path[lister->depth].node;
    const cpz_row *rows = lister->path[lister->depth].rows;
    const cpz_lane *endings = node->endings + lane * node->lines + lister->line;
    const uint16_t *owners = node->owners + lister->line;
    size_t width = lister->graph.width;
    size_t offset = cpz_lane_offset(width, lane);
    char *out = lister->buffer + at * width + offset;
    const char *prefixes = (const char *)rows + offset;
    size_t apart = lister->stride * sizeof *rows;
    forget_from(&lister->kept[lane], at);
    if (node->spellings == 1) {
        cpz_lane prefix = load_lane(prefixes);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            store_merged(out + i * width, prefix, endings[i]);
        return;
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        store_merged(out + i * width, load_lane(prefixes + owners[i] * apart), endings[i]);
}

/* Writes the block's next `count` lines, from line `at` of the buffer. */
static void write_lines(cpz_block_lister *lister, size_t at, size_t count)
{
    size_t ending_lanes =
        cpz_lanes_after(lister->graph.width, lister->path[lister->depth].node->place);
    for (size_t lane = cpz_lane_count(lister->graph.width); lane-- > 0;) {
        if (lane < ending_lanes)
            write_ending_lane(lister, lane, at, count);
        else
            write_prefix_lane(lister, lane, at, count);
    }
    lister->line += count;
}

static void follow_next_edge(cpz_block_lister *lister)
{
    cpz_block_level *level = &lister->path[lister->depth++];
    const cpz_suffix_edge *edge = level->untried;
    const cpz_names *names = lister->graph.names;
    size_t stride = lister->stride;
    size_t place = level->node->place;
    size_t added = edge->target->place - place;
    const cpz_row *shorter = level->rows;
    cpz_row *rows = level->rows + level->node->spellings * stride;
    for (size_t i = 0, count = edge->target->spellings; i < count; i++) {
        cpz_origin origin = edge->origins[i];
        for (size_t row = 0; row < stride; row++)
            rows[i * stride + row] = shorter[origin.spelling * stride + row];
        for (size_t byte = 0; byte < added; byte++)
            ((char *)&rows[i * stride])[place + byte] =
                cpz_name_of(names, origin.appended).text[byte];
    }
    level->untried = edge->next;
    level[1] = (cpz_block_level){edge->target, NULL, rows};
}

/* Goes down to a block, along the word of `guide` or, if that is empty, by the first edges. */
static bool descend(cpz_block_lister *lister, const char *guide)
{
    for (;; follow_next_edge(lister)) {
        cpz_block_level *level = &lister->path[lister->depth];
        if (!level->node->endings && !cpz_suffix_graph_prepare(&lister->graph, level->node))
            return false;
        if (level->node->endings) {
            lister->line = 0;
            return true;
        }
        level->untried = level->node->edges;
        while (*guide && !(cpz_bit(level->untried->origins[0].appended) &
                           cpz_symbol_of_text(lister->graph.order, guide[lister->depth])))
            level->untried = level->untried->next;
    }
}

static bool stands_for(const cpz_suffix_graph *graph, const char *line, const char *password)
{
    char found[CPZ_PASSWORD_TEXT_SIZE] = "";
    cpz_names_read(graph->names, found, (cpz_span){line, graph->width - 1});
    for (int place = 0; place < graph->order->plain.length; place++)
        if (graph->every_spelling ? found[place] != password[place]
                                  : cpz_symbol_of_text(graph->order, found[place]) !=
                                        cpz_symbol_of_text(graph->order, password[place]))
            return false;
    return true;
}

bool cpz_block_lister_seek(cpz_block_lister *lister, const char *password)
{
    memset(lister->kept, 0, cpz_lane_count(lister->graph.width) * sizeof *lister->kept);
    lister->graph.overflowed = false;
    lister->path[0] = (cpz_block_level){cpz_suffix_graph_root(&lister->graph), NULL, lister->rows};
    lister->depth = 0;
    if (!lister->path[0].node || !descend(lister, password))
        return false;
    if (*password) {
        do
            write_lines(lister, 0, 1);
        while (!stands_for(&lister->graph, lister->buffer, password));
        lister->line--;
    }
    return true;
}

static bool advance_block(cpz_block_lister *lister)
{
    while (lister->depth >= 0 && !lister->path[lister->depth].untried)
        lister->depth--;
    if (lister->depth < 0)
        return true;
    follow_next_edge(lister);
    return descend(lister, "");
}

bool cpz_block_lister_fill(cpz_block_lister *lister, size_t capacity, size_t *count)
{
    size_t filled = 0;
    while (filled < capacity && lister->depth >= 0) {
        size_t left = lister->path[lister->depth].node->lines - lister->line;
        size_t run = left < capacity - filled ? left : capacity - filled;
        write_lines(lister, filled, run);
        filled += run;
        if (run == left && !advance_block(lister))
            return false;
    }
    *count = filled;
    return true;
}
