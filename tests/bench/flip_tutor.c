/* Measures Flip's tutor at five dice, and prints a figure or a few on each line.
 *
 *   ladder GAMES   for each skill, the share of games that it wins against the one below
 *   auto PEOPLE    for each level as the person, each one's share of games 21 to 200, and rung
 *   puzzles SEEDS  for each grade and seed, the seconds that a new solver takes, and the puzzle
 *   help GAMES     for each game, the seconds of a first hint, and of a review with no hint before
 */
#include <cardpuzzle/session.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void require(cpz_status status)
{
    if (status != CPZ_OK) {
        fprintf(stderr, "%s\n", cpz_status_text(status));
        exit(1);
    }
}

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static cpz_session *endless_match(void)
{
    cpz_session *session;
    require(cpz_session_create_flip(&session, 1, CPZ_FLIP_DICE, CPZ_FLIP_MAX_TARGET, NULL));
    return session;
}

static void seat(cpz_session *session, int place, const char *kind, int number)
{
    char name[32];
    snprintf(name, sizeof name, "%s%d", kind, number);
    require(cpz_session_seat(session, place, name));
}

static int winner_of(cpz_session *session, int roll)
{
    require(cpz_session_deal_with(session, (uint64_t)roll));
    while (cpz_session_get_state(session).due == CPZ_SESSION_COMPUTER) {
        char move[CPZ_SESSION_MOVE_SIZE];
        require(cpz_session_think(session, move));
        require(cpz_session_move(session, move, strlen(move), NULL));
    }
    return cpz_session_get_state(session).winner;
}

/* The score is part of what seeds the computers' choices, so each pairing starts a new match. */
static void start_again(cpz_session *session)
{
    cpz_session *fresh = endless_match();
    require(cpz_session_restore(session, cpz_session_get_snapshot(fresh), NULL));
    cpz_session_destroy(fresh);
}

static void measure_ladder(int games)
{
    cpz_session *session = endless_match();
    for (int skill = 2; skill <= CPZ_FLIP_SKILLS; skill++) {
        int wins = 0;
        start_again(session);
        for (int game = 0; game < games; game++) {
            seat(session, game % 2, "skill", skill);
            seat(session, 1 - game % 2, "skill", skill - 1);
            wins += winner_of(session, game / 2) == game % 2;
        }
        printf("%d %f\n", skill, (double)wins / games);
    }
    cpz_session_destroy(session);
}

static void measure_auto(int people)
{
    const int unsettled = 20, games = 200;
    cpz_session *session = endless_match();
    for (int level = 1; level <= 4; level++)
        for (int person = 0; person < people; person++) {
            int form = 0, wins = 0, rungs = 0, rung = cpz_flip_auto_skill(&form, 0);
            start_again(session);
            seat(session, 0, "level", level);
            for (int game = 0; game < games; game++) {
                seat(session, 1, "skill", rung);
                int winner = winner_of(session, person * games + game);
                wins += game >= unsettled && winner == 1;
                rungs += game >= unsettled ? rung : 0;
                rung = cpz_flip_auto_skill(&form, winner == 0 ? 1 : -1);
            }
            printf("%d %f %f\n", level, (double)wins / (games - unsettled),
                   (double)rungs / (games - unsettled));
        }
    cpz_session_destroy(session);
}

static void measure_puzzles(int seeds)
{
    for (int grade = 1; grade <= CPZ_FLIP_GRADES; grade++)
        for (int seed = 0; seed < seeds; seed++) {
            cpz_flip_solver *solver;
            cpz_flip_position puzzle;
            char text[CPZ_FLIP_POSITION_TEXT_SIZE];
            clock_t start = clock();
            require(cpz_flip_solver_create(&solver, NULL));
            require(cpz_flip_solver_puzzle(solver, &puzzle, grade, CPZ_FLIP_DICE, (uint64_t)seed));
            cpz_flip_position_format(text, sizeof text, &puzzle);
            printf("%d %f %s\n", grade, seconds_since(start), text);
            cpz_flip_solver_destroy(solver);
        }
}

static void measure_help(int games)
{
    for (int game = 0; game < games; game++) {
        cpz_session *hinted = endless_match(), *reviewed = endless_match();
        cpz_flip_reason reason;
        cpz_session_review review;
        require(cpz_session_deal_with(hinted, (uint64_t)game));
        clock_t start = clock();
        require(cpz_session_flip_explain(hinted, &reason, 0, NULL, NULL));
        double hint_seconds = seconds_since(start);
        seat(reviewed, 0, "level", 2);
        seat(reviewed, 1, "level", 3);
        winner_of(reviewed, game);
        require(cpz_session_seat(reviewed, 0, "person"));
        start = clock();
        require(cpz_session_flip_review(reviewed, &review));
        printf("%f %f\n", hint_seconds, seconds_since(start));
        cpz_session_destroy(hinted);
        cpz_session_destroy(reviewed);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(int);
    } jobs[] = {{"ladder", measure_ladder},
                {"auto", measure_auto},
                {"puzzles", measure_puzzles},
                {"help", measure_help}};
    for (size_t i = 0; argc == 3 && i < sizeof jobs / sizeof *jobs; i++)
        if (strcmp(argv[1], jobs[i].name) == 0) {
            jobs[i].measure((int)strtol(argv[2], NULL, 10));
            return 0;
        }
    fputs("usage: flip_tutor ladder|auto|puzzles|help COUNT\n", stderr);
    return 2;
}
