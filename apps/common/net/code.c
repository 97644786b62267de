#include "net/code.h"

#include <stdio.h>
#include <string.h>

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

void net_code_create(net_code *code, const uint8_t random_bytes[NET_CODE_SYMBOLS])
{
    for (int i = 0; i < NET_CODE_SYMBOLS; i++)
        code->symbols[i] = alphabet[random_bytes[i] % (sizeof alphabet - 1)];
}

/* Mail and chat programs put their own dashes and spaces in what is pasted through them. */
static size_t separator_length(const char *text)
{
    static const char *const separators[] = {
        "-", " ", "\t", "\r", "\u00a0", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"};
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++)
        if (strncmp(text, separators[i], strlen(separators[i])) == 0)
            return strlen(separators[i]);
    return 0;
}

static int symbol_for(int typed)
{
    int capital = typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed;
    if (capital == 'O')
        return '0';
    return capital == 'I' || capital == 'L' ? '1' : capital;
}

bool net_code_parse(net_code *code, const char *text)
{
    net_code parsed;
    int count = 0;
    while (*text) {
        size_t skipped = separator_length(text);
        text += skipped;
        if (skipped > 0)
            continue;
        const char *symbol = strchr(alphabet, symbol_for((unsigned char)*text++));
        if (!symbol || count == NET_CODE_SYMBOLS)
            return false;
        parsed.symbols[count++] = *symbol;
    }
    if (count < NET_CODE_SYMBOLS)
        return false;
    *code = parsed;
    return true;
}

const char *net_code_format(char text[NET_CODE_TEXT_SIZE], const net_code *code)
{
    const char *symbols = code->symbols;
    snprintf(text, NET_CODE_TEXT_SIZE, "%.4s-%.4s-%.4s-%.4s", symbols, symbols + 4, symbols + 8,
             symbols + 12);
    return text;
}
