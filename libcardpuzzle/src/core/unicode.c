#include "core/unicode.h"

#include <string.h>

size_t cpz_utf8_decode(uint32_t *character, const char *text, size_t length)
{
    static const uint32_t least_of_width[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)text[0];
    *character = lead < 0x80 ? lead : CPZ_NOT_A_CHARACTER;
    size_t width = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || width > length)
        return 1;

    uint32_t value = lead & (0x7fU >> width);
    for (size_t i = 1; i < width; i++) {
        unsigned char next = (unsigned char)text[i];
        if ((next & 0xc0) != 0x80)
            return 1;
        value = value << 6 | (next & 0x3fU);
    }
    if (value < least_of_width[width] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 1;
    *character = value;
    return width;
}

size_t cpz_utf8_encode(char bytes[CPZ_UTF8_MAX], uint32_t character)
{
    static const unsigned char lead_of_width[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t width = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = width - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(lead_of_width[width] | character);
    return width;
}

bool cpz_is_blank(uint32_t character)
{
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200f) ||
           character == 0x202f || character == 0x205f || character == 0x2060 ||
           character == 0x3000 || character == 0xfeff;
}

static bool is_printable(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    bool steers_layout = character == 0x61c || character == 0x200e || character == 0x200f ||
                         (character >= 0x2028 && character <= 0x202e) ||
                         (character >= 0x2066 && character <= 0x2069);
    return !control && !steers_layout && character != CPZ_NOT_A_CHARACTER;
}

size_t cpz_printable_format(char *buffer, size_t size, const char *text, size_t length)
{
    size_t written = 0;
    size_t whole = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character;
        char bytes[CPZ_UTF8_MAX];
        at += cpz_utf8_decode(&character, text + at, length - at);
        size_t width = cpz_utf8_encode(bytes, is_printable(character) ? character : '?');
        whole += width;
        if (whole < size) {
            memcpy(buffer + written, bytes, width);
            written = whole;
        }
    }
    if (size > 0)
        buffer[written] = '\0';
    return whole;
}
