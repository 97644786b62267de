/* Each format is tried on the whole text. A format is plausible if the text has its marks, fits it,
 * and shows no sign of meaning something else. One plausible format is taken; with none or several,
 * the refusal lists those that fit. `mix, bake` fits tsort's words and a table, but `mix,` is no
 * plain word, so it is a table. */
#include "order/read/choice.h"

#include "core/bits.h"
#include "core/writer.h"

#include <string.h>

typedef struct trial {
    cpz_reading reading;
    bool fits;
} trial;

const char *cpz_order_syntax_name(cpz_order_syntax syntax)
{
    static const char *const names[] = {NULL,     "tsort", "table", "headed-table",
                                        "arrows", "needs", "matrix"};
    return (size_t)syntax < sizeof names / sizeof *names ? names[syntax] : NULL;
}

static cpz_reader_fn reader_of(cpz_order_syntax syntax)
{
    static const cpz_reader_fn readers[] = {cpz_read_words, cpz_read_words,  cpz_read_table,
                                            cpz_read_table, cpz_read_arrows, cpz_read_needs,
                                            cpz_read_matrix};
    return readers[syntax];
}

static trial try_syntax(const cpz_reading *start, cpz_order_syntax syntax, char separator)
{
    trial tried = {.reading = *start};
    tried.reading.builder = NULL;
    tried.reading.separator = separator;
    tried.fits = reader_of(syntax)(&tried.reading) == CPZ_OK;
    return tried;
}

static bool is_plausible(const trial *tried)
{
    return tried->fits && tried->reading.is_marked && !tried->reading.doubt.code;
}

/* Ranks trials: the higher, the nearer the text is to that format. */
static uint64_t merit(const trial *tried)
{
    return !tried->reading.is_marked ? tried->fits
           : !tried->fits            ? 1 + tried->reading.error.line
                                     : UINT64_MAX - (tried->reading.doubt.code != 0);
}

/* Finds the separator that Excel's `sep=;` names, or else the one that gives two cells a row.
 * Spaces count only between quoted cells. */
static trial try_table(const cpz_reading *start)
{
    cpz_text_cursor first = start->at;
    char named = (char)(cpz_text_next(&first) ? cpz_span_separator_named(first.line) : '\0');
    trial best = try_syntax(start, CPZ_ORDER_TABLE, (char)(named ? named : ','));
    for (const char *separator = named ? "" : ";\t "; *separator; separator++) {
        if (!start->text->has_byte[(unsigned char)*separator] ||
            (*separator == ' ' && (!start->text->has_byte['"'] || best.fits)))
            continue;
        trial other = try_syntax(start, CPZ_ORDER_TABLE, *separator);
        if (other.fits && other.reading.is_marked && merit(&other) == merit(&best)) {
            best.fits = false;
            best.reading.at = first;
            (void)!cpz_reading_refuse(
                &best.reading, first.line,
                CPZ_PATTERN("more than one separator would split '{text0}' and the other rows: "
                            "quote the names, or choose with a first line such as sep=;"));
            break;
        }
        best = merit(&other) > merit(&best) ? other : best;
    }
    return best;
}

static cpz_status refuse(cpz_reading *reading, const cpz_error *cause, unsigned syntaxes)
{
    reading->error = *cause;
    if (cause->code != CPZ_ERROR_ORDER_DOUBT && !syntaxes)
        return CPZ_BAD_INPUT;
    /* Named, tsort's format would take the comments for words. */
    if (reading->text->has_comments)
        syntaxes &= ~(1U << CPZ_ORDER_TSORT);
    if (!syntaxes && cause->code == CPZ_ERROR_ORDER_DOUBT) {
        reading->error.code = CPZ_ERROR_ORDER_LINE;
        reading->error.pattern = CPZ_PATTERN("'{text0}' may be a pair, a count or headings: move a "
                                             "pair to the last line, or start this one with #");
    }
    reading->error.number[0] = syntaxes;
    cpz_writer writer = cpz_writer_on(reading->error.text[1], CPZ_ERROR_TEXT_SIZE);
    for (uint64_t left = syntaxes; left;) {
        cpz_write_string(&writer, writer.length > 0 ? ", --from " : "--from ");
        cpz_write_string(&writer,
                         cpz_order_syntax_name((cpz_order_syntax)cpz_take_lowest_bit(&left)));
    }
    cpz_writer_finish(&writer);
    return CPZ_BAD_INPUT;
}

