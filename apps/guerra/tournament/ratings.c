#include "tournament/ratings.h"

#include <math.h>
#include <stdlib.h>

/* A clean sweep would otherwise put two players infinitely far apart. This is 1,200 points. */
#define LEAST_RATED_SCORE 0.001
#define ELO_PER_TENFOLD_ODDS 400
#define SETTLED_CHANGE 1e-10

enum {
    MAX_ELO_SWEEPS = 20000,
    /* With fewer, even a clean sweep happens by luck more than one time in twenty. */
    LEAST_TELLING_PAIRS = 6
};

uint64_t ratings_games(const tally *games)
{
    return games->wins + games->draws + games->losses;
}

static uint64_t half_points(const tally *games)
{
    return 2 * games->wins + games->draws;
}

static double score_of(const tally *games)
{
    return (double)half_points(games) / (double)(2 * ratings_games(games));
}

/* Of the score itself. The two games of a pair share their luck, so the pair is the sample. */
static double variance_of(const tally *games)
{
    double pairs = (double)ratings_games(games) / 2;
    double mean = score_of(games);
    double squares = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        double distance = outcome / (PAIR_OUTCOMES - 1.0) - mean;
        squares += (double)games->pairs[outcome] * distance * distance;
    }
    return pairs > 1 ? squares / (pairs - 1) / pairs : 0;
}

double ratings_student_t(uint64_t degrees_of_freedom)
{
    static const double few[] = {INFINITY, 12.706205, 4.302653, 3.182446, 2.776445, 2.570582};
    if (degrees_of_freedom < sizeof few / sizeof *few)
        return few[degrees_of_freedom];
    /* The Cornish-Fisher series about the normal quantile. */
    double step = 1 / (double)degrees_of_freedom;
    return 1.959964 + step * (2.372271 + step * (2.822499 + step * (2.555850 + step * 1.589534)));
}

static double margin_of(double variance, uint64_t degrees_of_freedom)
{
    return degrees_of_freedom > 0 ? fmin(1, ratings_student_t(degrees_of_freedom) * sqrt(variance))
                                  : 1;
}

estimate ratings_of_pairing(const tally *games)
{
    uint64_t pairs = ratings_games(games) / 2;
    return (estimate){score_of(games), margin_of(variance_of(games), pairs - 1)};
}

/* Of one player's score: each of its pairings spends one pair on its own mean. */
static uint64_t degrees_of_freedom_in(const cross_table *table)
{
    uint64_t pairs = ratings_games(cross_table_at(table, 0, 1)) / 2;
    return (pairs - 1) * (uint64_t)(table->player_count - 1);
}

/* Each pairing has deals of its own, so their variances add. */
static double summed_variance(const cross_table *table, int player)
{
    double sum = 0;
    for (int opponent = 0; opponent < table->player_count; opponent++)
        if (opponent != player)
            sum += variance_of(cross_table_at(table, player, opponent));
    return sum;
}

static double margin_of_mean(const cross_table *table, double summed)
{
    double opponents = table->player_count - 1;
    return margin_of(summed / (opponents * opponents), degrees_of_freedom_in(table));
}

static standing sum_up(const cross_table *table, int player)
{
    standing row = {.player = player};
    for (int opponent = 0; opponent < table->player_count; opponent++) {
        const tally *games = cross_table_at(table, player, opponent);
        row.total.wins += games->wins;
        row.total.draws += games->draws;
        row.total.losses += games->losses;
        row.total.forfeits += games->forfeits;
    }
    row.result.score = score_of(&row.total);
    row.result.margin = margin_of_mean(table, summed_variance(table, player));
    return row;
}

static bool lead_may_be_luck(const cross_table *table, const standing *ahead,
                             const standing *behind)
{
    /* What one gains in their own pairing the other loses, so it moves the lead twice over. */
    double summed = summed_variance(table, ahead->player) + summed_variance(table, behind->player) +
                    2 * variance_of(cross_table_at(table, ahead->player, behind->player));
    return degrees_of_freedom_in(table) + 1 < LEAST_TELLING_PAIRS ||
           ahead->result.score - behind->result.score <= margin_of_mean(table, summed);
}

/* A game that both forfeited says nothing of which is stronger, so it is rated as a draw. */
static double rated_score(const cross_table *table, int player, int opponent)
{
    double lead = score_of(cross_table_at(table, player, opponent)) -
                  score_of(cross_table_at(table, opponent, player));
    return fmax(LEAST_RATED_SCORE, fmin(1 - LEAST_RATED_SCORE, (1 + lead) / 2));
}

/* A step of Newman's iteration for the Bradley-Terry model, with strengths kept in `elo`. */
static double better_strength(const standing *rows, const cross_table *table, int player)
{
    double won = 0;
    double lost = 0;
    for (int opponent = 0; opponent < table->player_count; opponent++) {
        if (opponent == player)
            continue;
        double score = rated_score(table, player, opponent);
        double both = rows[player].elo + rows[opponent].elo;
        won += score * rows[opponent].elo / both;
        lost += (1 - score) / both;
    }
    return won / lost;
}

/* `rows` is still in the order of the players. */
static void fit_elo(standing *rows, const cross_table *table)
{
    int count = table->player_count;
    for (int i = 0; i < count; i++)
        rows[i].elo = 1;
    double change = 1;
    for (int sweep = 0; sweep < MAX_ELO_SWEEPS && change > SETTLED_CHANGE; sweep++) {
        change = 0;
        for (int i = 0; i < count; i++) {
            double strength = better_strength(rows, table, i);
            change = fmax(change, fabs(strength / rows[i].elo - 1));
            rows[i].elo = strength;
        }
    }
    double mean = 0;
    for (int i = 0; i < count; i++)
        mean += log10(rows[i].elo) / count;
    for (int i = 0; i < count; i++)
        rows[i].elo = MEAN_ELO + ELO_PER_TENFOLD_ODDS * (log10(rows[i].elo) - mean);
}

static int best_first(const void *one, const void *other)
{
    const standing *left = one;
    const standing *right = other;
    if (half_points(&left->total) != half_points(&right->total))
        return half_points(&left->total) > half_points(&right->total) ? -1 : 1;
    return left->player - right->player;
}

void ratings_rank(standing *standings, const cross_table *table)
{
    int count = table->player_count;
    for (int player = 0; player < count; player++)
        standings[player] = sum_up(table, player);
    fit_elo(standings, table);
    qsort(standings, (size_t)count, sizeof *standings, best_first);
    for (int i = 0; i < count; i++) {
        standing *row = &standings[i];
        bool shares_rank = i > 0 && half_points(&row->total) == half_points(&row[-1].total);
        row->rank = shares_rank ? row[-1].rank : i + 1;
        row->level_with_next = i + 1 < count && lead_may_be_luck(table, row, row + 1);
    }
}
