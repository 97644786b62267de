#include "order/kernel/tally.h"

#include <string.h>

enum {
    MOST_SINGLES_AT_ONCE = 9 /* 62 to the power of one more fits in a word */
};

static const uint64_t one_way = 1;
static const cpz_tally empty_tally = {&one_way, 1, 0, 0};

/* No term of a set passes the factorial of its size. */
static int width_for(int size)
{
    return 1 + (size > 20) + (size > 34) + (size > 46) + (size > 57);
}

static void find_siblings(cpz_piece *piece)
{
    uint64_t inner = piece->order.present & ~piece->openers & ~piece->closers;
    for (int one = 0; one < CPZ_SMALL_ITEMS; one++) {
        piece->siblings[one] = cpz_bit(one);
        for (uint64_t others = inner & cpz_bit(one) ? inner : 0; others;) {
            int other = cpz_take_lowest_bit(&others);
            if (piece->order.after[other] == piece->order.after[one])
                piece->siblings[one] |= cpz_bit(other);
        }
        if (piece->siblings[one] != cpz_bit(one)) {
            piece->with_siblings |= cpz_bit(one);
            piece->before_siblings |= piece->order.before[one];
        }
    }
}

/* The siblings with nothing left before them, whether in the set or not. */
static uint64_t free_siblings(const cpz_piece *piece, uint64_t set)
{
    uint64_t free = piece->with_siblings;
    for (uint64_t earlier = set & piece->before_siblings; earlier && free;)
        free &= ~piece->order.after[cpz_take_lowest_bit(&earlier)];
    return free;
}

/* The set under which a part is remembered: it has the lowest of each group of free siblings. */
static uint64_t key_of(const cpz_piece *piece, uint64_t part)
{
    uint64_t free = free_siblings(piece, part);
    uint64_t key = part & ~free;
    for (uint64_t members = part & free; members;) {
        uint64_t unused = piece->siblings[cpz_take_lowest_bit(&members)] & free & ~key;
        key |= unused & ~(unused - 1);
    }
    return key;
}

void cpz_piece_set_order(cpz_piece *piece, uint64_t present, const uint64_t later[CPZ_SMALL_ITEMS])
{
    cpz_small_order order;
    cpz_small_order_init(&order, present, later);
    *piece = (cpz_piece){.space = piece->space, .order = order};
    for (uint64_t rest = present; rest;) {
        int index = cpz_take_lowest_bit(&rest);
        if (order.after[index]) {
            piece->openers |= order.before[index] ? 0 : cpz_bit(index);
            continue;
        }
        piece->closers |= cpz_bit(index);
        uint64_t leading = order.before[index] | cpz_bit(index);
        for (uint64_t members = leading; members;)
            piece->linked[cpz_take_lowest_bit(&members)] |= leading;
    }
    for (uint64_t closers = piece->closers; closers;) {
        int closer = cpz_take_lowest_bit(&closers);
        for (uint64_t rest = present; rest;) {
            int first = cpz_take_lowest_bit(&rest);
            /* It goes with its openers. What else is before the closer may have gone earlier,
             * unless it is after `first`. */
            uint64_t gone = cpz_bit(first) | (order.before[first] & piece->openers);
            if (order.before[closer] & gone && !(order.before[closer] & order.after[first]))
                piece->frees[first] |= cpz_bit(closer);
        }
    }
    find_siblings(piece);
}

/* Each item leads to a closer, so a part is whole once no other closer links to it. Sweeps
 * over the few closers have no lookups that wait for each other, as a search of the part would. */
static uint64_t first_part(const cpz_piece *piece, uint64_t set)
{
    uint64_t part = piece->linked[cpz_lowest_bit(set)] & set;
    for (uint64_t swept = 0; part != swept;) {
        swept = part;
        for (uint64_t closers = piece->closers & set & ~part; closers;) {
            uint64_t linked = piece->linked[cpz_take_lowest_bit(&closers)] & set;
            part |= linked & part ? linked : 0;
        }
    }
    return part;
}

static uint64_t singles_of(const cpz_piece *piece, uint64_t set)
{
    return cpz_small_order_ready(&piece->order, piece->closers & set, set);
}

uint64_t cpz_piece_likely_part(const cpz_piece *piece, uint64_t part, int first)
{
    uint64_t rest = cpz_piece_without(piece, part, first);
    return rest ^ cpz_small_order_ready(&piece->order, piece->frees[first] & rest, rest);
}

void cpz_piece_split(const cpz_piece *piece, cpz_split *split, uint64_t set)
{
    split->singles = singles_of(piece, set);
    split->count = 0;
    for (set ^= split->singles; set; set ^= split->parts[split->count++])
        split->parts[split->count] = first_part(piece, set);
}

