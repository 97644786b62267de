#include "password/prefix.h"

void cpz_prefix_init(cpz_prefix *prefix)
{
    *prefix = (cpz_prefix){0};
    for (int literal = 0; literal < CPZ_LITERALS; literal++)
        prefix->implies[literal] = cpz_bit(literal);
    prefix->implies[CPZ_LITERAL_FALSE] |= cpz_bit(CPZ_LITERAL_TRUE);
}

static uint64_t opposites(const cpz_cased_order *order, uint64_t literals)
{
    return cpz_twins_of(order->uppers | cpz_bit(CPZ_LITERAL_TRUE), literals);
}

/* From now on each of `causes` implies all of `effects`. */
static void imply(cpz_prefix *prefix, uint64_t literals, uint64_t causes, uint64_t effects)
{
    uint64_t consequences = 0;
    while (effects)
        consequences |= prefix->implies[cpz_take_lowest_bit(&effects)];
    while (literals) {
        uint64_t *implied = &prefix->implies[cpz_take_lowest_bit(&literals)];
        *implied |= *implied & causes ? consequences : 0;
    }
}

/* Where `literal` holds, `character` comes next, so all that precedes it must have come. False if
 * that leaves no solution: a new contradiction has to pass through `literal`. */
static bool require(cpz_prefix *prefix, const cpz_cased_order *order, int literal, int character)
{
    uint64_t needed = order->plain.before[character] & ~prefix->placed;
    if (needed & ~prefix->open)
        needed = cpz_bit(CPZ_LITERAL_FALSE);
    if (!(needed & ~prefix->implies[literal]))
        return true;
    uint64_t literals = order->loose | cpz_bit(CPZ_LITERAL_TRUE) | cpz_bit(CPZ_LITERAL_FALSE);
    int opposite = cpz_lowest_bit(opposites(order, cpz_bit(literal)));
    imply(prefix, literals, cpz_bit(literal), needed);
    imply(prefix, literals, opposites(order, needed), cpz_bit(opposite));
    return !(prefix->implies[literal] & cpz_bit(opposite)) ||
           !(prefix->implies[opposite] & cpz_bit(literal));
}

bool cpz_prefix_extend(cpz_prefix *prefix, const cpz_cased_order *order, uint64_t symbol)
{
    if (!(symbol & order->loose)) {
        uint64_t unplaced = symbol & order->plain.present & ~prefix->placed;
        int character = cpz_lowest_bit(cpz_small_order_ready(&order->plain, unplaced, unplaced));
        prefix->placed |= cpz_bit(character);
        return require(prefix, order, CPZ_LITERAL_TRUE, character);
    }
    int upper = cpz_lowest_bit(symbol);
    int is_second = (prefix->open & symbol) != 0;
    bool possible = require(prefix, order, upper, upper + is_second) &&
                    require(prefix, order, upper + 1, upper + 1 - is_second);
    prefix->open ^= symbol;
    prefix->placed |= is_second ? symbol : 0;
    return possible;
}
