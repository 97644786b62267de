/* Places in the list. A password comes after all those of earlier words, and after the earlier
 * spellings of its own.
 *
 * Each symbol that is passed over costs a count, so they are passed from the nearer end. */
#include "password/frontier.h"
#include "password/spelling.h"

/* The start of the word that is being looked for. */
typedef struct search {
    const cpz_cased_order *order;
    cpz_frontier frontier;
    cpz_prefix prefix;
    int length;
    uint64_t symbols[CPZ_CHARACTERS];
} search;

static cpz_status begin(search *state, cpz_password_counter *counter)
{
    *state = (search){.order = &counter->order};
    cpz_prefix_init(&state->prefix);
    cpz_budget_restart(&counter->budget);
    return cpz_frontier_init(&state->frontier, counter);
}

static cpz_status append(search *state, uint64_t symbol)
{
    state->symbols[state->length++] = symbol;
    cpz_prefix_extend(&state->prefix, state->order, symbol);
    return cpz_frontier_extend(&state->frontier, symbol);
}

/* Lists in order the symbols that may come next, and returns how many they are. */
static int next_symbols(const search *state, uint64_t symbols[CPZ_CHARACTERS])
{
    int count = 0;
    for (uint64_t rest = cpz_prefix_candidates(&state->prefix, state->order); rest;)
        symbols[count++] = cpz_take_symbol(state->order, &rest);
    return count;
}

static cpz_status count_with_any(search *state, cpz_number *total, const uint64_t *symbols,
                                 int count)
{
    *total = (cpz_number){{0}};
    cpz_status status = CPZ_OK;
    for (int i = 0; i < count && status == CPZ_OK; i++) {
        cpz_number under;
        status = cpz_frontier_count_with(&state->frontier, &under, symbols[i], NULL);
        *total = cpz_number_add(*total, under);
    }
    return status;
}

/* The passwords under the prefix that go on with a symbol before `wanted`. */
static cpz_status count_earlier(search *state, cpz_number *earlier, uint64_t wanted)
{
    uint64_t symbols[CPZ_CHARACTERS];
    int count = next_symbols(state, symbols);
    int before = 0;
    while (before < count && symbols[before] != wanted)
        before++;
    if (before <= count - before + 1)
        return count_with_any(state, earlier, symbols, before);

    cpz_number others;
    cpz_status status = count_with_any(state, &others, symbols + before, count - before);
    if (status == CPZ_OK)
        status = cpz_frontier_count(&state->frontier, earlier, NULL);
    *earlier = cpz_number_subtract(*earlier, others);
    return status;
}

static cpz_status rank_with_repeats(cpz_repeats *repeats, cpz_number *place, const char *stand_ins)
{
    cpz_paths *paths = NULL;
    cpz_status status = cpz_repeats_solve(repeats, &paths);
    return status != CPZ_OK || cpz_paths_rank(paths, place, stand_ins) ? status : CPZ_NO_ANSWER;
}

static cpz_status find_place(cpz_password_counter *counter, cpz_number *place, const char *password,
                             size_t length)
{
    char stand_ins[CPZ_PASSWORD_TEXT_SIZE];
    if (!cpz_names_read(&counter->names, stand_ins, (cpz_span){password, length}))
        return CPZ_NO_ANSWER;
    if (counter->repeats)
        return rank_with_repeats(counter->repeats, place, stand_ins);
    if (!cpz_cased_order_admits(&counter->order, stand_ins))
        return CPZ_NO_ANSWER;
    search state;
    cpz_number passed = {{0}};
    cpz_status status = begin(&state, counter);
    for (size_t i = 0; stand_ins[i] && status == CPZ_OK; i++) {
        uint64_t symbol = cpz_symbol_of_text(state.order, stand_ins[i]);
        cpz_number earlier = {{0}};
        status = count_earlier(&state, &earlier, symbol);
        passed = cpz_number_add(passed, earlier);
        if (status == CPZ_OK)
            status = append(&state, symbol);
    }
    cpz_frontier_clear(&state.frontier);
    if (status != CPZ_OK)
        return status;

    cpz_spelling spelling;
    cpz_spelling_start(&spelling, &counter->order, &state.prefix, state.symbols);
    cpz_spelling_seek(&spelling, stand_ins);
    *place = cpz_number_add(passed, (cpz_number){{cpz_spelling_rank(&spelling)}});
    return CPZ_OK;
}

