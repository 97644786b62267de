/* Passwords and orders of named items: the outline, the count, statistics, draws and the list. */
#include "call.h"
#include "json/order.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEPS_OF_DRAWS = 3 * ANSWER_QUICK_STEPS,
    MOST_CHARTED = 64,     /* items whose chance at each position is given */
    MOST_SKIPPED = 5000000 /* a place within so many items of the start needs no counting */
};

void web_orders_clear(web_orders *kept)
{
    cpz_password_counter_destroy(kept->password_counter);
    cpz_order_counter_destroy(kept->order_counter);
    cpz_order_destroy(kept->order);
    cpz_password_samples_destroy(kept->samples);
    free(kept->items);
    free(kept->source.text);
    *kept = (web_orders){0};
}

static web_orders_form form_of(const web_call *call)
{
    web_orders_form form = {.has_pairs = web_is(call, "syntax", "pairs"),
                            .merges = web_is(call, "merge", "true")};
    for (cpz_order_syntax from = CPZ_ORDER_TSORT; cpz_order_syntax_name(from); from++)
        if (web_is(call, "syntax", cpz_order_syntax_name(from)))
            form = (web_orders_form){.has_pairs = true, .merges = form.merges, .from = from};
    bool any_length = web_is(call, "syntax", "any");
    form.syntax = web_is(call, "symbols", "true")
                      ? (any_length ? CPZ_PASSWORD_SYMBOLS_ANY_LENGTH : CPZ_PASSWORD_SYMBOLS)
                      : (any_length ? CPZ_PASSWORD_ANY_LENGTH : CPZ_PASSWORD_TRIPLES);
    return form;
}

static cpz_status read_text(web_call *call, web_orders *kept)
{
    const cpz_options *options = &call->bridge->options;
    if (!kept->form.has_pairs) {
        cpz_status status = cpz_password_samples_parse(&kept->samples, call->text, call->length,
                                                       kept->form.syntax, options, &call->error);
        return status == CPZ_OK ? cpz_password_samples_order(kept->samples, &kept->order, options)
                                : status;
    }
    cpz_status status = cpz_order_parse(&kept->order, call->text, call->length, kept->form.from,
                                        options, &call->error);
    if (status == CPZ_OK && kept->form.merges) {
        cpz_order *tangled = kept->order;
        kept->order = NULL;
        status = cpz_order_merge_cycles(tangled, &kept->order, NULL, &call->error);
        cpz_order_destroy(tangled);
    }
    return status;
}

/* The last text is kept, with what its counters have worked out. */
static cpz_status load(web_call *call, web_orders *kept)
{
    web_orders_form form = form_of(call);
    if (kept->items && form.has_pairs == kept->form.has_pairs && form.merges == kept->form.merges &&
        form.from == kept->form.from && form.syntax == kept->form.syntax &&
        web_source_is(&kept->source, call))
        return CPZ_OK;
    web_orders_clear(kept);
    kept->form = form;
    cpz_status status = read_text(call, kept);
    if (status == CPZ_OK)
        status = web_source_keep(&kept->source, call);
    if (status != CPZ_OK)
        return status;
    kept->items = calloc(cpz_order_size(kept->order) + 1, sizeof *kept->items);
    return kept->items ? CPZ_OK : CPZ_NO_MEMORY;
}

static cpz_status need_order_counter(web_call *call, web_orders *kept)
{
    return kept->order_counter ? CPZ_OK
                               : cpz_order_counter_create(&kept->order_counter, kept->order,
                                                          &call->bridge->options);
}

static cpz_status need_password_counter(web_call *call, web_orders *kept)
{
    return kept->password_counter
               ? CPZ_OK
               : cpz_password_counter_create(&kept->password_counter, kept->samples,
                                             &call->bridge->options);
}

static cpz_status make_hasty_counter(web_call *call, const web_orders *kept,
                                     cpz_order_counter **counter, uint64_t steps)
{
    cpz_options options = call->bridge->options;
    options.max_steps = steps;
    return cpz_order_counter_create(counter, kept->order, &options);
}

static cpz_status add_cycles(web_call *call, const cpz_order *order)
{
    size_t size = cpz_order_size(order);
    size_t tangles = cpz_order_tangles(order);
    cpz_order_step *steps = calloc(tangles > 0 ? size : 1, sizeof *steps);
    cpz_status status = steps ? CPZ_OK : CPZ_NO_MEMORY;
    json_t *cycles = json_array();
    for (size_t i = 0; i < tangles && i < ANSWER_MOST_TANGLES && status == CPZ_OK; i++) {
        size_t length = 0;
        status = cpz_order_cycle(order, steps, size, &length, i);
        json_t *cycle = json_array();
        for (const cpz_order_step *step = steps; status == CPZ_OK && step < steps + length; step++)
            cycle = answer_with(
                cycle, NULL,
                json_pack("{ss ss sI}", "earlier", cpz_order_name(order, step->earlier), "later",
                          cpz_order_name(order, step->later), "line", (json_int_t)step->line));
        cycles = answer_with(cycles, NULL, cycle);
    }
    free(steps);
    web_add(call, json_pack("{sI so}", "tangles", (json_int_t)tangles, "cycles", cycles));
    return status;
}

