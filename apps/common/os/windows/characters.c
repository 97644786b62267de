#include "os/characters.h"

#include "os/windows/native.h"

enum {
    LAST_IN_ONE_UNIT = 0xFFFF /* of UTF-16 */
};

/* Windows has no call that gives a width, so here are the main blocks that do not take one column:
 * controls, accents that join a letter, and East Asian scripts and emoji. */
static const struct block {
    uint32_t first;
    uint32_t last;
    int width;
} blocks[] = {
    {0x0000, 0x001F, -1},  {0x007F, 0x009F, -1},  {0x0300, 0x036F, 0},   {0x1100, 0x115F, 2},
    {0x1AB0, 0x1AFF, 0},   {0x1DC0, 0x1DFF, 0},   {0x200B, 0x200F, 0},   {0x20D0, 0x20FF, 0},
    {0x2E80, 0xA4CF, 2},   {0xAC00, 0xD7A3, 2},   {0xF900, 0xFAFF, 2},   {0xFE00, 0xFE0F, 0},
    {0xFE20, 0xFE2F, 0},   {0xFE30, 0xFE6F, 2},   {0xFF01, 0xFF60, 2},   {0xFFE0, 0xFFE6, 2},
    {0x1F300, 0x1F64F, 2}, {0x1F680, 0x1F6FF, 2}, {0x1F900, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
};

bool os_load_characters(void)
{
    return GetConsoleOutputCP() == CP_UTF8;
}

int os_character_width(uint32_t character)
{
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks && blocks[i].first <= character; i++)
        if (character <= blocks[i].last)
            return blocks[i].width;
    return 1;
}

uint32_t os_capital(uint32_t character)
{
    WCHAR letter = (WCHAR)character;
    return character <= LAST_IN_ONE_UNIT && CharUpperBuffW(&letter, 1) ? letter : character;
}
