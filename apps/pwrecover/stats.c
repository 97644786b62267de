/* --stats, as a chart and as JSON. */
#include "cli/json.h"
#include "job.h"

#include <math.h>

/* A chance that is exactly on a boundary may come out a little below it. */
#define ROUNDING_ERROR 1e-12

enum {
    MOST_COLUMNS_OF_FIGURES = 19 /* at four characters each, in 80 columns */
};

typedef struct figures {
    const pw_job *job;
    bool has_items;
    const cpz_password_outline *outline;
    char count[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
    double bits;
    cpz_password_chances chances;
} figures;

/* Writes the characters of one of the outline's sets, and returns how many they are. */
static size_t spell_set(char text[CPZ_PASSWORD_TEXT_SIZE], const cpz_password_outline *outline,
                        uint64_t set)
{
    size_t count = 0;
    for (size_t i = 0; i < outline->length; i++)
        if (set >> i & 1)
            text[count++] = outline->characters[i];
    text[count] = '\0';
    return count;
}

/* Writes the names of some characters; a `?` has none, and stays. */
static const char *join_names(char text[CPZ_PASSWORD_NAMES_SIZE], const figures *stats,
                              const char *characters)
{
    size_t end = 0;
    for (*text = '\0'; *characters; characters++) {
        const char *name = pw_name(stats->job, *characters);
        end += (size_t)snprintf(text + end, CPZ_PASSWORD_NAMES_SIZE - end, "%s%s",
                                end > 0 && stats->has_items ? " " : "", name ? name : "?");
    }
    return text;
}

/* A string, but for named items an array, with null for `?`. */
static json_t *names_as_json(const figures *stats, const char *characters)
{
    char text[CPZ_PASSWORD_NAMES_SIZE];
    if (!stats->has_items)
        return json_pack("s", join_names(text, stats, characters));
    json_t *names = json_pack("[]");
    for (; *characters; characters++)
        names = answer_with(names, NULL, json_pack("s?", pw_name(stats->job, *characters)));
    return names;
}

static json_t *character_as_json(const figures *stats, size_t i)
{
    const cpz_password_outline *outline = stats->outline;
    char later[CPZ_PASSWORD_TEXT_SIZE];
    spell_set(later, outline, outline->later[i]);
    json_t *row = json_pack("[]");
    bool whole = true;
    for (size_t place = 0; place < outline->length; place++)
        whole = !json_array_append_new(row, json_pack("f", stats->chances.at[i][place])) && whole;
    json_t *character = json_pack("{s:s, s:i, s:i, s:o, s:o}", "character",
                                  pw_name(stats->job, outline->characters[i]), "earliest",
                                  outline->earliest[i] + 1, "latest", outline->latest[i] + 1,
                                  "precedes", names_as_json(stats, later), "probabilities", row);
    if (!whole)
        json_decref(character);
    return whole ? character : NULL;
}

static cli_exit print_json(FILE *output, const figures *stats)
{
    json_t *characters = json_pack("[]");
    for (size_t i = 0; i < stats->outline->length; i++) {
        if (json_array_append_new(characters, character_as_json(stats, i))) {
            json_decref(characters);
            characters = NULL;
        }
    }
    return cli_json_print(
        output, json_pack("{s:s, s:f, s:i, s:o, s:o}", "count", stats->count, "bits", stats->bits,
                          "length", (int)stats->outline->length, "certain",
                          names_as_json(stats, stats->outline->certain), "characters", characters));
}

static void print_summary(FILE *output, const figures *stats)
{
    const cpz_password_outline *outline = stats->outline;
    size_t settled_pairs = 0;
    for (size_t i = 0; i < outline->length; i++) {
        char later[CPZ_PASSWORD_TEXT_SIZE];
        settled_pairs += spell_set(later, outline, outline->later[i]);
    }
    fprintf(output, stats->has_items ? tr("Orders:       %s\n") : tr("Passwords:    %s\n"),
            stats->count);
    fprintf(output, tr("Uncertainty:  %.2f bits\n"), stats->bits);
    char certain[CPZ_PASSWORD_NAMES_SIZE];
    fprintf(output, tr("Certain:      %s\n"), join_names(certain, stats, outline->certain));
    fprintf(output,
            stats->has_items ? tr("Known order:  %zu of %zu pairs of items\n")
                             : tr("Known order:  %zu of %zu pairs of characters\n"),
            settled_pairs, outline->length * (outline->length - 1) / 2);
}

/* Puts the characters in the order of their mean positions, which is a password that fits. */
static void sort_rows(size_t rows[CPZ_PASSWORD_MAX_LENGTH], const figures *stats)
{
    long means[CPZ_PASSWORD_MAX_LENGTH];
    for (size_t i = 0; i < stats->outline->length; i++) {
        double mean = 0;
        for (size_t place = 0; place < stats->outline->length; place++)
            mean += (double)place * stats->chances.at[i][place];
        /* Rounded, so that a tie goes by the alphabet and not by the last bit of a sum. */
        means[i] = lround(mean * 1e6);
        size_t row = i;
        for (; row > 0 && means[rows[row - 1]] > means[i]; row--)
            rows[row] = rows[row - 1];
        rows[row] = i;
    }
}

/* 0 and 100 are kept for what is impossible and what is certain. */
static void print_percentage(FILE *output, double chance, bool is_certain)
{
    long percent = lround((chance + ROUNDING_ERROR) * 100);
    if (chance == 0)
        fputs("   .", output);
    else if (percent == 0 || (percent == 100 && !is_certain))
        fputs(percent == 0 ? "  <1" : " >99", output);
    else
        fprintf(output, "%4ld", percent);
}

static void print_shade(FILE *output, double chance, bool is_certain)
{
    static const double thresholds[] = {0.01, 0.02, 0.05, 0.1, 0.2, 0.5};
    size_t shade = 0;
    while (shade < sizeof thresholds / sizeof *thresholds &&
           chance + ROUNDING_ERROR >= thresholds[shade])
        shade++;
    fputc(chance == 0 ? ' ' : is_certain ? '@' : ".:-=+*#"[shade], output);
}

static void print_chart(FILE *output, const figures *stats)
{
    const cpz_password_outline *outline = stats->outline;
    bool has_figures = outline->length <= MOST_COLUMNS_OF_FIGURES;
    fprintf(output,
            has_figures ? tr("\n%s, in percent:\n")
                        : tr("\n%s:\n. under 1%%   : 1-2   - 2-5   = 5-10   + 10-20   * 20-50   # "
                             "50 up   @ certain\n"),
            stats->has_items ? tr("Chance of each item at each position")
                             : tr("Chance of each character at each position"));
    size_t widest = 0;
    for (size_t i = 0; i < outline->length; i++) {
        size_t length = pw_length_of(pw_name(stats->job, outline->characters[i]));
        widest = length > widest ? length : widest;
    }
    fprintf(output, has_figures ? "%*s" : "%*s 1", (int)widest, "");
    for (size_t place = 1; place <= outline->length; place++)
        if (has_figures || place % 5 == 0)
            fprintf(output, "%*zu", has_figures || place == 5 ? 4 : 5, place);
    fputc('\n', output);

    size_t rows[CPZ_PASSWORD_MAX_LENGTH];
    sort_rows(rows, stats);
    for (size_t row = 0; row < outline->length; row++) {
        size_t i = rows[row];
        size_t columns = has_figures ? outline->length : outline->latest[i] + 1U;
        const char *name = pw_name(stats->job, outline->characters[i]);
        fprintf(output, "%s%*s", name, (int)(widest - pw_length_of(name) + !has_figures), "");
        for (size_t place = 0; place < columns; place++)
            (has_figures ? print_percentage : print_shade)(
                output, stats->chances.at[i][place], outline->earliest[i] == outline->latest[i]);
        fputc('\n', output);
    }
}

cli_exit pw_stats(pw_job *job)
{
    figures stats = {.job = job,
                     .has_items = job->request.syntax == CPZ_PASSWORD_PAIRS,
                     .outline = &job->outline};
    cpz_password_number count = {{0}};
    cpz_status status = cpz_password_counter_count(job->counter, &count);
    job->progress = cli_progress_start(tr("steps of weighing"));
    if (status == CPZ_OK)
        status = cpz_password_counter_chances(job->counter, &stats.chances);
    cli_exit checked = pw_job_check(job, status);
    if (checked != CLI_DONE)
        return checked;
    cpz_password_number_format(stats.count, sizeof stats.count, count);
    stats.bits = log2(cpz_password_number_to_double(count));
    if (job->request.json)
        return print_json(job->files.output, &stats);
    print_summary(job->files.output, &stats);
    print_chart(job->files.output, &stats);
    return CLI_DONE;
}
