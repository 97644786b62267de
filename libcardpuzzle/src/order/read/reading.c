#include "order/read/reading.h"

cpz_status cpz_reading_flush(cpz_reading *reading)
{
    cpz_status status = CPZ_OK;
    const cpz_span *pair = reading->batch;
    if (reading->batch_size > 1)
        cpz_order_builder_expect(reading->builder, pair, 2 * reading->batch_size);
    for (size_t i = 0; i < reading->batch_size && status == CPZ_OK; i++, pair += 2)
        status = cpz_order_builder_add_names(reading->builder, pair[0].text, pair[0].length,
                                             pair[1].text, pair[1].length, reading->batch_lines[i],
                                             &reading->error);
    reading->batch_size = 0;
    return status;
}

/* People type `Bake` for `bake`, but mean two things by `A` and `a`. */
static cpz_status note_spelling(cpz_reading *reading, cpz_span name)
{
    if (name.length < 2 || !cpz_reading_seeks_doubt(reading))
        return CPZ_OK;
    uint64_t folded = 1;
    uint64_t exact = 1;
    for (size_t i = 0; i < name.length; i++) {
        folded = cpz_mix_bits(folded + cpz_fold_case((unsigned char)name.text[i]));
        exact = cpz_mix_bits(exact + (unsigned char)name.text[i]);
    }
    cpz_budget *budget = &reading->text->budget;
    cpz_set_entry *entry = cpz_set_map_enter(reading->spellings, budget, folded | 1);
    if (!entry)
        return budget->failure;
    if (entry->weight && entry->weight != exact)
        cpz_reading_doubt(
            reading, name,
            CPZ_PATTERN("'{text0}' differs only in case from an earlier name, and may "
                        "be the same item: spell them alike, or use {text1}"));
    entry->weight = exact;
    return CPZ_OK;
}

cpz_status cpz_reading_add(cpz_reading *reading, cpz_span earlier, cpz_span later)
{
    if (reading->spellings) {
        cpz_status status = note_spelling(reading, earlier);
        return status == CPZ_OK ? note_spelling(reading, later) : status;
    }
    if (!reading->builder)
        return CPZ_OK;
    reading->batch[2 * reading->batch_size] = earlier;
    reading->batch[2 * reading->batch_size + 1] = later;
    reading->batch_lines[reading->batch_size++] = reading->at.number;
    return 2 * reading->batch_size == CPZ_MOST_EXPECTED ? cpz_reading_flush(reading) : CPZ_OK;
}

cpz_status cpz_reading_refuse(cpz_reading *reading, cpz_span culprit, const char *pattern)
{
    return CPZ_REFUSE(&reading->error, CPZ_BAD_INPUT, .code = CPZ_ERROR_ORDER_LINE,
                      .line = reading->at.number, .text = {cpz_strip(culprit)}, .pattern = pattern);
}

void cpz_reading_doubt(cpz_reading *reading, cpz_span culprit, const char *pattern)
{
    if (cpz_reading_seeks_doubt(reading))
        cpz_error_set(&reading->doubt, &(cpz_refusal){.code = CPZ_ERROR_ORDER_DOUBT,
                                                      .line = reading->at.number,
                                                      .text = {cpz_strip(culprit)},
                                                      .pattern = pattern});
}

/* U+2190 to U+21FF and U+27C0 to U+27FF have Unicode's usual arrows. `>=` is part of a version. */
bool cpz_has_arrow(cpz_span name)
{
    for (; name.length > 0; name.text++, name.length--) {
        char byte = name.text[0];
        if (byte == '<' || (byte == '>' && !cpz_starts_with(name, ">=")) ||
            (byte == '\xE2' && name.length > 2 &&
             ((name.text[1] == '\x86' && (unsigned char)name.text[2] >= 0x90) ||
              name.text[1] == '\x87' || name.text[1] == '\x9F')))
            return true;
    }
    return false;
}

bool cpz_is_unbalanced(cpz_span name)
{
    int64_t open = 0;
    for (size_t i = 0; i < name.length; i++)
        open += (name.text[i] == '(' || name.text[i] == '[') -
                (name.text[i] == ')' || name.text[i] == ']');
    return open != 0 || (name.text[0] == '\'' && name.text[name.length - 1] != '\'') ||
           !cpz_find_string(name, "“") != !cpz_find_string(name, "”") ||
           !cpz_find_string(name, "«") != !cpz_find_string(name, "»");
}

/* `- mix` and `1. mix` are entries of a list. */
static bool has_bullet(cpz_span name)
{
    size_t digits = 0;
    while (digits < name.length && name.text[digits] >= '0' && name.text[digits] <= '9')
        digits++;
    cpz_span rest = {name.text + digits, name.length - digits};
    return digits > 0 ? cpz_starts_with(rest, ". ")
                      : cpz_starts_with(rest, "- ") || cpz_starts_with(rest, "* ") ||
                            cpz_starts_with(rest, "•");
}

bool cpz_is_simple(cpz_span name)
{
    for (size_t i = 0; i < name.length; i++) {
        char byte = name.text[i];
        if (!((byte | ' ') >= 'a' && (byte | ' ') <= 'z') && !(byte >= '0' && byte <= '9') &&
            byte != '_')
            return false;
    }
    return true;
}

void cpz_reading_weigh_name(cpz_reading *reading, cpz_span name)
{
    if (!cpz_reading_seeks_doubt(reading) || cpz_is_simple(name))
        return;
    char last = name.text[name.length - 1];
    if (cpz_find_any(name, "\"{}|") || last == ':' || last == ';' || last == ',' ||
        cpz_find_string(name, ": ") || cpz_find_string(name, " #") || has_bullet(name) ||
        cpz_has_arrow(name) || cpz_is_unbalanced(name))
        cpz_reading_doubt(reading, name,
                          CPZ_PATTERN("'{text0}' may be more than a name: take out the marks that "
                                      "are no part of it, or use {text1}"));
}
