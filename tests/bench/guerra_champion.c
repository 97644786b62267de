/* Measures Guerra's champion, with `highest` beside it, as lines of tab-separated fields.
 *
 *   guerra_champion start          the seconds from nothing to the end of a first game
 *   guerra_champion baselines N    for each rival: its name, then for each of the two players
 *   guerra_champion rules N        the score, its 95% margin and the games a second
 */
#include "guerra_rules_of_thumb.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The champion was tuned on seeds below 2 to the 32nd. */
#define FIRST_SEED (UINT64_C(1) << 40)

static void require(cpz_status status)
{
    if (status != CPZ_OK) {
        fprintf(stderr, "guerra_champion: %s\n", cpz_status_text(status));
        exit(1);
    }
}

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static double first_seats_score(cpz_guerra_strategy first, cpz_guerra_strategy second,
                                uint64_t seed)
{
    cpz_guerra_result result;
    require(cpz_guerra_play(&result, (cpz_guerra_strategy[]){first, second}, seed, NULL));
    return result.winner == CPZ_GUERRA_NOBODY ? 0.5 : result.winner == 0;
}

static void print_match(cpz_guerra_strategy player, cpz_guerra_strategy rival, uint64_t deals)
{
    double sum = 0, squares = 0, started = processor_seconds();
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + deals; seed++) {
        double score =
            (first_seats_score(player, rival, seed) + 1 - first_seats_score(rival, player, seed)) /
            2;
        sum += score;
        squares += score * score;
    }
    double count = (double)deals, mean = sum / count;
    printf("\t%f\t%f\t%f", mean, 1.96 * sqrt((squares / count - mean * mean) / (count - 1)),
           2 * count / (processor_seconds() - started));
}

static void print_rival(cpz_guerra_player *const players[2], const char *name,
                        cpz_guerra_strategy rival, uint64_t deals)
{
    fputs(name, stdout);
    for (int i = 0; i < 2; i++)
        print_match(cpz_guerra_player_strategy(players[i]), rival, deals);
    putchar('\n');
}

static void print_baselines(cpz_guerra_player *const players[2], uint64_t deals)
{
    const char *name;
    for (size_t i = 0; (name = cpz_guerra_player_name(i)) != NULL; i++) {
        if (strcmp(name, "champion") == 0)
            continue;
        cpz_guerra_player *rival;
        require(cpz_guerra_player_create(&rival, name, NULL));
        print_rival(players, name, cpz_guerra_player_strategy(rival), deals);
        cpz_guerra_player_destroy(rival);
    }
}

int main(int argc, char **argv)
{
    const char *mode = argc > 1 ? argv[1] : "";
    uint64_t deals = argc > 2 ? strtoull(argv[2], NULL, 10) / 2 : 0;
    double started = processor_seconds();
    cpz_guerra_player *players[2];
    require(cpz_guerra_player_create(&players[0], "champion", NULL));
    require(cpz_guerra_player_create(&players[1], "highest", NULL));

    if (strcmp(mode, "start") == 0) {
        first_seats_score(cpz_guerra_player_strategy(players[0]),
                          cpz_guerra_player_strategy(players[1]), FIRST_SEED);
        printf("%f\n", processor_seconds() - started);
    } else if (strcmp(mode, "baselines") == 0 && deals > 1) {
        print_baselines(players, deals);
    } else if (strcmp(mode, "rules") == 0 && deals > 1) {
        for (size_t i = 0; rule_of_thumb_description(i); i++)
            print_rival(players, rule_of_thumb_description(i), rule_of_thumb_strategy(i), deals);
    } else {
        require(CPZ_BAD_ARGUMENT);
    }
    cpz_guerra_player_destroy(players[0]);
    cpz_guerra_player_destroy(players[1]);
    return 0;
}
