/* Draws an order by Propp and Wilson's coupling from the past, on coordinates (Huber, 2014).
 *
 * Give each item a whole number up to `top`, its coordinate, no lower than those of the items
 * before it. Every order has equally many such choices with no ties. So to draw an order, draw
 * coordinates uniformly, start again on a tie, and sort.
 *
 * A sweep (Gibbs sampling) moves each item to a random place between its neighbours. After endless
 * sweeps the coordinates are uniform. Pretend that those sweeps end now, and replay only the last
 * few, once from all zeros and once from all tops. A sweep never lets a lower start overtake a
 * higher one, so the endless run ends between these two. If they leave a in 3..5 and b in 8..9, it
 * has a before b. If some ranges overlap, start further back, with the same random numbers for the
 * same sweeps. */
#include "order/coupling.h"

#include "core/draw.h"
#include "order/scale.h"

#include <math.h>
#include <stdlib.h>

/* Ranges seldom overlap once this is their mean width. */
#define NARROW 2.0

enum {
    FINENESS = 32, /* `top` is this times the items squared, so about one draw in 64 has a tie */
    FIRST_SWEEPS = 16,
    MOVES_PER_STEP = 8,
    STOP = UINT16_MAX
};

typedef struct range {
    uint32_t low;
    uint32_t high;
} range;

struct cpz_coupling {
    const cpz_poset *knot;
    cpz_budget *budget;
    uint32_t top;
    uint64_t sweeps; /* how far back to start, which changes the time but never the result */
    /* For each item of a sweep: the item, those just before it, STOP, those just after, STOP. One
     * that has none has the floor or the ceiling, whose ranges follow the items'. */
    uint16_t *moves;
    range *ranges;
    uint64_t *ranking; /* each item under its low end */
};

static size_t room_for_moves(const cpz_poset *knot)
{
    return 5 * (size_t)knot->size + 2 * (size_t)knot->next.starts[knot->size];
}

static uint16_t *append_side(uint16_t *end, const cpz_graph *side, uint32_t item, uint32_t missing)
{
    CPZ_EACH_ARROW (arrow, side, item)
        *end++ = (uint16_t)side->targets[arrow];
    if (cpz_graph_degree(side, item) == 0)
        *end++ = (uint16_t)missing;
    *end++ = STOP;
    return end;
}

static int compare_words(const void *first, const void *second)
{
    uint64_t left = *(const uint64_t *)first;
    uint64_t right = *(const uint64_t *)second;
    return (left > right) - (left < right);
}

/* Items may move in any order. Those at even heights go first, so that a move seldom waits for the
 * last. Those with as many neighbours go together, so that the processor foresees the loops. */
static void plan_sweep(cpz_coupling *coupling)
{
    const cpz_poset *knot = coupling->knot;
    uint64_t *keys = coupling->ranking; /* at first, the heights */
    for (uint32_t place = 0; place < knot->size; place++) {
        uint32_t item = knot->sorted[place];
        CPZ_EACH_ARROW (arrow, &knot->previous, item)
            if (keys[knot->previous.targets[arrow]] >= keys[item])
                keys[item] = keys[knot->previous.targets[arrow]] + 1;
    }
    for (uint32_t item = 0; item < knot->size; item++) {
        uint64_t below = cpz_graph_degree(&knot->previous, item);
        uint64_t above = cpz_graph_degree(&knot->next, item);
        keys[item] = keys[item] % 2 << 48 | below << 32 | above << 16 | item;
    }
    qsort(keys, knot->size, sizeof *keys, compare_words);
    uint16_t *end = coupling->moves;
    for (uint32_t turn = 0; turn < knot->size; turn++) {
        uint16_t item = *end++ = (uint16_t)keys[turn];
        end = append_side(end, &knot->previous, item, knot->size);
        end = append_side(end, &knot->next, item, knot->size + 1);
    }
}

cpz_status cpz_coupling_create(cpz_coupling **coupling, const cpz_poset *knot, cpz_budget *budget)
{
    uint32_t size = knot->size;
    cpz_coupling *made = cpz_allocate(budget, 1, sizeof *made);
    if (!made)
        return budget->failure;
    *made = (cpz_coupling){
        .knot = knot, .budget = budget, .top = FINENESS * size * size, .sweeps = FIRST_SWEEPS};
    made->moves = cpz_allocate(budget, room_for_moves(knot), sizeof *made->moves);
    made->ranges = cpz_allocate(budget, size + 2, sizeof *made->ranges);
    made->ranking = cpz_allocate(budget, size, sizeof *made->ranking);
    if (!made->moves || !made->ranges || !made->ranking) {
        cpz_coupling_destroy(made);
        return budget->failure;
    }
    made->ranges[size + 1] = (range){made->top, made->top};
    plan_sweep(made);
    *coupling = made;
    return CPZ_OK;
}