static json_t *numbers_of(const uint32_t *items, size_t count)
{
    json_t *numbers = json_array();
    for (size_t i = 0; i < count; i++)
        numbers = answer_with(numbers, NULL,
                              items[i] == UINT32_MAX ? json_null() : json_integer(items[i]));
    return numbers;
}

static cpz_status outline(web_call *call, web_orders *kept)
{
    const cpz_order *order = kept->order;
    size_t size = cpz_order_size(order);
    bool has_diagram = cpz_order_tangles(order) == 0 && size <= CPZ_ORDER_MAX_COUNTED;
    json_t *names = json_array();
    json_t *arrows = json_array();
    for (uint32_t item = 0; item < size; item++) {
        const uint32_t *next = NULL;
        size_t count = cpz_order_next(order, &next, item);
        names = answer_with(names, NULL, json_string(cpz_order_name(order, item)));
        arrows = has_diagram ? answer_with(arrows, NULL, numbers_of(next, count)) : arrows;
    }
    if (has_diagram)
        answer_find_certain(kept->items, order);
    char separator[] = {cpz_order_separator(order), '\0'};
    web_add(call,
            json_pack("{sI ss so so so sb}", "size", (json_int_t)size, "separator",
                      kept->samples ? "" : separator, "names", names, "next", arrows, "certain",
                      numbers_of(kept->items, has_diagram ? size : 0), "caseIsOpen",
                      kept->samples && cpz_password_samples_case_is_open(kept->samples)));
    return add_cycles(call, order);
}

/* The count if that is quick, and if not an interval. */
static cpz_status estimate(web_call *call, web_orders *kept)
{
    cpz_random random;
    cpz_random_seed(&random, 0, 0);
    cpz_order_counter *counter = NULL;
    cpz_order_interval found;
    cpz_status status = make_hasty_counter(call, kept, &counter, ANSWER_QUICK_STEPS);
    if (status == CPZ_OK)
        status = cpz_order_counter_estimate(counter, &found, &random);
    if (status == CPZ_OK && !found.exact)
        web_add(call, answer_interval(&found));
    /* What is too deep to estimate, such as a history of commits, is often quick to count. */
    if (status == CPZ_OK && !found.estimate)
        found.exact = cpz_order_counter_count(counter, &found.estimate) == CPZ_OK;
    if (status == CPZ_OK && found.exact)
        web_set(call, "count", json_string(found.estimate));
    cpz_order_counter_destroy(counter);
    return status;
}

static cpz_status count(web_call *call, web_orders *kept)
{
    const char *digits = NULL;
    cpz_status status = need_order_counter(call, kept);
    if (status == CPZ_OK)
        status = cpz_order_counter_count(kept->order_counter, &digits);
    if (status == CPZ_OK)
        web_set(call, "count", json_string(digits));
    return status;
}

static cpz_status stats(web_call *call, web_orders *kept)
{
    answer_figures figures = {.order = kept->order,
                              .is_password = kept->samples != NULL,
                              .wants_at = cpz_order_size(kept->order) <= MOST_CHARTED};
    bool is_exact = web_is(call, "exact", "true");
    cpz_random random;
    cpz_random_seed(&random, 0, 0);
    cpz_order_counter *hasty = NULL;
    cpz_status status = is_exact ? need_order_counter(call, kept)
                                 : make_hasty_counter(call, kept, &hasty, STEPS_OF_DRAWS);
    if (status == CPZ_OK)
        status = is_exact ? answer_figures_fill(&figures, kept->order_counter, NULL)
                          : answer_figures_fill(&figures, hasty, &random);
    if (status == CPZ_OK)
        web_add(call, answer_stats(&figures));
    answer_figures_clear(&figures);
    cpz_order_counter_destroy(hasty);
    return status;
}

static cpz_status draw_password(web_call *call, web_orders *kept, cpz_random *random)
{
    char password[CPZ_PASSWORD_NAMES_SIZE];
    cpz_status status = need_password_counter(call, kept);
    if (status == CPZ_OK)
        status =
            cpz_password_counter_draw(kept->password_counter, password, sizeof password, random);
    if (status == CPZ_OK)
        web_set(call, "order", json_string(password));
    return status;
}

