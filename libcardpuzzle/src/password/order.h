/* The partial order that the samples imply. A character is an index, and a set of them a word. */
#ifndef CPZ_PASSWORD_ORDER_H
#define CPZ_PASSWORD_ORDER_H

#include "core/bits.h"

#include <cardpuzzle/password.h>

/* How the engines write each index. Other syntaxes have these as stand-ins: see names.h. */
#define CPZ_ALPHABET "0123456789AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuVvWwXxYyZz"

enum {
    CPZ_CHARACTERS = CPZ_PASSWORD_MAX_LENGTH,
    CPZ_DIGITS = 10,
    CPZ_LETTERS = 26
};

typedef struct cpz_small_order {
    int length;
    bool has_passwords; /* false for a cycle, and for no samples */
    uint64_t present;
    uint64_t uppers; /* twins are a letter's two cases: each of these, and the next index */
    uint64_t loose;  /* both twins of each letter whose twins can come either way round */
    uint64_t before[CPZ_CHARACTERS];
    uint64_t after[CPZ_CHARACTERS];
} cpz_small_order;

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
static inline uint64_t cpz_symbol_of(const cpz_small_order *order, int index)
{
    return cpz_bit(index) | cpz_twins_of(order->uppers, cpz_bit(index));
}

static inline uint64_t cpz_symbol_of_text(const cpz_small_order *order, char character)
{
    int index = cpz_character_index((unsigned char)character);
    return index < 0 ? 0 : cpz_symbol_of(order, index);
}

/* Removes and returns the first symbol, in dictionary order, of a set that is not empty. */
static inline uint64_t cpz_take_symbol(const cpz_small_order *order, uint64_t *set)
{
    uint64_t symbol = cpz_symbol_of(order, cpz_lowest_bit(*set));
    *set &= ~symbol;
    return symbol;
}

/* Those of `candidates` that no member of `remaining` must come before. */
static inline uint64_t cpz_small_order_ready(const cpz_small_order *order, uint64_t candidates,
                                             uint64_t remaining)
{
    uint64_t ready = 0;
    while (candidates) {
        int index = cpz_take_lowest_bit(&candidates);
        ready |= (uint64_t) !(order->before[index] & remaining) << index;
    }
    return ready;
}

/* `later[i]` has characters that must come after i; the order adds all that follows from that. */
void cpz_small_order_init(cpz_small_order *order, uint64_t present, uint64_t uppers,
                          const uint64_t later[CPZ_CHARACTERS]);

/* The order in which every password is read backwards. It has no twins. */
void cpz_small_order_reverse(cpz_small_order *reversed, const cpz_small_order *order);

bool cpz_small_order_admits(const cpz_small_order *order, const char *password);

#endif
