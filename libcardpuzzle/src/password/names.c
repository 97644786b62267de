#include "password/names.h"

#include "core/writer.h"

#include <string.h>

static void insert_at(cpz_names *names, int index, cpz_span name)
{
    char *place = names->text + names->starts[index];
    memmove(place + name.length + 1, place,
            (size_t)(names->starts[names->count] - names->starts[index]));
    memcpy(place, name.text, name.length);
    place[name.length] = '\0';
    for (int later = ++names->count; later > index; later--)
        names->starts[later] = (uint16_t)(names->starts[later - 1] + name.length + 1);
}

cpz_names cpz_names_copy(const cpz_names *names, char *text)
{
    cpz_names copy = *names;
    copy.text = memcpy(text, names->text, cpz_names_text_size(names));
    return copy;
}

void cpz_names_init(cpz_names *names, char *text, cpz_password_syntax syntax)
{
    names->text = text;
    names->are_plain = syntax <= CPZ_PASSWORD_ANY_LENGTH;
    names->count = 0;
    names->starts[0] = 0;
    for (int index = 0; index < CPZ_CHARACTERS && names->are_plain; index++)
        insert_at(names, index, (cpz_span){&CPZ_ALPHABET[index], 1});
}

cpz_span cpz_names_take(cpz_span *rest)
{
    cpz_span name = *rest;
    if (rest->length > 0)
        cpz_span_take_character(rest);
    name.length -= rest->length;
    return name;
}

int cpz_names_find(const cpz_names *names, cpz_span name)
{
    if (names->are_plain)
        return cpz_character_index((unsigned char)name.text[0]);
    for (int index = 0; index < names->count; index++) {
        cpz_span known = cpz_name_of(names, index);
        if (known.length == name.length && memcmp(known.text, name.text, name.length) == 0)
            return index;
    }
    return -1;
}

/* UTF-8 sorts by its bytes as it does by code point. */
static bool comes_before(cpz_span one, cpz_span other)
{
    uint32_t folded = cpz_fold_case((unsigned char)one.text[0]);
    uint32_t other_folded = cpz_fold_case((unsigned char)other.text[0]);
    if (folded != other_folded)
        return folded < other_folded;
    int sign = memcmp(one.text, other.text, one.length < other.length ? one.length : other.length);
    return sign < 0 || (sign == 0 && one.length < other.length);
}

bool cpz_names_insert(cpz_names *names, cpz_span name)
{
    if (names->count == CPZ_CHARACTERS)
        return false;
    int index = 0;
    while (index < names->count && comes_before(cpz_name_of(names, index), name))
        index++;
    insert_at(names, index, name);
    return true;
}

uint64_t cpz_names_uppers(const cpz_names *names)
{
    uint64_t uppers = 0;
    for (int index = 0; index + 1 < names->count; index++) {
        char upper = *cpz_name_of(names, index).text;
        if (upper >= 'A' && upper <= 'Z' &&
            *cpz_name_of(names, index + 1).text == upper - 'A' + 'a')
            uppers |= cpz_bit(index);
    }
    return uppers;
}

size_t cpz_names_size(const cpz_names *names, uint64_t set)
{
    if (names->are_plain)
        return (size_t)cpz_bit_count(set);
    size_t size = 0;
    while (set)
        size += cpz_name_of(names, cpz_take_lowest_bit(&set)).length;
    return size;
}

size_t cpz_names_width(const cpz_names *names, uint64_t set)
{
    return cpz_names_size(names, set) + 1;
}

size_t cpz_names_format(char *buffer, size_t size, const cpz_names *names, const char *stand_ins)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    for (int index; (index = cpz_character_index((unsigned char)*stand_ins++)) >= 0;)
        cpz_write_string(&writer, cpz_name_of(names, index).text);
    return cpz_writer_finish(&writer);
}

bool cpz_names_read(const cpz_names *names, char stand_ins[CPZ_PASSWORD_TEXT_SIZE], cpz_span text)
{
    size_t length = 0;
    for (cpz_span name; (name = cpz_names_take(&text)).length > 0; length++) {
        int index = cpz_names_find(names, name);
        if (index < 0 || length == CPZ_CHARACTERS)
            return false;
        stand_ins[length] = CPZ_ALPHABET[index];
    }
    stand_ins[length] = '\0';
    return true;
}
