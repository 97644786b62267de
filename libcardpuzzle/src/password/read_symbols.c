/* Reads a line of symbols. A first pass checks it and learns its new characters, so that a refused
 * line changes nothing; a second adds its sample. */
#include "core/refusal.h"
#include "core/unicode.h"
#include "password/samples.h"

static cpz_status learn(cpz_names *names, const cpz_line *line, cpz_span name, cpz_error *error)
{
    uint32_t character = cpz_span_take_character(&(cpz_span){name.text, name.length});
    size_t column = cpz_span_column((cpz_span){line->text, line->length}, name.text);
    if (cpz_is_garbled(character) || cpz_is_blank(character) || cpz_is_accent(character))
        return CPZ_REFUSE(
            error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_CHARACTER, .line = line->number,
            .column = column, .text = {name},
            .pattern =
                cpz_is_blank(character)
                    ? CPZ_PATTERN("a sample of symbols is a whole line, with no blank inside")
                : cpz_is_accent(character)
                    ? CPZ_PATTERN("this accent is stored apart from its letter, so it would be "
                                  "a character of its own: type the letter again")
                    : CPZ_PATTERN("this character is not printable, or was lost to a wrong "
                                  "encoding: save the file as UTF-8"));
    if (cpz_names_insert(names, name))
        return CPZ_OK;
    return CPZ_REFUSE(
        error, CPZ_INPUT_LIMIT, .code = CPZ_ERROR_SAMPLE_LIMIT, .line = line->number,
        .column = column, .text = {name}, .number = {CPZ_CHARACTERS},
        .pattern = CPZ_PATTERN("there may be at most {number0} different characters, and '{text0}' "
                               "is one more"));
}

cpz_status cpz_read_symbols(cpz_password_samples *samples, const cpz_line *line, cpz_error *error)
{
    cpz_span text = cpz_span_trim((cpz_span){line->text, line->length});
    cpz_names grown;
    char grown_text[CPZ_PASSWORD_NAMES_SIZE];
    cpz_names *names = &samples->names;
    cpz_status status = CPZ_OK;
    size_t count = 0;
    for (cpz_span rest = text; rest.length > 0 && status == CPZ_OK; count++) {
        cpz_span name = cpz_names_take(&rest);
        if (cpz_names_find(names, name) >= 0)
            continue;
        if (names != &grown)
            grown = cpz_names_copy(names, grown_text);
        names = &grown;
        status = learn(names, line, name, error);
    }
    if (status == CPZ_OK)
        status = cpz_sample_check_length(line, text, count, samples->syntax, error);
    if (status == CPZ_OK)
        status = cpz_samples_reserve(samples, 1);
    if (status == CPZ_OK && samples->allows_repeats)
        status = cpz_endings_enter(&samples->endings, &samples->budget, text, line->number, error);
    if (status != CPZ_OK)
        return status;
    if (samples->allows_repeats)
        cpz_endings_mark(&samples->endings, text, line->number);
    if (names == &grown)
        cpz_samples_rename(samples, names);
    cpz_sample sample = {.line = line->number};
    if (cpz_names_read(&samples->names, sample.text, text))
        cpz_samples_add(samples, &sample);
    return CPZ_OK;
}
