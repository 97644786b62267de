/* What the system knows about characters, and about showing them. */
#ifndef OS_CHARACTERS_H
#define OS_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>

/* Comes before the other two. It returns whether the user's terminal shows UTF-8. */
bool os_load_characters(void);

/* The columns that a character takes: 0, 1 or 2, or -1 if it cannot be shown. */
int os_character_width(uint32_t character);
uint32_t os_capital(uint32_t character);

#endif
