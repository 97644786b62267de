/* Random samples, and their passwords found the slow and obvious way. */
#ifndef PASSWORD_REFERENCE_H
#define PASSWORD_REFERENCE_H

#include "support/test.h"

#include <cardpuzzle/order_estimate.h>
#include <cardpuzzle/password_count.h>

#define ALPHABET "0123456789AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuVvWwXxYyZz"

enum {
    PUZZLE_SIZE = 1 << 15
};

typedef char password_text[CPZ_PASSWORD_TEXT_SIZE];

/* Samples of any length, one a line. */
typedef struct puzzle {
    char text[PUZZLE_SIZE];
} puzzle;

typedef struct answers {
    password_text *passwords;
    size_t count;
} answers;

void add_sample(puzzle *input, const char *sample);

/* Each character, and `count` samples of two or three, of a secret that is `alphabet` stirred by
 * `swaps` swaps of neighbours. Characters of a sample are at most `reach` apart. */
void make_puzzle(puzzle *input, cpz_random *random, const char *alphabet, int swaps, int count,
                 int reach);

/* Up to eight characters, many of them both cases of a letter. */
void make_small_puzzle(puzzle *input, cpz_random *random);

/* Eleven to thirteen letters whose cases can come either way round. */
void make_twin_puzzle(puzzle *input, cpz_random *random);

/* Every password, sorted; false, with none, if there are more than `most`. */
bool solve_slowly(answers *found, const puzzle *input, size_t most);

/* Solves puzzles from `make` until one has at most `most` passwords. */
void make_solved_puzzle(puzzle *input, answers *found, void (*make)(puzzle *, cpz_random *),
                        cpz_random *random, size_t most);

int compare_passwords(const void *one, const void *other);
bool differ_only_in_case(const char *one, const char *other);

cpz_password_samples *samples_of(const char *text);
cpz_password_samples *samples_of_case(const char *name);
cpz_order *order_of(cpz_password_samples *samples_to_free);
/* Fills `at` as cpz_order_stats has it. */
void find_chances(double *at, const cpz_order *order, const cpz_options *options);
cpz_password_counter *counter_of(cpz_password_samples *samples_to_free);
cpz_password_number count_of(cpz_password_samples *samples_to_free);
void expect_equal(cpz_password_number one, cpz_password_number other);
cpz_password_number number_of(const char *digits);
void assert_number(cpz_password_number number, const char *digits);

#endif
