#include "password/tally.h"

#include <string.h>

void cpz_piece_set_order(cpz_piece *piece, uint64_t present, const uint64_t later[CPZ_CHARACTERS])
{
    cpz_order order;
    cpz_order_init(&order, present, 0, later);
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
}

/* Each character leads to a closer, so a part is whole once no other closer links to it. Sweeps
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
    return cpz_order_ready(&piece->order, piece->closers & set, set);
}

uint64_t cpz_piece_likely_part(const cpz_piece *piece, uint64_t part, int first)
{
    uint64_t rest = cpz_piece_without(piece, part, first);
    return rest ^ singles_of(piece, rest);
}

void cpz_piece_split(const cpz_piece *piece, cpz_split *split, uint64_t set)
{
    split->singles = singles_of(piece, set);
    split->count = 0;
    for (set ^= split->singles; set; set ^= split->parts[split->count++])
        split->parts[split->count] = first_part(piece, set);
}

cpz_tally cpz_piece_part_tally(const cpz_piece *piece, uint64_t part)
{
    return (cpz_tally){cpz_set_map_probe(&piece->tallies, part)->value,
                       cpz_bit_count(part & piece->openers), cpz_bit_count(part)};
}

static cpz_tally join(const cpz_piece *piece, cpz_number *terms, cpz_tally one, cpz_tally other)
{
    cpz_tally joined = {terms, one.openers + other.openers, one.size + other.size};
    memset(terms, 0, (size_t)(joined.openers + 1) * sizeof *terms);
    for (int i = 0; i <= one.openers; i++)
        for (int j = 0; j <= other.openers; j++)
            cpz_add_shuffles(piece, &terms[i + j], one, i, other, j);
    return joined;
}

/* Each single can go into any gap of the order so far. */
static cpz_tally add_singles(cpz_number *terms, cpz_tally tally, int singles)
{
    for (int j = 0; j <= tally.openers; j++) {
        cpz_number term = tally.terms[j];
        uint64_t ways = 1;
        for (int added = 1; added <= singles; added++) {
            ways *= (uint64_t)(tally.size - j + added);
            if (added == singles || ways > UINT64_MAX / CPZ_CHARACTERS) {
                term = cpz_number_scaled(&term, ways);
                ways = 1;
            }
        }
        terms[j] = term;
    }
    return (cpz_tally){terms, tally.openers, tally.size + singles};
}

cpz_tally cpz_piece_split_tally(cpz_piece *piece, const cpz_split *split)
{
    static const cpz_number one = {{1}};
    cpz_tally tally = {&one, 0, 0};
    for (int i = 0; i < split->count; i++) {
        cpz_tally part = cpz_piece_part_tally(piece, split->parts[i]);
        tally = i == 0 ? part : join(piece, piece->space->scratch[i % 2], tally, part);
    }
    if (!split->singles)
        return tally;
    return add_singles(piece->space->scratch[0], tally, cpz_bit_count(split->singles));
}

static cpz_status tally_set(cpz_piece *piece, cpz_tally *tally, uint64_t set);

/* An order starts either with a character whose openers are all set aside, or with an opener,
 * which is like having set aside one more and saying which. */
static cpz_status work_out_part(cpz_piece *piece, uint64_t part)
{
    int openers = cpz_bit_count(part & piece->openers);
    cpz_number *terms = cpz_arena_take(&piece->space->arena, &piece->space->budget,
                                       (size_t)(openers + 1) * sizeof *terms);
    if (!terms)
        return piece->space->budget.failure;
    uint64_t firsts = cpz_piece_firsts(piece, part);
    /* Lookups mostly wait for memory, so the likely ones are started together. */
    for (uint64_t soon = firsts; soon;) {
        uint64_t likely = cpz_piece_likely_part(piece, part, cpz_take_lowest_bit(&soon));
        CPZ_PREFETCH(cpz_set_map_home(&piece->tallies, likely));
    }
    while (firsts) {
        cpz_tally rest;
        cpz_status status =
            tally_set(piece, &rest, cpz_piece_without(piece, part, cpz_take_lowest_bit(&firsts)));
        if (status != CPZ_OK)
            return status;
        for (int j = 0; j <= rest.openers; j++)
            cpz_number_add_scaled(&terms[j + openers - rest.openers], &rest.terms[j], 1);
    }
    for (int j = openers; j > 0; j--)
        cpz_number_add_scaled(&terms[j - 1], &terms[j], (uint64_t)j);

    cpz_set_entry *entry = cpz_set_map_enter(&piece->tallies, &piece->space->budget, part);
    if (!entry)
        return piece->space->budget.failure;
    entry->value = terms;
    return CPZ_OK;
}

static cpz_status tally_set(cpz_piece *piece, cpz_tally *tally, uint64_t set)
{
    cpz_split split;
    cpz_piece_split(piece, &split, set);
    cpz_status status = cpz_budget_spend(&piece->space->budget, 1);
    for (int i = 0; i < split.count && status == CPZ_OK; i++)
        if (!cpz_set_map_find(&piece->tallies, split.parts[i]))
            status = work_out_part(piece, split.parts[i]);
    if (status == CPZ_OK)
        *tally = cpz_piece_split_tally(piece, &split);
    return status;
}

cpz_status cpz_piece_count(cpz_piece *piece, cpz_number *count, uint64_t set)
{
    cpz_tally tally;
    cpz_status status = tally_set(piece, &tally, set);
    if (status == CPZ_OK)
        *count = tally.terms[0];
    return status;
}
