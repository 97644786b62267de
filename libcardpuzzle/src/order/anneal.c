/* Estimates a count by annealed importance sampling (Neal, 2001), with boxes that widen.
 *
 * Give each of n items a coordinate from 0 to 1. The choices that keep to the pairs have a volume,
 * and the count is n! times that. Shut each item in a box, wholly below the boxes of the items
 * after it, and the volume is just the product of their widths. Then widen the boxes little by
 * little until they hold nothing back, while the items move at random (walk.h). Each time an item's
 * room grows by some factor, multiply the volume by it. On average, the product is the true volume.
 *
 * With a < b, start with a in 0..0.5 and b in 0.5..1: a volume of 1/4. Let a's box reach 0.51, and
 * its room grows by 2%, unless b is in the way. By the end such factors come to about 2, for a
 * volume of 1/2 and a count of 1.
 *
 * There are three passes. A survey with no boxes finds where the items like to be, for the boxes to
 * start there. A rehearsal finds the stages of the widening that are noisy, for the last pass to go
 * slowly there. The spread of that pass's independent runs gives the error.
 *
 * Runs that all miss the same part of the volume would agree, and be wrong. So the survey starts
 * half of them low and half high, and nothing is trusted unless they soon forget which. */
#include "order/anneal.h"

#include "order/bounds.h"
#include "order/walk.h"

#include <math.h>

/* The limits of trust, set well inside where intervals start to miss known counts: the share of a
 * coordinate's variance that lies between the survey's runs, and the variance of the runs' gains.
 */
#define MOST_MEMORY 0.25
#define MOST_VARIANCE 4.0
/* A short rehearsal misses the rare times that a wide box is in the way. So a stage counts as at
 * least this much as noisy as the one before, and some of the sweeps go to all stages alike. */
#define LINGERING 0.7
#define EVEN_SHARE 0.05

enum {
    STAGES = 24,
    LOOKS = 64,       /* that the survey takes at the items, after as long again to settle */
    SHARES = 10,      /* of the sweeps: one for the survey, and one for the rehearsal */
    COVERS_A_STEP = 3 /* cost as much as an item */
};

typedef struct survey_note {
    double sums[CPZ_RUNS];
    double squares;
    double mean;
} survey_note;

typedef struct annealing {
    cpz_walk walk;
    survey_note *notes;
    cpz_budget *budget;
    uint64_t sweep_steps;
    double shares[STAGES]; /* of a pass's sweeps */
} annealing;

typedef struct spread {
    double mean;
    double variance;
} spread;

static spread spread_of(const double values[CPZ_RUNS])
{
    spread found = {0};
    for (int run = 0; run < CPZ_RUNS; run++)
        found.mean += values[run] / CPZ_RUNS;
    for (int run = 0; run < CPZ_RUNS; run++)
        found.variance += (values[run] - found.mean) * (values[run] - found.mean) / (CPZ_RUNS - 1);
    return found;
}

static cpz_status sweep(annealing *work, double gains[CPZ_RUNS], double margin)
{
    cpz_walk_sweep(&work->walk, gains, (float)margin);
    return cpz_budget_spend(work->budget, work->sweep_steps);
}

static cpz_status survey(annealing *work, uint64_t sweeps)
{
    cpz_walker *walkers = work->walk.walkers;
    uint32_t size = work->walk.knot->size;
    for (uint32_t item = 0; item < size; item++) {
        walkers[item].core = walkers[item].box = (cpz_box){0, 1};
        for (int run = 0; run < CPZ_RUNS; run++)
            walkers[item].at[run] = (float)(((item + 0.5) / size + run % 2) / 2);
    }
    double gains[CPZ_RUNS] = {0};
    cpz_status status = CPZ_OK;
    for (int look = -LOOKS; look < LOOKS && status == CPZ_OK; look++) {
        /* An odd number, or each look would see the same side of the mirror. */
        for (uint64_t left = sweeps / LOOKS / 2 | 1; left > 0 && status == CPZ_OK; left--)
            status = sweep(work, gains, 0);
        for (uint32_t item = 0; item < size && look >= 0; item++)
            for (int run = 0; run < CPZ_RUNS; run++) {
                double at = (double)walkers[item].at[run];
                work->notes[item].sums[run] += at / LOOKS;
                work->notes[item].squares += at * at / LOOKS / CPZ_RUNS;
            }
    }
    return status;
}

/* Notes the means, and says whether all runs found about the same. */
static bool runs_agree(annealing *work)
{
    bool agree = true;
    for (uint32_t item = 0; item < work->walk.knot->size; item++) {
        survey_note *note = &work->notes[item];
        spread between = spread_of(note->sums);
        note->mean = between.mean;
        agree &= between.variance < MOST_MEMORY * (note->squares - note->mean * note->mean);
    }
    return agree;
}

/* Two neighbours part the space between their means by their rooms. Each box then takes all that
 * the others leave. Returns the logarithm of their volume. */
