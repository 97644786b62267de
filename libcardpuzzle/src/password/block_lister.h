/* Lists at memory speed, as long as words have few spellings: it walks the suffix graph down to a
 * block, and writes each line as its prefix OR its ending. */
#ifndef CPZ_PASSWORD_BLOCK_LISTER_H
#define CPZ_PASSWORD_BLOCK_LISTER_H

#include "password/spelling.h"
#include "password/suffix_graph.h"

/* A spelling of a prefix is its text, then zeros, and the line feed in its place. That takes one
 * row, or several if names make the line longer. */
typedef struct cpz_row {
    char text[CPZ_LINE_SIZE];
} cpz_row;

typedef struct cpz_block_level {
    cpz_suffix_node *node;
    const cpz_suffix_edge *untried;
    cpz_row *rows;
} cpz_block_level;

/* What one lane holds in each of the buffer's first lines, from this fill or an earlier one. */
typedef struct cpz_kept_lane {
    cpz_lane text;
    size_t lines;
} cpz_kept_lane;

typedef struct cpz_block_lister {
    char *buffer;        /* a seek must follow if anything else writes to it */
    cpz_kept_lane *kept; /* one for each lane */
    size_t stride;       /* the rows of one spelling */
    cpz_suffix_graph graph;
    cpz_block_level path[CPZ_CHARACTERS + 1];
    int depth;   /* of the current block, or -1 at the end */
    size_t line; /* the next of that block */
    cpz_row rows[];
} cpz_block_lister;

/* NULL as cpz_allocate gives it. The first four must outlive the lister. */
CPZ_CHECKED cpz_block_lister *cpz_block_lister_create(cpz_budget *budget,
                                                      const cpz_cased_order *order,
                                                      const cpz_names *names, char *buffer,
                                                      bool every_spelling);
void cpz_block_lister_destroy(cpz_block_lister *lister);

/* Goes to a password that fits, given as stand-ins, or to the first if that is empty. This and the
 * next fail as the graph does, and the lister's place is then lost until another seek. */
CPZ_CHECKED bool cpz_block_lister_seek(cpz_block_lister *lister, const char *password);

/* Puts the next lines in the buffer, and may spoil CPZ_LINE_SIZE bytes after `capacity` lines. */
CPZ_CHECKED bool cpz_block_lister_fill(cpz_block_lister *lister, size_t capacity, size_t *count);

#endif