void cpz_coupling_destroy(cpz_coupling *coupling)
{
    if (!coupling)
        return;
    cpz_budget *budget = coupling->budget;
    uint32_t size = coupling->knot->size;
    cpz_release(budget, coupling->moves, room_for_moves(coupling->knot), sizeof *coupling->moves);
    cpz_release(budget, coupling->ranges, size + 2, sizeof *coupling->ranges);
    cpz_release(budget, coupling->ranking, size, sizeof *coupling->ranking);
    cpz_release(budget, coupling, 1, sizeof *coupling);
}

/* As cpz_scale_exactly, whose first digit nearly always settles it. */
static inline uint32_t choose(uint64_t word, uint32_t choices)
{
    uint64_t product = (word >> 32) * choices;
    return (uint32_t)product <= ~choices ? (uint32_t)(product >> 32)
                                         : cpz_scale_exactly(word, choices);
}

static inline range higher(range first, range second)
{
    return (range){first.low > second.low ? first.low : second.low,
                   first.high > second.high ? first.high : second.high};
}

static inline range lower(range first, range second)
{
    return (range){first.low < second.low ? first.low : second.low,
                   first.high < second.high ? first.high : second.high};
}

/* Its few random numbers come from `word` by a congruential generator (Steele and Vigna's). */
static void sweep(const cpz_coupling *coupling, uint64_t word)
{
    const uint16_t *next = coupling->moves;
    range *ranges = coupling->ranges;
    for (uint32_t left = coupling->knot->size; left > 0; left--, next++) {
        range *moved = &ranges[*next++];
        range below = ranges[*next++];
        for (; *next != STOP; next++)
            below = higher(below, ranges[*next]);
        range above = ranges[*++next];
        for (next++; *next != STOP; next++)
            above = lower(above, ranges[*next]);
        word = word * UINT64_C(0xd1342543de82ef95) + 1;
        *moved = (range){below.low + choose(word, above.low - below.low + 1),
                         below.high + choose(word, above.high - below.high + 1)};
    }
}

static cpz_status replay(cpz_coupling *coupling, uint64_t past)
{
    const cpz_poset *knot = coupling->knot;
    uint64_t steps = (knot->size + knot->next.starts[knot->size] / 2) / MOVES_PER_STEP + 1;
    for (uint32_t item = 0; item < knot->size; item++)
        coupling->ranges[item] = (range){0, coupling->top};
    cpz_status status = CPZ_OK;
    for (uint64_t ago = coupling->sweeps; ago > 0 && status == CPZ_OK; ago--) {
        sweep(coupling, cpz_mix_bits(past + ago));
        status = cpz_budget_spend(coupling->budget, steps);
    }
    return status;
}

static double mean_width(const cpz_coupling *coupling)
{
    uint64_t sum = 0;
    for (uint32_t item = 0; item < coupling->knot->size; item++)
        sum += coupling->ranges[item].high - coupling->ranges[item].low;
    return (double)sum / coupling->knot->size;
}

/* Sorts the items, and says whether their ranges are all apart. */
static bool read_order(cpz_coupling *coupling, uint32_t *items)
{
    const range *ranges = coupling->ranges;
    uint32_t size = coupling->knot->size;
    for (uint32_t item = 0; item < size; item++)
        coupling->ranking[item] = (uint64_t)ranges[item].low << 32 | item;
    qsort(coupling->ranking, size, sizeof *coupling->ranking, compare_words);
    for (uint32_t place = 0; place < size; place++) {
        items[place] = (uint32_t)coupling->ranking[place];
        if (place > 0 && ranges[items[place - 1]].high >= ranges[items[place]].low)
            return false;
    }
    return true;
}

cpz_status cpz_coupling_draw(cpz_coupling *coupling, uint32_t *items, cpz_random *random)
{
    uint64_t past = cpz_draw(random);
    for (;;) {
        cpz_status status = replay(coupling, past);
        if (status != CPZ_OK)
            return status;
        double width = mean_width(coupling);
        bool is_settled = read_order(coupling, items);
        bool is_tied = !is_settled && width == 0;
        /* Each sweep narrows the ranges by about the same factor, which tells how many to take. */
        double top = coupling->top;
        double growth = fmin(log(top / NARROW) / log((top + 1) / (width + NARROW / 4)), 8);
        if (!is_settled && !is_tied)
            growth = fmax(growth, 1.25);
        coupling->sweeps = (uint64_t)ceil((double)coupling->sweeps * growth);
        if (is_settled)
            return CPZ_OK;
        if (is_tied)
            past = cpz_draw(random);
    }
}
