/* The public lister: a buffer of lines, which the block lister refills where it can, and the
 * word lister elsewhere. Passwords with repeats come from their own search. */
#include "password/block_lister.h"
#include "password/repeats.h"
#include "password/samples.h"
#include "password/word_lister.h"

#include <cardpuzzle/password_list.h>

#include <string.h>

enum {
    BUFFER_SIZE = 1 << 17,
    MOST_MEMORY = 32 << 20,
    /* Rough costs, in lines of the word lister. */
    LINES_PER_WORD = 50,
    GRAPH_BYTES_PER_LINE = 4
};

typedef enum engine {
    NEITHER,
    BLOCKS,
    WORDS,
    PATHS
} engine;

struct cpz_password_lister {
    cpz_budget budget;
    cpz_cased_order order;
    cpz_names names;
    size_t width;             /* of the lines in the buffer */
    cpz_block_lister *blocks; /* NULL if there is no room for it */
    cpz_word_lister words;
    cpz_repeats *repeats; /* if the samples allow them */
    bool repeats_ended;
    uint64_t lines_from_graph; /* since it was last cleared */
    int64_t turn_of_words;     /* in lines: how much the word lister is yet to do */

    /* Enough to find the place again: the list goes on at or after this line, or from its start. */
    char *bookmark;
    bool past_bookmark;
    engine in_place; /* the one that stands there already */

    size_t line_count;
    size_t lines_given;
    _Alignas(max_align_t) char lines[BUFFER_SIZE + CPZ_LINE_SIZE];
    char texts[]; /* of the names, and then of the bookmark, which is no longer */
};

static size_t size_for(const cpz_names *names)
{
    return sizeof(cpz_password_lister) + 2 * cpz_names_text_size(names) + 1;
}

