/* Estimates a count by sequential Monte Carlo, with Fearnhead and Clifford's resampling.
 *
 * An exact count can go level by level: level k has each set that k characters can leave, with the
 * number of ways to get there as its weight. Here a level that is too wide is thinned at random.
 * Sets that weigh at least some threshold stay; a lighter one stays with the chance of its weight
 * over the threshold, and then weighs just that. To keep two of the weights 6, 1 and 2, keep the 6,
 * and one of the others as a 3. No weight changes on average, so a run is an unbiased estimate, and
 * the spread of independent runs gives the interval.
 *
 * So that the sets with the most orders ahead of them stay, taking a character multiplies the
 * weight by its hook length: the characters at or after it. That guide is exact for a forest;
 * elsewhere a later character counts for less if it also waits for unrelated rivals. Every
 * password takes every hook once, so they divide out at the end.
 *
 * A set leaves out its singles, the characters that have no constraint left: the level tells how
 * many they are, and no more matters. */
#include "core/draw.h"
#include "password/counter.h"
#include "password/samples.h"

#include <math.h>
#include <string.h>

/* Student's t for 95% and RUNS - 1 degrees of freedom. */
#define T_QUANTILE 2.069
/* Found by trial: any value gives an unbiased estimate, and this one the narrowest intervals. */
#define RIVAL_SHARE 0.125

enum {
    DEFAULT_STEPS = 80000000, /* a step is one character taken from one set */
    EXACT_SHARE = 500,        /* an exact count is tried with this many times fewer steps */
    TRIALS = 12,              /* the narrow runs from each end, which choose the end */
    TRIAL_WIDTH = 200,
    RUNS = 24,
    MOST_WIDTH = 1 << 14,
    DIGITS_BELOW = 10000 /* four significant digits */
};

typedef struct particle {
    uint64_t set;
    double weight;
} particle;

typedef struct sampler {
    cpz_budget budget;
    cpz_random *random;
    size_t width;    /* the sets that a level keeps */
    particle *kept;  /* room for `width` + 1, since rounding may keep one more */
    uint64_t *ready; /* what each of them can give next */
    particle *next;  /* the level after them */
    uint32_t *slots; /* a hash table of places in `next`, from 1 */
    size_t mask;     /* of the slots in use */
    uint32_t made;   /* the sets in `next` */
    size_t next_capacity;
    size_t slot_capacity;
} sampler;

/* The order, as read from one of its ends. */
typedef struct course {
    cpz_small_order order;
    uint64_t closers;               /* the characters that nothing must follow */
    uint64_t frees[CPZ_CHARACTERS]; /* the closers that come straight after each */
    double hooks[CPZ_CHARACTERS];
    double all_hooks;
} course;

static void set_course(course *way, const cpz_small_order *order)
{
    *way = (course){.order = *order, .all_hooks = 1};
    for (int index = 0; index < CPZ_CHARACTERS; index++)
        way->closers |= (uint64_t)!order->after[index] << index;
    for (int index = 0; index < CPZ_CHARACTERS; index++) {
        uint64_t after = order->after[index];
        way->frees[index] = cpz_small_order_ready(order, after & way->closers, after);
        way->hooks[index] = 1;
        uint64_t related = order->before[index] | cpz_bit(index) | after;
        while (after) {
            int rivals = cpz_bit_count(order->before[cpz_take_lowest_bit(&after)] & ~related);
            way->hooks[index] += 1 / (1 + rivals * RIVAL_SHARE);
        }
        way->all_hooks *= way->hooks[index];
    }
}

static void add_weight(sampler *work, uint64_t set, double weight)
{
    size_t slot = (size_t)cpz_mix_bits(set) & work->mask;
    while (work->slots[slot] && work->next[work->slots[slot] - 1].set != set)
        slot = (slot + 1) & work->mask;
    if (!work->slots[slot]) {
        work->next[work->made] = (particle){set, 0};
        work->slots[slot] = ++work->made;
    }
    work->next[work->slots[slot] - 1].weight += weight;
}

