/* What the order settles, as data and as a diagram. */
#include "core/writer.h"
#include "password/samples.h"

#include <string.h>

/* An outline numbers only the characters that are present. */
static uint64_t renumber(const cpz_cased_order *order, uint64_t set)
{
    uint64_t renumbered = 0;
    while (set) {
        uint64_t lower = cpz_bit(cpz_take_lowest_bit(&set)) - 1;
        renumbered |= cpz_bit(cpz_bit_count(order->plain.present & lower));
    }
    return renumbered;
}

cpz_status cpz_password_samples_outline(const cpz_password_samples *samples,
                                        cpz_password_outline *outline)
{
    if (samples->allows_repeats)
        return CPZ_BAD_ARGUMENT;
    cpz_cased_order order;
    cpz_samples_order(samples, &order);
    if (!order.has_passwords)
        return CPZ_NO_ANSWER;

    *outline = (cpz_password_outline){.length = (size_t)order.plain.length,
                                      .case_is_open = order.loose != 0};
    memset(outline->certain, '?', outline->length);
    uint64_t rest = order.plain.present;
    for (int i = 0; rest; i++) {
        int index = cpz_take_lowest_bit(&rest);
        uint64_t after = order.plain.after[index];
        outline->characters[i] = CPZ_ALPHABET[index];
        outline->earliest[i] = (uint8_t)cpz_bit_count(order.plain.before[index]);
        outline->latest[i] = (uint8_t)(order.plain.length - 1 - cpz_bit_count(after));
        outline->later[i] = renumber(&order, after);
        outline->next[i] = renumber(&order, cpz_small_order_ready(&order.plain, after, after));
        if (outline->earliest[i] == outline->latest[i])
            outline->certain[outline->earliest[i]] = CPZ_ALPHABET[index];
    }
    return CPZ_OK;
}

/* Without `samples`, a character is its own name. */
static void write_node(cpz_writer *writer, const char *lead, const cpz_password_samples *samples,
                       char character)
{
    char itself[] = {character, '\0'};
    const char *name = samples ? cpz_password_samples_name(samples, character) : itself;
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

static size_t format_diagram(char *buffer, size_t size, const cpz_password_outline *outline,
                             const cpz_password_samples *samples)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_write_string(&writer, "digraph password {\n  rankdir=LR;\n  node [shape=");
    cpz_write_string(&writer, samples && samples->names.naming == CPZ_NAMING_WORDS ? "box];\n"
                                                                                   : "circle];\n");
    for (size_t i = 0; i < outline->length; i++) {
        if (outline->earliest[i] == 0 && !outline->next[i]) {
            write_node(&writer, "  ", samples, outline->characters[i]);
            cpz_write_string(&writer, ";\n");
        }
        for (uint64_t next = outline->next[i]; next;) {
            write_node(&writer, "  ", samples, outline->characters[i]);
            write_node(&writer, " -> ", samples, outline->characters[cpz_take_lowest_bit(&next)]);
            cpz_write_string(&writer, ";\n");
        }
    }
    cpz_write_string(&writer, "}\n");
    return cpz_writer_finish(&writer);
}

size_t cpz_password_dot_format(char *buffer, size_t size, const cpz_password_outline *outline)
{
    return format_diagram(buffer, size, outline, NULL);
}

size_t cpz_password_samples_dot_format(char *buffer, size_t size,
                                       const cpz_password_samples *samples)
{
    cpz_password_outline outline;
    if (cpz_password_samples_outline(samples, &outline) == CPZ_OK)
        return format_diagram(buffer, size, &outline, samples);
    cpz_writer nothing = cpz_writer_on(buffer, size);
    return cpz_writer_finish(&nothing);
}
