/* Lists the orders by backtracking: place the lowest ready item until all are placed; then take
 * items back until one can give way to a higher one.
 *
 * Lines are quicker than that. Starts that place the same items have the same endings: after `a b`
 * and after `b a` come `c d` and `d c`. So with up to 64 items, a short run of endings is kept as a
 * block when it has been written, and is copied from then on. */
#include "order/arena.h"
#include "order/backtrack.h"
#include "order/order.h"
#include "order/set_map.h"

#include <string.h>

enum {
    BUFFER_SIZE = 1 << 17,
    LANE = 16, /* the bytes that one instruction copies */
    MOST_BLOCK_ITEMS = 64,
    BLOCKS_IN_A_BUFFER = 4,
    BLOCK_MEMORY = 16 << 20
};

#define NO_LINE SIZE_MAX

typedef struct block {
    size_t lines;
    char endings[];
} block;

struct cpz_order_lister {
    cpz_budget budget;
    cpz_scratch scratch;
    const cpz_order *order;
    cpz_backtrack walk;
    bool is_listed; /* all that starts as the walk does has been given */
    bool has_ended;

    char *line;       /* the walk's items as text... */
    uint32_t *ends;   /* ...where so many of them end... */
    uint32_t written; /* ...and how many are there so far */
    char *buffer;
    size_t capacity;
    size_t count;
    size_t kept;   /* bytes at the start of `line` that every line of the buffer has already */
    size_t steady; /* those that have not changed during this fill */

    /* By the walk's length, where it had a choice: the items placed, and its first line. */
    uint64_t placed[MOST_BLOCK_ITEMS + 1];
    size_t first_line[MOST_BLOCK_ITEMS + 1];
    cpz_set_map blocks;
    cpz_arena arena;
    uint64_t memory_limit;
};

cpz_status cpz_order_lister_create(cpz_order_lister **lister, const cpz_order *order,
                                   const cpz_options *options)
{
    *lister = NULL;
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_ORDER_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_order_lister *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->budget = budget;
    made->scratch.budget = &made->budget;
    made->order = order;
    made->has_ended = !cpz_order_has_orders(order);
    size_t width = order->text_size;
    made->capacity = width > 0 && width < BUFFER_SIZE ? BUFFER_SIZE / width : 1;
    if (cpz_backtrack_init(&made->walk, order->poset.size ? &order->poset.next : &order->pairs,
                           &made->scratch) &&
        CPZ_TAKE(&made->scratch, made->line, width + LANE) &&
        CPZ_TAKE(&made->scratch, made->ends, order->size + 1) &&
        CPZ_TAKE(&made->scratch, made->buffer, made->capacity * width + LANE)) {
        made->memory_limit = made->budget.memory_used + BLOCK_MEMORY;
        *lister = made;
        return CPZ_OK;
    }
    status = made->scratch.status;
    cpz_order_lister_destroy(made);
    return status;
}

static void forget_blocks(cpz_order_lister *lister)
{
    cpz_set_map_clear(&lister->blocks, &lister->budget);
    cpz_arena_clear(&lister->arena, &lister->budget);
}

void cpz_order_lister_destroy(cpz_order_lister *lister)
{
    if (!lister)
        return;
    forget_blocks(lister);
    cpz_scratch_clear(&lister->scratch);
    cpz_release(&lister->budget, lister, 1, sizeof *lister);
}

/* Keeps the endings of the lines from `first` on. Blocks only save time, so none need be kept. */
static void keep_block(cpz_order_lister *lister, size_t first)
{
    size_t width = lister->order->text_size;
    size_t start = lister->ends[lister->walk.length];
    size_t lines = lister->count - first;
    if (lines > lister->capacity / BLOCKS_IN_A_BUFFER || start == width)
        return;
    if (lister->budget.memory_used > lister->memory_limit)
        forget_blocks(lister);
    block *made = cpz_arena_take(&lister->arena, &lister->budget,
                                 sizeof *made + lines * (width - start) + LANE);
    cpz_set_entry *entry = made ? cpz_set_map_enter(&lister->blocks, &lister->budget,
                                                    lister->placed[lister->walk.length])
                                : NULL;
    if (!entry)
        return;
    entry->value = made;
    made->lines = lines;
    for (size_t i = 0; i < lines; i++)
        memcpy(made->endings + i * (width - start), lister->buffer + (first + i) * width + start,
               width - start);
}

static uint32_t take_back(cpz_order_lister *lister)
{
    uint32_t item = cpz_backtrack_take_back(&lister->walk);
    if (lister->written > lister->walk.length)
        lister->written = lister->walk.length;
    return item;
}

/* Goes on to the next start that has not been listed, if this one has. False at the end. */
static bool move_on(cpz_order_lister *lister, bool keeps_blocks)
{
    cpz_backtrack *walk = &lister->walk;
    while (lister->is_listed && walk->length > 0) {
        if (keeps_blocks && lister->first_line[walk->length] != NO_LINE) {
            keep_block(lister, lister->first_line[walk->length]);
            lister->first_line[walk->length] = NO_LINE;
        }
        uint32_t next = cpz_backtrack_ready(walk, take_back(lister) + 1);
        if (next != CPZ_NO_ITEM) {
            cpz_backtrack_place(walk, next);
            lister->is_listed = false;
        }
    }
    return !lister->is_listed && !lister->has_ended;
}

