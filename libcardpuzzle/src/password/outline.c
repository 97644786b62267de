/* What the order settles, as data and as a diagram. */
#include "core/writer.h"
#include "password/samples.h"

#include <string.h>

/* An outline numbers only the characters that are present. */
static uint64_t renumber(const cpz_order *order, uint64_t set)
{
    uint64_t renumbered = 0;
    while (set) {
        uint64_t lower = cpz_bit(cpz_take_lowest_bit(&set)) - 1;
        renumbered |= cpz_bit(cpz_bit_count(order->present & lower));
    }
    return renumbered;
}

cpz_status cpz_password_samples_outline(const cpz_password_samples *samples,
                                        cpz_password_outline *outline)
{
    cpz_order order;
    cpz_samples_order(samples, &order);
    if (!order.has_passwords)
        return CPZ_NO_ANSWER;

    *outline =
        (cpz_password_outline){.length = (size_t)order.length, .case_is_open = order.loose != 0};
    memset(outline->certain, '?', outline->length);
    uint64_t rest = order.present;
    for (int i = 0; rest; i++) {
        int index = cpz_take_lowest_bit(&rest);
        uint64_t after = order.after[index];
        outline->characters[i] = CPZ_ALPHABET[index];
        outline->earliest[i] = (uint8_t)cpz_bit_count(order.before[index]);
        outline->latest[i] = (uint8_t)(order.length - 1 - cpz_bit_count(after));
        outline->later[i] = renumber(&order, after);
        outline->next[i] = renumber(&order, cpz_order_ready(&order, after, after));
        if (outline->earliest[i] == outline->latest[i])
            outline->certain[outline->earliest[i]] = CPZ_ALPHABET[index];
    }
    return CPZ_OK;
}

static void write_node(cpz_writer *writer, const char *lead, char character)
{
    cpz_write_string(writer, lead);
    cpz_write_char(writer, '"');
    cpz_write_char(writer, character);
    cpz_write_char(writer, '"');
}

size_t cpz_password_dot_format(char *buffer, size_t size, const cpz_password_outline *outline)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_write_string(&writer, "digraph password {\n  rankdir=LR;\n  node [shape=circle];\n");
    for (size_t i = 0; i < outline->length; i++) {
        if (outline->earliest[i] == 0 && !outline->next[i]) {
            write_node(&writer, "  ", outline->characters[i]);
            cpz_write_string(&writer, ";\n");
        }
        for (uint64_t next = outline->next[i]; next;) {
            write_node(&writer, "  ", outline->characters[i]);
            write_node(&writer, " -> ", outline->characters[cpz_take_lowest_bit(&next)]);
            cpz_write_string(&writer, ";\n");
        }
    }
    cpz_write_string(&writer, "}\n");
    return cpz_writer_finish(&writer);
}
