/* Two cells a row, split by `reading->separator`, with CSV's quotes. Spaces round a cell, empty
 * rows and empty cells after the second mean nothing. */
#include "order/read/reading.h"

#include <string.h>

typedef struct cell {
    cpz_span name; /* still with its doubled quotes */
    bool is_quoted;
} cell;

static bool is_padding(const cpz_reading *reading, char byte)
{
    return cpz_is_space(byte) && (byte != reading->separator || byte == ' ');
}

static const char *skip_padding(const cpz_reading *reading, const char *place, const char *end)
{
    while (place < end && is_padding(reading, *place))
        place++;
    return place;
}

/* Takes the separator after the cell too. */
static cpz_status take_cell(cpz_reading *reading, cpz_span *rest, cell *taken)
{
    const char *end = cpz_span_end(*rest);
    const char *start = skip_padding(reading, rest->text, end);
    const char *stop = start;
    taken->is_quoted = start < end && *start == '"';
    if (taken->is_quoted) {
        for (stop++; stop < end && (*stop != '"' || (stop + 1 < end && stop[1] == '"')); stop++)
            stop += *stop == '"';
        taken->name = cpz_strip(cpz_span_between(start + 1, stop));
        if (stop == end)
            return cpz_reading_refuse(
                reading, cpz_span_between(start, end),
                CPZ_PATTERN("the quote that opens '{text0}' is not closed on its line"));
        stop = reading->separator == ' ' ? stop + 1 : skip_padding(reading, stop + 1, end);
        if (stop < end && *stop != reading->separator)
            return cpz_reading_refuse(
                reading, cpz_span_between(start, end),
                CPZ_PATTERN("a cell goes on after its closing quote, in '{text0}'"));
    } else {
        while (stop < end && *stop != reading->separator)
            stop++;
        taken->name = cpz_strip(cpz_span_between(start, stop));
    }
    *rest = cpz_span_between(stop + (stop < end), end);
    return CPZ_OK;
}

static cpz_span name_of(cell taken, char *scratch)
{
    if (!taken.is_quoted || !cpz_find_any(taken.name, "\""))
        return taken.name;
    size_t length = 0;
    for (size_t i = 0; i < taken.name.length; i++) {
        scratch[length++] = taken.name.text[i];
        i += taken.name.text[i] == '"';
    }
    return (cpz_span){scratch, length};
}

static cpz_status take_row(cpz_reading *reading, cell cells[2])
{
    cpz_span line = reading->at.line;
    cpz_span rest = line;
    cpz_status status = take_cell(reading, &rest, &cells[0]);
    bool is_split = rest.length > 0 || line.text[line.length - 1] == reading->separator;
    reading->is_marked |= is_split && (reading->separator != '\t' || cpz_strip(rest).length > 0);
    if (status == CPZ_OK)
        status = take_cell(reading, &rest, &cells[1]);
    bool has_more = false;
    while (status == CPZ_OK && rest.length > 0) {
        cell extra;
        status = take_cell(reading, &rest, &extra);
        has_more |= extra.name.length > 0;
    }
    if (status != CPZ_OK)
        return status;
    if (has_more || (cells[0].name.length == 0 && cells[1].name.length > 0))
        return cpz_reading_refuse(
            reading, line,
            CPZ_PATTERN("'{text0}' does not have its names in the first two cells: keep only the "
                        "columns of the earlier and the later item, and quote a name that holds "
                        "the separator"));
    if (cpz_span_is_sheet_error(cells[0].name) || cpz_span_is_sheet_error(cells[1].name))
        return cpz_reading_refuse(
            reading, line, CPZ_PATTERN("'{text0}' has a spreadsheet's error in place of a name"));
    if ((!is_split && !cells[0].is_quoted && cpz_find_any(cells[0].name, " ,;")) ||
        cpz_find_any(cells[0].name, "\t") || cpz_find_any(cells[1].name, "\t"))
        return cpz_reading_refuse(
            reading, line,
            CPZ_PATTERN("'{text0}' is not two cells, split as the other rows are: mend the row, "
                        "or start it with # if it is a title"));
    return CPZ_OK;
}

/* A title does not fit, and only the rows below it show that the text is meant as a table. */
static bool splits_a_row(cpz_text_cursor cursor, char separator)
{
    while (separator != ' ' && cpz_text_next(&cursor)) {
        cpz_span row = cpz_strip(cursor.line);
        if (memchr(row.text, separator, row.length))
            return true;
    }
    return false;
}

cpz_status cpz_read_table(cpz_reading *reading)
{
    bool is_first = true;
    while (cpz_text_next(&reading->at)) {
        if (is_first && cpz_span_separator_named(reading->at.line))
            continue;
        cell cells[2];
        cpz_status status = take_row(reading, cells);
        if (status != CPZ_OK) {
            reading->is_marked =
                reading->is_marked || (reading->text->has_byte[(unsigned char)reading->separator] &&
                                       splits_a_row(reading->at, reading->separator));
            return status;
        }
        if (cells[0].name.length == 0)
            continue;
        bool is_data = !is_first || !reading->is_headed;
        is_first = false;
        if (!reading->builder)
            cpz_headings_add(&reading->headings, &reading->at, cells[0].name, cells[1].name);
        for (int i = 0; i < 2; i++)
            if (!cells[i].is_quoted)
                cpz_reading_weigh_name(reading, cells[i].name);
        cpz_span earlier = name_of(cells[0], reading->scratch);
        cpz_span later = name_of(cells[1], reading->scratch + earlier.length);
        status =
            is_data ? cpz_reading_add(reading, earlier, later.length ? later : earlier) : CPZ_OK;
        if (status == CPZ_OK &&
            (earlier.text != cells[0].name.text || later.text != cells[1].name.text))
            status = cpz_reading_flush(reading);
        if (status != CPZ_OK)
            return status;
    }
    return CPZ_OK;
}