static cpz_status refuse_dot(cpz_reading *reading)
{
    for (cpz_text_cursor at = reading->at; reading->text->has_byte['{'] && cpz_text_next(&at);) {
        cpz_span rest = at.line;
        cpz_span word = cpz_next_word(&rest);
        if (cpz_span_equals_folded(word, "strict"))
            word = cpz_next_word(&rest);
        const char *brace = cpz_find_any(word, "{");
        word = brace ? cpz_span_between(word.text, brace) : word;
        if (cpz_span_equals_folded(word, "digraph"))
            return CPZ_REFUSE(
                &reading->error, CPZ_BAD_INPUT, .code = CPZ_ERROR_ORDER_DOT, .line = at.number,
                .pattern = CPZ_PATTERN(
                    "this is Graphviz's DOT language; turn it into a table with: gvpr "
                    "'N{print(name,\"\\t\",name)} E{print(tail.name,\"\\t\",head.name)}' FILE"));
    }
    return CPZ_OK;
}

static bool is_word(cpz_span cell)
{
    return cell.length > 1 && (cell.text[0] < '0' || cell.text[0] > '9');
}

/* The last doubts of a text that is plausibly rows of two: what its first row is. */
static cpz_status settle_rows(cpz_reading *reading, const trial *rows, unsigned syntaxes)
{
    const cpz_headings *headings = &rows->reading.headings;
    bool has_cells = rows->reading.separator != '\0';
    bool is_table = has_cells || (syntaxes & 1 << CPZ_ORDER_TABLE && is_word(headings->first[0]) &&
                                  is_word(headings->first[1]));
    cpz_error doubt;
    if (syntaxes & 1 << CPZ_ORDER_TABLE && cpz_headings_doubt_stray(headings, &doubt))
        return refuse(reading, &doubt, 1 << CPZ_ORDER_TABLE);
    if (cpz_headings_doubt_first(headings, is_table, &doubt))
        return refuse(reading, &doubt, syntaxes);
    reading->separator = rows->reading.separator;
    reading->is_headed = cpz_headings_are_usual(headings) && (has_cells || headings->is_alone);
    return CPZ_OK;
}

/* The last doubt of a text that was typed by hand, as tables and arrows mostly are. */
static cpz_status compare_spellings(cpz_reading *reading, cpz_order_syntax syntax)
{
    if (!memchr(reading->text->has_byte + 'A', true, 'Z' - 'A' + 1))
        return CPZ_OK;
    cpz_set_map spellings = {0};
    cpz_reading tried = *reading;
    tried.builder = NULL;
    tried.spellings = &spellings;
    cpz_status status = reader_of(syntax)(&tried);
    cpz_set_map_clear(&spellings, &reading->text->budget);
    if (status != CPZ_OK || !tried.doubt.code)
        return status;
    return refuse(reading, &tried.doubt,
                  1U << (reading->is_headed ? CPZ_ORDER_HEADED_TABLE : syntax));
}

static const unsigned tables = 1 << CPZ_ORDER_TABLE | 1 << CPZ_ORDER_HEADED_TABLE;

