/* Finds a shortest cycle among the pairs that the samples put in order. */
#include "password/samples.h"

#include <string.h>

/* Breadth first: `rings[k]` gets what is k steps from `start`. Returns the length of the shortest
 * way back to it, or 0. */
static size_t search_from(const cpz_password_samples *samples, int start,
                          uint64_t rings[CPZ_CHARACTERS])
{
    uint64_t seen = 0;
    uint64_t ring = cpz_bit(start);
    for (size_t length = 1; ring; length++) {
        uint64_t reached = 0;
        rings[length - 1] = ring;
        seen |= ring;
        while (ring)
            reached |= samples->later[cpz_take_lowest_bit(&ring)];
        if (reached & cpz_bit(start))
            return length;
        ring = reached & ~seen;
    }
    return 0;
}

static int predecessor_in(const cpz_password_samples *samples, uint64_t ring, int index)
{
    while (!(samples->later[cpz_lowest_bit(ring)] & cpz_bit(index)))
        cpz_take_lowest_bit(&ring);
    return cpz_lowest_bit(ring);
}

size_t cpz_password_samples_cycle(const cpz_password_samples *samples, cpz_password_step *steps,
                                  size_t capacity)
{
    uint64_t rings[CPZ_CHARACTERS] = {0};
    size_t shortest = 0;
    int later = 0;
    for (int start = 0; start < CPZ_CHARACTERS; start++) {
        size_t length = search_from(samples, start, rings);
        if (length > 0 && (shortest == 0 || length < shortest)) {
            shortest = length;
            later = start;
        }
    }

    search_from(samples, later, rings);
    for (size_t step = shortest; step-- > 0;) {
        int earlier = predecessor_in(samples, rings[step], later);
        const cpz_sample *sample = &samples->witnesses[samples->witness_of[earlier][later]];
        if (step < capacity) {
            steps[step] = (cpz_password_step){.earlier = CPZ_ALPHABET[earlier],
                                              .later = CPZ_ALPHABET[later],
                                              .line = sample->line};
            memcpy(steps[step].sample, sample->text, sizeof sample->text);
        }
        later = earlier;
    }
    return shortest;
}
