/* Measures Guerra's built-in players, as lines of tab-separated fields. Each duel of N games gives
 * three: the score, its 95% margin and the games a second.
 *
 *   guerra_champion start          the seconds from nothing to the end of a first game
 *   guerra_champion duel A B N     a duel of two built-in players; A may also be `attacker`
 *   guerra_champion rules A N      for each rule of thumb: what it plays, and A's duel with it
 */
#include "guerra_attacker.h"
#include "guerra_rules_of_thumb.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The players were tuned on seeds below 2 to the 32nd. */
#define SEED (UINT64_C(1) << 40)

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

/* The player lasts as long as the program. */
static cpz_guerra_strategy built_in(const char *name)
{
    cpz_guerra_player *player;
    require(cpz_guerra_player_create(&player, name, NULL));
    return cpz_guerra_player_strategy(player);
}

static void print_duel(cpz_guerra_strategy player, cpz_guerra_strategy rival, const char *count)
{
    uint64_t games = strtoull(count, NULL, 10);
    double started = processor_seconds();
    cpz_rating_pairs pairs;
    require(
        cpz_guerra_duel(&pairs, (cpz_guerra_strategy[]){player, rival}, SEED, games, NULL, NULL));
    printf("%f\t%f\t%f\n", cpz_rating_score(&pairs), cpz_rating_margin(&pairs),
           (double)games / (processor_seconds() - started));
}

int main(int argc, char **argv)
{
    static attacker reader;
    if (argc == 2 && strcmp(argv[1], "start") == 0) {
        double started = processor_seconds();
        const cpz_guerra_strategy both[] = {built_in("champion"), built_in("highest")};
        require(cpz_guerra_play(&(cpz_guerra_result){0}, both, SEED, NULL));
        printf("%f\n", processor_seconds() - started);
    } else if (argc == 5 && strcmp(argv[1], "duel") == 0) {
        print_duel(strcmp(argv[2], "attacker") == 0
                       ? attacker_strategy(&reader, strcmp(argv[3], "guarded") == 0)
                       : built_in(argv[2]),
                   built_in(argv[3]), argv[4]);
    } else if (argc == 4 && strcmp(argv[1], "rules") == 0) {
        const cpz_guerra_strategy player = built_in(argv[2]);
        for (size_t i = 0; rule_of_thumb_description(i); i++) {
            printf("%s\t", rule_of_thumb_description(i));
            print_duel(player, rule_of_thumb_strategy(i), argv[3]);
        }
    } else {
        require(CPZ_BAD_ARGUMENT);
    }
    return 0;
}
