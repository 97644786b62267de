/* A random choice that rises with its bound. */
#ifndef CPZ_ORDER_SCALE_H
#define CPZ_ORDER_SCALE_H

#include <stdint.h>

/* `choices` times a random fraction, rounded down. The fraction's digits, in base 2^32, are the top
 * halves of `word`, of cpz_mix_bits(word + 1), and so on. It reads as many as could carry into the
 * result, so all results are exactly as likely. */
uint32_t cpz_scale_exactly(uint64_t word, uint32_t choices);

#endif
