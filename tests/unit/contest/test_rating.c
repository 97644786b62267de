#include "support/test.h"

#include "contest/margin.h"

#include <cardpuzzle/random.h>

#include <math.h>

enum {
    MOST = 6
};

typedef cpz_rating_standing standing;

typedef struct field {
    int players;
    cpz_rating_pairs cells[MOST * MOST];
    standing rows[MOST];
} field;

static double uniform(cpz_random *random)
{
    return cpz_random_below(random, 1 << 30) / (double)(1 << 30);
}

static void add_pair(field *event, int one, int other, int first, int second)
{
    event->cells[one * event->players + other].count[first + second]++;
    event->cells[other * event->players + one].count[4 - first - second]++;
}

static void rank(field *event)
{
    assert_int_equal(cpz_rating_rank(event->rows, event->cells, event->players, false), CPZ_OK);
}

static double expected_score(double lead)
{
    return 1 / (1 + pow(10, -lead / 400));
}

/* Half the pairs share their luck: a deal that wins for one seat wins for it again. */
static void simulate(field *event, const double *elo, int count, int pairs, cpz_random *random)
{
    *event = (field){.players = count};
    for (int one = 0; one < count; one++)
        for (int other = one + 1; other < count; other++)
            for (int pair = 0; pair < pairs; pair++) {
                double chance = expected_score(elo[one] - elo[other]);
                double luck = uniform(random);
                double second_luck = uniform(random) < 0.5 ? 1 - luck : uniform(random);
                add_pair(event, one, other, 2 * (luck < chance), 2 * (second_luck < chance));
            }
    rank(event);
}

TEST(student_t_holds_95_percent_of_the_density)
{
    static const uint64_t cases[] = {1, 2, 3, 4, 5, 6, 7, 10, 30, 1000, 1000000};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double freedom = (double)cases[i];
        double scale =
            exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2)) / sqrt(freedom * acos(-1));
        double step = cpz_rating_student_t(cases[i]) / 2000;
        double area = 0;
        for (int slice = 0; slice < 2000; slice++)
            area += 2 * step * scale *
                    pow(1 + pow((slice + 0.5) * step, 2) / freedom, -(freedom + 1) / 2);
        assert_true(fabs(area - 0.95) < 1e-4);
    }
}

TEST(elo_predicts_each_total_score_exactly)
{
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    for (int trial = 0; trial < 200; trial++) {
        int count = 2 + trial % (MOST - 1);
        double elo[MOST];
        for (int i = 0; i < count; i++)
            elo[i] = 300 * uniform(&random);
        field event;
        simulate(&event, elo, count, 100, &random);
        double mean = 0;
        for (const standing *row = event.rows; row < event.rows + count; row++) {
            double predicted = 0;
            for (const standing *other = event.rows; other < event.rows + count; other++)
                predicted += other == row ? 0 : expected_score(row->elo - other->elo);
            assert_true(fabs(predicted / (count - 1) - row->score) < 1e-7);
            assert_true(row == event.rows || row[-1].score >= row->score);
            mean += row->elo / count;
        }
        assert_true(fabs(mean - 1500) < 1e-6);
    }
}

TEST(margins_cover_the_true_score_19_times_in_20)
{
    static const double elo[] = {0, 40, 110};
    const double truth = (expected_score(-40) + expected_score(-110)) / 2;
    cpz_random random;
    cpz_random_seed(&random, 2, 0);
    int standing_hits = 0;
    int pairing_hits = 0;
    for (int trial = 0; trial < 2000; trial++) {
        field event;
        simulate(&event, elo, 3, 100, &random);
        const standing *row = event.rows;
        while (row->player != 0)
            row++;
        standing_hits += fabs(row->score - truth) <= row->margin;
        const cpz_rating_pairs *pairing = &event.cells[1];
        pairing_hits +=
            fabs(cpz_rating_score(pairing) - expected_score(-40)) <= cpz_rating_margin(pairing);
    }
    assert_true(standing_hits >= 1880 && standing_hits <= 1950);
    assert_true(pairing_hits >= 1880 && pairing_hits <= 1950);
}

/* The exact chance that the margin holds the truth, when a pair gives `low` or `high` half points.
 */
static double coverage(int pairs, int low, int high, double chance_of_high)
{
    double truth = (low + (high - low) * chance_of_high) / 4;
    double chance = pow(1 - chance_of_high, pairs);
    double held = 0;
    for (int highs = 0; highs <= pairs; highs++) {
        cpz_rating_pairs seen = {{0}};
        seen.count[low] = (uint64_t)(pairs - highs);
        seen.count[high] = (uint64_t)highs;
        held += fabs(cpz_rating_score(&seen) - truth) <= cpz_rating_margin(&seen) ? chance : 0;
        chance *= (pairs - highs) / (highs + 1.0) * chance_of_high / (1 - chance_of_high);
    }
    return held;
}

