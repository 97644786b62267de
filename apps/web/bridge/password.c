/* What samples say of a password: the order, the count, the chances and any run of the list. */
#include "call.h"

#include <math.h>
#include <string.h>

enum {
    QUICK_COUNT_STEPS = 1000000, /* under half a second */
    ESTIMATE_STEPS = 20000000,   /* about as long: its steps are smaller */
    MOST_SKIPPED = 100000 /* a place nearer the start than this is reached with no counting */
};

typedef cpz_status (*question_fn)(web_call *call, const cpz_password_samples *samples);

static cpz_password_syntax syntax_of(const web_call *call)
{
    return web_is(call, "syntax", "pairs") ? CPZ_PASSWORD_PAIRS
           : web_is(call, "syntax", "any") ? CPZ_PASSWORD_ANY_LENGTH
                                           : CPZ_PASSWORD_TRIPLES;
}

static cpz_status need_counter(web_call *call, const cpz_password_samples *samples)
{
    web_bridge *bridge = call->bridge;
    if (bridge->counter && bridge->syntax == syntax_of(call) &&
        web_source_is(&bridge->samples, call))
        return CPZ_OK;
    cpz_password_counter_destroy(bridge->counter);
    bridge->counter = NULL;
    bridge->syntax = syntax_of(call);
    cpz_status status = web_source_keep(&bridge->samples, call);
    return status == CPZ_OK
               ? cpz_password_counter_create(&bridge->counter, samples, &bridge->options)
               : status;
}

