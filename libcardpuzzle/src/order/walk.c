/* A move mirrors an item within its room (over-relaxation), and then nudges it at random: in a room
 * from 0.2 to 0.6, an item at 0.3 goes to about 0.5. Both keep a uniform coordinate uniform. A
 * change then travels along a chain of h items in about h sweeps, where fresh random places would
 * take h squared. If the room has grown, the move stretches with it. */
#include "order/walk.h"

#include "core/draw.h"

#include <math.h>

void cpz_walk_seed(cpz_walk *walk, uint32_t height, cpz_random *random)
{
    cpz_random_seed(&walk->random, cpz_draw(random), 0);
    /* The largest nudge, as a share of the room. Found by trial: nudges scatter a change on its
     * way, so a tall knot wants small ones. */
    double reach = fmin(2 / sqrt(height), 0.5);
    for (uint32_t i = 0; i < CPZ_NUDGES; i++) {
        uint32_t other = cpz_draw_below(&walk->random, i + 1);
        walk->nudges[i] = walk->nudges[other];
        walk->nudges[other] = (float)(reach * ((2.0 * i + 1) / CPZ_NUDGES - 1));
    }
    for (int run = 0; run < CPZ_RUNS; run++)
        walk->nudges[CPZ_NUDGES + run] = walk->nudges[run];
}

/* Not fmaxf and fminf, whose care for NaN keeps compilers from vectorising. */
static inline float larger(float first, float second)
{
    return first > second ? first : second;
}

static inline float smaller(float first, float second)
{
    return first < second ? first : second;
}

static inline void find_room(float *restrict lows, float *restrict highs, const cpz_walk *walk,
                             uint32_t item)
{
    const cpz_poset *knot = walk->knot;
    cpz_box box = walk->walkers[item].box;
    for (int run = 0; run < CPZ_RUNS; run++) {
        lows[run] = box.low;
        highs[run] = box.high;
    }
    CPZ_EACH_ARROW (arrow, &knot->previous, item) {
        const float *other = walk->walkers[knot->previous.targets[arrow]].at;
        for (int run = 0; run < CPZ_RUNS; run++)
            lows[run] = larger(lows[run], other[run]);
    }
    CPZ_EACH_ARROW (arrow, &knot->next, item) {
        const float *other = walk->walkers[knot->next.targets[arrow]].at;
        for (int run = 0; run < CPZ_RUNS; run++)
            highs[run] = smaller(highs[run], other[run]);
    }
}

/* A factor is held as its excess over 1, which keeps a float's precision for the part that counts.
 */
static inline void move(float *restrict at, float *restrict excesses, const float *lows,
                        const float *highs, const float *nudges, cpz_box old)
{
    for (int run = 0; run < CPZ_RUNS; run++) {
        float old_low = larger(lows[run], old.low);
        float old_high = smaller(highs[run], old.high);
        /* Rounding can leave no room, and then there is no growth either. */
        float excess = ((old_low - lows[run]) + (highs[run] - old_high)) /
                       (fabsf(old_high - old_low) + 1e-20F);
        excesses[run] += excess + excess * excesses[run];
        float room = highs[run] - lows[run];
        float depth = at[run] - old_low;
        depth += depth * excess + nudges[run] * room;
        /* A nudge past either end bounces back. */
        at[run] = lows[run] + fabsf(room - fabsf(depth));
    }
}

void cpz_walk_sweep(cpz_walk *walk, double gains[CPZ_RUNS], float margin)
{
    float excesses[CPZ_RUNS] = {0};
    for (uint32_t item = 0; item < walk->knot->size; item++) {
        cpz_walker *walker = &walk->walkers[item];
        cpz_box old = walker->box;
        walker->box =
            (cpz_box){larger(walker->core.low - margin, 0), smaller(walker->core.high + margin, 1)};
        float lows[CPZ_RUNS];
        float highs[CPZ_RUNS];
        find_room(lows, highs, walk, item);
        walker->rooms += (double)(highs[0] - lows[0]);
        move(walker->at, excesses, lows, highs, walk->nudges + cpz_draw(&walk->random) % CPZ_NUDGES,
             old);
    }
    for (int run = 0; run < CPZ_RUNS; run++)
        gains[run] += log1p((double)excesses[run]);
}
