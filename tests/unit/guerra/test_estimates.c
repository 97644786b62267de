/* The champion's forecast and outlook, against plain versions in floating point. */
#include "guerra/champion.h"
#include "guerra/helpers.h"

#include <math.h>
#include <string.h>

static cpz_guerra_champion champion;

static double chance_of_play(int habit, int stage, int played, int kept, int other_kept)
{
    int pair = cpz_guerra_pair(kept % 13, other_kept % 13);
    const cpz_guerra_habits *habits = &champion.forecaster.habits;
    return habits->plays[stage][played % 13][pair].of[habit] / (double)CPZ_GUERRA_CERTAIN;
}

static double prior(int habit)
{
    return champion.forecaster.habits.prior.of[habit] / (double)CPZ_GUERRA_CERTAIN;
}

TEST(each_habit_plays_one_card_of_every_hand)
{
    cpz_guerra_champion_prepare(&champion);
    double all_priors = 0;
    for (int habit = 0; habit < CPZ_GUERRA_HABITS; habit++) {
        all_priors += prior(habit);
        for (int i = 0; i < CPZ_GUERRA_STAGES * 13 * 13 * 13; i++) {
            int x = i % 13, y = i / 13 % 13, z = i / 169 % 13, stage = i / 2197;
            double sum = chance_of_play(habit, stage, x, y, z) +
                         chance_of_play(habit, stage, y, x, z) +
                         chance_of_play(habit, stage, z, x, y);
            assert_true(fabs(sum - 1) < 0.002);
        }
    }
    assert_true(fabs(all_priors - 1) < 0.002);
}

/* The chance of each habit with each two actual cards kept, the lower-numbered first. */
typedef struct belief {
    double of[52][52][CPZ_GUERRA_HABITS];
} belief;

/* Deals each card of `pool` to each pair, and keeps the cases in which `played` is then played. */
static void draw_and_play(belief *after, const belief *before, cpz_card_set pool, int played,
                          int stage)
{
    memset(after, 0, sizeof *after);
    for (int i = 0; i < 52 * 52 * 52; i++) {
        const int hand[] = {i % 52, i / 52 % 52, i / (52 * 52)};
        if (hand[0] >= hand[1] || hand[2] == hand[0] || hand[2] == hand[1] ||
            !(pool >> hand[0] & pool >> hand[1] & pool >> hand[2] & 1))
            continue;
        for (int place = 0; place < 3; place++) {
            int one = hand[(place + 1) % 3], other = hand[(place + 2) % 3];
            double *kept = one < other ? after->of[one][other] : after->of[other][one];
            for (int habit = 0; habit < CPZ_GUERRA_HABITS && hand[place] == played; habit++)
                kept[habit] += before->of[hand[0]][hand[1]][habit] *
                               chance_of_play(habit, stage, played, one, other);
        }
    }
}

static double sum_of_habits(const double habits[CPZ_GUERRA_HABITS])
{
    double sum = 0;
    for (int habit = 0; habit < CPZ_GUERRA_HABITS; habit++)
        sum += habits[habit];
    return sum;
}

static void follow_plays(belief *now, const cpz_guerra_view *view)
{
    static belief next;
    for (int i = 0; i < 52 * 52 * CPZ_GUERRA_HABITS; i++)
        now->of[i % 52][i / 52 % 52][i / (52 * 52)] = prior(i / (52 * 52));
    cpz_card_set pool = view->unseen | set_of(&view->their_plays);
    for (int turn = 0, turns = view->their_plays.count; turn < turns; turn++) {
        cpz_card played = view->their_plays.cards[turn];
        draw_and_play(&next, now, pool, played,
                      cpz_guerra_stage(turn, view->deck_size + turns - turn));
        pool &= ~cpz_bit(played);
        for (int i = 0; i < 52 * 52; i++) {
            const double *habits = next.of[i / 52][i % 52];
            for (int habit = 0; habit < CPZ_GUERRA_HABITS; habit++)
                now->of[i / 52][i % 52][habit] =
                    habits[habit] + (sum_of_habits(habits) * prior(habit) - habits[habit]) /
                                        (double)CPZ_GUERRA_HABIT_SPAN;
        }
    }
}

