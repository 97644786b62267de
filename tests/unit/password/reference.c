#include "password/reference.h"

#include "support/files.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void add_sample(puzzle *input, const char *sample)
{
    size_t used = strlen(input->text);
    assert_true(used + strlen(sample) + 2 < PUZZLE_SIZE);
    snprintf(input->text + used, PUZZLE_SIZE - used, "%s\n", sample);
}

static int below(cpz_random *random, int bound)
{
    return (int)cpz_random_below(random, (uint32_t)bound);
}

static void swap(char *text, int one, int other)
{
    char held = text[one];
    text[one] = text[other];
    text[other] = held;
}

void make_puzzle(puzzle *input, cpz_random *random, const char *alphabet, int swaps, int count,
                 int reach)
{
    password_text secret;
    int length = snprintf(secret, sizeof secret, "%s", alphabet);
    input->text[0] = '\0';
    for (int i = 0; i < length; i++)
        add_sample(input, (char[]){secret[i], '\0'});
    for (; swaps > 0 && length > 1; swaps--) {
        int place = below(random, length - 1);
        swap(secret, place, place + 1);
    }
    for (; count > 0; count--) {
        char sample[4] = "";
        int size = 2 + below(random, 2);
        for (int i = 0, place = below(random, length); i < size && place < length; i++) {
            sample[i] = secret[place];
            place += 1 + below(random, reach);
        }
        add_sample(input, sample);
    }
}

void make_small_puzzle(puzzle *input, cpz_random *random)
{
    char alphabet[] = "19AaBbCcZz";
    for (int i = 9; i > 0; i--)
        swap(alphabet, i, below(random, i + 1));
    int length = 1 + below(random, 8);
    alphabet[length] = '\0';
    make_puzzle(input, random, alphabet, 0, length / 2 + below(random, 2 * length), 4);
}

void make_twin_puzzle(puzzle *input, cpz_random *random)
{
    static const char twins[] = "AaZzCcXxEeVvGgTtIiRrKkPpMm";
    int length = 2 * (11 + below(random, 3));
    input->text[0] = '\0';
    /* No chain of these leads from one case of a letter to the other. */
    for (int i = 0; i < length; i++)
        for (int j = (i | 1) + 1; j < length; j++)
            if (j / 2 - i / 2 > 2 || (j / 2 - i / 2 == 2 && below(random, 30) > 0) ||
                below(random, 6) > 0)
                add_sample(input, (char[]){twins[i], twins[j], '\0'});
    add_sample(input, (char[]){'7', twins[below(random, 4)], '\0'});
}

static int compare_folded(const char *one, const char *other)
{
    while (*one && toupper((unsigned char)*one) == toupper((unsigned char)*other)) {
        one++;
        other++;
    }
    return toupper((unsigned char)*one) - toupper((unsigned char)*other);
}

int compare_passwords(const void *one, const void *other)
{
    int folded = compare_folded(one, other);
    return folded != 0 ? folded : strcmp(one, other);
}

bool differ_only_in_case(const char *one, const char *other)
{
    return compare_folded(one, other) == 0;
}

typedef struct search {
    password_text alphabet;
    bool precedes[CPZ_PASSWORD_MAX_LENGTH][CPZ_PASSWORD_MAX_LENGTH];
    int waits_for[CPZ_PASSWORD_MAX_LENGTH]; /* -1 once it is placed */
    password_text password;
    answers *found;
    size_t most;
} search;

static bool extend(search *state, size_t place)
{
    size_t length = strlen(state->alphabet);
    if (place == length) {
        memcpy(state->found->passwords[state->found->count++], state->password,
               sizeof(password_text));
        return state->found->count <= state->most;
    }
    for (size_t i = 0; i < length; i++) {
        if (state->waits_for[i] != 0)
            continue;
        state->password[place] = state->alphabet[i];
        for (size_t j = 0; j < length; j++)
            state->waits_for[j] -= state->precedes[i][j] || i == j;
        if (!extend(state, place + 1))
            return false;
        for (size_t j = 0; j < length; j++)
            state->waits_for[j] += state->precedes[i][j] || i == j;
    }
    return true;
}