cpz_status cpz_password_counter_rank(cpz_password_counter *counter, cpz_password_number *place,
                                     const char *password, size_t length)
{
    cpz_number found = {{0}};
    cpz_status status = find_place(counter, &found, password, length);
    if (status == CPZ_OK)
        *place = cpz_public_number(found);
    return status;
}

/* The same place among `count`, counted from the other end. */
static cpz_number mirrored(cpz_number place, cpz_number count)
{
    return cpz_number_subtract(count, cpz_number_add(place, (cpz_number){{1}}));
}

/* Appends the symbol under which `*rank` falls, and makes that a rank under the longer prefix. */
static cpz_status descend(search *state, cpz_number *rank)
{
    cpz_number twice = cpz_number_add(*rank, *rank);
    cpz_number whole;
    cpz_status status = cpz_frontier_count(&state->frontier, &whole, &twice);
    if (status != CPZ_OK)
        return status;
    if (cpz_number_compare(*rank, whole) >= 0)
        return CPZ_END;
    bool from_last = cpz_number_compare(whole, twice) <= 0;
    if (from_last)
        *rank = mirrored(*rank, whole);

    uint64_t symbols[CPZ_CHARACTERS];
    int count = next_symbols(state, symbols);
    for (int i = 0; i < count; i++) {
        uint64_t symbol = symbols[from_last ? count - 1 - i : i];
        cpz_number under;
        status = cpz_frontier_count_with(&state->frontier, &under, symbol, from_last ? NULL : rank);
        if (status != CPZ_OK)
            return status;
        if (!cpz_number_deduct(rank, &under)) {
            if (from_last)
                *rank = mirrored(*rank, under);
            return append(state, symbol);
        }
    }
    return CPZ_END;
}

static cpz_status unrank_with_repeats(cpz_password_counter *counter, char *password, size_t size,
                                      cpz_number place)
{
    cpz_paths *paths = NULL;
    cpz_status status = cpz_repeats_solve(counter->repeats, &paths);
    if (status != CPZ_OK)
        return status == CPZ_NO_ANSWER ? CPZ_END : status;
    if (cpz_number_compare(place, paths->layers[0]->paths) >= 0)
        return CPZ_END;
    cpz_paths_unrank(paths, place);
    return cpz_counter_write(counter, password, size, paths->text);
}

cpz_status cpz_password_counter_unrank(cpz_password_counter *counter, char *password, size_t size,
                                       cpz_password_number place)
{
    cpz_number rank = cpz_inner_number(place);
    if (counter->repeats)
        return unrank_with_repeats(counter, password, size, rank);
    int length = counter->order.plain.length;
    if (size < cpz_names_width(&counter->names, counter->order.plain.present))
        return CPZ_BAD_ARGUMENT;
    if (!counter->order.has_passwords)
        return CPZ_END;
    search state;
    cpz_status status = begin(&state, counter);
    while (state.length < length && status == CPZ_OK)
        status = descend(&state, &rank);
    cpz_frontier_clear(&state.frontier);
    if (status != CPZ_OK)
        return status;

    cpz_spelling spelling;
    cpz_spelling_start(&spelling, &counter->order, &state.prefix, state.symbols);
    cpz_spelling_unrank(&spelling, rank.words[0]);
    cpz_names_format(password, size, &counter->names, spelling.line);
    return CPZ_OK;
}
