/* Ranks a round robin. Elo is the Bradley-Terry model: each player has a strength, and one of
 * strength 3 scores 3 / (3 + 1) against one of strength 1. Newman's iteration finds the strengths
 * that predict every player's total score, and 400 points stand for a tenfold strength. */
#include "contest/margin.h"

#include <math.h>
#include <stdlib.h>

/* A clean sweep would otherwise put two players infinitely far apart. This is 1,200 points. */
#define LEAST_RATED_SCORE 0.001
#define MEAN_ELO 1500
#define ELO_PER_TENFOLD_ODDS 400
#define SETTLED_CHANGE 1e-10

enum {
    MAX_ELO_SWEEPS = 20000
};

typedef struct round_robin {
    const cpz_rating_pairs *pairings;
    int players;
    uint64_t pairs; /* in each pairing */
    bool same_deals;
} round_robin;

static const cpz_rating_pairs *between(const round_robin *event, int player, int opponent)
{
    return &event->pairings[(size_t)player * (size_t)event->players + (size_t)opponent];
}

static bool is_complete(const round_robin *event)
{
    for (int player = 0; player < event->players; player++)
        for (int opponent = 0; opponent < event->players; opponent++)
            if (opponent != player &&
                cpz_rating_pair_count(between(event, player, opponent)) != event->pairs)
                return false;
    return event->pairs > 0;
}

/* Of a sum of two scores. On the same deals they may rise and fall as one, which is the worst. */
static double add_variances(const round_robin *event, double one, double other)
{
    return one + other + (event->same_deals ? 2 * sqrt(one * other) : 0);
}

static double summed_variance(const round_robin *event, int player)
{
    double sum = 0;
    for (int opponent = 0; opponent < event->players; opponent++)
        if (opponent != player)
            sum = add_variances(event, sum, cpz_rating_variance(between(event, player, opponent)));
    return sum;
}

static double margin_of(const round_robin *event, double score, double summed)
{
    int opponents = event->players - 1;
    return cpz_rating_margin_of_mean(score, summed / opponents / opponents,
                                     event->same_deals ? 1 : opponents, event->pairs);
}

static cpz_rating_standing sum_up(const round_robin *event, int player)
{
    cpz_rating_pairs all = {{0}};
    for (int opponent = 0; opponent < event->players; opponent++)
        for (size_t i = 0; opponent != player && i < sizeof all.count / sizeof *all.count; i++)
            all.count[i] += between(event, player, opponent)->count[i];
    double score = cpz_rating_score(&all);
    return (cpz_rating_standing){.player = player,
                                 .score = score,
                                 .margin = margin_of(event, score, summed_variance(event, player))};
}

/* Half the lead is like a score's distance from 0.5, and with two players it is just that. */
static bool lead_may_be_luck(const round_robin *event, const cpz_rating_standing *ahead,
                             const cpz_rating_standing *behind)
{
    /* What one gains in their own pairing the other loses, so it moves the lead twice over. */
    double own = event->same_deals
                     ? 0
                     : 2 * cpz_rating_variance(between(event, ahead->player, behind->player));
    double summed = own + add_variances(event, summed_variance(event, ahead->player),
                                        summed_variance(event, behind->player));
    double half_lead = (ahead->score - behind->score) / 2;
    return half_lead <= margin_of(event, 0.5 + half_lead, summed / 4);
}

/* A game that both lost, as by forfeit, says nothing of which is stronger: it rates as a draw. */
static double rated_score(const round_robin *event, int player, int opponent)
{
    double lead = cpz_rating_score(between(event, player, opponent)) -
                  cpz_rating_score(between(event, opponent, player));
    return fmax(LEAST_RATED_SCORE, fmin(1 - LEAST_RATED_SCORE, (1 + lead) / 2));
}

/* A step of the iteration, with the strengths kept in `elo`. */
static double better_strength(const cpz_rating_standing *rows, const round_robin *event, int player)
{
    double won = 0;
    double lost = 0;
    for (int opponent = 0; opponent < event->players; opponent++) {
        if (opponent == player)
            continue;
        double score = rated_score(event, player, opponent);
        double both = rows[player].elo + rows[opponent].elo;
        won += score * rows[opponent].elo / both;
        lost += (1 - score) / both;
    }
    return won / lost;
}

/* `rows` is still in the order of the players. */
static void fit_elo(cpz_rating_standing *rows, const round_robin *event)
{
    int count = event->players;
    for (int i = 0; i < count; i++)
        rows[i].elo = 1;
    double change = 1;
    for (int sweep = 0; sweep < MAX_ELO_SWEEPS && change > SETTLED_CHANGE; sweep++) {
        change = 0;
        for (int i = 0; i < count; i++) {
            double strength = better_strength(rows, event, i);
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
    const cpz_rating_standing *left = one;
    const cpz_rating_standing *right = other;
    if (left->score != right->score)
        return left->score > right->score ? -1 : 1;
    return left->player - right->player;
}

cpz_status cpz_rating_rank(cpz_rating_standing *standings, const cpz_rating_pairs *pairings,
                           int players, bool same_deals)
{
    if (players < 2)
        return CPZ_BAD_ARGUMENT;
    const round_robin event = {pairings, players, cpz_rating_pair_count(&pairings[1]), same_deals};
    if (!is_complete(&event))
        return CPZ_BAD_ARGUMENT;
    for (int player = 0; player < players; player++)
        standings[player] = sum_up(&event, player);
    fit_elo(standings, &event);
    qsort(standings, (size_t)players, sizeof *standings, best_first);
    for (int i = 0; i < players; i++) {
        cpz_rating_standing *row = &standings[i];
        row->rank = i > 0 && row->score == row[-1].score ? row[-1].rank : i + 1;
        row->level_with_next = i + 1 < players && lead_may_be_luck(&event, row, row + 1);
    }
    return CPZ_OK;
}
