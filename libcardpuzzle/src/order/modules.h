/* Cuts a knot into modules (see split.h). */
#ifndef CPZ_ORDER_MODULES_H
#define CPZ_ORDER_MODULES_H

#include "order/poset.h"
#include "order/scratch.h"

/* Each module is a run of `items`. */
typedef struct cpz_modules {
    uint32_t *items;
    uint32_t *start_of; /* for each item, where its run starts */
    uint32_t *ends;     /* at the start of each run, where it ends */
    struct cpz_module_task *tasks;
} cpz_modules;

/* Makes room for the items of a poset. False if `scratch` fails. */
CPZ_CHECKED bool cpz_modules_init(cpz_modules *modules, uint32_t size, cpz_scratch *scratch);

/* `items` are a knot, in one of its orders. It gives at least two modules, in time that grows as
 * the square of `count`. */
void cpz_modules_find(cpz_modules *modules, const cpz_poset *poset, const uint32_t *items,
                      uint32_t count);

#endif
