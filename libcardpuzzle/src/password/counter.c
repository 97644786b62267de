#include "password/counter.h"

#include "password/effort.h"
#include "password/samples.h"

#include <string.h>

#define WORTH_TURNING 1.3

enum {
    FIRST_PAUSE = 1 << 12, /* in steps */
    PAUSE_GROWTH = 8,
    LAST_PAUSE = 1 << 18,
    STEPS_PER_PROBE = 64
};

/* The smallest module that has `set`: it takes in each character that tells two members apart. */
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

/* A module inside one part, or 0. Only one with two unrelated characters is worth cutting out, and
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
    uint64_t later[CPZ_CHARACTERS] = {0};
    cpz_small_order chained = parent->order;
    uint64_t rest = set;
    for (int link = 0; rest; link++) {
        int character = cpz_lowest_bit(cpz_small_order_ready(&parent->order, rest, rest));
        rest ^= cpz_bit(character);
        module->chain[link] = (uint8_t)character;
        later[character] = parent->order.after[character] & set;
        chained.after[character] |= rest;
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

cpz_status cpz_counter_create(cpz_password_counter **counter, const cpz_small_order *order,
                              const cpz_options *options)
{
    *counter = NULL;
    cpz_budget budget;
    cpz_status status =
        cpz_budget_init(&budget, options, CPZ_PASSWORD_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_password_counter *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->space.budget = budget;
    made->order = *order;
    for (int n = 0; n <= order->length; n++) {
        uint64_t *row = made->space.binomials[n];
        row[0] = 1;
        for (int k = 1; k <= n; k++)
            row[k] = made->space.binomials[n - 1][k - 1] + made->space.binomials[n - 1][k];
    }
    if (order->has_passwords)
        cut_into_modules(&made->forward, &made->space, order);
    *counter = made;
    return CPZ_OK;
}

cpz_status cpz_password_counter_create(cpz_password_counter **counter,
                                       const cpz_password_samples *samples,
                                       const cpz_options *options)
{
    cpz_small_order order;
    cpz_samples_order(samples, &order);
    cpz_status status = cpz_counter_create(counter, &order, options);
    if (!*counter)
        return status;
    (*counter)->names = cpz_names_copy(&samples->names, (*counter)->name_text);
    if (samples->allows_repeats)
        status = cpz_repeats_create(&(*counter)->repeats, samples, options);
    if (status != CPZ_OK) {
        cpz_password_counter_destroy(*counter);
        *counter = NULL;
    }
    return status;
}

cpz_status cpz_counter_write(const cpz_password_counter *counter, char *password, size_t size,
                             const char *stand_ins)
{
    if (cpz_names_format(NULL, 0, &counter->names, stand_ins) >= size)
        return CPZ_BAD_ARGUMENT;
    cpz_names_format(password, size, &counter->names, stand_ins);
    return CPZ_OK;
}

static void forget_cut(cpz_cut *cut, cpz_budget *budget)
{
    for (int i = 0; cut && i < cut->module_count; i++)
        cpz_set_map_clear(&cut->modules[i].piece.tallies, budget);
}

void cpz_counter_forget(cpz_password_counter *counter)
{
    cpz_budget *budget = &counter->space.budget;
    forget_cut(&counter->forward, budget);
    forget_cut(counter->backward, budget);
    cpz_release(budget, counter->backward, 1, sizeof *counter->backward);
    counter->backward = counter->easier = NULL;
    cpz_arena_clear(&counter->space.arena, budget);
    memset(counter->space.sums, 0, sizeof counter->space.sums);
}

void cpz_password_counter_destroy(cpz_password_counter *counter)
{
    if (!counter)
        return;
    cpz_repeats_destroy(counter->repeats);
    cpz_counter_forget(counter);
    cpz_release(&counter->space.budget, counter, 1, sizeof *counter);
}

/* The last `count` links of a module's chain. */
static uint64_t end_of_chain(const cpz_module *module, int count)
{
    uint64_t links = 0;
    for (; count > 0; count--)
        links |= cpz_bit(module->chain[module->piece.order.length - count]);
    return links;
}

static cpz_status count_cut(cpz_cut *cut, cpz_number *count, uint64_t set)
{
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

cpz_status cpz_counter_count_set(cpz_password_counter *counter, cpz_number *count, uint64_t set)
{
    return count_cut(&counter->forward, count, set);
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
static cpz_status choose_end(cpz_password_counter *counter, cpz_cut **cut, uint64_t probes)
{
    if (!counter->backward) {
        counter->backward = cpz_allocate(&counter->space.budget, 1, sizeof *counter->backward);
        if (!counter->backward)
            return counter->space.budget.failure == CPZ_MEMORY_LIMIT
                       ? CPZ_OK
                       : counter->space.budget.failure;
        cpz_small_order reversed;
        cpz_small_order_reverse(&reversed, &counter->order);
        cut_into_modules(counter->backward, &counter->space, &reversed);
    }
    bool is_easier =
        effort_of(counter->backward, probes) * WORTH_TURNING < effort_of(&counter->forward, probes);
    *cut = is_easier ? counter->backward : &counter->forward;
    return CPZ_OK;
}

/* The longer the count takes, the more a better guess is worth, so it pauses a few times. */
cpz_status cpz_counter_count_all(cpz_password_counter *counter, cpz_number *count)
{
    cpz_tally_space *space = &counter->space;
    cpz_cut *cut = counter->easier ? counter->easier : &counter->forward;
    cpz_status status = CPZ_OK;
    for (uint64_t steps = FIRST_PAUSE; status == CPZ_OK; steps *= PAUSE_GROWTH) {
        space->pause_at = steps <= LAST_PAUSE ? space->budget.steps_used + steps : 0;
        status = count_cut(cut, count, counter->order.present);
        space->pause_at = 0;
        if (status == CPZ_OK)
            counter->easier = cut;
        if (status != CPZ_END)
            break;
        status = choose_end(counter, &cut, steps / STEPS_PER_PROBE);
    }
    return status;
}

static cpz_status count_with_repeats(cpz_repeats *repeats, cpz_number *count)
{
    cpz_paths *paths = NULL;
    cpz_status status = cpz_repeats_solve(repeats, &paths);
    if (status != CPZ_OK && status != CPZ_NO_ANSWER)
        return status;
    *count = status == CPZ_OK ? paths->layers[0]->paths : (cpz_number){{0}};
    return CPZ_OK;
}

cpz_status cpz_password_counter_count(cpz_password_counter *counter, cpz_password_number *count)
{
    if (counter->repeats)
        return count_with_repeats(counter->repeats, count);
    if (!counter->order.has_passwords) {
        *count = (cpz_number){{0}};
        return CPZ_OK;
    }
    cpz_budget_restart(&counter->space.budget);
    return cpz_counter_count_all(counter, count);
}
