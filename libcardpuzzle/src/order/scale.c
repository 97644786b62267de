#include "order/scale.h"

#include "core/bits.h"

uint32_t cpz_scale_exactly(uint64_t word, uint32_t choices)
{
    uint64_t product = (word >> 32) * choices;
    uint32_t choice = (uint32_t)(product >> 32);
    /* The digits not yet read add less than `choices` to the low half. */
    while ((uint32_t)product > 0U - choices) {
        uint64_t lacking = (uint64_t)(0U - (uint32_t)product) << 32;
        word = cpz_mix_bits(word + 1);
        product = (word >> 32) * choices;
        if (product >= lacking)
            return choice + 1;
        if (lacking - product > UINT32_MAX)
            break;
    }
    return choice;
}
