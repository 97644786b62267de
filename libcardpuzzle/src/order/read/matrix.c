/* A square of 0 and 1, in which a 1 in row i, column j puts item i before item j. A row's figures
 * stand all together, or all apart, and may have brackets, commas and quotes round them. */
#include "core/writer.h"
#include "order/read/reading.h"

#include <string.h>

enum {
    NAME_SIZE = 24
};

static cpz_span name_of(char name[NAME_SIZE], size_t index)
{
    cpz_writer writer = cpz_writer_on(name, NAME_SIZE);
    cpz_write_number(&writer, (int64_t)index + 1);
    return (cpz_span){name, cpz_writer_finish(&writer)};
}

static cpz_status add_pair(cpz_reading *reading, size_t row, size_t column)
{
    char names[2][NAME_SIZE];
    cpz_status status = cpz_reading_add(reading, name_of(names[0], row), name_of(names[1], column));
    return status == CPZ_OK ? cpz_reading_flush(reading) : status;
}

/* The length of what NumPy and spreadsheets put after a whole number: `.`, `.0` or `.000e+00`. */
static size_t measure_zeros(cpz_span rest)
{
    size_t length = cpz_starts_with(rest, ".");
    while (length > 0 && length < rest.length && rest.text[length] == '0')
        length++;
    cpz_span exponent = {rest.text + length, rest.length - length};
    bool has_exponent = cpz_starts_with(exponent, "e+00") || cpz_starts_with(exponent, "E+00");
    length += has_exponent ? strlen("e+00") : 0;
    bool goes_on = length < rest.length && (rest.text[length] == '0' || rest.text[length] == '1');
    return goes_on ? 0 : length;
}

static cpz_status read_row(cpz_reading *reading, size_t row, size_t *width)
{
    cpz_span line = reading->at.line;
    size_t words = 0;
    bool is_figure = false;
    cpz_status status = CPZ_OK;
    *width = 0;
    for (size_t i = 0; i < line.length && status == CPZ_OK; i++) {
        bool was_figure = is_figure;
        is_figure = line.text[i] == '0' || line.text[i] == '1';
        if (line.text[i] == '1')
            status = add_pair(reading, row, *width);
        *width += is_figure;
        words += is_figure && !was_figure;
        if ((!is_figure && !strchr(" \t,;\"[](){}", line.text[i])) || (words > 1 && words < *width))
            return cpz_reading_refuse(
                reading, line,
                CPZ_PATTERN("'{text0}' is not a row of 0 and 1: a matrix has no other figures, "
                            "and no headings"));
        if (is_figure)
            i += measure_zeros((cpz_span){line.text + i + 1, line.length - i - 1});
    }
    return status == CPZ_OK && *width > 0 ? add_pair(reading, row, row) : status;
}

static cpz_status refuse_shape(cpz_reading *reading, uint64_t line, size_t found, size_t size,
                               const char *pattern)
{
    return CPZ_REFUSE(&reading->error, CPZ_BAD_INPUT, .code = CPZ_ERROR_ORDER_LINE, .line = line,
                      .number = {(int64_t)found, (int64_t)size}, .pattern = pattern);
}

cpz_status cpz_read_matrix(cpz_reading *reading)
{
    size_t rows = 0;
    size_t size = 0;
    uint64_t last_line = 0;
    while (cpz_text_next(&reading->at)) {
        size_t width = 0;
        cpz_status status = rows == 0 && cpz_span_separator_named(reading->at.line)
                                ? CPZ_OK
                                : read_row(reading, rows, &width);
        if (status != CPZ_OK)
            return status;
        if (width == 0)
            continue;
        last_line = reading->at.number;
        size = rows++ == 0 ? width : size;
        if (width != size)
            return refuse_shape(
                reading, last_line, width, size,
                CPZ_PATTERN(
                    "this row of the matrix has {number0} figures, and the first has {number1}"));
    }
    if (rows != size)
        return refuse_shape(reading, last_line, rows, size,
                            CPZ_PATTERN("the matrix is not square: it has {number1} columns, and "
                                        "this last row is number {number0}"));
    reading->is_marked = size > 1;
    return CPZ_OK;
}