/* As a string, since it may have 86 digits. */
static json_t *digits_of(cpz_password_number number)
{
    char digits[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
    cpz_password_number_format(digits, sizeof digits, number);
    return json_string(digits);
}

static json_t *cycle_of(const cpz_password_samples *samples)
{
    cpz_password_step steps[CPZ_PASSWORD_MAX_LENGTH];
    size_t count = cpz_password_samples_cycle(samples, steps, CPZ_PASSWORD_MAX_LENGTH);
    json_t *cycle = json_array();
    for (size_t i = 0; i < count; i++)
        cycle = answer_with(cycle, NULL,
                            json_pack("{ss ss sI}", "earlier",
                                      cpz_password_samples_name(samples, steps[i].earlier), "later",
                                      cpz_password_samples_name(samples, steps[i].later), "line",
                                      (json_int_t)steps[i].line));
    return cycle;
}

static cpz_status outline(web_call *call, const cpz_password_samples *samples)
{
    cpz_password_outline order;
    size_t length = cpz_password_samples_outline(samples, &order) == CPZ_OK ? order.length : 0;
    json_t *items = json_array();
    for (size_t i = 0; i < length; i++) {
        json_t *next = json_array();
        for (size_t later = 0; later < length; later++)
            if (order.next[i] >> later & 1)
                next = answer_with(next, NULL, json_integer((json_int_t)later));
        items = answer_with(items, NULL,
                            json_pack("{ss si si so}", "name",
                                      cpz_password_samples_name(samples, order.characters[i]),
                                      "earliest", order.earliest[i], "latest", order.latest[i],
                                      "next", next));
    }
    web_add(call, json_pack("{so so}", "cycle", cycle_of(samples), "items", items));
    return CPZ_OK;
}

/* Tries to count first: many inputs are counted sooner than they are estimated. */
static cpz_status estimate(web_call *call, const cpz_password_samples *samples)
{
    cpz_options options = call->bridge->options;
    options.max_steps = QUICK_COUNT_STEPS;
    cpz_password_number total = {{0}};
    cpz_password_counter *counter = NULL;
    cpz_status status = cpz_password_counter_create(&counter, samples, &options);
    if (status == CPZ_OK)
        status = cpz_password_counter_count(counter, &total);
    cpz_password_counter_destroy(counter);
    cpz_password_interval interval = {total, total, total};
    options.max_steps = ESTIMATE_STEPS;
    cpz_random random;
    cpz_random_seed(&random, 0, 0);
    if (status == CPZ_STEP_LIMIT || status == CPZ_MEMORY_LIMIT)
        status = cpz_password_samples_approximate(samples, &interval, &random, &options);
    if (status != CPZ_OK)
        return status;
    web_set(call, "estimate", digits_of(interval.estimate));
    web_set(call, "low", digits_of(interval.low));
    web_set(call, "high", digits_of(interval.high));
    return CPZ_OK;
}

static cpz_status count(web_call *call, const cpz_password_samples *samples)
{
    cpz_password_number total;
    cpz_status status = need_counter(call, samples);
    if (status == CPZ_OK)
        status = cpz_password_counter_count(call->bridge->counter, &total);
    if (status == CPZ_OK)
        web_set(call, "count", digits_of(total));
    return status;
}

/* Rounding never makes a chance look impossible or certain. */
static int64_t thousandths(double chance)
{
    return (int64_t)(chance > 0 && chance < 1 ? fmin(fmax(1000 * chance + 0.5, 1), 999)
                                              : 1000 * chance);
}

static cpz_status chances(web_call *call, const cpz_password_samples *samples)
{
    cpz_password_outline order;
    cpz_password_chances found;
    cpz_status status = cpz_password_samples_outline(samples, &order);
    if (status == CPZ_OK)
        status = need_counter(call, samples);
    if (status == CPZ_OK)
        status = cpz_password_counter_chances(call->bridge->counter, &found);
    if (status != CPZ_OK)
        return status;
    json_t *rows = json_array();
    for (size_t i = 0; i < order.length; i++) {
        json_t *row = json_array();
        for (size_t position = 0; position < order.length; position++)
            row = answer_with(row, NULL, json_integer(thousandths(found.at[i][position])));
        rows = answer_with(rows, NULL, row);
    }
    web_set(call, "thousandths", rows);
    return CPZ_OK;
}

static cpz_status seek(web_call *call, const cpz_password_samples *samples,
                       cpz_password_lister *lister, cpz_password_number place)
{
    char password[CPZ_PASSWORD_NAMES_SIZE];
    cpz_status status = CPZ_OK;
    uint64_t skipped = cpz_password_number_to_uint64(place);
    if (skipped < MOST_SKIPPED) {
        for (; status == CPZ_OK && skipped > 0; skipped--)
            status = cpz_password_lister_next(lister, password, sizeof password);
        return status;
    }
    status = need_counter(call, samples);
    if (status == CPZ_OK)
        status =
            cpz_password_counter_unrank(call->bridge->counter, password, sizeof password, place);
    return status == CPZ_OK ? cpz_password_lister_seek(lister, password, strlen(password)) : status;
}

/* Up to `count` passwords from `place`, in pieces of whole lines. */
static cpz_status list(web_call *call, const cpz_password_samples *samples)
{
    const char *digits = web_string(call, "place");
    cpz_password_number place;
    cpz_password_lister *lister = NULL;
    cpz_status status = cpz_password_number_parse(&place, digits, strlen(digits), &call->error);
    if (status == CPZ_OK)
        status = cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL,
                                            &call->bridge->options);
    if (status == CPZ_OK)
        status = seek(call, samples, lister, place);
    json_t *pieces = json_array();
    cpz_password_lines lines;
    for (int left = web_integer(call, "count");
         left > 0 && status == CPZ_OK &&
         (status = cpz_password_lister_next_lines(lister, &lines)) == CPZ_OK;) {
        size_t taken = lines.count < (size_t)left ? lines.count : (size_t)left;
        pieces = answer_with(pieces, NULL, json_stringn(lines.text, taken * lines.width));
        left -= (int)taken;
    }
    web_set(call, "pieces", pieces);
    cpz_password_lister_destroy(lister);
    return status == CPZ_END ? CPZ_OK : status;
}

cpz_status web_passwords(web_call *call)
{
    static const struct {
        const char *name;
        question_fn answer;
    } questions[] = {{"outline", outline},
                     {"estimate", estimate},
                     {"count", count},
                     {"chances", chances},
                     {"list", list}};
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++) {
        if (!web_is(call, "command", questions[i].name))
            continue;
        cpz_password_samples *samples = NULL;
        cpz_status status =
            cpz_password_samples_parse(&samples, call->text, call->length, syntax_of(call),
                                       &call->bridge->options, &call->error);
        if (status == CPZ_OK)
            status = questions[i].answer(call, samples);
        cpz_password_samples_destroy(samples);
        return status;
    }
    return CPZ_BAD_ARGUMENT;
}
