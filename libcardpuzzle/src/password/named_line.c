/* Reads a line of symbols or of pairs. A first pass checks it and learns its new names, so that a
 * refused line changes nothing; a second adds its samples. */
#include "core/refusal.h"
#include "core/unicode.h"
#include "password/samples.h"

static cpz_status check_characters(const cpz_names *names, const cpz_line *line, cpz_span name,
                                   cpz_error *error)
{
    while (name.length > 0) {
        const char *place = name.text;
        uint32_t character = cpz_span_take_character(&name);
        bool is_unfit = cpz_is_blank(character) || cpz_is_accent(character);
        if (cpz_is_garbled(character) || (names->naming == CPZ_NAMING_SYMBOLS && is_unfit))
            return CPZ_REFUSE(
                error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_CHARACTER, .line = line->number,
                .column = cpz_span_column((cpz_span){line->text, line->length}, place),
                .text = {{place, (size_t)(name.text - place)}},
                .pattern =
                    cpz_is_blank(character)
                        ? CPZ_PATTERN("a sample of symbols is a whole line, with no blank inside")
                    : cpz_is_accent(character)
                        ? CPZ_PATTERN("this accent is stored apart from its letter, so it would be "
                                      "a character of its own: type the letter again")
                        : CPZ_PATTERN("this character is not printable, or was lost to a wrong "
                                      "encoding: save the file as UTF-8"));
    }
    return CPZ_OK;
}

static cpz_status learn(cpz_names *names, const cpz_line *line, cpz_span name, cpz_error *error)
{
    cpz_status status = check_characters(names, line, name, error);
    if (status != CPZ_OK || cpz_names_insert(names, name))
        return status;
    bool too_many = names->count == CPZ_CHARACTERS;
    return CPZ_REFUSE(
        error, CPZ_INPUT_LIMIT, .code = CPZ_ERROR_SAMPLE_LIMIT, .line = line->number,
        .column = cpz_span_column((cpz_span){line->text, line->length}, name.text), .text = {name},
        .number = {too_many ? CPZ_CHARACTERS : CPZ_PASSWORD_NAMES_SIZE},
        .pattern =
            !too_many
                ? CPZ_PATTERN("with '{text0}', an order would pass the limit of {number0} bytes")
            : names->naming == CPZ_NAMING_WORDS
                ? CPZ_PATTERN("there may be at most {number0} items, and '{text0}' is one more")
                : CPZ_PATTERN("there may be at most {number0} different characters, and '{text0}' "
                              "is one more"));
}

static void add_word(cpz_password_samples *samples, char word, uint64_t line)
{
    cpz_sample *pair = &samples->unpaired;
    pair->line = line;
    if (!pair->text[0]) {
        pair->text[0] = word;
        return;
    }
    if (word != pair->text[0])
        pair->text[1] = word;
    cpz_samples_add(samples, pair);
    *pair = (cpz_sample){0};
}

static void add_names(cpz_password_samples *samples, cpz_span text, uint64_t line)
{
    const cpz_names *names = &samples->names;
    cpz_sample sample = {.line = line};
    if (names->naming == CPZ_NAMING_WORDS)
        for (cpz_span word; (word = cpz_names_take(names, &text)).length > 0;)
            add_word(samples, CPZ_ALPHABET[cpz_names_find(names, word)], line);
    else if (cpz_names_read(names, sample.text, text))
        cpz_samples_add(samples, &sample);
}

cpz_status cpz_samples_add_named_line(cpz_password_samples *samples, const cpz_line *line,
                                      cpz_error *error)
{
    cpz_span text = cpz_span_trim((cpz_span){line->text, line->length});
    if (text.length == 0)
        return CPZ_OK;
    cpz_names grown;
    char grown_text[CPZ_PASSWORD_NAMES_SIZE];
    cpz_names *names = &samples->names;
    cpz_status status = CPZ_OK;
    size_t count = 0;
    for (cpz_span rest = text; rest.length > 0 && status == CPZ_OK; count++) {
        cpz_span name = cpz_names_take(names, &rest);
        if (cpz_names_find(names, name) >= 0)
            continue;
        if (names != &grown)
            grown = cpz_names_copy(names, grown_text);
        names = &grown;
        status = learn(names, line, name, error);
    }
    if (status == CPZ_OK && names->naming == CPZ_NAMING_SYMBOLS)
        status = cpz_sample_check_length(line, text, count, samples->syntax, error);
    if (status == CPZ_OK)
        status = cpz_samples_reserve(samples, count);
    if (status == CPZ_OK && samples->allows_repeats)
        status = cpz_endings_enter(&samples->endings, &samples->budget, text, line->number, error);
    if (status != CPZ_OK)
        return status;
    if (samples->allows_repeats)
        cpz_endings_mark(&samples->endings, text, line->number);
    if (names == &grown)
        cpz_samples_rename(samples, names);
    add_names(samples, text, line->number);
    return CPZ_OK;
}
