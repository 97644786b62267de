/* Finds the shortest common supersequences by iterative deepening, with memoisation.
 *
 * After a prefix, each sample still owes an ending. With `aba` and `bab`, the prefix `a` leaves
 * `ba` and `bab` owed; `bab` holds `ba`, so only `bab` is kept. A state is the set of endings owed
 * and the characters left to place. The states that can finish become the vertices of an automaton,
 * which paths.c walks. A state is given up at once if a lower bound says that it cannot finish. */
#include "password/repeats.h"

#include "core/unicode.h"
#include "password/counter.h"
#include "password/samples.h"

#include <string.h>

enum {
    DEFAULT_STEPS = 500000000, /* a step is about one look at an ending */
    STEPS_PER_TRY = 16,
    TIMES_COUNTED = 4,
    WORD_BITS = 64
};

/* One of the samples' endings, by index. */
typedef struct debt {
    int first;
    int length;
    size_t rest;
    uint64_t has[TIMES_COUNTED]; /* the characters that it has more than 0, 1... times */
    uint64_t *holders;           /* the longer endings that hold it; NULL until they are needed */
} debt;

typedef struct state {
    struct state *same_hash;
    cpz_vertex *vertex; /* NULL if it cannot finish */
    int left;
    uint64_t owed[];
} state;

struct cpz_repeats {
    cpz_budget budget;
    cpz_arena arena;
    cpz_set_map states;
    cpz_cased_order order;
    cpz_paths paths;
    bool is_solved;
    int length; /* that is being tried */
    int last_length;
    bool wants_shortest;

    size_t debt_count;
    debt *debts;
    int longest;
    size_t words;       /* of a set of endings */
    uint64_t *samples;  /* such a set */
    uint64_t *starting; /* one for each character: the endings that start with it */
    uint64_t *owed;     /* one for each number of characters left, on the way down */
};

static void put(uint64_t *set, size_t ending)
{
    set[ending / WORD_BITS] |= cpz_bit((int)(ending % WORD_BITS));
}

static void copy_endings(cpz_repeats *search, const cpz_password_samples *samples)
{
    for (size_t i = 1; i < search->debt_count; i++) {
        const cpz_ending *ending = &samples->endings.items[i];
        char bytes[CPZ_UTF8_MAX];
        int first = cpz_names_find(&samples->names,
                                   (cpz_span){bytes, cpz_utf8_encode(bytes, ending->character)});
        if (first < 0) /* left by a refused line, and never owed */
            continue;
        const debt *rest = &search->debts[ending->rest];
        debt *made = &search->debts[i];
        *made = (debt){.first = first, .length = rest->length + 1, .rest = ending->rest};
        for (int times = 0; times < TIMES_COUNTED; times++)
            made->has[times] =
                rest->has[times] | (cpz_bit(first) & (times ? rest->has[times - 1] : UINT64_MAX));
        search->longest = made->length > search->longest ? made->length : search->longest;
        put(search->starting + (size_t)first * search->words, i);
        if (ending->is_sample)
            put(search->samples, i);
    }
}

cpz_status cpz_repeats_create(cpz_repeats **search, const cpz_password_samples *samples,
                              const cpz_options *options)
{
    cpz_budget budget;
    cpz_status status =
        cpz_budget_init(&budget, options, CPZ_PASSWORD_DEFAULT_MEMORY, DEFAULT_STEPS);
    if (status != CPZ_OK)
        return status;
    cpz_repeats *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->budget = budget;
    cpz_samples_order(samples, &made->order);
    made->wants_shortest = samples->length == 0;
    made->length = (int)samples->length;
    made->last_length = made->wants_shortest ? CPZ_CHARACTERS : made->length;
    made->debt_count = samples->endings.count + 1;
    made->words = made->debt_count / WORD_BITS + 1;
    made->debts =
        cpz_arena_take(&made->arena, &made->budget, made->debt_count * sizeof *made->debts);
    if (made->debts)
        made->samples = cpz_arena_take(&made->arena, &made->budget,
                                       (2 * CPZ_CHARACTERS + 2) * made->words * sizeof(uint64_t));
    if (!made->debts || !made->samples) {
        status = made->budget.failure;
        cpz_repeats_destroy(made);
        return status;
    }
    made->starting = made->samples + made->words;
    made->owed = made->starting + CPZ_CHARACTERS * made->words;
    copy_endings(made, samples);
    *search = made;
    return CPZ_OK;
}