static void assert_forecast_is_right(const cpz_guerra_view *view)
{
    static belief now, next;
    follow_plays(&now, view);
    double expected[13] = {0}, expected_sum = 0, sum = 0;
    for (int card = 0; card < 52; card++) {
        if (!(view->unseen >> card & 1))
            continue;
        draw_and_play(&next, &now, view->unseen, card,
                      cpz_guerra_stage(view->their_plays.count, view->deck_size));
        for (int i = 0; i < 52 * 52; i++)
            expected[card % 13] += sum_of_habits(next.of[i / 52][i % 52]);
    }
    /* Late in a game, the pairs that are still possible have few of the evidence's 13 bits. */
    double tolerance = view->deck_size > 8 ? 0.005 : 0.03;
    int64_t weights[13];
    cpz_guerra_forecast(&champion.forecaster, weights, view);
    for (int rank = 0; rank < 13; rank++) {
        expected_sum += expected[rank];
        sum += (double)weights[rank];
    }
    for (int rank = 0; rank < 13; rank++)
        assert_true(fabs((double)weights[rank] / sum - expected[rank] / expected_sum) < tolerance);
}

TEST(the_forecast_agrees_with_following_every_card)
{
    cpz_guerra_champion_prepare(&champion);
    for (uint64_t seed = 0; seed < 24; seed++) {
        cpz_random random;
        cpz_random_seed(&random, seed, 1);
        cpz_guerra_game *game = game_of_deal(varied_deal(2 * seed));
        cpz_guerra_view view = view_of(game, 0);
        while (view.deck_size > (int)seed && advance(game, &random))
            if (view_of(game, 0).phase == CPZ_GUERRA_CHOOSE)
                view = view_of(game, 0);
        assert_forecast_is_right(&view);
        cpz_guerra_game_destroy(game);
    }
}

static double settled(int deck_size, int lead, int kept, int other_kept);

static double tied(int deck_size, int lead, int kept, int other_kept)
{
    double score = 0, reached = 1;
    for (int stake = 5; deck_size >= 4; stake += 4) {
        deck_size -= 4;
        score += reached * 24 / 51 *
                 (settled(deck_size, lead + stake, kept, other_kept) +
                  settled(deck_size, lead - stake, kept, other_kept));
        reached *= 3.0 / 51;
    }
    return score + reached * settled(0, lead, kept, other_kept);
}

static double after_playing(int deck_size, int lead, int played, int kept, int other_kept)
{
    double sum = 0;
    for (int theirs = 0; theirs < 13; theirs++)
        sum += theirs == played
                   ? tied(deck_size, lead, kept, other_kept)
                   : settled(deck_size, lead + (played > theirs ? 1 : -1), kept, other_kept);
    return sum / 13;
}

static double settled(int deck_size, int lead, int kept, int other_kept)
{
    static double known[24][64][13][13];
    if (deck_size == 0)
        return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    double *score_plus_one = &known[deck_size][lead + 32][kept][other_kept];
    if (*score_plus_one < 1) {
        *score_plus_one = 1;
        for (int drawn = 0; drawn < 13; drawn++)
            *score_plus_one +=
                fmax(after_playing(deck_size - 1, lead, drawn, kept, other_kept),
                     fmax(after_playing(deck_size - 1, lead, kept, drawn, other_kept),
                          after_playing(deck_size - 1, lead, other_kept, kept, drawn))) /
                13;
    }
    return *score_plus_one - 1;
}

TEST(the_outlook_agrees_with_plain_recursion)
{
    cpz_guerra_champion_prepare(&champion);
    const cpz_guerra_outlook *outlook = &champion.outlook;
    for (int deck_size = 0; deck_size < 24; deck_size++) {
        for (int lead = deck_size - 23; lead <= 23 - deck_size; lead++) {
            for (int i = 0; i < 13 * 13; i++) {
                int pair = cpz_guerra_pair(i / 13, i % 13), index = cpz_guerra_lead_index(lead);
                double if_settled = outlook->settled[deck_size].of[pair][index];
                double if_tied = outlook->tied[deck_size].of[pair][index];
                assert_true(fabs(if_settled / (double)CPZ_GUERRA_WON -
                                 settled(deck_size, lead, i / 13, i % 13)) < 2e-4);
                assert_true(fabs(if_tied / (double)CPZ_GUERRA_WON -
                                 tied(deck_size, lead, i / 13, i % 13)) < 2e-4);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_habit_plays_one_card_of_every_hand),
        cmocka_unit_test(the_forecast_agrees_with_following_every_card),
        cmocka_unit_test(the_outlook_agrees_with_plain_recursion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
