/* The public calls: keep the text, choose its reader, and read it into a builder. */
#include "order/order.h"
#include "order/read/choice.h"

static cpz_status keep_lines(cpz_kept_text *text, cpz_next_line_fn next_line, void *context,
                             cpz_error *error)
{
    cpz_line line;
    cpz_status status;
    while ((status = next_line(context, &line, error)) == CPZ_OK)
        if ((status = cpz_kept_text_add(text, &line, error)) != CPZ_OK)
            return status;
    return status == CPZ_END ? CPZ_OK : status;
}

static cpz_status build(cpz_order_builder *builder, cpz_kept_text *text, cpz_order_syntax syntax,
                        cpz_error *error)
{
    cpz_reading reading = {.text = text,
                           .builder = builder,
                           .scratch = cpz_allocate(&text->budget, text->longest, 1),
                           .at = cpz_text_start(text)};
    if (!reading.scratch)
        return text->budget.failure;
    cpz_reader_fn reader;
    cpz_status status = cpz_choose_reader(&reader, &reading, syntax);
    if (status == CPZ_OK)
        status = reader(&reading);
    if (status == CPZ_OK)
        status = cpz_reading_flush(&reading);
    if (status != CPZ_OK && error)
        *error = reading.error;
    cpz_release(&text->budget, reading.scratch, text->longest, 1);
    return status;
}

cpz_status cpz_order_read(cpz_order **order, cpz_next_line_fn next_line, void *context,
                          cpz_order_syntax syntax, const cpz_options *options, cpz_error *error)
{
    *order = NULL;
    if ((unsigned)syntax > CPZ_ORDER_MATRIX)
        return CPZ_BAD_ARGUMENT;
    cpz_kept_text text = {.skips_comments = syntax != CPZ_ORDER_TSORT};
    cpz_order_builder *builder = NULL;
    cpz_status status =
        cpz_budget_init(&text.budget, options, CPZ_ORDER_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status == CPZ_OK)
        status = keep_lines(&text, next_line, context, error);
    if (status == CPZ_OK)
        status = cpz_order_builder_create(&builder, options);
    if (status == CPZ_OK)
        status = build(builder, &text, syntax, error);
    cpz_kept_text_clear(&text);
    if (status == CPZ_OK)
        status = cpz_order_create(order, builder);
    cpz_order_builder_destroy(builder);
    return status;
}

static cpz_status scan_line(void *scanner, cpz_line *line, cpz_error *error)
{
    return cpz_scanner_next(scanner, line, error);
}

cpz_status cpz_order_parse(cpz_order **order, const char *text, size_t length,
                           cpz_order_syntax syntax, const cpz_options *options, cpz_error *error)
{
    *order = NULL;
    cpz_scanner *scanner;
    cpz_status status = cpz_scanner_create(&scanner, CPZ_ORDER_MAX_LINE_LENGTH, options);
    if (status != CPZ_OK)
        return status;
    cpz_scanner_feed(scanner, text, length);
    cpz_scanner_finish(scanner);
    status = cpz_order_read(order, scan_line, scanner, syntax, options, error);
    cpz_scanner_destroy(scanner);
    return status;
}

static cpz_span next_name(cpz_span *rest, char separator)
{
    if (separator == ' ')
        return cpz_next_word(rest);
    *rest = cpz_strip(*rest);
    const char *tab = cpz_find_any(*rest, "\t");
    cpz_span name = cpz_span_between(rest->text, tab ? tab : cpz_span_end(*rest));
    *rest = cpz_span_between(cpz_span_end(name), cpz_span_end(*rest));
    return cpz_strip(name);
}

cpz_status cpz_order_parse_items(const cpz_order *order, uint32_t *items, size_t capacity,
                                 const char *text, size_t length, cpz_error *error)
{
    size_t size = cpz_order_size(order);
    if (capacity < size)
        return CPZ_BAD_ARGUMENT;
    char separator = cpz_order_separator(order);
    cpz_span rest = cpz_span_trim((cpz_span){text, length});
    size_t count = 0;
    for (cpz_span name; (name = next_name(&rest, separator)).length > 0; count++) {
        uint32_t item;
        if (!cpz_order_find(order, &item, name.text, name.length))
            return CPZ_REFUSE(
                error, CPZ_NO_ANSWER, .code = CPZ_ERROR_ORDER_UNKNOWN, .text = {name},
                .pattern = separator == ' '
                               ? CPZ_PATTERN("the order has '{text0}', which is in no pair")
                               : CPZ_PATTERN("the order has '{text0}', which is in no pair; some "
                                             "names hold spaces, so put tabs between them"));
        if (count == size)
            return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_ORDER_REPEATS, .text = {name},
                              .pattern = CPZ_PATTERN("the order has more names than there are "
                                                     "items, from '{text0}' on"));
        items[count] = item;
    }
    return cpz_order_check(order, items, count, error);
}
