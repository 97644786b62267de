/* What the pairs settle, as data and as a diagram. */
#include "core/writer.h"
#include "order/order.h"

#include <string.h>

bool cpz_order_precedes(const cpz_order *order, uint32_t earlier, uint32_t later)
{
    return earlier < order->poset.size && later < order->poset.size &&
           cpz_poset_precedes(&order->poset, earlier, later);
}

size_t cpz_order_next(const cpz_order *order, const uint32_t **next, uint32_t item)
{
    const cpz_graph *covers = &order->poset.next;
    *next = item < covers->size ? covers->targets + covers->starts[item] : NULL;
    return *next ? cpz_graph_degree(covers, item) : 0;
}

void cpz_order_range(const cpz_order *order, size_t *earliest, size_t *latest, uint32_t item)
{
    const cpz_poset *poset = &order->poset;
    *earliest = *latest = 0;
    if (item >= poset->size)
        return;
    *earliest = cpz_set_size(cpz_poset_before(poset, item), poset->words);
    *latest = poset->size - 1 - cpz_set_size(cpz_poset_after(poset, item), poset->words);
}

static void write_node(cpz_writer *writer, const char *lead, const char *name)
{
    cpz_write_string(writer, lead);
    cpz_write_char(writer, '"');
    for (; *name; name++) {
        if (*name == '"' || *name == '\\')
            cpz_write_char(writer, '\\');
        cpz_write_char(writer, *name);
        /* Graphviz would draw `&lt;` as `<`. */
        if (*name == '&' && strchr(name, ';'))
            cpz_write_string(writer, "amp;");
    }
    cpz_write_char(writer, '"');
}

size_t cpz_order_dot_format(char *buffer, size_t size, const cpz_order *order)
{
    const cpz_poset *poset = &order->poset;
    cpz_writer writer = cpz_writer_on(buffer, size);
    if (poset->size == 0)
        return cpz_writer_finish(&writer);
    cpz_write_string(&writer, "digraph password {\n  rankdir=LR;\n  node [shape=");
    cpz_write_string(&writer, order->has_characters ? "circle];\n" : "box];\n");
    for (uint32_t item = 0; item < poset->size; item++) {
        if (!cpz_graph_degree(&poset->next, item) && !cpz_graph_degree(&poset->previous, item)) {
            write_node(&writer, "  ", cpz_order_name(order, item));
            cpz_write_string(&writer, ";\n");
        }
        CPZ_EACH_ARROW (arrow, &poset->next, item) {
            write_node(&writer, "  ", cpz_order_name(order, item));
            write_node(&writer, " -> ", cpz_order_name(order, poset->next.targets[arrow]));
            cpz_write_string(&writer, ";\n");
        }
    }
    cpz_write_string(&writer, "}\n");
    return cpz_writer_finish(&writer);
}
