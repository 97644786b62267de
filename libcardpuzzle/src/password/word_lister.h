/* Lists any order in fixed memory: it walks the words, and spells each in turn. */
#ifndef CPZ_PASSWORD_WORD_LISTER_H
#define CPZ_PASSWORD_WORD_LISTER_H

#include "password/spelling.h"

typedef struct cpz_word_lister {
    const cpz_cased_order *order;
    bool every_spelling;
    bool ended;
    size_t finished;                         /* words, for a caller that weighs the work */
    cpz_spelling spelling;                   /* of the next line */
    uint64_t symbols[CPZ_CHARACTERS];        /* its word */
    uint64_t untried[CPZ_CHARACTERS + 1];    /* at each place, the candidates still to come */
    cpz_prefix prefixes[CPZ_CHARACTERS + 1]; /* by length */
} cpz_word_lister;

/* Goes to a password that fits, or to the first if `password` is empty. */
void cpz_word_lister_seek(cpz_word_lister *lister, const char *password);

/* Returns how many lines it wrote. It may spoil CPZ_LINE_SIZE bytes after the last. */
size_t cpz_word_lister_fill(cpz_word_lister *lister, char *lines, size_t capacity);

#endif