void cpz_repeats_destroy(cpz_repeats *search)
{
    if (!search)
        return;
    cpz_set_map_clear(&search->states, &search->budget);
    cpz_arena_clear(&search->arena, &search->budget);
    cpz_release(&search->budget, search, 1, sizeof *search);
}

static bool holds(const debt *debts, size_t longer, size_t shorter)
{
    if (debts[longer].length <= debts[shorter].length ||
        debts[shorter].has[0] & ~debts[longer].has[0])
        return false;
    for (; longer && shorter; longer = debts[longer].rest)
        if (debts[longer].first == debts[shorter].first)
            shorter = debts[shorter].rest;
    return !shorter;
}

/* Adds an ending to `owed`, unless one of `others` holds it. */
static cpz_status owe(cpz_repeats *search, uint64_t *owed, size_t ending, const uint64_t *others)
{
    debt *added = &search->debts[ending];
    uint64_t held = 0;
    if (added->length < search->longest && !added->holders) {
        cpz_status status = cpz_budget_spend(&search->budget, search->debt_count);
        if (status != CPZ_OK)
            return status;
        added->holders =
            cpz_arena_take(&search->arena, &search->budget, search->words * sizeof *owed);
        if (!added->holders)
            return search->budget.failure;
        for (size_t other = 1; other < search->debt_count; other++)
            if (holds(search->debts, other, ending))
                put(added->holders, other);
    }
    for (size_t word = 0; added->holders && word < search->words && !held; word++)
        held = added->holders[word] & others[word];
    if (!held)
        put(owed, ending);
    return CPZ_OK;
}

/* What is owed after one more character. */
static cpz_status pay(cpz_repeats *search, uint64_t *after, const uint64_t *before, int character)
{
    const uint64_t *starting = search->starting + (size_t)character * search->words;
    for (size_t word = 0; word < search->words; word++)
        after[word] = before[word] & ~starting[word];
    cpz_status status = CPZ_OK;
    for (size_t word = 0; word < search->words; word++) {
        for (uint64_t paid = before[word] & starting[word]; paid && status == CPZ_OK;) {
            size_t rest = search->debts[word * WORD_BITS + (size_t)cpz_take_lowest_bit(&paid)].rest;
            if (rest)
                status = owe(search, after, rest, after);
        }
    }
    return status;
}

/* Some cycles that share no character, among those of `set`. Each needs one more character. */
static int count_cycles(const uint64_t later[CPZ_CHARACTERS], uint64_t set)
{
    int cycles = 0;
    for (uint64_t starts = set; starts; starts &= set) {
        int one = cpz_take_lowest_bit(&starts);
        for (uint64_t others = later[one] & starts; others;) {
            int other = cpz_take_lowest_bit(&others);
            if (later[other] & cpz_bit(one)) {
                set ^= cpz_bit(one) | cpz_bit(other);
                cycles++;
                break;
            }
        }
    }
    /* Whatever cannot be peeled from the end has a longer cycle. */
    for (uint64_t before = 0; set != before;) {
        before = set;
        for (uint64_t rest = set; rest;) {
            int one = cpz_take_lowest_bit(&rest);
            set ^= later[one] & set ? 0 : cpz_bit(one);
        }
    }
    return cycles + (set != 0);
}

/* Each character is needed as often as any one ending has it, and cycles need more. */
static bool may_finish(const cpz_repeats *search, const uint64_t *owed, int left, uint64_t *steps)
{
    uint64_t has[TIMES_COUNTED] = {0};
    for (size_t word = 0; word < search->words; word++) {
        for (uint64_t endings = owed[word]; endings; ++*steps) {
            const debt *ending =
                &search->debts[word * WORD_BITS + (size_t)cpz_take_lowest_bit(&endings)];
            if (ending->length > left)
                return false;
            for (int times = 0; times < TIMES_COUNTED; times++)
                has[times] |= ending->has[times];
        }
    }
    for (int times = 0; times < TIMES_COUNTED && has[times]; times++)
        left -= cpz_bit_count(has[times]);
    uint64_t once = has[0] & ~has[1];
    if (left < 0 || left >= cpz_bit_count(once) / 2)
        return left >= 0;

    uint64_t later[CPZ_CHARACTERS] = {0};
    for (size_t word = 0; word < search->words; word++) {
        for (uint64_t endings = owed[word]; endings;) {
            const debt *ending =
                &search->debts[word * WORD_BITS + (size_t)cpz_take_lowest_bit(&endings)];
            for (; ending->rest; ending = &search->debts[ending->rest], ++*steps)
                later[ending->first] |= search->debts[ending->rest].has[0];
        }
    }
    return left >= count_cycles(later, once);
}

