#include "support/test.h"

#include "tournament/ratings.h"

#include <cardpuzzle/random.h>

#include <math.h>

enum {
    MOST = 6
};

typedef struct field {
    tally cells[MOST * MOST];
    cross_table table;
    standing rows[MOST];
} field;

static double uniform(cpz_random *random)
{
    return cpz_random_below(random, 1 << 30) / (double)(1 << 30);
}

static void add_pair(field *event, int one, int other, int first, int second)
{
    tally *ours = cross_table_at(&event->table, one, other);
    tally *theirs = cross_table_at(&event->table, other, one);
    tally_add_game(ours, first);
    tally_add_game(ours, second);
    tally_add_game(theirs, 2 - first);
    tally_add_game(theirs, 2 - second);
    ours->pairs[first + second]++;
    theirs->pairs[4 - first - second]++;
}

static double expected_score(double lead)
{
    return 1 / (1 + pow(10, -lead / 400));
}

/* Half the pairs share their luck: a deal that wins for one seat wins for it again. */
static void simulate(field *event, const double *elo, int count, int pairs, cpz_random *random)
{
    *event = (field){.table = {count, event->cells}};
    for (int one = 0; one < count; one++)
        for (int other = one + 1; other < count; other++)
            for (int pair = 0; pair < pairs; pair++) {
                double chance = expected_score(elo[one] - elo[other]);
                double luck = uniform(random);
                double second_luck = uniform(random) < 0.5 ? 1 - luck : uniform(random);
                add_pair(event, one, other, 2 * (luck < chance), 2 * (second_luck < chance));
            }
    ratings_rank(event->rows, &event->table);
}

TEST(student_t_holds_95_percent_of_the_density)
{
    static const uint64_t cases[] = {1, 2, 3, 4, 5, 6, 7, 10, 30, 1000, 1000000};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double freedom = (double)cases[i];
        double scale = exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2)) / sqrt(freedom * M_PI);
        double step = ratings_student_t(cases[i]) / 2000;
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
            assert_true(fabs(predicted / (count - 1) - row->result.score) < 1e-7);
            assert_true(row == event.rows || row[-1].result.score >= row->result.score);
            mean += row->elo / count;
        }
        assert_true(fabs(mean - MEAN_ELO) < 1e-6);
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
        standing_hits += fabs(row->result.score - truth) <= row->result.margin;
        estimate pairing = ratings_of_pairing(cross_table_at(&event.table, 0, 1));
        pairing_hits += fabs(pairing.score - expected_score(-40)) <= pairing.margin;
    }
    assert_in_range(standing_hits, 1870, 1930);
    assert_in_range(pairing_hits, 1870, 1930);
}

TEST(equal_players_are_told_apart_one_time_in_20)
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
    assert_in_range(false_alarms, 70, 130);
}

TEST(a_sweep_has_a_finite_rating_and_needs_six_pairs_to_tell)
{
    field event = {.table = {2, event.cells}};
    for (int pairs = 1; pairs <= 6; pairs++) {
        add_pair(&event, 1, 0, 2, 2);
        ratings_rank(event.rows, &event.table);
        assert_int_equal(event.rows[0].player, 1);
        assert_int_equal(event.rows[0].level_with_next, pairs < 6);
        assert_true(event.rows[0].result.margin == (pairs == 1));
        assert_in_range(lround(event.rows[0].elo - event.rows[1].elo), 1199, 1200);
    }
}

TEST(equal_scores_share_a_rank)
{
    field event = {.table = {3, event.cells}};
    add_pair(&event, 0, 1, 0, 1);
    add_pair(&event, 0, 2, 1, 0);
    add_pair(&event, 1, 2, 2, 0);
    ratings_rank(event.rows, &event.table);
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
        cmocka_unit_test(equal_players_are_told_apart_one_time_in_20),
        cmocka_unit_test(a_sweep_has_a_finite_rating_and_needs_six_pairs_to_tell),
        cmocka_unit_test(equal_scores_share_a_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