/* Results of two kinds only are the hardest case: the coarsest, and the most lopsided. */
TEST(margins_cover_93_percent_at_any_number_of_games)
{
    double least = 1;
    for (int pairs = 1; pairs <= 1000; pairs += 1 + pairs / 60 * (pairs / 20))
        for (int step = 1; step <= 100; step++)
            for (int low = 0; low <= 2; low += 2)
                least = fmin(least, coverage(pairs, low, 4, step * step / 20000.0));
    print_message("the least coverage is %.4f\n", least);
    assert_true(least >= 0.93);
}

TEST(margins_cover_93_percent_of_any_mix_of_results)
{
    cpz_random random;
    cpz_random_seed(&random, 4, 0);
    for (int trial = 0; trial < 120; trial++) {
        int pairs = 2 + trial % 12 * (trial % 12) / 3;
        int faces[20];
        double truth = 0;
        for (int i = 0; i < 20; i++) {
            faces[i] =
                i > 0 && uniform(&random) < 0.7 ? faces[i - 1] : (int)cpz_random_below(&random, 5);
            truth += faces[i] / 80.0;
        }
        int hits = 0;
        for (int repeat = 0; repeat < 2000; repeat++) {
            cpz_rating_pairs seen = {{0}};
            for (int pair = 0; pair < pairs; pair++)
                seen.count[faces[cpz_random_below(&random, 20)]]++;
            hits += fabs(cpz_rating_score(&seen) - truth) <= cpz_rating_margin(&seen);
        }
        assert_true(hits >= 1860);
    }
}

TEST(a_tournament_that_is_not_whole_is_refused)
{
    field event = {.players = 3};
    assert_true(cpz_rating_score(event.cells) == 0.5 && cpz_rating_margin(event.cells) == 1);
    assert_int_equal(cpz_rating_rank(event.rows, event.cells, 1, false), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_rating_rank(event.rows, event.cells, 3, false), CPZ_BAD_ARGUMENT);
    add_pair(&event, 0, 1, 2, 2);
    add_pair(&event, 0, 2, 2, 2);
    assert_int_equal(cpz_rating_rank(event.rows, event.cells, 3, false), CPZ_BAD_ARGUMENT);
}

TEST(equal_players_are_told_apart_at_most_one_time_in_20)
{
    static const double elo[] = {0, 0, -600};
    cpz_random random;
    cpz_random_seed(&random, 3, 0);
    int false_alarms = 0;
    for (int trial = 0; trial < 2000; trial++) {
        field event;
        simulate(&event, elo, 3, 100, &random);
        false_alarms += !event.rows[0].level_with_next;
        assert_false(event.rows[1].level_with_next);
    }
    print_message("%d false alarms\n", false_alarms);
    assert_true(false_alarms >= 30 && false_alarms <= 100);
}

/* Two copies of one rival, met on the same deals, tell no more than one of them does. */
TEST(shared_deals_do_not_count_twice)
{
    field event = {.players = 3};
    for (int pair = 0; pair < 100; pair++) {
        add_pair(&event, 0, 1, 2, pair % 3);
        add_pair(&event, 0, 2, 2, pair % 3);
        add_pair(&event, 1, 2, 2, 0);
    }
    rank(&event);
    double alone = cpz_rating_margin(&event.cells[1]);
    assert_true(event.rows[0].player == 0 && event.rows[0].margin < 0.75 * alone);
    assert_ok(cpz_rating_rank(event.rows, event.cells, 3, true));
    assert_true(fabs(event.rows[0].margin - alone) < 1e-9);
}

TEST(a_sweep_has_a_finite_rating_and_needs_seven_pairs_to_tell)
{
    field event = {.players = 2};
    for (int pairs = 1; pairs <= 7; pairs++) {
        add_pair(&event, 1, 0, 2, 2);
        rank(&event);
        assert_int_equal(event.rows[0].player, 1);
        assert_int_equal(event.rows[0].level_with_next, pairs < 7);
        assert_true(event.rows[0].margin == cpz_rating_margin(&event.cells[2]));
        assert_int_equal(lround(event.rows[0].elo - event.rows[1].elo), 1200);
    }
}

TEST(equal_scores_share_a_rank)
{
    field event = {.players = 3};
    add_pair(&event, 0, 1, 0, 1);
    add_pair(&event, 0, 2, 1, 0);
    add_pair(&event, 1, 2, 2, 0);
    rank(&event);
    assert_int_equal(event.rows[0].rank, 1);
    assert_int_equal(event.rows[1].rank, 1);
    assert_int_equal(event.rows[2].rank, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(student_t_holds_95_percent_of_the_density),
        cmocka_unit_test(elo_predicts_each_total_score_exactly),
        cmocka_unit_test(margins_cover_the_true_score_19_times_in_20),
        cmocka_unit_test(margins_cover_93_percent_at_any_number_of_games),
        cmocka_unit_test(margins_cover_93_percent_of_any_mix_of_results),
        cmocka_unit_test(a_tournament_that_is_not_whole_is_refused),
        cmocka_unit_test(equal_players_are_told_apart_at_most_one_time_in_20),
        cmocka_unit_test(shared_deals_do_not_count_twice),
        cmocka_unit_test(a_sweep_has_a_finite_rating_and_needs_seven_pairs_to_tell),
        cmocka_unit_test(equal_scores_share_a_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
