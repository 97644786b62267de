/* Numbers as they travel: four bytes, the highest first. */
#ifndef NET_NUMBERS_H
#define NET_NUMBERS_H

#include <stdint.h>

enum {
    NET_NUMBER_SIZE = 4
};

static inline void net_put_number(uint8_t bytes[NET_NUMBER_SIZE], uint32_t number)
{
    for (int i = 0; i < NET_NUMBER_SIZE; i++)
        bytes[i] = (uint8_t)(number >> (24 - 8 * i));
}

static inline uint32_t net_get_number(const uint8_t bytes[NET_NUMBER_SIZE])
{
    uint32_t number = 0;
    for (int i = 0; i < NET_NUMBER_SIZE; i++)
        number = number << 8 | bytes[i];
    return number;
}

#endif
