/* The pair is the sample, since its two games share their luck. */
#ifndef CPZ_CONTEST_MARGIN_H
#define CPZ_CONTEST_MARGIN_H

#include <cardpuzzle/rating.h>

uint64_t cpz_rating_pair_count(const cpz_rating_pairs *pairs);

/* The variance of the score itself, as the pairs estimate it. */
double cpz_rating_variance(const cpz_rating_pairs *pairs);

/* The margin of a score with that variance, which is the mean of some pairings of `pairs` each. */
double cpz_rating_margin_of_mean(double score, double variance, int pairings, uint64_t pairs);

/* The distance from 0 within which 95% of Student's t distribution lies. */
double cpz_rating_student_t(uint64_t degrees_of_freedom);

#endif
