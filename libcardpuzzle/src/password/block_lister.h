/* Lists at memory speed an order with few loose letters: it walks the suffix graph down to a block,
 * and writes each line as its prefix OR its ending. */
#ifndef CPZ_PASSWORD_BLOCK_LISTER_H
#define CPZ_PASSWORD_BLOCK_LISTER_H

#include "password/spelling.h"
#include "password/suffix_graph.h"

/* One spelling of a prefix: its characters, then zeros, and the line feed in its place. */
typedef struct cpz_row {
    char text[CPZ_LINE_SIZE];
} cpz_row;

typedef struct cpz_block_level {
    cpz_suffix_node *node;
    const cpz_suffix_edge *untried;
    cpz_row *rows;
} cpz_block_level;

typedef struct cpz_block_lister {
    cpz_suffix_graph graph;
    cpz_block_level path[CPZ_CHARACTERS + 1];
    int depth;   /* of the current block, or -1 at the end */
    size_t line; /* the next of that block */
    cpz_row rows[];
} cpz_block_lister;

bool cpz_block_lister_suits(const cpz_order *order);

/* The bytes that a lister of this order needs, zeroed and with the graph's first fields set. */
size_t cpz_block_lister_size(const cpz_order *order);

/* Goes to a password that fits, or to the first if `password` is empty. When either of these fails,
 * the lister's place is lost until the next seek. */
CPZ_CHECKED cpz_status cpz_block_lister_seek(cpz_block_lister *lister, const char *password);

/* It may spoil CPZ_LINE_SIZE bytes after the last line. */
CPZ_CHECKED cpz_status cpz_block_lister_fill(cpz_block_lister *lister, char *lines, size_t capacity,
                                             size_t *count);

#endif
