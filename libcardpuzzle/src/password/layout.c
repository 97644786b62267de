#include "password/layout.h"

#include "core/refusal.h"
#include "password/samples.h"

#include <string.h>

enum {
    MOST_COUNT_DIGITS = 12
};

static cpz_span text_of(const cpz_line *line)
{
    return cpz_span_trim((cpz_span){line->text, line->length});
}

bool cpz_layout_takes_count(cpz_layout *layout, const cpz_line *line, cpz_password_syntax syntax)
{
    if (layout->lines > 0 || (layout->count_line && !layout->count_is_sample))
        return false;
    layout->count_line = 0;
    /* As a line of any length, a number may have a spreadsheet's quotes and empty cells. */
    cpz_sample_line reader;
    if (cpz_sample_line_open(&reader, line, CPZ_PASSWORD_ANY_LENGTH, NULL) != CPZ_OK ||
        reader.count == 0 || reader.gaps > cpz_bit(CPZ_GAP_NONE))
        return false;
    cpz_sample sample;
    cpz_sample_line_take(&reader, &sample);
    size_t digits = strspn(sample.text, "0123456789");
    if (sample.text[digits] || digits > MOST_COUNT_DIGITS || (sample.text[0] == '0' && digits > 1))
        return false;
    layout->count = 0;
    for (size_t i = 0; i < digits; i++)
        layout->count = layout->count * 10 + (uint64_t)(sample.text[i] - '0');
    layout->count_line = line->number ? line->number : 1;
    layout->count_is_sample =
        cpz_sample_check_length(line, text_of(line), digits, syntax, NULL) == CPZ_OK;
    return !layout->count_is_sample;
}

static bool count_is_right(const cpz_layout *layout)
{
    uint64_t with_itself = layout->count + layout->count_is_sample;
    return layout->count_line && (with_itself == layout->samples || with_itself == layout->lines);
}

cpz_status cpz_layout_finish(const cpz_layout *layout, cpz_error *error)
{
    if (!layout->count_line || layout->count_is_sample || count_is_right(layout))
        return CPZ_OK;
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_COUNT,
                      .line = layout->count_line, .column = 1,
                      .number = {(int64_t)layout->count, (int64_t)layout->samples},
                      .pattern = CPZ_PATTERN("'{number0}' is neither a sample of 3 characters nor "
                                             "the number of samples after it, which is {number1}"));
}

static uint64_t characters_of(cpz_span text)
{
    uint64_t characters = 0;
    for (size_t i = 0; i < text.length; i++) {
        int index = cpz_character_index((unsigned char)text.text[i]);
        characters |= index < 0 ? 0 : cpz_bit(index);
    }
    return characters;
}

/* `Key log` and `top 100` do, and `319 680` does not. */
static bool starts_with_word(const cpz_sample_line *reader)
{
    return reader->is_split_by_blanks &&
           cpz_lowest_bit(characters_of((cpz_span){reader->rest.text, CPZ_TRIPLE})) >= CPZ_DIGITS;
}

/* Whether the first word has a capital, and no word has one inside. */
static bool is_capitalised(cpz_span text)
{
    for (size_t i = 1; i < text.length; i++)
        if (text.text[i] >= 'A' && text.text[i] <= 'Z' && text.text[i - 1] >= '0')
            return false;
    return text.text[0] <= 'Z';
}

static cpz_status refuse_title(uint64_t line, cpz_span title, cpz_error *error)
{
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_TITLE, .line = line,
                      .text = {title},
                      .pattern = CPZ_PATTERN("'{text0}' looks like a title: start its line with #, "
                                             "or put commas between its samples"));
}

/* Samples that were wrapped leave one short line at most, and it is the last. */
cpz_status cpz_layout_check(const cpz_layout *layout, const cpz_line *line,
                            const cpz_sample_line *reader, cpz_error *error)
{
    uint64_t unsplit = layout->lines - layout->split_lines;
    if (unsplit > 0 && layout->split_lines == 0 && starts_with_word(reader) &&
        is_capitalised(reader->rest))
        return refuse_title(line->number, text_of(line), error);
    if (!layout->title_is_first || reader->count == 0 || reader->is_split_by_blanks)
        return CPZ_OK;
    bool stands_out =
        layout->title_has_capital || !(layout->title_characters & characters_of(reader->rest));
    if (unsplit > 0 || (layout->split_lines == 1 && stands_out))
        return refuse_title(layout->title.line, cpz_span_of(layout->title.text[0]), error);
    return CPZ_OK;
}

