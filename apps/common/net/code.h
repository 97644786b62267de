/* The join code: 80 random bits, as 16 symbols of Crockford's base 32. */
#ifndef NET_CODE_H
#define NET_CODE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NET_CODE_SYMBOLS = 16,
    NET_CODE_TEXT_SIZE = 20
};

typedef struct net_code {
    char symbols[NET_CODE_SYMBOLS + 1]; /* digits and capitals, and room for a literal's NUL */
} net_code;

void net_code_create(net_code *code, const uint8_t random_bytes[NET_CODE_SYMBOLS]);

/* Case, dashes and spaces do not matter; O is read as 0, and I and L as 1. */
bool net_code_parse(net_code *code, const char *text);

/* In four groups, such as 7GQ2-M4XD-09TK-BW5E. Returns `text`. */
const char *net_code_format(char text[NET_CODE_TEXT_SIZE], const net_code *code);

#endif
