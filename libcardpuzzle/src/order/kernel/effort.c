/* Knuth's estimate of the size of a search tree.
 *
 * A count works out each connected set that has, with any item, all that come after it. A
 * probe grows one such set by tossing a coin for each item that touches it. A set that is
 * reached one time in eight stands for eight sets. */
#include "order/kernel/effort.h"

#include "core/draw.h"

typedef struct probe {
    const cpz_small_order *order;
    uint64_t in;
    uint64_t out;
    uint64_t touching; /* all that come before some member */
    double weight;
} probe;

/* The coin leans to the side that settles fewer other items, since more sets lie there. */
static void toss_for(probe *set, int item, cpz_random *random)
{
    uint64_t open = ~(set->in | set->out);
    uint64_t if_in = cpz_bit(item) | (set->order->after[item] & open);
    uint64_t if_out = cpz_bit(item) | (set->order->before[item] & open);
    uint32_t for_in = (uint32_t)cpz_bit_count(if_out) + 1;
    uint32_t for_out = (uint32_t)cpz_bit_count(if_in) + 1;
    bool is_in = cpz_draw_below(random, for_in + for_out) < for_in;
    set->weight *= (double)(for_in + for_out) / (is_in ? for_in : for_out);
    set->out |= is_in ? 0 : if_out;
    set->in |= is_in ? if_in : 0;
    while (is_in && if_in)
        set->touching |= set->order->before[cpz_take_lowest_bit(&if_in)];
}

static double probe_once(const cpz_piece *piece, cpz_random *random)
{
    probe set = {.order = &piece->order, .weight = 1};
    for (uint64_t closers = piece->closers; closers && !set.in;)
        toss_for(&set, cpz_take_lowest_bit(&closers), random);
    /* An opener is there just when all that come after it are, so it waits for them. */
    for (uint64_t open; (open = set.touching & ~set.in & ~set.out) != 0;) {
        int item = cpz_lowest_bit(open & ~piece->openers ? open & ~piece->openers : open);
        if (cpz_bit(item) & piece->openers && !(piece->order.after[item] & ~set.in))
            set.in |= cpz_bit(item);
        else
            toss_for(&set, item, random);
    }
    for (uint64_t openers = piece->openers & ~set.in; openers;)
        if (!(piece->order.after[cpz_take_lowest_bit(&openers)] & ~set.in))
            return 0;
    /* Each first is a lookup and a sum of terms. */
    return set.weight * cpz_bit_count(cpz_piece_firsts(piece, set.in)) *
           (8 + cpz_bit_count(set.in & piece->openers));
}

double cpz_piece_effort(const cpz_piece *piece, uint64_t probes)
{
    cpz_random random;
    cpz_random_seed(&random, probes, 0);
    double total = 0;
    for (uint64_t done = 0; done < probes; done++)
        total += probe_once(piece, &random);
    return total / (double)probes;
}
