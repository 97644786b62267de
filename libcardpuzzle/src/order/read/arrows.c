/* A chain of names a line, split by arrows: `mix dough -> bake -> eat`. A name alone is declared.
 */
#include "order/read/reading.h"

/* The first arrow, which is empty at the end of the line. `->` may have a longer shaft. */
static cpz_span find_arrow(cpz_span text)
{
    static const char *const arrows[] = {"->", "=>", "<", "→", "⇒", "⟶"};
    const char *start = text.text;
    for (; text.length > 0; text.text++, text.length--) {
        char byte = text.text[0];
        if (byte != '-' && byte != '=' && byte != '<' && byte != '\xE2')
            continue;
        for (size_t i = 0; i < sizeof arrows / sizeof *arrows; i++) {
            if (!cpz_starts_with(text, arrows[i]))
                continue;
            cpz_span arrow = {text.text, cpz_span_of(arrows[i]).length};
            for (; arrow.length > 1 && arrow.text > start && arrow.text[-1] == byte; arrow.length++)
                arrow.text--;
            return arrow;
        }
    }
    return text;
}

/* `<-`, `<=` and `>` say something else than "comes before". */
static bool has_other_arrow(cpz_span name, cpz_span arrow, cpz_span rest)
{
    return cpz_has_arrow(name) || (cpz_starts_with(arrow, "<") &&
                                   (cpz_starts_with(rest, "-") || cpz_starts_with(rest, "=")));
}

/* Between arrows that have no spaces, as in `a<b c<d`, a space may end the chain. */
static void weigh_link(cpz_reading *reading, cpz_span written, bool is_inner)
{
    cpz_span name = cpz_strip(written);
    cpz_reading_weigh_name(reading, name);
    if (cpz_reading_seeks_doubt(reading) &&
        (cpz_find_any(name, ",;[") || cpz_find_string(name, "  ") ||
         (is_inner && name.length == written.length && cpz_find_any(name, " "))))
        cpz_reading_doubt(reading, name,
                          CPZ_PATTERN("'{text0}' may be one name, or several: write one chain of "
                                      "single names on each line, or use {text1}"));
}

/* Lines with no arrow, which may be a title, or pairs in another format. */
typedef struct lone_names {
    bool chains_have_spaces;
    cpz_text_cursor with_space; /* the first such line, if its number is not 0 */
} lone_names;

static cpz_status read_chain(cpz_reading *reading, lone_names *lone)
{
    cpz_span line = reading->at.line;
    cpz_span earlier = {0};
    for (cpz_span rest = line;;) {
        cpz_span arrow = find_arrow(rest);
        cpz_span written = cpz_span_between(rest.text, arrow.text);
        cpz_span name = cpz_strip(written);
        rest = cpz_span_between(cpz_span_end(arrow), cpz_span_end(line));
        reading->is_marked |= arrow.length > 0;
        if (has_other_arrow(name, arrow, rest)) {
            reading->is_marked = true;
            return cpz_reading_refuse(
                reading, line,
                CPZ_PATTERN("'{text0}' has an arrow that is not read: write the earlier name, "
                            "then ->, → or <, then the later one"));
        }
        if (name.length == 0 || cpz_find_any(name, "\t"))
            return cpz_reading_refuse(
                reading, line, CPZ_PATTERN("'{text0}' needs one name on each side of each arrow"));
        weigh_link(reading, written, earlier.length > 0 && arrow.length > 0);
        bool is_alone = earlier.length == 0 && arrow.length == 0;
        bool has_space = !reading->builder && cpz_find_any(name, " ");
        lone->chains_have_spaces |= has_space && !is_alone;
        if (has_space && is_alone && !lone->with_space.number)
            lone->with_space = reading->at;
        if (!reading->builder && (is_alone || earlier.length > 0))
            cpz_headings_add(&reading->headings, &reading->at, is_alone ? name : earlier,
                             is_alone ? earlier : name);
        cpz_status status = is_alone || earlier.length > 0
                                ? cpz_reading_add(reading, is_alone ? name : earlier, name)
                                : CPZ_OK;
        if (status != CPZ_OK || arrow.length == 0)
            return status;
        earlier = name;
    }
}

/* A title is a first line of several words or with a capital, whose name no chain has. */
static bool starts_with_title(const cpz_headings *headings)
{
    cpz_span name = headings->first[0];
    return headings->first[1].length == 0 && name.length > 1 && !headings->stands_elsewhere[0] &&
           (cpz_find_any(name, " ") || (name.text[0] >= 'A' && name.text[0] <= 'Z'));
}

cpz_status cpz_read_arrows(cpz_reading *reading)
{
    lone_names lone = {0};
    while (cpz_text_next(&reading->at)) {
        cpz_status status = read_chain(reading, &lone);
        if (status != CPZ_OK)
            return status;
    }
    bool has_title = starts_with_title(&reading->headings);
    if (has_title || (lone.with_space.number && !lone.chains_have_spaces)) {
        reading->at = has_title ? reading->headings.first_row : lone.with_space;
        cpz_reading_doubt(reading, reading->at.line,
                          CPZ_PATTERN("'{text0}' has no arrow, and may be a title or an item: "
                                      "start a title with #, or use {text1}"));
    }
    return CPZ_OK;
}
