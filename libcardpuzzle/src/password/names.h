/* What the characters are called. The engines work on stand-ins, one byte of CPZ_ALPHABET for each
 * index, and indices are in the list's order. With the symbols `!` and `ñ`, the stand-ins `10`
 * are written `ñ!`. */
#ifndef CPZ_PASSWORD_NAMES_H
#define CPZ_PASSWORD_NAMES_H

#include "core/span.h"
#include "password/order.h"

typedef struct cpz_names {
    bool are_plain; /* each stand-in is its own name */
    int count;
    uint16_t starts[CPZ_CHARACTERS + 1];
    char *text; /* each name and a NUL, in its owner's memory */
} cpz_names;

/* Symbols are learnt from the text, and start with no names. `text` has room for
 * CPZ_PASSWORD_NAMES_SIZE bytes. */
void cpz_names_init(cpz_names *names, char *text, cpz_password_syntax syntax);

static inline size_t cpz_names_text_size(const cpz_names *names)
{
    return names->starts[names->count];
}

/* A copy that has its text in `text`. */
cpz_names cpz_names_copy(const cpz_names *names, char *text);

static inline cpz_span cpz_name_of(const cpz_names *names, int index)
{
    size_t start = names->starts[index];
    return (cpz_span){names->text + start, names->starts[index + 1] - start - 1};
}

/* Removes and returns the first name of a text; it is empty at the end. */
cpz_span cpz_names_take(cpz_span *rest);

/* The name's index, or -1. */
int cpz_names_find(const cpz_names *names, cpz_span name);

/* Puts a new name in its place, so later ones move up. False if there is no room. */
bool cpz_names_insert(cpz_names *names, cpz_span name);

/* As cpz_cased_order has them. */
uint64_t cpz_names_uppers(const cpz_names *names);

/* The bytes that a set's names take. */
size_t cpz_names_size(const cpz_names *names, uint64_t set);

/* The bytes of a line that has each of the set once, its line feed included. */
size_t cpz_names_width(const cpz_names *names, uint64_t set);

/* Writes the names of some stand-ins, as a `_format` call does. */
size_t cpz_names_format(char *buffer, size_t size, const cpz_names *names, const char *stand_ins);

/* The other way. False if the text has something that is no name, or too many. */
bool cpz_names_read(const cpz_names *names, char stand_ins[CPZ_PASSWORD_TEXT_SIZE], cpz_span text);

#endif
