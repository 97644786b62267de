#include "bots/word_list.h"

#include "cli/command.h"

#include <stdlib.h>
#include <string.h>

void word_list_add(word_list *list, const char *bytes, size_t length)
{
    char *longer = realloc(list->bytes, list->length + length + 1);
    list->is_broken |= !longer;
    if (!longer)
        return;
    memcpy(longer + list->length, bytes, length);
    list->bytes = longer;
    list->length += length;
    longer[list->length] = '\0';
}

const char *word_list_take(word_list *list)
{
    if (list->taken >= list->length) {
        list->is_broken = true;
        return "";
    }
    const char *word = list->bytes + list->taken;
    list->taken += strlen(word) + 1;
    return word;
}

uint64_t word_list_take_number(word_list *list, uint64_t least, uint64_t most)
{
    uint64_t number;
    if (cli_parse_number(word_list_take(list), &number) && number >= least && number <= most)
        return number;
    list->is_broken = true;
    return least;
}

char **word_list_take_command(word_list *list)
{
    size_t start = list->taken;
    size_t count = 0;
    while (*word_list_take(list))
        count++;
    if (count == 0 || list->is_broken)
        return NULL;
    char **words = (char **)calloc(1, (count + 1) * sizeof *words + list->taken - start);
    list->is_broken = !words;
    if (words)
        words[0] = memcpy((void *)(words + count + 1), list->bytes + start, list->taken - start);
    for (size_t i = 1; words && i < count; i++)
        words[i] = strchr(words[i - 1], '\0') + 1;
    return words;
}
