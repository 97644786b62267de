/* The public lister: a buffer of lines, which one of two engines refills. */
#include "password/block_lister.h"
#include "password/samples.h"
#include "password/word_lister.h"

#include <cardpuzzle/password_list.h>

#include <string.h>

enum {
    BUFFER_SIZE = 1 << 17,
    /* Past this, the suffix graph is forgotten and built again from the current line. */
    MOST_CACHED_BYTES = 16 << 20
};

struct cpz_password_lister {
    cpz_budget budget;
    cpz_order order;
    cpz_block_lister *blocks; /* one of these two, unless the list is empty */
    cpz_word_lister *words;

    /* Enough to find the place again: the list goes on at or after this line, or from its start. */
    char bookmark[CPZ_PASSWORD_TEXT_SIZE];
    bool past_bookmark;
    bool engine_in_place;

    size_t line_count;
    size_t lines_given;
    _Alignas(max_align_t) char lines[BUFFER_SIZE + CPZ_LINE_SIZE];
};

static bool make_engine(cpz_password_lister *lister, bool every_spelling)
{
    if (cpz_block_lister_suits(&lister->order)) {
        lister->blocks =
            cpz_block_lister_create(&lister->budget, &lister->order, lister->lines, every_spelling);
        return lister->blocks != NULL;
    }
    lister->words = cpz_allocate(&lister->budget, 1, sizeof *lister->words);
    if (!lister->words)
        return false;
    lister->words->order = &lister->order;
    lister->words->every_spelling = every_spelling;
    return true;
}

cpz_status cpz_password_lister_create(cpz_password_lister **lister,
                                      const cpz_password_samples *samples, cpz_password_list list,
                                      const cpz_options *options)
{
    if (list != CPZ_PASSWORD_LIST_ALL && list != CPZ_PASSWORD_LIST_CONTEST)
        return CPZ_BAD_ARGUMENT;
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_password_lister *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->budget = budget;
    cpz_samples_order(samples, &made->order);
    if (made->order.has_passwords && !make_engine(made, list == CPZ_PASSWORD_LIST_ALL)) {
        status = made->budget.failure;
        cpz_password_lister_destroy(made);
        return status;
    }
    *lister = made;
    return CPZ_OK;
}

void cpz_password_lister_destroy(cpz_password_lister *lister)
{
    if (!lister)
        return;
    cpz_block_lister_destroy(lister->blocks);
    cpz_release(&lister->budget, lister->words, 1, sizeof *lister->words);
    cpz_release(&lister->budget, lister, 1, sizeof *lister);
}

static size_t width_of(const cpz_password_lister *lister)
{
    return (size_t)lister->order.length + 1;
}

static cpz_status fill_from_blocks(cpz_password_lister *lister, size_t *count)
{
    cpz_status status = CPZ_OK;
    if (!lister->engine_in_place) {
        status = cpz_block_lister_seek(lister->blocks, lister->bookmark);
        lister->blocks->line += lister->past_bookmark;
    }
    if (status == CPZ_OK)
        status = cpz_block_lister_fill(lister->blocks, BUFFER_SIZE / width_of(lister), count);
    lister->engine_in_place = status == CPZ_OK;
    return status;
}

static void forget_graph(cpz_password_lister *lister)
{
    cpz_suffix_graph_clear(&lister->blocks->graph);
    lister->engine_in_place = false;
}

static cpz_status fill(cpz_password_lister *lister, size_t *count)
{
    if (lister->words) {
        if (!lister->engine_in_place)
            cpz_word_lister_seek(lister->words, lister->bookmark);
        lister->engine_in_place = true;
        *count = cpz_word_lister_fill(lister->words, lister->lines, BUFFER_SIZE / width_of(lister));
        return CPZ_OK;
    }
    if (lister->budget.memory_used > MOST_CACHED_BYTES)
        forget_graph(lister);
    cpz_status status = fill_from_blocks(lister, count);
    if (status != CPZ_MEMORY_LIMIT)
        return status;
    forget_graph(lister);
    return fill_from_blocks(lister, count);
}

/* On success the buffer has a line that is not yet given. */
static cpz_status refill(cpz_password_lister *lister)
{
    if (lister->lines_given < lister->line_count)
        return CPZ_OK;
    size_t count = 0;
    cpz_status status = lister->order.has_passwords ? fill(lister, &count) : CPZ_OK;
    if (status != CPZ_OK || count == 0)
        return status == CPZ_OK ? CPZ_END : status;
    size_t width = width_of(lister);
    memcpy(lister->bookmark, lister->lines + (count - 1) * width, width - 1);
    lister->past_bookmark = true;
    lister->line_count = count;
    lister->lines_given = 0;
    return CPZ_OK;
}

cpz_status cpz_password_lister_next(cpz_password_lister *lister, char *password, size_t size)
{
    size_t width = width_of(lister);
    cpz_status status = size < width ? CPZ_BAD_ARGUMENT : refill(lister);
    if (status != CPZ_OK)
        return status;
    memcpy(password, lister->lines + lister->lines_given++ * width, width);
    password[width - 1] = '\0';
    return CPZ_OK;
}

cpz_status cpz_password_lister_next_lines(cpz_password_lister *lister, cpz_password_lines *lines)
{
    cpz_status status = refill(lister);
    if (status != CPZ_OK)
        return status;
    size_t width = width_of(lister);
    *lines = (cpz_password_lines){lister->lines + lister->lines_given * width,
                                  lister->line_count - lister->lines_given, width};
    lister->lines_given = lister->line_count;
    return CPZ_OK;
}

cpz_status cpz_password_lister_seek(cpz_password_lister *lister, const char *password,
                                    size_t length)
{
    if (!cpz_order_admits(&lister->order, password, length))
        return CPZ_NO_ANSWER;
    memcpy(lister->bookmark, password, length);
    lister->past_bookmark = false;
    lister->engine_in_place = false;
    lister->lines_given = lister->line_count;
    return CPZ_OK;
}

static cpz_status visit_all(cpz_password_lister *lister, cpz_password_fn visit, void *context)
{
    if (!lister->order.has_passwords)
        return CPZ_NO_ANSWER;
    char password[CPZ_PASSWORD_TEXT_SIZE];
    cpz_status status;
    while ((status = cpz_password_lister_next(lister, password, sizeof password)) == CPZ_OK)
        if (!visit(context, password))
            return CPZ_CANCELLED;
    return status == CPZ_END ? CPZ_OK : status;
}

cpz_status cpz_password_recover(const char *text, size_t length, cpz_password_fn visit,
                                void *context, const cpz_options *options, cpz_error *error)
{
    cpz_password_samples *samples = NULL;
    cpz_password_lister *lister = NULL;
    cpz_status status =
        cpz_password_samples_parse(&samples, text, length, CPZ_PASSWORD_TRIPLES, options, error);
    if (status == CPZ_OK)
        status = cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, options);
    cpz_password_samples_destroy(samples);
    if (status == CPZ_OK && lister)
        status = visit_all(lister, visit, context);
    cpz_password_lister_destroy(lister);
    return status;
}
