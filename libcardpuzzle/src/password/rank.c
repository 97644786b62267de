/* Places in the list. A password comes after all those of earlier words, and after the earlier
 * spellings of its own.
 *
 * The passwords under a prefix of a word are counted from its frontier: each set of characters that
 * a spelling of the prefix can leave, with the number of spellings that leave it. */
#include "password/counter.h"
#include "password/spelling.h"

#include <string.h>

/* Keeps the empty set from being a table's free key. */
#define KEY_MARK (UINT64_C(1) << 63)

typedef struct search {
    cpz_password_counter *counter;
    cpz_set_table frontier;
    cpz_set_table longer; /* the frontier after one more symbol */
    cpz_prefix prefix;
    uint64_t symbols[CPZ_CHARACTERS];
} search;

static cpz_status add_spellings(search *state, cpz_set_table *frontier, uint64_t remaining,
                                uint64_t spellings)
{
    cpz_budget *budget = &state->counter->space.budget;
    cpz_set_entry *entry = cpz_set_table_enter(frontier, budget, remaining | KEY_MARK);
    if (!entry)
        return budget->failure;
    entry->weight += spellings;
    return cpz_budget_spend(budget, 1);
}

static cpz_status begin(search *state, cpz_password_counter *counter)
{
    *state = (search){.counter = counter};
    cpz_prefix_init(&state->prefix);
    cpz_budget_restart(&counter->space.budget);
    return add_spellings(state, &state->frontier, counter->order.present, 1);
}

static void end(search *state)
{
    cpz_set_table_clear(&state->frontier, &state->counter->space.budget);
    cpz_set_table_clear(&state->longer, &state->counter->space.budget);
}

/* Fills `longer`, which stays empty if no spelling can go on with the symbol. */
static cpz_status try_symbol(search *state, uint64_t symbol)
{
    const cpz_order *order = &state->counter->order;
    int upper = cpz_lowest_bit(symbol);
    bool twins_are_alike = symbol & order->loose && order->after[upper] == order->after[upper ^ 1];
    cpz_status status = CPZ_OK;
    cpz_set_table_clear(&state->longer, &state->counter->space.budget);
    for (size_t slot = 0; slot < state->frontier.capacity; slot++) {
        uint64_t remaining = state->frontier.entries[slot].key & ~KEY_MARK;
        uint64_t spellings = state->frontier.entries[slot].weight;
        uint64_t ready = cpz_order_ready(order, symbol & remaining, remaining);
        /* Either of two such twins leaves the same future, so one set stands for both. */
        if (twins_are_alike && ready == symbol) {
            ready = cpz_bit(upper);
            spellings *= 2;
        }
        while (ready && status == CPZ_OK)
            status = add_spellings(state, &state->longer,
                                   remaining ^ cpz_bit(cpz_take_lowest_bit(&ready)), spellings);
    }
    return status;
}

/* Makes the symbol that was tried last the word's, at `place`. */
static void keep_symbol(search *state, int place, uint64_t symbol)
{
    cpz_set_table shorter = state->frontier;
    state->frontier = state->longer;
    state->longer = shorter;
    state->symbols[place] = symbol;
    cpz_prefix_extend(&state->prefix, &state->counter->order, symbol);
}

/* Adds the passwords under the symbol that was tried last. It may stop at any total past `enough`,
 * which spares the search for an early place from counting the whole list. */
static cpz_status add_passwords(search *state, cpz_number *total, const cpz_number *enough)
{
    for (size_t slot = 0; slot < state->longer.capacity; slot++) {
        const cpz_set_entry *entry = &state->longer.entries[slot];
        if (!entry->key)
            continue;
        uint64_t remaining = entry->key & ~KEY_MARK;
        if (enough) {
            cpz_number least = cpz_least_count(&state->counter->order, remaining);
            least = cpz_password_number_add(*total, cpz_number_scaled(&least, entry->weight));
            if (cpz_password_number_compare(least, *enough) > 0) {
                *total = least;
                return CPZ_OK;
            }
        }
        cpz_number count;
        cpz_status status = cpz_counter_count_set(state->counter, &count, remaining);
        if (status != CPZ_OK)
            return status;
        cpz_number_add_scaled(total, &count, entry->weight);
    }
    return CPZ_OK;
}

/* Extends the prefix by `wanted`, and adds to `*passed` the passwords under earlier symbols. */
static cpz_status pass_to_symbol(search *state, cpz_number *passed, int place, uint64_t wanted)
{
    for (uint64_t untried = cpz_prefix_candidates(&state->prefix, &state->counter->order);;) {
        uint64_t symbol = cpz_take_symbol(&untried);
        cpz_status status = try_symbol(state, symbol);
        if (status == CPZ_OK && symbol == wanted) {
            keep_symbol(state, place, symbol);
            return CPZ_OK;
        }
        if (status == CPZ_OK)
            status = add_passwords(state, passed, NULL);
        if (status != CPZ_OK)
            return status;
    }
}

cpz_status cpz_password_counter_rank(cpz_password_counter *counter, cpz_password_number *place,
                                     const char *password, size_t length)
{
    if (!cpz_order_admits(&counter->order, password, length))
        return CPZ_NO_ANSWER;
    search state;
    cpz_number passed = {{0}};
    cpz_status status = begin(&state, counter);
    for (int i = 0; i < counter->order.length && status == CPZ_OK; i++)
        status = pass_to_symbol(&state, &passed, i, cpz_symbol_of_text(password[i]));
    end(&state);
    if (status != CPZ_OK)
        return status;

    cpz_spelling spelling;
    cpz_spelling_start(&spelling, &counter->order, &state.prefix, state.symbols);
    cpz_spelling_seek(&spelling, password);
    *place = cpz_password_number_add(passed, (cpz_number){{cpz_spelling_rank(&spelling)}});
    return CPZ_OK;
}

/* Extends the prefix by the symbol under which `*rank` falls, and takes from that the passwords
 * under earlier symbols. */
static cpz_status pass_to_rank(search *state, cpz_number *rank, int place)
{
    for (uint64_t untried = cpz_prefix_candidates(&state->prefix, &state->counter->order);
         untried;) {
        uint64_t symbol = cpz_take_symbol(&untried);
        cpz_number under = {{0}};
        cpz_status status = try_symbol(state, symbol);
        if (status == CPZ_OK)
            status = add_passwords(state, &under, rank);
        if (status != CPZ_OK)
            return status;
        if (!cpz_number_deduct(rank, &under)) {
            keep_symbol(state, place, symbol);
            return CPZ_OK;
        }
    }
    return CPZ_END;
}

cpz_status cpz_password_counter_unrank(cpz_password_counter *counter, char *password, size_t size,
                                       cpz_password_number place)
{
    int length = counter->order.length;
    if (size <= (size_t)length)
        return CPZ_BAD_ARGUMENT;
    if (!counter->order.has_passwords)
        return CPZ_END;
    search state;
    cpz_status status = begin(&state, counter);
    for (int i = 0; i < length && status == CPZ_OK; i++)
        status = pass_to_rank(&state, &place, i);
    end(&state);
    if (status != CPZ_OK)
        return status;

    cpz_spelling spelling;
    cpz_spelling_start(&spelling, &counter->order, &state.prefix, state.symbols);
    cpz_spelling_unrank(&spelling, place.words[0]);
    memcpy(password, spelling.line, (size_t)length);
    password[length] = '\0';
    return CPZ_OK;
}
