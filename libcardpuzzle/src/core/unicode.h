/* What the readers know of Unicode, beyond text.h. */
#ifndef CPZ_CORE_UNICODE_H
#define CPZ_CORE_UNICODE_H

#include <cardpuzzle/text.h>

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