/* Makes the next level from `count` sets, which have `left` characters with their singles. */
static cpz_status expand(sampler *work, const course *way, size_t count, int left)
{
    const cpz_small_order *order = &way->order;
    size_t most = count;
    for (size_t i = 0; i < count; i++) {
        work->ready[i] = cpz_small_order_ready(order, work->kept[i].set, work->kept[i].set);
        most += (size_t)cpz_bit_count(work->ready[i]);
    }
    int bits = 1;
    while ((size_t)1 << bits < 2 * most)
        bits++;
    size_t mask = ((size_t)1 << bits) - 1;
    particle *next =
        cpz_reserve(&work->budget, work->next, &work->next_capacity, most, sizeof *next);
    if (!next)
        return work->budget.failure;
    work->next = next;
    uint32_t *slots =
        cpz_reserve(&work->budget, work->slots, &work->slot_capacity, mask + 1, sizeof *slots);
    if (!slots)
        return work->budget.failure;
    work->slots = memset(slots, 0, (mask + 1) * sizeof *slots);

    work->mask = mask;
    work->made = 0;
    for (size_t i = 0; i < count; i++) {
        particle from = work->kept[i];
        int singles = left - cpz_bit_count(from.set);
        if (singles > 0)
            add_weight(work, from.set, from.weight * singles);
        for (uint64_t ready = work->ready[i]; ready;) {
            int taken = cpz_take_lowest_bit(&ready);
            uint64_t set = from.set ^ cpz_bit(taken);
            add_weight(work, set ^ cpz_small_order_ready(order, way->frees[taken], set),
                       from.weight * way->hooks[taken]);
        }
    }
    return cpz_budget_spend(&work->budget, most);
}

/* The weight at which the chances of staying add up to the width, or to a little less. */
static double find_threshold(const sampler *work, size_t count)
{
    double threshold = HUGE_VAL;
    for (size_t known = 0;;) {
        size_t heavy = 0;
        double light = 0;
        for (size_t i = 0; i < count; i++) {
            double weight = work->next[i].weight;
            heavy += weight >= threshold;
            light += weight >= threshold ? 0 : weight;
        }
        if (heavy >= work->width || (threshold < HUGE_VAL && heavy <= known + work->width / 16))
            return threshold;
        threshold = light / (double)(work->width - heavy);
        known = heavy;
    }
}

/* Keeps some of `count` sets, and returns how many. One random start serves all the light ones:
 * their weights are laid end to end, and each that covers a multiple of the threshold stays. */
static size_t thin(sampler *work, size_t count)
{
    double threshold = count > work->width ? find_threshold(work, count) : 0;
    double covered = threshold * (double)(cpz_draw(work->random) >> 11) * 0x1p-53;
    size_t kept = 0;
    for (size_t i = 0; i < count && kept <= work->width; i++) {
        particle candidate = work->next[i];
        if (candidate.weight < threshold) {
            covered += candidate.weight;
            if (covered < threshold)
                continue;
            covered -= threshold;
            candidate.weight = threshold;
        }
        work->kept[kept++] = candidate;
    }
    return kept;
}

typedef struct spread {
    double mean;
    double error; /* the standard error of the mean, as a share of it */
} spread;

static cpz_status run_many(sampler *work, spread *found, const course *way, int runs)
{
    const cpz_small_order *order = &way->order;
    uint64_t singles = cpz_small_order_ready(order, order->present & way->closers, order->present);
    double sum = 0;
    double squares = 0;
    for (int run = 0; run < runs; run++) {
        size_t count = 1;
        work->kept[0] = (particle){order->present ^ singles, 1 / way->all_hooks};
        for (int left = order->length; left > 0; left--) {
            cpz_status status = expand(work, way, count, left);
            if (status != CPZ_OK)
                return status;
            count = thin(work, work->made);
        }
        sum += work->kept[0].weight;
        squares += work->kept[0].weight * work->kept[0].weight;
    }
    found->mean = sum / runs;
    found->error = sqrt(fmax(squares / (sum * found->mean) - 1, 0) / (runs - 1));
    return CPZ_OK;
}