static cpz_status sample(web_call *call, web_orders *kept)
{
    cpz_random random;
    cpz_random_seed(&random, web_seed(call), 0);
    if (kept->samples)
        return draw_password(call, kept, &random);
    cpz_status status = need_order_counter(call, kept);
    if (status == CPZ_OK)
        status = cpz_order_counter_draw(kept->order_counter, kept->items,
                                        cpz_order_size(kept->order), &random);
    if (status != CPZ_OK)
        return status;
    size_t size = cpz_order_format(NULL, 0, kept->order, kept->items) + 1;
    char *line = malloc(size);
    if (line)
        cpz_order_format(line, size, kept->order, kept->items);
    web_set(call, "order", json_string(line));
    free(line);
    return CPZ_OK;
}

/* One of the two listers. */
typedef struct lister {
    cpz_password_lister *passwords;
    cpz_order_lister *orders;
} lister;

static cpz_status seek(web_call *call, web_orders *kept, const lister *open,
                       cpz_password_number place)
{
    char password[CPZ_PASSWORD_NAMES_SIZE];
    size_t size = cpz_order_size(kept->order);
    cpz_status status =
        open->orders ? need_order_counter(call, kept) : need_password_counter(call, kept);
    if (status == CPZ_OK)
        status = open->orders ? cpz_order_counter_unrank(kept->order_counter, kept->items, size,
                                                         web_string(call, "place"))
                              : cpz_password_counter_unrank(kept->password_counter, password,
                                                            sizeof password, place);
    if (status != CPZ_OK)
        return status;
    return open->orders ? cpz_order_lister_seek(open->orders, kept->items, size)
                        : cpz_password_lister_seek(open->passwords, password, strlen(password));
}

static cpz_status add_pieces(web_call *call, const lister *open, uint64_t skipped, uint64_t wanted)
{
    cpz_status status = CPZ_OK;
    json_t *pieces = json_array();
    while (wanted > 0) {
        cpz_password_lines passwords = {0};
        cpz_order_lines lines = {0};
        status = open->orders ? cpz_order_lister_next_lines(open->orders, &lines)
                              : cpz_password_lister_next_lines(open->passwords, &passwords);
        if (status != CPZ_OK)
            break;
        if (!open->orders)
            lines = (cpz_order_lines){passwords.text, passwords.count, passwords.width};
        size_t first = lines.count < skipped ? lines.count : (size_t)skipped;
        size_t taken = lines.count - first < wanted ? lines.count - first : (size_t)wanted;
        if (taken > 0)
            pieces = answer_with(
                pieces, NULL, json_stringn(lines.text + first * lines.width, taken * lines.width));
        skipped -= first;
        wanted -= taken;
    }
    web_set(call, "pieces", pieces);
    return status;
}

/* Up to `count` lines from `place`, in pieces of whole lines. */
static cpz_status list(web_call *call, web_orders *kept)
{
    const cpz_options *options = &call->bridge->options;
    const char *digits = web_string(call, "place");
    bool is_contest = web_is(call, "contest", "true");
    int wanted = web_integer(call, "count");
    cpz_password_number place = {{0}};
    lister open = {0};
    cpz_status status = cpz_password_number_parse(&place, digits, strlen(digits), &call->error);
    if (status == CPZ_OK)
        status = kept->samples
                     ? cpz_password_lister_create(
                           &open.passwords, kept->samples,
                           is_contest ? CPZ_PASSWORD_LIST_CONTEST : CPZ_PASSWORD_LIST_ALL, options)
                     : cpz_order_lister_create(&open.orders, kept->order, options);
    uint64_t skipped = cpz_password_number_to_uint64(place);
    if (status == CPZ_OK && skipped > MOST_SKIPPED / (cpz_order_size(kept->order) + 1)) {
        /* Only the whole list has places that can be counted to. */
        status = is_contest ? CPZ_BAD_ARGUMENT : seek(call, kept, &open, place);
        skipped = 0;
    }
    if (status == CPZ_OK || status == CPZ_END)
        status =
            add_pieces(call, &open, skipped, status == CPZ_OK && wanted > 0 ? (uint64_t)wanted : 0);
    cpz_password_lister_destroy(open.passwords);
    cpz_order_lister_destroy(open.orders);
    return status == CPZ_END ? CPZ_OK : status;
}

cpz_status web_passwords(web_call *call)
{
    static const struct {
        const char *name;
        cpz_status (*answer)(web_call *call, web_orders *kept);
    } questions[] = {{"outline", outline}, {"estimate", estimate}, {"count", count},
                     {"stats", stats},     {"sample", sample},     {"list", list}};
    web_orders *kept = &call->bridge->orders;
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++) {
        if (!web_is(call, "command", questions[i].name))
            continue;
        cpz_status status = load(call, kept);
        return status == CPZ_OK ? questions[i].answer(call, kept) : status;
    }
    return CPZ_BAD_ARGUMENT;
}