cpz_status cpz_password_lister_create(cpz_password_lister **lister,
                                      const cpz_password_samples *samples, cpz_password_list list,
                                      const cpz_options *options)
{
    *lister = NULL;
    if (list != CPZ_PASSWORD_LIST_ALL &&
        (list != CPZ_PASSWORD_LIST_CONTEST || samples->allows_repeats))
        return CPZ_BAD_ARGUMENT;
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, MOST_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    if (budget.options.max_memory > MOST_MEMORY)
        budget.options.max_memory = MOST_MEMORY;
    cpz_password_lister *made = cpz_allocate(&budget, 1, size_for(&samples->names));
    if (!made)
        return budget.failure;
    made->budget = budget;
    cpz_samples_order(samples, &made->order);
    made->names = cpz_names_copy(&samples->names, made->texts);
    made->bookmark = made->texts + cpz_names_text_size(&made->names);
    made->width = cpz_names_width(&made->names, made->order.plain.present);
    made->words.order = &made->order;
    made->words.every_spelling = list == CPZ_PASSWORD_LIST_ALL;
    if (samples->allows_repeats) {
        status = cpz_repeats_create(&made->repeats, samples, options);
    } else {
        made->blocks = cpz_block_lister_create(&made->budget, &made->order, &made->names,
                                               made->lines, made->words.every_spelling);
        if (!made->blocks && made->budget.failure != CPZ_MEMORY_LIMIT)
            status = made->budget.failure;
    }
    if (status != CPZ_OK) {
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
    cpz_repeats_destroy(lister->repeats);
    cpz_block_lister_destroy(lister->blocks);
    cpz_release(&lister->budget, lister, 1, size_for(&lister->names));
}

/* Which lister is the quicker varies along a list. If the graph cost more than it gave, the word
 * lister gets about as long a turn, so that neither can waste much of the time. */
static void drop_graph(cpz_password_lister *lister)
{
    uint64_t memory_before = lister->budget.memory_used;
    cpz_suffix_graph_clear(&lister->blocks->graph);
    uint64_t cost = (memory_before - lister->budget.memory_used) / GRAPH_BYTES_PER_LINE;
    lister->turn_of_words = (int64_t)cost - (int64_t)lister->lines_from_graph;
    lister->lines_from_graph = 0;
    lister->in_place = NEITHER;
}

static const char *read_bookmark(const cpz_password_lister *lister, char *stand_ins)
{
    cpz_names_read(&lister->names, stand_ins, cpz_span_of(lister->bookmark));
    return stand_ins;
}

static bool fill_from_blocks(cpz_password_lister *lister, size_t capacity, size_t *count)
{
    if (lister->in_place != BLOCKS) {
        char stand_ins[CPZ_PASSWORD_TEXT_SIZE];
        if (!cpz_block_lister_seek(lister->blocks, read_bookmark(lister, stand_ins)))
            return false;
        lister->blocks->line += lister->past_bookmark;
    }
    if (!cpz_block_lister_fill(lister->blocks, capacity, count))
        return false;
    lister->in_place = BLOCKS;
    lister->lines_from_graph += *count;
    return true;
}

static size_t fill_with_names(cpz_password_lister *lister, size_t capacity)
{
    char stand_ins[2 * CPZ_LINE_SIZE];
    size_t count = 0;
    for (; count < capacity && cpz_word_lister_fill(&lister->words, stand_ins, 1) > 0; count++) {
        char *line = lister->lines + count * lister->width;
        line[cpz_names_format(line, lister->width, &lister->names, stand_ins)] = '\n';
    }
    return count;
}

static size_t fill_from_words(cpz_password_lister *lister, size_t capacity)
{
    if (lister->in_place != WORDS) {
        char stand_ins[CPZ_PASSWORD_TEXT_SIZE];
        cpz_word_lister_seek(&lister->words, read_bookmark(lister, stand_ins));
        cpz_word_lister_fill(&lister->words, lister->lines, lister->past_bookmark);
        lister->in_place = WORDS;
    }
    lister->words.finished = 0;
    size_t count = lister->names.are_plain
                       ? cpz_word_lister_fill(&lister->words, lister->lines, capacity)
                       : fill_with_names(lister, capacity);
    lister->turn_of_words -= (int64_t)(count + lister->words.finished * LINES_PER_WORD);
    return count;
}

static cpz_status fill(cpz_password_lister *lister, size_t *count)
{
    size_t capacity = BUFFER_SIZE / lister->width;
    /* The other half leaves room for what this fill may add. */
    if (lister->in_place == BLOCKS &&
        lister->budget.memory_used > lister->budget.options.max_memory / 2)
        drop_graph(lister);
    if (lister->blocks && lister->turn_of_words <= 0) {
        if (fill_from_blocks(lister, capacity, count))
            return CPZ_OK;
        lister->in_place = NEITHER;
        if (!lister->blocks->graph.overflowed && lister->budget.failure != CPZ_MEMORY_LIMIT)
            return lister->budget.failure;
        drop_graph(lister);
    }
    *count = fill_from_words(lister, capacity);
    return CPZ_OK;
}

/* Symbols of different sizes make lines of different widths, and a fill has only one. */
static cpz_status fill_with_repeats(cpz_password_lister *lister, size_t *count)
{
    cpz_paths *paths = NULL;
    cpz_status status = cpz_repeats_solve(lister->repeats, &paths);
    if (status != CPZ_OK)
        return status == CPZ_NO_ANSWER ? CPZ_END : status;
    if (lister->in_place != PATHS)
        cpz_paths_unrank(paths, (cpz_number){{0}});
    lister->in_place = PATHS;
    size_t width = cpz_names_format(NULL, 0, &lister->names, paths->text) + 1;
    for (char *line = lister->lines; !lister->repeats_ended && *count < BUFFER_SIZE / width;
         line += width) {
        if (cpz_names_format(line, width, &lister->names, paths->text) != width - 1)
            break;
        line[width - 1] = '\n';
        ++*count;
        lister->repeats_ended = !cpz_paths_advance(paths);
    }
    lister->width = width;
    return CPZ_OK;
}

/* On success the buffer has a line that is not yet given. */
static cpz_status refill(cpz_password_lister *lister)
{
    if (lister->lines_given < lister->line_count)
        return CPZ_OK;
    size_t count = 0;
    cpz_status status = lister->repeats               ? fill_with_repeats(lister, &count)
                        : lister->order.has_passwords ? fill(lister, &count)
                                                      : CPZ_OK;
    if (status != CPZ_OK || count == 0)
        return status == CPZ_OK ? CPZ_END : status;
    if (!lister->repeats)
        memcpy(lister->bookmark, lister->lines + (count - 1) * lister->width, lister->width - 1);
    lister->past_bookmark = true;
    lister->line_count = count;
    lister->lines_given = 0;
    return CPZ_OK;
}

cpz_status cpz_password_lister_next(cpz_password_lister *lister, char *password, size_t size)
{
    cpz_status status =
        size < lister->width && !lister->repeats ? CPZ_BAD_ARGUMENT : refill(lister);
    if (status != CPZ_OK)
        return status;
    size_t width = lister->width;
    if (size < width)
        return CPZ_BAD_ARGUMENT;
    memcpy(password, lister->lines + lister->lines_given++ * width, width);
    password[width - 1] = '\0';
    return CPZ_OK;
}

cpz_status cpz_password_lister_next_lines(cpz_password_lister *lister, cpz_password_lines *lines)
{
    cpz_status status = refill(lister);
    if (status != CPZ_OK)
        return status;
    size_t width = lister->width;
    *lines = (cpz_password_lines){lister->lines + lister->lines_given * width,
                                  lister->line_count - lister->lines_given, width};
    lister->lines_given = lister->line_count;
    return CPZ_OK;
}

static cpz_status seek_with_repeats(cpz_password_lister *lister, const char *stand_ins)
{
    cpz_paths *paths = NULL;
    cpz_number place;
    cpz_status status = cpz_repeats_solve(lister->repeats, &paths);
    if (status != CPZ_OK || !cpz_paths_rank(paths, &place, stand_ins))
        return status == CPZ_OK ? CPZ_NO_ANSWER : status;
    lister->repeats_ended = false;
    lister->in_place = PATHS;
    lister->lines_given = lister->line_count;
    return CPZ_OK;
}

cpz_status cpz_password_lister_seek(cpz_password_lister *lister, const char *password,
                                    size_t length)
{
    char stand_ins[CPZ_PASSWORD_TEXT_SIZE];
    if (!cpz_names_read(&lister->names, stand_ins, (cpz_span){password, length}))
        return CPZ_NO_ANSWER;
    if (lister->repeats)
        return seek_with_repeats(lister, stand_ins);
    if (!cpz_cased_order_admits(&lister->order, stand_ins))
        return CPZ_NO_ANSWER;
    cpz_names_format(lister->bookmark, lister->width, &lister->names, stand_ins);
    lister->past_bookmark = false;
    lister->in_place = NEITHER;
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
