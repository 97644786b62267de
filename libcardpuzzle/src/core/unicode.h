/* UTF-8, one character at a time. */
#ifndef CPZ_CORE_UNICODE_H
#define CPZ_CORE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CPZ_UTF8_MAX = 4,
    CPZ_NOT_A_CHARACTER = 0x110000
};

/* Returns the bytes used, at least 1; a malformed byte gives CPZ_NOT_A_CHARACTER. */
size_t cpz_utf8_decode(uint32_t *character, const char *text, size_t length);
size_t cpz_utf8_encode(char bytes[CPZ_UTF8_MAX], uint32_t character);

/* Spaces of every width, tabs, line endings and the invisible marks that editors leave. */
bool cpz_is_blank(uint32_t character);

/* A combining accent, which is stored after its letter. */
static inline bool cpz_is_accent(uint32_t character)
{
    return character >= 0x300 && character < 0x370;
}

/* A control character, or what a decoder leaves in place of bytes that it could not read. */
static inline bool cpz_is_garbled(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0) || character == 0xfffd ||
           character == CPZ_NOT_A_CHARACTER;
}

#endif
