/* --stats: a summary, charts where the items are few enough, and each item's mean position. */
#include "cli/json.h"
#include "tasks.h"
#include "json/order.h"

#include <math.h>
#include <stdlib.h>

/* A chance that is exactly on a boundary may come out a little below it. */
#define ROUNDING_ERROR 1e-12

enum {
    MOST_COLUMNS_OF_FIGURES = 19, /* at four characters each, in 80 columns */
    MOST_COLUMNS_OF_SHADES = 70
};

typedef struct row {
    uint32_t item;
    long long rounded_mean; /* so that a tie goes by name, and not by the last bit of a sum */
    size_t earliest;
    size_t latest;
} row;

/* The rows are in the order of their mean positions, which is itself an order that fits. */
typedef struct table {
    FILE *output;
    const answer_figures *figures;
    row *rows;
    size_t size;
    int name_width;
} table;

static int compare_rows(const void *one, const void *other)
{
    const row *first = one;
    const row *second = other;
    if (first->rounded_mean != second->rounded_mean)
        return first->rounded_mean < second->rounded_mean ? -1 : 1;
    return first->item < second->item ? -1 : 1;
}

static void fill_rows(table *shown)
{
    const cpz_order *order = shown->figures->order;
    for (uint32_t item = 0; item < shown->size; item++) {
        row *made = &shown->rows[item];
        *made =
            (row){.item = item, .rounded_mean = llround(shown->figures->stats.means[item] * 1e6)};
        cpz_order_range(order, &made->earliest, &made->latest, item);
        int width = (int)pw_length_of(cpz_order_name(order, item));
        shown->name_width = width > shown->name_width ? width : shown->name_width;
    }
    qsort(shown->rows, shown->size, sizeof *shown->rows, compare_rows);
}

static void print_name(const table *shown, const row *line)
{
    const char *name = cpz_order_name(shown->figures->order, line->item);
    fprintf(shown->output, "%s%*s", name, shown->name_width - (int)pw_length_of(name), "");
}

static void print_summary(const table *shown)
{
    const answer_figures *figures = shown->figures;
    FILE *output = shown->output;
    if (figures->count)
        fprintf(output, figures->is_password ? tr("Passwords:    %s\n") : tr("Orders:       %s\n"),
                figures->count);
    else
        fprintf(output, tr("Approximate:  from %ju random draws\n"), (uintmax_t)figures->draws);
    if (figures->bits >= 0)
        fprintf(output, tr("Uncertainty:  %.2f bits\n"), figures->bits);

    /* An item's earliest position is the number of items that must come before it. */
    size_t settled_pairs = 0;
    size_t certain = 0;
    for (const row *line = shown->rows; line < shown->rows + shown->size; line++) {
        settled_pairs += line->earliest;
        certain += line->earliest == line->latest;
    }
    fputs(tr("Certain:      "), output);
    if (shown->size > MOST_COLUMNS_OF_SHADES)
        fprintf(output, tr("%zu of %zu positions"), certain, shown->size);
    for (size_t i = 0; i < shown->size && shown->size <= MOST_COLUMNS_OF_SHADES; i++) {
        const row *line = &shown->rows[i];
        if (i > 0 && !figures->is_password)
            fputc(cpz_order_separator(figures->order), output);
        fputs(line->earliest == line->latest ? cpz_order_name(figures->order, line->item) : "?",
              output);
    }
    fputc('\n', output);
    fprintf(output,
            figures->is_password ? tr("Known order:  %zu of %zu pairs of characters\n")
                                 : tr("Known order:  %zu of %zu pairs of items\n"),
            settled_pairs, shown->size * (shown->size - 1) / 2);
}

/* `.` and 100 are kept for what is impossible and what is certain, which draws cannot show. */
static void print_percentage(FILE *output, double chance, bool is_possible, bool is_certain)
{
    long percent = lround((chance + ROUNDING_ERROR) * 100);
    if (!is_possible)
        fputs("   .", output);
    else if (percent == 0 || (percent == 100 && !is_certain))
        fputs(percent == 0 ? "  <1" : " >99", output);
    else
        fprintf(output, "%4ld", percent);
}

static void print_shade(FILE *output, double chance, bool is_possible, bool is_certain)
{
    static const double thresholds[] = {0.01, 0.02, 0.05, 0.1, 0.2, 0.5};
    size_t shade = 0;
    while (shade < sizeof thresholds / sizeof *thresholds &&
           chance + ROUNDING_ERROR >= thresholds[shade])
        shade++;
    fputc(!is_possible ? ' ' : is_certain ? '@' : ".:-=+*#"[shade], output);
}

