#include "password/endings.h"

#include "core/refusal.h"
#include "core/unicode.h"

#include <cardpuzzle/password.h>

enum {
    MOST_ENDINGS = 1 << 16
};

static size_t decode(uint32_t characters[CPZ_PASSWORD_MAX_LENGTH], cpz_span text)
{
    size_t length = 0;
    while (text.length > 0)
        characters[length++] = cpz_span_take_character(&text);
    return length;
}

static uint64_t key_of(uint32_t character, uint64_t rest)
{
    return rest << 32 | character;
}

cpz_status cpz_endings_enter(cpz_endings *endings, cpz_budget *budget, cpz_span text, uint64_t line,
                             cpz_error *error)
{
    uint32_t characters[CPZ_PASSWORD_MAX_LENGTH];
    uint64_t rest = 0;
    for (size_t place = decode(characters, text); place-- > 0;) {
        cpz_ending *items = cpz_reserve(budget, endings->items, &endings->capacity,
                                        endings->count + 2, sizeof *items);
        if (!items)
            return budget->failure;
        endings->items = items;
        cpz_set_entry *entry =
            cpz_set_map_enter(&endings->numbers, budget, key_of(characters[place], rest));
        if (!entry)
            return budget->failure;
        if (!entry->weight) {
            if (endings->count == MOST_ENDINGS)
                return CPZ_REFUSE(
                    error, CPZ_INPUT_LIMIT, .code = CPZ_ERROR_SAMPLE_LIMIT, .line = line,
                    .text = {text}, .number = {MOST_ENDINGS},
                    .pattern = CPZ_PATTERN("there are too many different samples for a password "
                                           "with repeats: with their endings, over {number0}"));
            entry->weight = ++endings->count;
            items[endings->count] =
                (cpz_ending){.character = characters[place], .rest = (uint32_t)rest};
        }
        rest = entry->weight;
    }
    return CPZ_OK;
}

void cpz_endings_mark(cpz_endings *endings, cpz_span text, uint64_t line)
{
    uint32_t characters[CPZ_PASSWORD_MAX_LENGTH];
    uint64_t rest = 0;
    for (size_t place = decode(characters, text); place-- > 0;)
        rest = cpz_set_map_probe(&endings->numbers, key_of(characters[place], rest))->weight;
    cpz_ending *whole = &endings->items[rest];
    if (!whole->is_sample)
        whole->line = line;
    whole->is_sample = true;
}

cpz_status cpz_endings_check(const cpz_endings *endings, cpz_span password, cpz_error *error)
{
    const cpz_ending *items = endings->items;
    size_t broken = 0;
    for (size_t sample = 1; sample <= endings->count; sample++) {
        if (!items[sample].is_sample || (broken && items[broken].line <= items[sample].line))
            continue;
        size_t owed = sample;
        for (cpz_span rest = password; rest.length > 0 && owed;)
            if (cpz_span_take_character(&rest) == items[owed].character)
                owed = items[owed].rest;
        broken = owed ? sample : broken;
    }
    if (!broken)
        return CPZ_OK;
    char text[CPZ_PASSWORD_MAX_LENGTH * CPZ_UTF8_MAX];
    size_t length = 0;
    for (size_t ending = broken; ending; ending = items[ending].rest)
        length += cpz_utf8_encode(text + length, items[ending].character);
    return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_BREAKS,
                      .line = items[broken].line, .text = {{text, length}},
                      .pattern = CPZ_PATTERN("the password does not hold the sample {text0}"));
}

void cpz_endings_clear(cpz_endings *endings, cpz_budget *budget)
{
    cpz_release(budget, endings->items, endings->capacity, sizeof *endings->items);
    cpz_set_map_clear(&endings->numbers, budget);
}
