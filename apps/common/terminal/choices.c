/* The keys of a menu's entries, in the dialogue and on the full screen alike. */
#include "terminal/state.h"

#include <ctype.h>

char console_key_of_entry(const console_choices *choices, int index)
{
    return (char)(choices->keys ? choices->keys[index] : '1' + index);
}

int console_entry_of_key(const console_choices *choices, int key)
{
    for (int i = 0; i < choices->count; i++)
        if (console_key_of_entry(choices, i) == key)
            return i;
    return -1;
}

console_phrase console_name_keys(const console_choices *choices, const char *range)
{
    int last_number = choices->count - 1;
    while (last_number > 0 && isalpha(console_key_of_entry(choices, last_number)))
        last_number--;
    console_phrase keys = console_phrase_of(range, console_key_of_entry(choices, last_number));
    for (int i = 0; i < choices->count; i++)
        if (isalpha(console_key_of_entry(choices, i)))
            console_append(keys.text, sizeof keys.text, ", %c", console_key_of_entry(choices, i));
    return keys;
}