/* A part's entry points into its first word, by as many bytes as a term has words. */
static inline cpz_tally tally_of(const cpz_piece *piece, const char *entry, uint64_t part)
{
    int width = (int)((uintptr_t)entry % sizeof(uint64_t));
    return (cpz_tally){entry ? (const void *)(entry - width) : NULL, width,
                       cpz_bit_count(part & piece->openers), cpz_bit_count(part)};
}

/* Keeps a tally in as few words as its largest term needs, and gives its entry. */
static const char *remember(cpz_piece *piece, cpz_tally tally, uint64_t part)
{
    int width = 1;
    for (int j = 0; j <= tally.openers; j++)
        for (int i = width; i < tally.width; i++)
            width = tally.words[j * tally.width + i] ? i + 1 : width;
    cpz_budget *budget = piece->space->budget;
    uint64_t *words = cpz_arena_take(&piece->space->arena, budget,
                                     (size_t)((tally.openers + 1) * width) * sizeof *words);
    cpz_set_entry *entry = words ? cpz_set_map_enter(&piece->tallies, budget, part) : NULL;
    if (!entry)
        return NULL;
    for (int j = 0; j <= tally.openers; j++)
        for (int i = 0; i < width; i++)
            words[j * width + i] = tally.words[j * tally.width + i];
    return entry->value = (char *)words + width;
}

cpz_tally cpz_piece_part_tally(const cpz_piece *piece, uint64_t part)
{
    return tally_of(piece, cpz_set_map_find(&piece->tallies, key_of(piece, part)), part);
}

/* `sum += term * factor`, which fits in `width` words. */
static inline void add_words(uint64_t *sum, int width, const uint64_t *term, int term_width,
                             uint64_t factor)
{
    uint64_t carry = 0;
    int i = 0;
    for (; i < width && i < term_width; i++)
        sum[i] = cpz_multiply_words(term[i], factor, sum[i], &carry);
    for (; i < width && carry; i++) {
        sum[i] += carry;
        carry = sum[i] < carry;
    }
}

/* Each single can go into any gap of the order so far. */
static inline void add_terms(uint64_t *sums, int width, cpz_tally rest, int singles, int times)
{
    for (int j = 0; j <= rest.openers; j++) {
        uint64_t ways = (uint64_t)times;
        for (int added = 1; added <= singles; added++)
            ways *= (uint64_t)(rest.size - j + added);
        add_words(sums + j * width, width, rest.words + j * rest.width, rest.width, ways);
    }
}

/* Adds the tally of `rest` and a few singles, so many times. A constant width lets the compiler
 * unroll the sums. */
static void add_tally(uint64_t *sums, int width, cpz_tally rest, int singles, int times)
{
    if (width == 2)
        add_terms(sums, 2, rest, singles, times);
    else if (width == 3)
        add_terms(sums, 3, rest, singles, times);
    else
        add_terms(sums, width, rest, singles, times);
}

/* Makes `*tally` that of a larger set, all zero so far, in scratch words that it was not using. */
static uint64_t *enlarge(cpz_tally_space *space, cpz_tally *tally, int openers, int size)
{
    uint64_t *words = space->scratch[tally->words == space->scratch[0]];
    *tally = (cpz_tally){words, width_for(tally->size + size), tally->openers + openers,
                         tally->size + size};
    return memset(words, 0, (size_t)((tally->openers + 1) * tally->width) * sizeof *words);
}

/* The tally of two unrelated sets together. Only `one` may be in the scratch words. */
static cpz_tally join(cpz_tally_space *space, cpz_tally one, cpz_tally other)
{
    cpz_tally joined = one;
    uint64_t *sums = enlarge(space, &joined, other.openers, other.size);
    cpz_tally large = one.size > other.size ? one : other;
    cpz_tally small = one.size > other.size ? other : one;
    for (int j = 0; j <= small.openers; j++) {
        for (int i = 0; i <= large.openers; i++) {
            uint64_t shuffles = space->binomials[joined.size - i - j][small.size - j];
            uint64_t carry = 0;
            for (int word = 0; word < small.width || carry; word++) {
                uint64_t factor =
                    cpz_multiply_words(word < small.width ? small.words[j * small.width + word] : 0,
                                       shuffles, 0, &carry);
                add_words(sums + (i + j) * joined.width + word, joined.width - word,
                          large.words + i * large.width, large.width, factor);
            }
        }
    }
    return joined;
}

/* The tally of a split, from those of its parts. */
static cpz_tally join_all(cpz_tally_space *space, const cpz_tally *parts, int count, int singles)
{
    cpz_tally tally = count ? parts[0] : empty_tally;
    for (int i = 1; i < count; i++)
        tally = join(space, tally, parts[i]);
    for (; singles > 0; singles -= MOST_SINGLES_AT_ONCE) {
        int some = singles < MOST_SINGLES_AT_ONCE ? singles : MOST_SINGLES_AT_ONCE;
        cpz_tally smaller = tally;
        uint64_t *sums = enlarge(space, &tally, 0, some);
        add_tally(sums, tally.width, smaller, some, 1);
    }
    return tally;
}

