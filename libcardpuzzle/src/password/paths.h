/* Walks, in the list's order, the strings that the paths of a layered automaton spell.
 *
 * The list goes by word, which is a string with case ignored, so the walk holds each vertex that
 * some spelling of the word's prefix comes to. Its notes are in the vertices: it never allocates.
 */
#ifndef CPZ_PASSWORD_PATHS_H
#define CPZ_PASSWORD_PATHS_H

#include "order/kernel/number.h"
#include "password/order.h"

/* Each has at least one path to the end, and all its paths are equally long. */
typedef struct cpz_vertex {
    cpz_number paths;
    uint64_t characters; /* of its edges */

    struct cpz_vertex *beside; /* the next that the prefix comes to */
    uint64_t ways_in;          /* the prefix's spellings that come here; 0 if none does */
    uint64_t ways_out;         /* the spellings of the rest of the word, from here */

    struct cpz_vertex *targets[]; /* one for each of `characters` */
} cpz_vertex;

typedef struct cpz_paths {
    const cpz_cased_order *order; /* for its twins */
    int length;
    cpz_vertex *layers[CPZ_CHARACTERS + 1]; /* by the length of the prefix */
    uint64_t symbols[CPZ_CHARACTERS];
    uint64_t spelling;                 /* its place among those of the word */
    char text[CPZ_PASSWORD_TEXT_SIZE]; /* where the walk stands, as stand-ins */
} cpz_paths;

/* One of the next two must come before cpz_paths_advance. */
void cpz_paths_init(cpz_paths *paths, const cpz_cased_order *order, cpz_vertex *root, int length);

/* Goes to a place, which must be less than the root's paths. */
void cpz_paths_unrank(cpz_paths *paths, cpz_number place);

/* Goes to a string and gives its place. If there is no such path it returns false, and stays. */
bool cpz_paths_rank(cpz_paths *paths, cpz_number *place, const char *stand_ins);

/* False after the last. */
bool cpz_paths_advance(cpz_paths *paths);

#endif
