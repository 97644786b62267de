/* Ranks three of Guerra's built-in players by a tournament of all against all. */
#include <cardpuzzle/contest.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    PLAYERS = 3,
    ROUNDS = 500
};

static void check(cpz_status status)
{
    if (status != CPZ_OK) {
        fprintf(stderr, "%s\n", cpz_status_text(status));
        exit(1);
    }
}

int main(void)
{
    const char *names[PLAYERS] = {"lowest", "highest", "random"};
    const cpz_contest_terms terms = {.rules = CPZ_CONTEST_GUERRA, .players = PLAYERS, .seed = 1};
    cpz_referee *referee;
    cpz_scoreboard *board;
    cpz_contest_strategy players[PLAYERS];
    check(cpz_referee_create(&referee, &terms, NULL));
    check(cpz_scoreboard_create(&board, &terms, NULL));
    for (int i = 0; i < PLAYERS; i++)
        check(cpz_referee_built_in(referee, &players[i], names[i]));

    for (uint64_t n = 0; n < ROUNDS * cpz_contest_round_size(&terms); n++) {
        cpz_contest_game game = cpz_contest_schedule(&terms, n);
        const cpz_contest_strategy *seats[] = {&players[game.players[0]],
                                               &players[game.players[1]]};
        check(cpz_referee_play(referee, &game, seats, NULL, NULL));
        cpz_scoreboard_add(board, &game);
    }

    cpz_rating_standing standings[PLAYERS];
    check(cpz_scoreboard_rank(board, standings));
    for (int i = 0; i < PLAYERS; i++)
        printf("%s %.1f%%\n", names[standings[i].player], 100 * standings[i].score);
    cpz_scoreboard_destroy(board);
    cpz_referee_destroy(referee);
    return 0;
}
