/* Whatever a terminal sends, no part of a later sequence is taken for a key, and nothing that is
 * pasted is taken for typed. */
#include "target.h"

#include "terminal/keys.h"

#include <string.h>

#define PASTE_END "\033[201~"

/* The bytes come from `before`, the data, and then `after`. */
static struct {
    const uint8_t *bytes;
    size_t size;
} parts[3];

static int read_byte(int milliseconds)
{
    (void)milliseconds;
    for (int i = 0; i < 3; i++)
        if (parts[i].size > 0) {
            parts[i].size--;
            return *parts[i].bytes++;
        }
    return -1;
}

/* Returns the last event, and counts those that were not pasted. */
static console_event decode(const char *before, const uint8_t *data, size_t size, const char *after,
                            int *typed)
{
    console_keyboard keyboard = {.read_byte = read_byte};
    console_event last = {0};
    parts[0].bytes = (const uint8_t *)before, parts[0].size = strlen(before);
    parts[1].bytes = data, parts[1].size = size;
    parts[2].bytes = (const uint8_t *)after, parts[2].size = strlen(after);
    *typed = 0;
    for (console_event event; (event = console_decode_event(&keyboard, 0)).key; last = event) {
        REQUIRE(event.key > 0 && event.key <= CONSOLE_KEY_IGNORED);
        *typed += !event.pasted;
    }
    REQUIRE(parts[2].size == 0);
    return last;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int typed;
    REQUIRE(decode("", data, size, "\033[1;5C", &typed).key == CONSOLE_KEY_IGNORED);
    bool makes_alt = size > 0 && data[size - 1] == '\033';
    REQUIRE(decode("", data, size, "\033[A", &typed).key ==
            (makes_alt ? CONSOLE_KEY_IGNORED : CONSOLE_KEY_UP));
    if (!memmem(data, size, PASTE_END, strlen(PASTE_END)))
        REQUIRE(decode("\033[200~", data, size, PASTE_END "q", &typed).key == 'q' && typed == 1);
    return 0;
}
