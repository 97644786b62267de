#include "password/block_lister.h"

#include <string.h>

static int loose_letters(const cpz_order *order)
{
    return cpz_bit_count(order->loose) / 2;
}

bool cpz_block_lister_suits(const cpz_order *order)
{
    return loose_letters(order) <= CPZ_GRAPH_MAX_LOOSE_LETTERS;
}

size_t cpz_block_lister_size(const cpz_order *order)
{
    size_t rows = ((size_t)order->length + 1) << loose_letters(order);
    return sizeof(cpz_block_lister) + rows * sizeof(cpz_row);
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

/* Writes one lane of `count` lines of a block, from line `first`. */
static void write_lane(char *lines, size_t width, const cpz_block_level *level, size_t lane,
                       size_t first, size_t count)
{
    const cpz_suffix_node *node = level->node;
    const uint16_t *owners = node->owners + first;
    const cpz_row *rows = level->rows;
    size_t offset = cpz_lane_offset(width, lane);
    cpz_lane prefix = load_lane(rows->text + offset);
    char *out = lines + offset;

    if (lane >= cpz_lanes_after(width, node->place)) {
        if (node->spellings == 1)
            for (size_t i = 0; i < count; i++)
                memcpy(out + i * width, &prefix, sizeof prefix);
        else
            for (size_t i = 0; i < count; i++)
                memcpy(out + i * width, rows[owners[i]].text + offset, sizeof prefix);
        return;
    }
    const cpz_lane *endings = node->endings + lane * node->lines + first;
    if (node->spellings == 1)
        for (size_t i = 0; i < count; i++)
            store_merged(out + i * width, prefix, endings[i]);
    else
        for (size_t i = 0; i < count; i++)
            store_merged(out + i * width, load_lane(rows[owners[i]].text + offset), endings[i]);
}

static void write_lines(cpz_block_lister *lister, char *lines, size_t count)
{
    size_t width = (size_t)lister->graph.order->length + 1;
    for (size_t lane = cpz_lane_count(width); lane-- > 0;)
        write_lane(lines, width, &lister->path[lister->depth], lane, lister->line, count);
    lister->line += count;
}

static void follow_next_edge(cpz_block_lister *lister)
{
    int place = lister->depth++;
    cpz_block_level *level = &lister->path[place];
    const cpz_suffix_edge *edge = level->untried;
    cpz_row *rows = level->rows + level->node->spellings;
    for (size_t i = 0, count = edge->target->spellings; i < count; i++) {
        rows[i] = level->rows[edge->origins[i].spelling];
        rows[i].text[place] = edge->origins[i].appended;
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
        while (*guide && cpz_symbol_of_text(level->untried->origins[0].appended) !=
                             cpz_symbol_of_text(guide[lister->depth]))
            level->untried = level->untried->next;
    }
}

static bool stands_for(const cpz_suffix_graph *graph, const char *line, const char *password)
{
    for (int place = 0; place < graph->order->length; place++)
        if (graph->every_spelling
                ? line[place] != password[place]
                : cpz_symbol_of_text(line[place]) != cpz_symbol_of_text(password[place]))
            return false;
    return true;
}

cpz_status cpz_block_lister_seek(cpz_block_lister *lister, const char *password)
{
    lister->rows[0].text[lister->graph.order->length] = '\n';
    lister->path[0] = (cpz_block_level){cpz_suffix_graph_root(&lister->graph), NULL, lister->rows};
    lister->depth = 0;
    if (!lister->path[0].node || !descend(lister, password))
        return lister->graph.budget->failure;
    if (*password) {
        char line[CPZ_LINE_SIZE] = "";
        do
            write_lines(lister, line, 1);
        while (!stands_for(&lister->graph, line, password));
        lister->line--;
    }
    return CPZ_OK;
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

cpz_status cpz_block_lister_fill(cpz_block_lister *lister, char *lines, size_t capacity,
                                 size_t *count)
{
    size_t width = (size_t)lister->graph.order->length + 1;
    size_t filled = 0;
    while (filled < capacity && lister->depth >= 0) {
        size_t left = lister->path[lister->depth].node->lines - lister->line;
        size_t run = left < capacity - filled ? left : capacity - filled;
        write_lines(lister, lines + filled * width, run);
        filled += run;
        if (run == left && !advance_block(lister))
            return lister->graph.budget->failure;
    }
    *count = filled;
    return CPZ_OK;
}