static double place_boxes(annealing *work)
{
    const cpz_graph *next = &work->walk.knot->next;
    cpz_walker *walkers = work->walk.walkers;
    for (uint32_t item = 0; item < next->size; item++) {
        double mean = work->notes[item].mean;
        double high = 1;
        CPZ_EACH_ARROW (arrow, next, item) {
            uint32_t later = next->targets[arrow];
            double share = walkers[item].rooms / (walkers[item].rooms + walkers[later].rooms);
            high = fmin(high, mean + share * (work->notes[later].mean - mean));
        }
        CPZ_EACH_ARROW (arrow, next, item) {
            cpz_box *core = &walkers[next->targets[arrow]].core;
            core->low = fmaxf(core->low, (float)high);
        }
    }
    double volume = 0;
    for (uint32_t item = 0; item < next->size; item++) {
        cpz_box *core = &walkers[item].core;
        CPZ_EACH_ARROW (arrow, next, item)
            core->high = fminf(core->high, walkers[next->targets[arrow]].core.low);
        volume += log((double)core->high - (double)core->low);
    }
    return volume;
}

/* The margin grows geometrically, from steps much less than any box's width up to 1. */
static double margin_at(double stage, uint32_t size)
{
    return expm1(stage / STAGES * log1p(2.0 * size)) / (2.0 * size);
}

/* One pass from the narrowest boxes to none. It also sets the next pass's shares. */
static cpz_status widen(annealing *work, spread *found, uint64_t sweeps)
{
    cpz_walk *walk = &work->walk;
    for (uint32_t item = 0; item < walk->knot->size; item++) {
        cpz_box box = walk->walkers[item].box = walk->walkers[item].core;
        for (int run = 0; run < CPZ_RUNS; run++)
            walk->walkers[item].at[run] =
                box.low + (box.high - box.low) * 0x1p-24F *
                              (float)cpz_random_below(&walk->random, UINT32_C(1) << 24);
    }
    double totals[CPZ_RUNS] = {0};
    double noises[STAGES];
    double noise = 0;
    cpz_status status = CPZ_OK;
    for (int stage = 0; stage < STAGES; stage++) {
        double gains[CPZ_RUNS] = {0};
        uint64_t count = (uint64_t)((double)sweeps * work->shares[stage]) + 1;
        for (uint64_t done = 1; done <= count && status == CPZ_OK; done++)
            status = sweep(work, gains,
                           margin_at(stage + (double)done / (double)count, walk->knot->size));
        for (int run = 0; run < CPZ_RUNS; run++)
            totals[run] += gains[run];
        noises[stage] = fmax(sqrt(spread_of(gains).variance * (double)count),
                             stage > 0 ? LINGERING * noises[stage - 1] : 0);
        noise += noises[stage];
    }
    for (int stage = 0; stage < STAGES && noise > 0; stage++)
        work->shares[stage] = EVEN_SHARE / STAGES + (1 - EVEN_SHARE) * noises[stage] / noise;
    *found = spread_of(totals);
    return status;
}

static cpz_status run_passes(annealing *work, cpz_log_estimate *estimate, uint64_t sweeps)
{
    cpz_status status = survey(work, sweeps / SHARES);
    if (status != CPZ_OK || !runs_agree(work))
        return status;
    double start = cpz_log_factorial(work->walk.knot->size) + place_boxes(work);
    for (int stage = 0; stage < STAGES; stage++)
        work->shares[stage] = 1.0 / STAGES;
    spread gain;
    status = widen(work, &gain, sweeps / SHARES);
    if (status == CPZ_OK)
        status = widen(work, &gain, sweeps / SHARES * (SHARES - 2));
    /* A run's gain is a sum of many small ones, and so is normal. This is the logarithm of the mean
     * of its exponential, and that figure's variance (Cox's method). */
    if (status == CPZ_OK && gain.variance < MOST_VARIANCE)
        *estimate = (cpz_log_estimate){start + gain.mean + gain.variance / 2,
                                       gain.variance / CPZ_RUNS +
                                           gain.variance * gain.variance / 2 / (CPZ_RUNS - 1)};
    return status;
}

cpz_status cpz_anneal(cpz_log_estimate *estimate, const cpz_poset *knot, uint32_t height,
                      uint64_t steps, cpz_random *random, cpz_budget *budget)
{
    *estimate = (cpz_log_estimate){.variance = HUGE_VAL};
    uint64_t sweep_steps = knot->size + knot->next.starts[knot->size] / COVERS_A_STEP;
    if (steps / sweep_steps / SHARES / 2 < LOOKS)
        return CPZ_OK;
    annealing *work = cpz_allocate(budget, 1, sizeof *work);
    cpz_walker *walkers = cpz_allocate(budget, knot->size, sizeof *walkers);
    survey_note *notes = cpz_allocate(budget, knot->size, sizeof *notes);
    cpz_status status = budget->failure;
    if (work && walkers && notes) {
        work->walk.knot = knot;
        work->walk.walkers = walkers;
        work->notes = notes;
        work->budget = budget;
        work->sweep_steps = sweep_steps;
        cpz_walk_seed(&work->walk, height, random);
        status = run_passes(work, estimate, steps / sweep_steps);
    }
    cpz_release(budget, work, 1, sizeof *work);
    cpz_release(budget, walkers, knot->size, sizeof *walkers);
    cpz_release(budget, notes, knot->size, sizeof *notes);
    return status;
}
