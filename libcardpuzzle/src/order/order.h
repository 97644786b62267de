/* What a cpz_order holds. */
#ifndef CPZ_ORDER_ORDER_H
#define CPZ_ORDER_ORDER_H

#include "core/span.h"
#include "order/name_table.h"
#include "order/poset.h"

#include <cardpuzzle/order.h>

#define CPZ_ORDER_DEFAULT_MEMORY (UINT64_C(2) << 30)

struct cpz_order {
    cpz_budget budget;
    uint32_t size;
    char *text; /* each name and a NUL, so as many bytes as a line has */
    size_t text_size;
    uint32_t *name_starts;
    bool is_named;       /* and so numbered in the order of the names' bytes */
    bool has_characters; /* its items are those of a password */
    char separator;
    cpz_graph pairs; /* as they were given, repeats and all */
    uint32_t tangles;
    uint32_t *tangle_of; /* for each item, or CPZ_NO_ITEM; NULL with no tangles */
    cpz_poset poset;     /* all zero with a tangle, or with too many items to count */
};

/* Item i is called `names[i]`, or its number if `names` is NULL. Unless `numbers` is NULL, the
 * names are sorted, and it renumbers the items of the pairs. */
typedef struct cpz_order_recipe {
    uint32_t size;
    const cpz_span *names;
    const cpz_pair *pairs;
    size_t pair_count;
    const uint32_t *numbers;
} cpz_order_recipe;

CPZ_CHECKED cpz_status cpz_order_make(cpz_order **order, const cpz_order_recipe *recipe,
                                      const cpz_options *options);

static inline cpz_span cpz_order_span(const cpz_order *order, uint32_t item)
{
    uint32_t start = order->name_starts[item];
    return (cpz_span){order->text + start, order->name_starts[item + 1] - start - 1};
}

/* Whether its list is not empty. */
static inline bool cpz_order_has_orders(const cpz_order *order)
{
    return order->size > 0 && order->tangles == 0;
}

/* Says that some names will soon be added, as cpz_name_table_expect does. */
void cpz_order_builder_expect(const cpz_order_builder *builder, const cpz_span *names,
                              size_t count);

#endif