/* Tries both ends of the order, and spends `steps` on the one that gives more for its work. */
static cpz_status sample(sampler *work, spread *found, const cpz_small_order *order, uint64_t steps)
{
    cpz_small_order reversed;
    cpz_small_order_init(&reversed, order->present, order->before);
    course ends[2];
    set_course(&ends[0], order);
    set_course(&ends[1], &reversed);
    double costs[2];
    double variances[2];
    work->width = TRIAL_WIDTH;
    for (int end = 0; end < 2; end++) {
        uint64_t before = work->budget.steps_used;
        cpz_status status = run_many(work, found, &ends[end], TRIALS);
        if (status != CPZ_OK)
            return status;
        costs[end] = (double)(work->budget.steps_used - before) / (TRIALS * TRIAL_WIDTH);
        variances[end] = found->error * found->error * costs[end];
    }
    int end = variances[1] < variances[0];
    work->width =
        (size_t)fmin(fmax((double)steps / (double)RUNS / costs[end], TRIAL_WIDTH), MOST_WIDTH);
    return run_many(work, found, &ends[end], RUNS);
}

static cpz_password_number to_four_digits(double value, double (*round_off)(double))
{
    int zeros = 0;
    for (; value >= (double)DIGITS_BELOW; zeros++)
        value /= 10;
    cpz_number number = {{(uint64_t)round_off(fmax(value, 1))}};
    for (; zeros > 0; zeros--)
        number = cpz_number_scaled(&number, 10);
    return cpz_public_number(number);
}

cpz_status cpz_password_samples_approximate(const cpz_password_samples *samples,
                                            cpz_password_interval *interval, cpz_random *random,
                                            const cpz_options *options)
{
    sampler work = {.random = random};
    cpz_status status =
        cpz_budget_init(&work.budget, options, CPZ_PASSWORD_DEFAULT_MEMORY, DEFAULT_STEPS);
    if (status != CPZ_OK || samples->allows_repeats)
        return CPZ_BAD_ARGUMENT;
    uint64_t steps = work.budget.options.max_steps;
    work.budget.options.max_steps = CPZ_UNLIMITED;

    cpz_cased_order order;
    cpz_number exact;
    cpz_samples_order(samples, &order);
    status = cpz_count_within(&exact, &order, work.budget.options, steps / EXACT_SHARE + 1);
    if (status == CPZ_OK)
        *interval = (cpz_password_interval){cpz_public_number(exact), cpz_public_number(exact),
                                            cpz_public_number(exact)};
    if (status != CPZ_STEP_LIMIT && status != CPZ_MEMORY_LIMIT)
        return status;

    spread found = {0};
    work.kept = cpz_allocate(&work.budget, MOST_WIDTH + 1, sizeof *work.kept);
    work.ready = work.kept ? cpz_allocate(&work.budget, MOST_WIDTH + 1, sizeof *work.ready) : NULL;
    status = work.ready ? sample(&work, &found, &order.plain, steps) : work.budget.failure;
    cpz_release(&work.budget, work.kept, MOST_WIDTH + 1, sizeof *work.kept);
    cpz_release(&work.budget, work.ready, MOST_WIDTH + 1, sizeof *work.ready);
    cpz_release(&work.budget, work.next, work.next_capacity, sizeof *work.next);
    cpz_release(&work.budget, work.slots, work.slot_capacity, sizeof *work.slots);
    if (status != CPZ_OK)
        return status;
    /* Runs scatter upwards more than downwards, so the margin is a factor. It covers rounding. */
    double margin = 1 + T_QUANTILE * found.error + 1e-9;
    *interval = (cpz_password_interval){to_four_digits(found.mean, round),
                                        to_four_digits(found.mean / margin, floor),
                                        to_four_digits(found.mean * margin, ceil)};
    return CPZ_OK;
}
