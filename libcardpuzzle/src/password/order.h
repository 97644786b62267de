/* The partial order that the samples imply, and which of its characters differ only in case. A
 * character is an index, and a set of them a word. */
#ifndef CPZ_PASSWORD_ORDER_H
#define CPZ_PASSWORD_ORDER_H

#include "order/kernel/small_order.h"

#include <cardpuzzle/password.h>

/* How the engines write each index. Other syntaxes have these as stand-ins: see names.h. */
#define CPZ_ALPHABET "0123456789AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuVvWwXxYyZz"

enum {
    CPZ_CHARACTERS = CPZ_SMALL_ITEMS,
    CPZ_DIGITS = 10,
    CPZ_LETTERS = 26
};

typedef struct cpz_cased_order {
    cpz_small_order plain;
    bool has_passwords; /* false for a cycle, and for no samples */
    uint64_t uppers;    /* twins are a letter's two cases: each of these, and the next index */
    uint64_t loose;     /* both twins of each letter whose twins can come either way round */
} cpz_cased_order;

/* -1 for what is not in the alphabet. */
static inline int cpz_character_index(uint32_t character)
{
    if (character >= '0' && character <= '9')
        return (int)(character - '0');
    if (character >= 'A' && character <= 'Z')
        return CPZ_DIGITS + 2 * (int)(character - 'A');
    if (character >= 'a' && character <= 'z')
        return CPZ_DIGITS + 2 * (int)(character - 'a') + 1;
    return -1;
}

static inline uint64_t cpz_twins_of(uint64_t uppers, uint64_t set)
{
    return (set & uppers) << 1 | (set >> 1 & uppers);
}

/* A character's symbol is the set of those that equal it when case is ignored. */
static inline uint64_t cpz_symbol_of(const cpz_cased_order *order, int index)
{
    return cpz_bit(index) | cpz_twins_of(order->uppers, cpz_bit(index));
}

static inline uint64_t cpz_symbol_of_text(const cpz_cased_order *order, char character)
{
    int index = cpz_character_index((unsigned char)character);
    return index < 0 ? 0 : cpz_symbol_of(order, index);
}

/* Removes and returns the first symbol, in dictionary order, of a set that is not empty. */
static inline uint64_t cpz_take_symbol(const cpz_cased_order *order, uint64_t *set)
{
    uint64_t symbol = cpz_symbol_of(order, cpz_lowest_bit(*set));
    *set &= ~symbol;
    return symbol;
}

/* The arguments are as for cpz_small_order_init. */
void cpz_cased_order_init(cpz_cased_order *order, uint64_t present, uint64_t uppers,
                          const uint64_t later[CPZ_CHARACTERS]);

bool cpz_cased_order_admits(const cpz_cased_order *order, const char *password);

#endif