static void print_positions(const table *shown)
{
    FILE *output = shown->output;
    bool has_figures = shown->size <= MOST_COLUMNS_OF_FIGURES;
    fprintf(output,
            has_figures ? tr("\n%s, in percent:\n")
                        : tr("\n%s:\n. under 1%%   : 1-2   - 2-5   = 5-10   + 10-20   * 20-50   # "
                             "50 up   @ certain\n"),
            shown->figures->is_password ? tr("Chance of each character at each position")
                                        : tr("Chance of each item at each position"));
    fprintf(output, has_figures ? "%*s" : "%*s 1", shown->name_width, "");
    for (size_t place = 1; place <= shown->size; place++)
        if (has_figures || place % 5 == 0)
            fprintf(output, "%*zu", has_figures || place == 5 ? 4 : 5, place);
    fputc('\n', output);
    for (const row *line = shown->rows; line < shown->rows + shown->size; line++) {
        print_name(shown, line);
        fputs(has_figures ? "" : " ", output);
        for (size_t place = 0; place < (has_figures ? shown->size : line->latest + 1); place++)
            (has_figures ? print_percentage : print_shade)(
                output, shown->figures->stats.at[line->item * shown->size + place],
                place >= line->earliest && place <= line->latest, line->earliest == line->latest);
        fputc('\n', output);
    }
}

/* A column is headed by its character, or else by the number that its item's row ends with. */
static void print_pairs(const table *shown)
{
    const answer_figures *figures = shown->figures;
    FILE *output = shown->output;
    fprintf(output, tr("\n%s, in percent:\n"), tr("Chance that the row comes before the column"));
    fprintf(output, "%*s", shown->name_width, "");
    for (size_t i = 0; i < shown->size; i++)
        if (figures->is_password)
            fprintf(output, "   %s", cpz_order_name(figures->order, shown->rows[i].item));
        else
            fprintf(output, "   %c", (char)('A' + i));
    fputc('\n', output);
    for (const row *line = shown->rows; line < shown->rows + shown->size; line++) {
        print_name(shown, line);
        for (const row *other = shown->rows; other < shown->rows + shown->size; other++)
            print_percentage(output, figures->stats.before[line->item * shown->size + other->item],
                             other != line &&
                                 !cpz_order_precedes(figures->order, other->item, line->item),
                             cpz_order_precedes(figures->order, line->item, other->item));
        if (!figures->is_password)
            fprintf(output, "  %c", (char)('A' + (line - shown->rows)));
        fputc('\n', output);
    }
}

static void print_means(const table *shown)
{
    const cpz_order_stats *stats = &shown->figures->stats;
    fputs(tr("\nMean position, its standard deviation, and the range:\n"), shown->output);
    for (const row *line = shown->rows; line < shown->rows + shown->size; line++) {
        print_name(shown, line);
        fprintf(shown->output, "%9.2f%9.2f%7zu-%zu\n",
                stats->means[line->item] + 1 + ROUNDING_ERROR, stats->deviations[line->item],
                line->earliest + 1, line->latest + 1);
    }
}

static cli_exit print_text(pw_job *job, const answer_figures *figures)
{
    table shown = {
        .output = job->files.output, .figures = figures, .size = cpz_order_size(job->order)};
    shown.rows = calloc(shown.size, sizeof *shown.rows);
    if (!shown.rows)
        return pw_job_check(job, CPZ_NO_MEMORY);
    fill_rows(&shown);
    print_summary(&shown);
    if (figures->wants_at)
        print_positions(&shown);
    if (figures->wants_before)
        print_pairs(&shown);
    print_means(&shown);
    free(shown.rows);
    return CLI_DONE;
}

/* Draws say nothing of the count, so its bits need an estimate of their own. */
static cpz_status fill_from_draws(pw_job *job, answer_figures *figures)
{
    cpz_random random;
    cpz_random_seed(&random, job->request.seed, 0);
    pw_job_show_seed(job);
    cpz_order_counter *counter = NULL;
    cpz_order_interval found;
    cpz_status status = answer_figures_fill(figures, job->order_counter, &random);
    if (status == CPZ_OK)
        status = pw_job_estimate(job, &counter, &found, ANSWER_QUICK_STEPS);
    if (status == CPZ_OK && found.estimate)
        figures->bits = answer_log10(found.estimate) * log2(10);
    cpz_order_counter_destroy(counter);
    return status;
}

cli_exit pw_stats(pw_job *job)
{
    size_t size = cpz_order_size(job->order);
    bool json = job->request.json;
    answer_figures figures = {
        .order = job->order,
        .is_password = job->samples != NULL,
        .wants_at = size <= (json ? (size_t)ANSWER_MOST_TABLED : MOST_COLUMNS_OF_SHADES),
        .wants_before = size <= (json ? (size_t)ANSWER_MOST_TABLED : MOST_COLUMNS_OF_FIGURES)};
    cli_exit status = pw_job_check(
        job, job->request.estimate ? fill_from_draws(job, &figures)
                                   : answer_figures_fill(&figures, job->order_counter, NULL));
    if (status == CLI_DONE)
        status = json ? cli_json_print(job->files.output, answer_stats(&figures))
                      : print_text(job, &figures);
    answer_figures_clear(&figures);
    return status;
}
