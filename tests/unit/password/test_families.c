/* Families of orders whose counts are known by other means. */
#include "password/reference.h"

/* The zigzag numbers end the rows of Seidel's triangle, each the running sum of the last, reversed.
 */
TEST(fences_have_the_zigzag_numbers)
{
    cpz_password_number rows[2][CPZ_PASSWORD_TEXT_SIZE] = {{{{1}}}};
    puzzle input = {"0\n"};
    for (int n = 1; n <= CPZ_PASSWORD_MAX_LENGTH; n++) {
        cpz_password_number *row = rows[n % 2];
        row[0] = (cpz_password_number){{0}};
        for (int k = 1; k <= n; k++)
            row[k] = cpz_password_number_add(row[k - 1], rows[1 - n % 2][n - k]);
        if (n > 1)
            add_sample(&input, (char[]){ALPHABET[n - 1 - n % 2], ALPHABET[n - 2 + n % 2], '\0'});
        expect_equal(count_of(samples_of(input.text)), row[n]);
    }
}

/* Each cell of the shape precedes the one to its right and the one below. */
static cpz_password_number count_tableaux(const int *rows, int row_count)
{
    puzzle input = {""};
    const char *cell = ALPHABET;
    for (int row = 0; row < row_count; row++) {
        for (int column = 0; column < rows[row]; column++, cell++) {
            add_sample(&input, (char[]){*cell, '\0'});
            if (column > 0)
                add_sample(&input, (char[]){cell[-1], *cell, '\0'});
            if (row > 0)
                add_sample(&input, (char[]){cell[-rows[row - 1]], *cell, '\0'});
        }
    }
    return count_of(samples_of(input.text));
}

TEST(two_rows_have_the_catalan_numbers)
{
    uint64_t catalan = 1;
    for (int n = 1; n <= 31; n++) {
        catalan = catalan * (uint64_t)(4 * n - 2) / (uint64_t)(n + 1);
        expect_equal(count_tableaux((int[]){n, n}, 2), (cpz_password_number){{catalan}});
    }
}

TEST(tableaux_follow_the_hook_length_formula)
{
    static const int shapes[][5] = {
        {4, 4, 4, 4, 4}, {6, 5, 4, 3, 2}, {9, 3, 3, 1, 1}, {7, 7, 2, 2, 1}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        uint64_t factorial = 1;
        uint64_t hooks = 1;
        uint64_t cells = 0;
        for (int row = 0; row < 5; row++) {
            for (int column = 0; column < shapes[i][row]; column++) {
                int hook = shapes[i][row] - column;
                for (int lower = row + 1; lower < 5; lower++)
                    hook += shapes[i][lower] > column;
                hooks *= (uint64_t)hook;
                factorial *= ++cells;
            }
        }
        expect_equal(count_tableaux(shapes[i], 5), (cpz_password_number){{factorial / hooks}});
    }
}

/* The orders of each set that can start the password, from those of the sets one smaller. */
static uint64_t count_by_subsets(const uint32_t *before, int size)
{
    uint64_t *ways = calloc((size_t)1 << size, sizeof *ways);
    assert_non_null(ways);
    ways[0] = 1;
    for (uint32_t set = 0; set < 1U << size; set++)
        for (int next = 0; ways[set] && next < size; next++)
            if (!(set >> next & 1) && !(before[next] & ~set))
                ways[set | 1U << next] += ways[set];
    uint64_t count = ways[(1U << size) - 1];
    free(ways);
    return count;
}

/* Samples that share a few first and last characters have many siblings between them. */
TEST(layers_agree_with_a_count_over_subsets)
{
    enum {
        SIZE = 18
    };
    cpz_random random;
    cpz_random_seed(&random, 5, 0);
    for (uint32_t round = 0; round < 200; round++) {
        puzzle input = {""};
        uint32_t before[SIZE] = {0};
        uint32_t ends = 2 + round % 3;
        for (uint32_t middle = 0; middle < SIZE; middle++) {
            add_sample(&input, (char[]){ALPHABET[middle], '\0'});
            if (middle < ends || middle >= SIZE - ends)
                continue;
            uint32_t first = cpz_random_below(&random, round % 2 ? ends : middle);
            uint32_t last =
                SIZE - 1 - cpz_random_below(&random, round % 4 ? ends : SIZE - 1 - middle);
            add_sample(&input, (char[]){ALPHABET[first], ALPHABET[middle], ALPHABET[last], '\0'});
            before[middle] |= 1U << first;
            before[last] |= 1U << middle;
        }
        expect_equal(count_of(samples_of(input.text)),
                     (cpz_password_number){{count_by_subsets(before, SIZE)}});
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fences_have_the_zigzag_numbers),
        cmocka_unit_test(two_rows_have_the_catalan_numbers),
        cmocka_unit_test(tableaux_follow_the_hook_length_formula),
        cmocka_unit_test(layers_agree_with_a_count_over_subsets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