cpz_status cpz_order_lister_next(cpz_order_lister *lister, uint32_t *items, size_t capacity)
{
    if (capacity < lister->order->size)
        return CPZ_BAD_ARGUMENT;
    if (!move_on(lister, false))
        return CPZ_END;
    cpz_backtrack_finish(&lister->walk);
    memcpy(items, lister->walk.items, lister->walk.length * sizeof *items);
    lister->is_listed = true;
    return CPZ_OK;
}

cpz_status cpz_order_lister_seek(cpz_order_lister *lister, const uint32_t *items, size_t count)
{
    cpz_status status =
        lister->has_ended ? CPZ_NO_ANSWER : cpz_order_check(lister->order, items, count, NULL);
    if (status != CPZ_OK)
        return status;
    while (lister->walk.length > 0)
        take_back(lister);
    for (size_t place = 0; place < count; place++)
        cpz_backtrack_place(&lister->walk, items[place]);
    lister->is_listed = false;
    return CPZ_OK;
}

/* Brings `line` up to the walk. */
static void write_start(cpz_order_lister *lister, bool keeps_blocks)
{
    const cpz_order *order = lister->order;
    size_t end = lister->ends[lister->written];
    lister->kept = end < lister->kept ? end : lister->kept;
    lister->steady = end < lister->steady ? end : lister->steady;
    for (uint32_t place = lister->written; place < lister->walk.length; place++) {
        uint32_t item = lister->walk.items[place];
        cpz_span name = cpz_order_span(order, item);
        memcpy(lister->line + end, name.text, name.length);
        end += name.length;
        lister->line[end++] = (char)(place + 1 < order->size ? order->separator : '\n');
        lister->ends[place + 1] = (uint32_t)end;
        if (keeps_blocks)
            lister->placed[place + 1] = lister->placed[place] | cpz_bit((int)item);
    }
    lister->written = lister->walk.length;
}

/* Goes down to a start that has a block, or else to a whole order. Only a choice can lead to a
 * block, since a forced item's would be a copy of the one before. */
static const block *find_block(cpz_order_lister *lister)
{
    cpz_backtrack *walk = &lister->walk;
    for (bool was_choice = true;; cpz_backtrack_place(walk, cpz_backtrack_ready(walk, 0))) {
        if (was_choice && walk->length > 0) {
            write_start(lister, true);
            const block *found = cpz_set_map_find(&lister->blocks, lister->placed[walk->length]);
            if (found)
                return found;
            lister->first_line[walk->length] = lister->count;
        }
        if (walk->length == lister->order->size)
            return NULL;
        was_choice = walk->ready[0][0] & (walk->ready[0][0] - 1);
    }
}

/* Each copy may run on by part of a lane, which the next one mends. */
static void copy_block(cpz_order_lister *lister, const block *copied)
{
    size_t width = lister->order->text_size;
    size_t start = lister->ends[lister->walk.length];
    size_t from = lister->kept > LANE ? lister->kept : LANE;
    const char *text = lister->line;
    const char *ending = copied->endings;
    char *line = lister->buffer + lister->count * width;
    for (size_t left = copied->lines; left > 0; left--, line += width, ending += width - start) {
        memcpy(line, text, LANE);
        for (size_t at = from; at < start; at += LANE)
            memcpy(line + at, text + at, LANE);
        for (size_t at = 0; at < width - start; at += LANE)
            memcpy(line + start + at, ending + at, LANE);
    }
    lister->count += copied->lines;
}

/* Gives every line of the buffer the bytes that the last fill never changed. */
static void keep_steady_bytes(cpz_order_lister *lister)
{
    size_t width = lister->order->text_size;
    if (lister->steady >= lister->kept + LANE) {
        for (size_t i = 0; i < lister->capacity; i++)
            memcpy(lister->buffer + i * width, lister->line, lister->steady);
        lister->kept = lister->steady;
    }
    lister->steady = lister->ends[lister->written];
}

cpz_status cpz_order_lister_next_lines(cpz_order_lister *lister, cpz_order_lines *lines)
{
    size_t width = lister->order->text_size;
    bool keeps_blocks = lister->order->size <= MOST_BLOCK_ITEMS;
    if (keeps_blocks) {
        keep_steady_bytes(lister);
        for (int length = 0; length <= MOST_BLOCK_ITEMS; length++)
            lister->first_line[length] = NO_LINE;
    }
    for (lister->count = 0; lister->count < lister->capacity && move_on(lister, keeps_blocks);) {
        const block *found = keeps_blocks ? find_block(lister) : NULL;
        if (!found) {
            cpz_backtrack_finish(&lister->walk);
            write_start(lister, keeps_blocks);
            memcpy(lister->buffer + lister->count++ * width, lister->line, width);
        } else if (lister->count + found->lines <= lister->capacity) {
            copy_block(lister, found);
        } else {
            break;
        }
        lister->is_listed = true;
    }
    *lines = (cpz_order_lines){lister->buffer, lister->count, width};
    return lister->count > 0 ? CPZ_OK : CPZ_END;
}