static cpz_status choose_marked(cpz_order_syntax *syntax, cpz_reading *reading, const trial *words)
{
    static const cpz_order_syntax syntaxes[] = {CPZ_ORDER_NEEDS, CPZ_ORDER_ARROWS, CPZ_ORDER_TABLE};
    const trial trials[] = {try_syntax(reading, CPZ_ORDER_NEEDS, 0),
                            try_syntax(reading, CPZ_ORDER_ARROWS, 0), try_table(reading)};
    unsigned fitting = 0;
    size_t plausible = 0;
    size_t best = 0;
    for (size_t i = 0; i < sizeof trials / sizeof *trials; i++) {
        fitting |= (unsigned)(trials[i].fits && trials[i].reading.is_marked) << syntaxes[i];
        plausible += is_plausible(&trials[i]);
        best = merit(&trials[i]) > merit(&trials[best]) ? i : best;
    }
    /* Recipes hold every mark there is, so a Makefile is known by its variables. */
    if (plausible == 0 && trials[0].reading.is_marked && !trials[0].fits &&
        reading->text->has_byte['$'])
        best = 0;
    const trial *chosen = &trials[best];
    *syntax = syntaxes[best];
    if (plausible == 1) {
        cpz_status status =
            *syntax == CPZ_ORDER_TABLE ? settle_rows(reading, chosen, tables) : CPZ_OK;
        return status == CPZ_OK && *syntax != CPZ_ORDER_NEEDS ? compare_spellings(reading, *syntax)
                                                              : status;
    }
    cpz_error stray;
    if (fitting & tables && !cpz_headings_doubt_stray(&trials[2].reading.headings, &stray))
        fitting |= tables;
    if (plausible > 1)
        return refuse(reading, &words->reading.doubt, fitting);
    if (chosen->fits && chosen->reading.is_marked)
        return refuse(reading, &chosen->reading.doubt, fitting);
    fitting |= (unsigned)words->fits << CPZ_ORDER_TSORT | (unsigned)trials[0].fits
                                                              << CPZ_ORDER_NEEDS;
    return refuse(reading,
                  chosen->reading.is_marked ? &chosen->reading.error
                  : fitting                 ? &words->reading.doubt
                                            : &trials[0].reading.error,
                  fitting);
}

static cpz_status choose_any(cpz_order_syntax *syntax, cpz_reading *reading)
{
    trial words = try_syntax(reading, CPZ_ORDER_TSORT, 0);
    trial matrix = try_syntax(reading, CPZ_ORDER_MATRIX, 0);
    if (is_plausible(&matrix)) {
        matrix.reading.at = reading->at;
        cpz_text_next(&matrix.reading.at);
        cpz_reading_doubt(&matrix.reading, matrix.reading.at.line,
                          CPZ_PATTERN("'{text0}' starts a square of 0 and 1, which may be a matrix "
                                      "or pairs: choose with {text1}"));
        trial table = try_table(reading);
        return refuse(reading, &matrix.reading.doubt,
                      1U << CPZ_ORDER_MATRIX |
                          (unsigned)!words.reading.doubt.code << CPZ_ORDER_TSORT |
                          (unsigned)is_plausible(&table) << CPZ_ORDER_TABLE);
    }
    if (words.reading.doubt.code)
        return choose_marked(syntax, reading, &words);
    *syntax = CPZ_ORDER_TSORT;
    /* Words with tabs between them may be a table too, as a spreadsheet copies it. */
    bool is_table = words.reading.is_marked && try_table(reading).fits;
    return settle_rows(reading, &words, 1U << CPZ_ORDER_TSORT | (is_table ? tables : 0));
}

static cpz_status choose_separator(cpz_reading *reading, bool is_headed)
{
    trial table = try_table(reading);
    cpz_error doubt;
    if (!table.fits)
        return refuse(reading, &table.reading.error, 0);
    if (is_headed && cpz_headings_doubt_stray(&table.reading.headings, &doubt))
        return refuse(reading, &doubt, 1 << CPZ_ORDER_TABLE);
    reading->separator = table.reading.separator;
    reading->is_headed = is_headed;
    return CPZ_OK;
}

cpz_status cpz_choose_reader(cpz_reader_fn *reader, cpz_reading *reading, cpz_order_syntax syntax)
{
    cpz_status status = syntax == CPZ_ORDER_TSORT ? CPZ_OK : refuse_dot(reading);
    if (status == CPZ_OK && syntax == CPZ_ORDER_ANY_SYNTAX)
        status = choose_any(&syntax, reading);
    else if (status == CPZ_OK && tables & 1U << syntax)
        status = choose_separator(reading, syntax == CPZ_ORDER_HEADED_TABLE);
    *reader = reader_of(syntax);
    return status;
}
