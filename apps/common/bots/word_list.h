/* How the program and its Python package pass data: as words, each of which ends with a zero. */
#ifndef BOTS_WORD_LIST_H
#define BOTS_WORD_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. Add all its bytes before taking a word. */
typedef struct word_list {
    char *bytes;
    size_t length;
    size_t taken;
    bool is_broken; /* memory ran out, or a word was missing or wrong */
} word_list;

void word_list_add(word_list *list, const char *bytes, size_t length);

/* The next word, which lasts as long as the list. A missing one is empty. */
const char *word_list_take(word_list *list);
/* A wrong number is taken as `least`. */
uint64_t word_list_take_number(word_list *list, uint64_t least, uint64_t most);
/* The words up to an empty one, and then NULL, in one block for the caller to free. NULL if there
 * are none. */
char **word_list_take_command(word_list *list);

#endif
