/* A margin is the wider of two intervals.
 *
 * Student's t interval is right once the pairs have shown their whole spread. But ten pairs that
 * were all won show none, and it would give them a margin of 0. Wilson's score interval asks
 * instead what share of results of the opposite kind could have been missed by luck, and counts
 * the spread that they would add: for those ten pairs, 0.32. */
#include "contest/margin.h"

#include <math.h>

/* Wilson's quantile, as a share of Student's: a little less, so that Student's interval takes over
 * after some thousands of games. At 0.94, an even contest of 26 pairs is covered too seldom. */
#define WILSON_SHARE 0.97

enum {
    MOST_HALF_POINTS = 4
};

uint64_t cpz_rating_pair_count(const cpz_rating_pairs *pairs)
{
    uint64_t count = 0;
    for (int points = 0; points <= MOST_HALF_POINTS; points++)
        count += pairs->count[points];
    return count;
}

double cpz_rating_score(const cpz_rating_pairs *pairs)
{
    double count = (double)cpz_rating_pair_count(pairs);
    double sum = 0;
    for (int points = 0; points <= MOST_HALF_POINTS; points++)
        sum += points * (double)pairs->count[points];
    return count > 0 ? sum / (count * (int)MOST_HALF_POINTS) : 0.5;
}

double cpz_rating_variance(const cpz_rating_pairs *pairs)
{
    double count = (double)cpz_rating_pair_count(pairs);
    double mean = cpz_rating_score(pairs);
    double squares = 0;
    for (int points = 0; points <= MOST_HALF_POINTS; points++) {
        double distance = points / (double)MOST_HALF_POINTS - mean;
        squares += (double)pairs->count[points] * distance * distance;
    }
    return count > 1 ? squares / (count - 1) / count : 0;
}

double cpz_rating_student_t(uint64_t degrees_of_freedom)
{
    static const double few[] = {INFINITY, 12.706205, 4.302653, 3.182446, 2.776445, 2.570582};
    if (degrees_of_freedom < sizeof few / sizeof *few)
        return few[degrees_of_freedom];
    /* The Cornish-Fisher series about the normal quantile. */
    double step = 1 / (double)degrees_of_freedom;
    return 1.959964 + step * (2.372271 + step * (2.822499 + step * (2.555850 + step * 1.589534)));
}

/* Were a share w of all pairs `far` from the score, it would move by w * far, and a pair's variance
 * would be (1 - w) * (spread + w * far^2). This solves for the move that is `quantile` standard
 * errors of that. */
static double wilson_bound(double far, double spread, double count, double quantile)
{
    double scale = quantile * quantile / count;
    double half = scale * (far - spread / far) / 2;
    return (half + sqrt(half * half + (1 + scale) * scale * spread)) / (1 + scale);
}

double cpz_rating_margin_of_mean(double score, double variance, int pairings, uint64_t pairs)
{
    if (pairs < 2)
        return 1;
    /* Each pairing spends one pair on its own mean. */
    double quantile = cpz_rating_student_t((pairs - 1) * (uint64_t)pairings);
    double count = (double)pairs * pairings;
    double wilson =
        wilson_bound(fmax(score, 1 - score), variance * count, count, WILSON_SHARE * quantile);
    return fmin(1, fmax(quantile * sqrt(variance), wilson));
}

double cpz_rating_margin(const cpz_rating_pairs *pairs)
{
    return cpz_rating_margin_of_mean(cpz_rating_score(pairs), cpz_rating_variance(pairs), 1,
                                     cpz_rating_pair_count(pairs));
}