bool solve_slowly(answers *found, const puzzle *input, size_t most)
{
    *found = (answers){malloc((most + 1) * sizeof(password_text)), 0};
    assert_non_null(found->passwords);
    search state = {.found = found, .most = most};
    size_t previous = SIZE_MAX;
    for (const char *rest = input->text; *rest; rest++) {
        size_t index = *rest == '\n' ? SIZE_MAX : strcspn(state.alphabet, (char[]){*rest, '\0'});
        if (index != SIZE_MAX)
            state.alphabet[index] = *rest;
        if (index != SIZE_MAX && previous != SIZE_MAX && !state.precedes[previous][index]) {
            state.precedes[previous][index] = true;
            state.waits_for[index]++;
        }
        previous = index;
    }
    if (!extend(&state, 0)) {
        free(found->passwords);
        *found = (answers){0};
        return false;
    }
    qsort(found->passwords, found->count, sizeof(password_text), compare_passwords);
    return true;
}

void make_solved_puzzle(puzzle *input, answers *found, void (*make)(puzzle *, cpz_random *),
                        cpz_random *random, size_t most)
{
    do
        make(input, random);
    while (!solve_slowly(found, input, most));
}

cpz_password_samples *samples_of(const char *text)
{
    cpz_password_samples *samples = NULL;
    assert_ok(cpz_password_samples_create(&samples, CPZ_PASSWORD_ANY_LENGTH, NULL));
    /* A line at a time, since a whole text is refused where its first sample may be a count. */
    for (uint64_t number = 1; *text; number++) {
        size_t length = strcspn(text, "\n");
        assert_ok(cpz_password_samples_add_line(samples, &(cpz_line){text, length, number}, NULL));
        text += length + (text[length] == '\n');
    }
    return samples;
}

cpz_password_samples *samples_of_case(const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "pwrecover/%s.input", name);
    char *text = read_case(path, NULL);
    cpz_password_samples *samples = samples_of(text);
    free(text);
    return samples;
}

cpz_order *order_of(cpz_password_samples *samples_to_free)
{
    cpz_order *order = NULL;
    assert_ok(cpz_password_samples_order(samples_to_free, &order, NULL));
    cpz_password_samples_destroy(samples_to_free);
    return order;
}

void find_chances(double *at, const cpz_order *order, const cpz_options *options)
{
    cpz_order_counter *counter = NULL;
    assert_ok(cpz_order_counter_create(&counter, order, options));
    assert_ok(cpz_order_counter_stats(counter, &(cpz_order_stats){.at = at}));
    cpz_order_counter_destroy(counter);
}

cpz_password_counter *counter_of(cpz_password_samples *samples_to_free)
{
    cpz_password_counter *counter = NULL;
    assert_ok(cpz_password_counter_create(&counter, samples_to_free, NULL));
    cpz_password_samples_destroy(samples_to_free);
    return counter;
}

cpz_password_number number_of(const char *digits)
{
    cpz_password_number number;
    assert_ok(cpz_password_number_parse(&number, digits, strlen(digits), NULL));
    return number;
}

void assert_number(cpz_password_number number, const char *digits)
{
    char text[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
    assert_int_equal(cpz_password_number_format(text, sizeof text, number), strlen(digits));
    assert_string_equal(text, digits);
}

cpz_password_number count_of(cpz_password_samples *samples_to_free)
{
    cpz_password_counter *counter = counter_of(samples_to_free);
    cpz_password_number count;
    assert_ok(cpz_password_counter_count(counter, &count));
    cpz_password_counter_destroy(counter);
    return count;
}

void expect_equal(cpz_password_number one, cpz_password_number other)
{
    assert_memory_equal(&one, &other, sizeof one);
}
