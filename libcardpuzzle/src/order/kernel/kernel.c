#include "order/kernel/kernel.h"

#include "order/kernel/effort.h"

#include <string.h>

#define WORTH_TURNING 1.3

enum {
    FIRST_PAUSE = 1 << 12, /* in steps */
    PAUSE_GROWTH = 8,
    LAST_PAUSE = 1 << 18,
    STEPS_PER_PROBE = 64,
    EFFORT_PROBES = 512
};

/* The smallest module that has `set`: it takes in each item that tells two members apart. */
static uint64_t close_module(const cpz_small_order *order, uint64_t set, uint64_t part)
{
    int model = cpz_lowest_bit(set);
    for (uint64_t unvisited = set; unvisited && set != part;) {
        int member = cpz_take_lowest_bit(&unvisited);
        uint64_t outsiders = ~set & ((order->before[member] ^ order->before[model]) |
                                     (order->after[member] ^ order->after[model]));
        set |= outsiders;
        unvisited |= outsiders;
    }
    return set;
}

static uint64_t widen_module(const cpz_small_order *order, uint64_t module, uint64_t part)
{
    for (uint64_t others = part & ~module; others; others &= ~module) {
        uint64_t wider = close_module(order, module | cpz_bit(cpz_take_lowest_bit(&others)), part);
        module = wider == part ? module : wider;
    }
    return module;
}

/* A module inside one part, or 0. Only one with two unrelated items is worth cutting out, and
 * openers cost nothing as they are. */
static uint64_t find_module(const cpz_piece *piece)
{
    cpz_split whole;
    cpz_piece_split(piece, &whole, piece->order.present);
    for (int i = 0; i < whole.count; i++) {
        for (uint64_t rest = whole.parts[i] & ~piece->openers; rest;) {
            int one = cpz_take_lowest_bit(&rest);
            uint64_t related = piece->order.before[one] | piece->order.after[one];
            for (uint64_t others = rest & ~related; others;) {
                uint64_t pair = cpz_bit(one) | cpz_bit(cpz_take_lowest_bit(&others));
                uint64_t module = close_module(&piece->order, pair, whole.parts[i]);
                if (module != whole.parts[i])
                    return widen_module(&piece->order, module, whole.parts[i]);
            }
        }
    }
    return 0;
}

static void cut_out(cpz_module *module, cpz_piece *parent, uint64_t set)
{
    uint64_t later[CPZ_SMALL_ITEMS] = {0};
    cpz_small_order chained = parent->order;
    uint64_t rest = set;
    for (int link = 0; rest; link++) {
        int item = cpz_lowest_bit(cpz_small_order_ready(&parent->order, rest, rest));
        rest ^= cpz_bit(item);
        module->chain[link] = (uint8_t)item;
        later[item] = parent->order.after[item] & set;
        chained.after[item] |= rest;
    }
    module->piece.space = parent->space;
    cpz_piece_set_order(&module->piece, set, later);
    cpz_piece_set_order(parent, chained.present, chained.after);
}

static void cut_into_modules(cpz_cut *cut, cpz_tally_space *space, const cpz_small_order *order)
{
    cut->modules[0].piece.space = space;
    cpz_piece_set_order(&cut->modules[0].piece, order->present, order->after);
    cut->module_count = 1;
    for (int parent = 0; parent < cut->module_count; parent++) {
        cpz_piece *piece = &cut->modules[parent].piece;
        uint64_t set;
        while (cut->module_count < CPZ_MAX_MODULES && (set = find_module(piece)) != 0) {
            cpz_module *module = &cut->modules[cut->module_count++];
            module->parent = parent;
            cut_out(module, piece, set);
        }
    }
}

cpz_kernel *cpz_kernel_create(const cpz_small_order *order, cpz_budget *budget)
{
    cpz_kernel *made = cpz_allocate(budget, 1, sizeof *made);
    if (!made)
        return NULL;
    made->space.budget = budget;
    made->order = *order;
    for (int n = 0; n <= order->length; n++) {
        uint64_t *row = made->space.binomials[n];
        row[0] = 1;
        for (int k = 1; k <= n; k++)
            row[k] = made->space.binomials[n - 1][k - 1] + made->space.binomials[n - 1][k];
    }
    cut_into_modules(&made->forward, &made->space, order);
    return made;
}

cpz_kernel *cpz_kernel_of_poset(const cpz_poset *poset, cpz_budget *budget)
{
    cpz_small_order order = {.length = (int)poset->size, .present = cpz_bit((int)poset->size) - 1};
    memcpy(order.before, poset->before, poset->size * sizeof *order.before);
    memcpy(order.after, poset->after, poset->size * sizeof *order.after);
    return cpz_kernel_create(&order, budget);
}

