/* Proven bounds on a count.
 *
 * Below: an item's layer is the length of the longest chain after it. Layer after layer, each in
 * any order, is always an order.
 *
 * Above: in a forest, an item's hook is the number of items at or after it, and n items have n!
 * orders over the product of their hooks. Let an item share its hook evenly among the items
 * straight before it, and this is an upper bound for any poset, since a mean is at most a maximum.
 *
 * The N of a < c, b < c and b < d has 5 orders. Its layers give 2! 2! = 4, and its hooks give
 * 4! / (1.5 x 2.5) = 6.4. */
#include "order/bounds.h"

#include <math.h>

typedef struct item_note {
    double hook;
    uint32_t layer;
    uint32_t layer_size; /* of the layer that has this note's number */
} item_note;

double cpz_log_factorial(uint32_t number)
{
    double sum = 0;
    for (; number > 1; number--)
        sum += log(number);
    return sum;
}

/* The poset read backwards has the same count, and may give tighter bounds. */
static void bound_from_end(cpz_bounds *bounds, item_note *notes, const cpz_poset *poset,
                           bool is_mirrored)
{
    const cpz_graph *next = is_mirrored ? &poset->previous : &poset->next;
    const cpz_graph *previous = is_mirrored ? &poset->next : &poset->previous;
    double low = 0;
    double high = cpz_log_factorial(poset->size);
    for (uint32_t item = 0; item < poset->size; item++)
        notes[item] = (item_note){.hook = 1};
    for (uint32_t done = 0; done < poset->size; done++) {
        uint32_t item = poset->sorted[is_mirrored ? done : poset->size - 1 - done];
        item_note *note = &notes[item];
        CPZ_EACH_ARROW (arrow, next, item) {
            uint32_t later = next->targets[arrow];
            note->hook += notes[later].hook / cpz_graph_degree(previous, later);
            if (notes[later].layer >= note->layer)
                note->layer = notes[later].layer + 1;
        }
        low += log(++notes[note->layer].layer_size);
        high -= log(note->hook);
        if (note->layer >= bounds->height)
            bounds->height = note->layer + 1;
    }
    bounds->low = fmax(bounds->low, low);
    bounds->high = fmin(bounds->high, high);
}

cpz_status cpz_bounds_find(cpz_bounds *bounds, const cpz_poset *poset, cpz_budget *budget)
{
    item_note *notes = cpz_allocate(budget, poset->size, sizeof *notes);
    if (!notes)
        return budget->failure;
    *bounds = (cpz_bounds){.high = HUGE_VAL};
    bound_from_end(bounds, notes, poset, false);
    bound_from_end(bounds, notes, poset, true);
    cpz_release(budget, notes, poset->size, sizeof *notes);
    return CPZ_OK;
}