static cpz_status visit(cpz_repeats *search, cpz_vertex **vertex, int left);

/* Tries each character next. It leaves `*vertex` alone if none leads to the end. */
static cpz_status branch(cpz_repeats *search, cpz_vertex **vertex, int left)
{
    uint64_t *owed = search->owed + (size_t)left * search->words;
    cpz_vertex *targets[CPZ_CHARACTERS];
    size_t count = 0;
    uint64_t characters = 0;
    cpz_number paths = {{left == 0}};
    for (uint64_t untried = left > 0 ? search->order.plain.present : 0; untried;) {
        int character = cpz_take_lowest_bit(&untried);
        cpz_vertex *target = NULL;
        cpz_status status = pay(search, owed - search->words, owed, character);
        if (status == CPZ_OK)
            status = visit(search, &target, left - 1);
        if (status != CPZ_OK)
            return status;
        if (!target)
            continue;
        if (cpz_number_add_scaled(&paths, &target->paths, 1))
            return CPZ_INPUT_LIMIT;
        targets[count++] = target;
        characters |= cpz_bit(character);
    }
    if (left > 0 && count == 0)
        return CPZ_OK;
    *vertex = cpz_arena_take(&search->arena, &search->budget,
                             sizeof **vertex + count * sizeof(cpz_vertex *));
    if (!*vertex)
        return search->budget.failure;
    (*vertex)->paths = paths;
    (*vertex)->characters = characters;
    for (size_t i = 0; i < count; i++)
        (*vertex)->targets[i] = targets[i];
    return CPZ_OK;
}

/* Works out the state that `search->owed` has for `left` characters. */
static cpz_status visit(cpz_repeats *search, cpz_vertex **vertex, int left)
{
    const uint64_t *owed = search->owed + (size_t)left * search->words;
    size_t size = search->words * sizeof *owed;
    uint64_t hash = (uint64_t)left;
    for (size_t word = 0; word < search->words; word++)
        hash = cpz_mix_bits(hash) + owed[word];
    hash |= cpz_bit(WORD_BITS - 1);
    uint64_t steps = STEPS_PER_TRY + search->words;
    state *known = cpz_set_map_find(&search->states, hash);
    while (known && (known->left != left || memcmp(known->owed, owed, size) != 0))
        known = known->same_hash;
    *vertex = known ? known->vertex : NULL;
    bool is_open = !known && may_finish(search, owed, left, &steps);
    cpz_status status = cpz_budget_spend(&search->budget, steps);
    if (status == CPZ_OK && is_open)
        status = branch(search, vertex, left);
    if (status != CPZ_OK || !is_open)
        return status;

    state *made = cpz_arena_take(&search->arena, &search->budget, sizeof *made + size);
    cpz_set_entry *entry = made ? cpz_set_map_enter(&search->states, &search->budget, hash) : NULL;
    if (!entry)
        return search->budget.failure;
    *made = (state){entry->value, *vertex, left};
    entry->value = made;
    memcpy(made->owed, owed, size);
    return CPZ_OK;
}

static cpz_status try_length(cpz_repeats *search, cpz_vertex **root)
{
    uint64_t *owed = search->owed + (size_t)search->length * search->words;
    memset(owed, 0, search->words * sizeof *owed);
    cpz_status status = CPZ_OK;
    for (size_t word = 0; word < search->words; word++)
        for (uint64_t samples = search->samples[word]; samples && status == CPZ_OK;)
            status = owe(search, owed, word * WORD_BITS + (size_t)cpz_take_lowest_bit(&samples),
                         search->samples);
    return status == CPZ_OK ? visit(search, root, search->length) : status;
}

cpz_status cpz_repeats_solve(cpz_repeats *search, cpz_paths **paths)
{
    *paths = &search->paths;
    if (!search->order.plain.present)
        return CPZ_NO_ANSWER;
    cpz_budget_restart(&search->budget);
    for (; !search->is_solved; search->length++) {
        if (search->length > search->last_length)
            return search->wants_shortest ? CPZ_INPUT_LIMIT : CPZ_NO_ANSWER;
        cpz_vertex *root = NULL;
        cpz_status status = try_length(search, &root);
        if (status != CPZ_OK)
            return status;
        search->is_solved = root != NULL;
        if (root)
            cpz_paths_init(&search->paths, &search->order, root, search->length);
    }
    return CPZ_OK;
}