static void note_title(cpz_layout *layout, const cpz_line *line, const cpz_sample_line *reader)
{
    if (layout->split_lines == 0 && starts_with_word(reader)) {
        cpz_error_set(
            &layout->title,
            &(cpz_refusal){
                .code = CPZ_ERROR_SAMPLE_TITLE,
                .line = line->number,
                .text = {text_of(line)},
                .pattern = CPZ_PATTERN(
                    "'{text0}' is read as samples; if it is a title, start its line with #")});
        layout->title_characters = characters_of(reader->rest);
        layout->title_has_capital = is_capitalised(reader->rest);
        layout->title_is_first = layout->lines == 0;
    } else {
        layout->other_characters |= characters_of(reader->rest);
    }
    /* Lines of both kinds in turn have no heading. */
    if (reader->is_split_by_blanks && layout->lines > layout->split_lines)
        layout->title_is_first = false;
    layout->split_lines += reader->is_split_by_blanks;
}

static void note_matrix(cpz_layout *layout, cpz_sample_line reader)
{
    if (layout->lines > 0 && layout->matrix_width == 0)
        return;
    cpz_sample row;
    cpz_sample_line_take(&reader, &row);
    size_t width = strspn(row.text, "01");
    bool goes_on = reader.count == 1 && !row.text[width] &&
                   (layout->lines == 0 || width == layout->matrix_width);
    layout->matrix_width = goes_on ? width : 0;
}

void cpz_layout_add(cpz_layout *layout, const cpz_line *line, const cpz_sample_line *reader)
{
    if (reader->hides_sample && !layout->comment.code)
        cpz_error_set(
            &layout->comment,
            &(cpz_refusal){
                .code = CPZ_ERROR_SAMPLE_COMMENT,
                .line = line->number,
                .text = {text_of(line)},
                .pattern = CPZ_PATTERN(
                    "'{text0}' is read as a comment, though it has the shape of a sample")});
    if (reader->count == 0)
        return;
    if (!reader->has_triples && cpz_bit_count(reader->gaps) > 1 && !layout->joined.code)
        cpz_error_set(&layout->joined,
                      &(cpz_refusal){
                          .code = CPZ_ERROR_SAMPLE_JOINED,
                          .line = line->number,
                          .text = {text_of(line)},
                          .pattern = CPZ_PATTERN(
                              "the words of '{text0}' are joined, since each line is one sample")});
    note_title(layout, line, reader);
    note_matrix(layout, *reader);
    layout->lines++;
    layout->samples += reader->count;
}

void cpz_layout_add_name(cpz_layout *layout, cpz_span name, uint64_t line)
{
    bool is_odd = name.text[0] == '#' || name.text[0] == '"' ||
                  memchr(name.text, ',', name.length) || memchr(name.text, ';', name.length) ||
                  cpz_span_equals_folded(name, "->") || cpz_span_equals_folded(name, "<");
    if (is_odd && !layout->odd_name.code)
        cpz_error_set(
            &layout->odd_name,
            &(cpz_refusal){
                .code = CPZ_ERROR_SAMPLE_NAME,
                .line = line,
                .text = {name},
                .pattern = CPZ_PATTERN("'{text0}' is read as a name: pairs have only words and "
                                       "white space, with no commas, quotes, arrows or comments")});
}

cpz_status cpz_password_samples_get_warning(const cpz_password_samples *samples, cpz_error *warning,
                                            size_t index)
{
    const cpz_layout *layout = &samples->layout;
    cpz_error doubts[] = {{0}, {0}, {0}, layout->joined, layout->comment, layout->odd_name};
    if (count_is_right(layout) && layout->count > 0)
        cpz_error_set(
            &doubts[0],
            &(cpz_refusal){
                .code = CPZ_ERROR_SAMPLE_COUNT,
                .line = layout->count_line,
                .number = {(int64_t)layout->count,
                           (int64_t)(layout->samples - layout->count_is_sample)},
                .pattern = layout->count_is_sample
                               ? CPZ_PATTERN("'{number0}' is read as a sample, but is likely the "
                                             "count of those after it; if so, delete the line")
                               : CPZ_PATTERN("'{number0}' is read as the count of the samples "
                                             "after it, and passed over")});
    if (layout->lines > 1 &&
        (layout->title_has_capital || (layout->split_lines == 1 && layout->lines > 2) ||
         !(layout->title_characters & layout->other_characters)))
        doubts[1] = layout->title;
    if (layout->matrix_width == layout->lines && layout->lines > 1 && !samples->allows_repeats)
        cpz_error_set(&doubts[2],
                      &(cpz_refusal){.code = CPZ_ERROR_SAMPLE_MATRIX,
                                     .pattern = CPZ_PATTERN(
                                         "this looks like an adjacency matrix, which is not read "
                                         "as one: each row is taken for a sample")});
    for (size_t i = 0; i < sizeof doubts / sizeof *doubts; i++) {
        if (doubts[i].code && index-- == 0) {
            *warning = doubts[i];
            return CPZ_OK;
        }
    }
    return CPZ_END;
}