cpz_tally cpz_piece_split_tally(cpz_piece *piece, const cpz_split *split)
{
    cpz_tally parts[CPZ_MAX_PARTS];
    for (int i = 0; i < split->count; i++)
        parts[i] = cpz_piece_part_tally(piece, split->parts[i]);
    return join_all(piece->space, parts, split->count, cpz_bit_count(split->singles));
}

static cpz_status tally_set(cpz_piece *piece, cpz_tally *tally, uint64_t set);

/* One way to start a part. */
typedef struct start {
    uint64_t rest;
    uint64_t key;      /* of the rest without its singles */
    const char *known; /* its entry, if it is one part and is worked out: the usual case */
    int times;         /* free siblings all start it alike */
} start;

/* Lookups mostly wait for memory, so all of a part's are started together. */
static int find_starts(const cpz_piece *piece, start starts[CPZ_SMALL_ITEMS], uint64_t part)
{
    int count = 0;
    uint64_t free = free_siblings(piece, part) & part;
    for (uint64_t firsts = cpz_piece_firsts(piece, part); firsts; count++) {
        int first = cpz_take_lowest_bit(&firsts);
        uint64_t others = free & cpz_bit(first) ? free & piece->siblings[first] & firsts : 0;
        firsts ^= others;
        starts[count].times = others ? 1 + cpz_bit_count(others) : 1;
        starts[count].rest = cpz_piece_without(piece, part, first);
        starts[count].key = key_of(piece, cpz_piece_likely_part(piece, part, first));
        CPZ_PREFETCH(cpz_set_map_home(&piece->tallies, starts[count].key));
    }
    for (int i = 0; i < count; i++) {
        starts[i].known = cpz_set_map_find(&piece->tallies, starts[i].key);
        CPZ_PREFETCH(starts[i].known);
    }
    return count;
}

/* An order starts either with an item whose openers are all set aside, or with an opener,
 * which is like having set aside one more and saying which. */
static cpz_status work_out_part(cpz_piece *piece, const char **entry, uint64_t part)
{
    cpz_tally_space *space = piece->space;
    if (space->budget->steps_used > space->pause_at)
        return CPZ_END;
    int openers = cpz_bit_count(part & piece->openers);
    int size = cpz_bit_count(part);
    int width = width_for(size);
    size_t term_size = (size_t)width * sizeof(uint64_t);
    if (!space->sums[size])
        space->sums[size] = cpz_arena_take(&space->arena, space->budget, (size_t)size * term_size);
    if (!space->sums[size])
        return space->budget->failure;
    uint64_t *sums = memset(space->sums[size], 0, (size_t)(openers + 1) * term_size);

    start starts[CPZ_SMALL_ITEMS];
    for (int i = 0, count = find_starts(piece, starts, part); i < count; i++) {
        cpz_tally rest = tally_of(piece, starts[i].known, starts[i].key);
        int singles = cpz_bit_count(starts[i].rest) - rest.size;
        bool is_usual = rest.words && singles <= MOST_SINGLES_AT_ONCE;
        cpz_status status =
            is_usual ? cpz_budget_spend(space->budget, 1) : tally_set(piece, &rest, starts[i].rest);
        if (status != CPZ_OK)
            return status;
        add_tally(sums + (openers - rest.openers) * width, width, rest, is_usual ? singles : 0,
                  starts[i].times);
    }
    for (int j = openers; j > 0; j--)
        add_words(sums + (j - 1) * width, width, sums + j * width, width, (uint64_t)j);

    *entry = remember(piece, (cpz_tally){sums, width, openers, size}, part);
    return *entry ? CPZ_OK : space->budget->failure;
}

static cpz_status tally_set(cpz_piece *piece, cpz_tally *tally, uint64_t set)
{
    cpz_split split;
    cpz_piece_split(piece, &split, set);
    cpz_tally parts[CPZ_MAX_PARTS];
    cpz_status status = cpz_budget_spend(piece->space->budget, 1);
    for (int i = 0; i < split.count && status == CPZ_OK; i++) {
        uint64_t key = key_of(piece, split.parts[i]);
        const char *entry = cpz_set_map_find(&piece->tallies, key);
        if (!entry)
            status = work_out_part(piece, &entry, key);
        parts[i] = tally_of(piece, entry, key);
    }
    if (status == CPZ_OK)
        *tally = join_all(piece->space, parts, split.count, cpz_bit_count(split.singles));
    return status;
}

cpz_status cpz_piece_count(cpz_piece *piece, cpz_number *count, uint64_t set)
{
    cpz_tally tally;
    cpz_status status = tally_set(piece, &tally, set);
    if (status == CPZ_OK)
        *count = cpz_tally_term(tally, 0);
    return status;
}