static void forget_cut(cpz_cut *cut, cpz_budget *budget)
{
    for (int i = 0; cut && i < cut->module_count; i++)
        cpz_set_map_clear(&cut->modules[i].piece.tallies, budget);
}

void cpz_kernel_forget(cpz_kernel *kernel)
{
    cpz_budget *budget = kernel->space.budget;
    forget_cut(&kernel->forward, budget);
    forget_cut(kernel->backward, budget);
    cpz_release(budget, kernel->backward, 1, sizeof *kernel->backward);
    kernel->backward = kernel->easier = NULL;
    cpz_arena_clear(&kernel->space.arena, budget);
    memset(kernel->space.sums, 0, sizeof kernel->space.sums);
}

void cpz_kernel_destroy(cpz_kernel *kernel)
{
    if (!kernel)
        return;
    cpz_kernel_forget(kernel);
    cpz_release(kernel->space.budget, kernel, 1, sizeof *kernel);
}

/* The last `count` links of a module's chain. */
static uint64_t end_of_chain(const cpz_module *module, int count)
{
    uint64_t links = 0;
    for (; count > 0; count--)
        links |= cpz_bit(module->chain[module->piece.order.length - count]);
    return links;
}

static cpz_status count_cut(cpz_cut *cut, cpz_number *count, uint64_t set, uint64_t steps)
{
    cpz_tally_space *space = cut->modules[0].piece.space;
    space->pause_at = cpz_budget_after(space->budget, steps);
    uint64_t sets[CPZ_MAX_MODULES] = {set};
    for (int i = 1; i < cut->module_count; i++) {
        const cpz_module *module = &cut->modules[i];
        sets[i] = sets[module->parent] & module->piece.order.present;
        sets[module->parent] ^= sets[i] ^ end_of_chain(module, cpz_bit_count(sets[i]));
    }
    cpz_number product = {{1}};
    for (int i = 0; i < cut->module_count; i++) {
        cpz_number factor;
        cpz_status status = cpz_piece_count(&cut->modules[i].piece, &factor, sets[i]);
        if (status != CPZ_OK)
            return status;
        cpz_number earlier = product;
        product = (cpz_number){{0}};
        cpz_number_add_product(&product, &earlier, &factor);
    }
    *count = product;
    return CPZ_OK;
}

cpz_status cpz_kernel_count_set(cpz_kernel *kernel, cpz_number *count, uint64_t set, uint64_t steps)
{
    return count_cut(&kernel->forward, count, set, steps);
}

static double effort_of(const cpz_cut *cut, uint64_t probes)
{
    double effort = 0;
    for (int i = 0; i < cut->module_count; i++)
        effort += cpz_piece_effort(&cut->modules[i].piece, probes);
    return effort;
}

/* The start is preferred, since what is worked out from there also serves draws and places. With no
 * room for the other end it is the only choice. */
static cpz_status choose_end(cpz_kernel *kernel, cpz_cut **cut, uint64_t probes)
{
    if (!kernel->backward) {
        kernel->backward = cpz_allocate(kernel->space.budget, 1, sizeof *kernel->backward);
        if (!kernel->backward)
            return kernel->space.budget->failure == CPZ_MEMORY_LIMIT
                       ? CPZ_OK
                       : kernel->space.budget->failure;
        cpz_small_order reversed;
        cpz_small_order_init(&reversed, kernel->order.present, kernel->order.before);
        cut_into_modules(kernel->backward, &kernel->space, &reversed);
    }
    bool is_easier =
        effort_of(kernel->backward, probes) * WORTH_TURNING < effort_of(&kernel->forward, probes);
    *cut = is_easier ? kernel->backward : &kernel->forward;
    return CPZ_OK;
}

/* The longer the count takes, the more a better guess is worth, so it pauses a few times. */
cpz_status cpz_kernel_count_all(cpz_kernel *kernel, cpz_number *count, uint64_t steps)
{
    cpz_cut *cut = kernel->easier ? kernel->easier : &kernel->forward;
    cpz_status status = CPZ_OK;
    for (uint64_t pause = FIRST_PAUSE; status == CPZ_OK; pause *= PAUSE_GROWTH) {
        bool is_last = pause > LAST_PAUSE || pause >= steps;
        status = count_cut(cut, count, kernel->order.present, is_last ? steps : pause);
        kernel->easier = cut;
        if (status != CPZ_END || is_last)
            break;
        status = choose_end(kernel, &cut, pause / STEPS_PER_PROBE);
    }
    return status;
}

double cpz_kernel_effort(const cpz_kernel *kernel)
{
    return effort_of(&kernel->forward, EFFORT_PROBES);
}
