/* The parts of the solver that small games seldom reach, forced on small games all the same. */
#include "tracker/logs.h"
#include "tracker/reference.h"
#include "tracker/simulation.h"
#include "tracker/solver/network.h"
#include "tracker/state.h"

#include <stdio.h>

static int shortages;

static log_solver *solver_of(const cpz_tracker *tracker)
{
    log_solver *solver = NULL;
    log_excerpt whole = {.log = &tracker->log, .end_turn = tracker->log.turn_count};
    assert_ok(cpz_solver_create(&solver, &whole));
    return solver;
}

/* A search that never counts must find no solution in which the claims blamed all hold. */
static void check_shortage(const log_solver *solver, log_solver *judge)
{
    judge->next_shortage = UINT64_MAX;
    solver_question blamed = {solver->conflict.words, solver->conflict.count, PREFER_LOWEST,
                              100000};
    cpz_status status = cpz_solver_search(judge, blamed);
    assert_true(status == CPZ_NO_ANSWER || status == CPZ_END);
    shortages += status == CPZ_NO_ANSWER;
}

static void leave_dead_ends(log_solver *solver, log_solver *judge)
{
    for (;;) {
        cpz_solver_propagate(solver);
        if (!solver->stuck) {
            cpz_solver_find_shortage(solver);
            assert_ok(solver->failure);
            if (!solver->stuck)
                return;
            check_shortage(solver, judge);
        }
        cpz_solver_learn(solver);
        assert_false(solver->impossible);
    }
}

/* Guesses wildly in a consistent log, looks for a shortage after each guess, and forgets often. */
static void rummage(cpz_tracker *tracker, uint64_t seed, uint32_t rounds)
{
    cpz_random random;
    cpz_random_seed(&random, seed, 1);
    log_solver *solver = solver_of(tracker);
    log_solver *judge = solver_of(tracker);
    for (uint32_t tries = 1; tries < rounds * 2 * solver->move_count; tries++) {
        uint32_t move = cpz_random_below(&random, solver->move_count);
        cpz_card card = cpz_pick_card(&random, may_hold(solver, move_slot(move, CARRIED)));
        claim guess = cpz_solver_takes(solver, move, card);
        if (!is_true(solver, guess)) {
            cpz_solver_open_level(solver, tries % 4 ? guess : opposite(guess));
            leave_dead_ends(solver, judge);
        }
        if (tries % (2 * solver->move_count) == 0) {
            cpz_solver_forget_clauses(solver);
            leave_dead_ends(solver, judge);
        }
    }
    cpz_solver_destroy(judge);
    tracker->inquiry.solver = solver;
    tracker->inquiry.fitting_turns = tracker->inquiry.turn_count;
}

static void assert_thread_count(cpz_tracker *tracker, size_t count)
{
    cpz_tracker_thread thread;
    for (size_t i = 0; i < count; i++)
        assert_ok(cpz_tracker_next(tracker, &thread));
    assert_int_equal(cpz_tracker_next(tracker, &thread), CPZ_END);
    cpz_tracker_destroy(tracker);
}

TEST(nothing_learned_or_forgotten_loses_or_adds_a_thread)
{
    static ref_game game;
    static char text[REF_TEXT_SIZE];
    static ref_thread threads[4000];
    for (uint64_t seed = 0; seed < game_count(400); seed++) {
        ref_random_game(&game, text, seed);
        size_t count = ref_threads(threads, COUNT_OF(threads), &game, game.turn_count);
        cpz_tracker *tracker = tracker_of(text, NULL);
        if (count > 0 && tracker->log.move_count > 0)
            rummage(tracker, seed, 2);
        assert_thread_count(tracker, count);
    }
}

static void add_choice(cpz_tracker *tracker, cpz_random *random, char sign, int true_card)
{
    for (int signal = 0; signal < 4; signal++) {
        char line[32];
        int rank = 2 + (signal == 0 ? true_card : (int)cpz_random_below(random, 9));
        snprintf(line, sizeof line, "* %c%dH:Shady\n", sign, rank);
        add_lines(tracker, line);
    }
}

/* Lil gets nine hearts from Shady, each turn's signals naming four, and now and then lends one. */
static cpz_tracker *scramble_for_hearts(uint64_t seed)
{
    cpz_random random;
    cpz_random_seed(&random, seed, 0);
    cpz_tracker *tracker = tracker_of(DEAL "Shady +?? +?? +?? +?? +?? +?? +?? +?? +??\n", NULL);
    for (int turn = 0; turn < 9; turn++) {
        add_lines(tracker, "Shady -??:Lil\nLil +??:Shady\n");
        add_choice(tracker, &random, '+', turn);
        if (cpz_random_below(&random, 4) == 0) {
            add_lines(tracker, "Lil -??:Shady\n");
            add_choice(tracker, &random, '-', turn);
            add_lines(tracker, "Shady +??:Lil\n");
        }
    }
    assert_ok(cpz_tracker_end_turn(tracker, NULL));
    return tracker;
}

/* Shortages need full hands, which brute force cannot manage. */
TEST(every_shortage_is_real)
{
    for (uint64_t seed = 0; seed < game_count(400) / 8; seed++) {
        cpz_tracker *puzzle = NULL;
        assert_ok(cpz_tracker_generate(&puzzle, seed, 6 + (int)(seed % 16), 1, NULL));
        rummage(puzzle, seed, 12);
        assert_thread_count(puzzle, 1);
        puzzle = scramble_for_hearts(seed);
        rummage(puzzle, seed, 24);
        cpz_tracker_destroy(puzzle);
    }
    print_message("%d shortages\n", shortages);
    assert_true(shortages > 20);
}

/* A new solver, shown only the turns cited, must find no solution with the signal. */
static void check_combination(cpz_tracker *tracker, const cpz_tracker_reason *reason,
                              uint32_t signal)
{
    const game_log *log = &tracker->log;
    const uint32_t *rank = tracker->explainer.ranking.rank;
    bool shown[512] = {0};
    log_excerpt cited = {
        .log = log, .shown = shown, .candidates = {rank, rank[signal], &log->signals[signal]}};
    size_t next = 0;
    for (uint32_t t = 0; t < log->turn_count; t++) {
        shown[t] = next < reason->line_count && reason->lines[next] == log->turns[t].line;
        next += shown[t];
        shown[t] |= t == log->signals[signal].turn;
        cited.end_turn = shown[t] ? t + 1 : cited.end_turn;
    }
    assert_int_equal(next, reason->line_count);
    log_solver *solver = NULL;
    assert_ok(cpz_solver_create(&solver, &cited));
    assert_int_not_equal(cpz_solver_search(solver, (solver_question){.patience = 1000000}), CPZ_OK);
    cpz_solver_destroy(solver);
}

/* Too long for brute force. A tracker that is asked after every turn keeps its solver, its
 * solutions and its reasons; one that is given the same lines at once has none of those. */
TEST(a_followed_game_has_the_verdicts_of_a_fresh_one)
{
    static char text[1 << 16];
    size_t combinations = 0;
    for (uint64_t seed = 0; seed < game_count(400) / 400; seed++) {
        cpz_tracker *puzzle = NULL;
        assert_ok(cpz_tracker_generate(&puzzle, seed + 1, 50, 6, NULL));
        assert_true(cpz_tracker_format(text, sizeof text, puzzle) < sizeof text);
        cpz_tracker_destroy(puzzle);
        cpz_tracker *followed = tracker_of("", NULL);
        bool explained[512] = {0};
        for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
            assert_ok(
                cpz_tracker_add_line(followed, &(cpz_line){line, (size_t)(end - line), 0}, NULL));
            char next = end[1];
            if (next == '*')
                continue;
            assert_ok(cpz_tracker_end_turn(followed, NULL));
            end[1] = '\0';
            cpz_tracker *fresh = tracker_of(text, NULL);
            end[1] = next;
            assert_ok(cpz_inquiry_open(&fresh->inquiry));
            for (uint32_t i = 0; i < cpz_tracker_signal_count(followed); i++) {
                cpz_tracker_signal signal;
                cpz_tracker_reason reason;
                bool possible;
                assert_ok(cpz_tracker_get_signal(followed, &signal, i));
                assert_ok(cpz_inquiry_allows(&fresh->inquiry, &possible,
                                             cpz_solver_chooses(fresh->inquiry.solver, i)));
                assert_int_equal(possible, signal.verdict != CPZ_TRACKER_FAKE);
                if (possible || explained[i])
                    continue;
                explained[i] = true;
                assert_ok(cpz_tracker_explain(followed, &reason, i));
                if (reason.cause.code == CPZ_ERROR_TRACKER_COMBINATION) {
                    check_combination(followed, &reason, i);
                    combinations++;
                }
            }
            for (size_t i = 0; i < cpz_tracker_hand_count(followed); i++) {
                cpz_tracker_hand hands[2];
                assert_ok(cpz_tracker_get_hand(followed, &hands[0], i));
                assert_ok(cpz_tracker_get_hand(fresh, &hands[1], i));
                assert_true(hands[0].sure == hands[1].sure &&
                            hands[0].possible == hands[1].possible &&
                            hands[0].open == hands[1].open);
            }
            cpz_tracker_destroy(fresh);
        }
        cpz_tracker_destroy(followed);
    }
    assert_true(combinations > 10);
}

/* Whether propagation sees nothing wrong with a log, and counting does. */
static bool only_counting_refutes(const char *log)
{
    cpz_tracker *tracker = tracker_of(log, NULL);
    log_solver *solver = solver_of(tracker);
    assert_false(solver->stuck);
    cpz_solver_find_shortage(solver);
    bool refuted = solver->stuck;
    cpz_solver_destroy(solver);
    assert_int_equal(cpz_tracker_check(tracker, NULL) == CPZ_NO_ANSWER, refuted);
    cpz_tracker_destroy(tracker);
    return refuted;
}

#define ONE_OF_THREE "Lil +??\n* +KH\n* +QH\n* +JH\n"
#define TO_DANNY "Lil -2C:Danny -3C:Danny -4C:Danny\nDanny +2C:Lil +3C:Lil +4C:Lil\n"
#define ONE_PASS "Danny -??:Shady\nShady +??:Danny\n"
#define SHOWN "Shady -2C:discard -3C:discard -4C:discard\n"

TEST(counting_finds_too_few_cards_and_too_few_moves)
{
    assert_false(only_counting_refutes(DEAL ONE_OF_THREE ONE_OF_THREE ONE_OF_THREE));
    assert_true(only_counting_refutes(
        DEAL "Lil +??\n* +9H\n* +8H\n* +7H\n" ONE_OF_THREE ONE_OF_THREE ONE_OF_THREE ONE_OF_THREE));
    assert_false(only_counting_refutes(DEAL TO_DANNY ONE_PASS ONE_PASS ONE_PASS SHOWN));
    assert_true(only_counting_refutes(DEAL TO_DANNY ONE_PASS ONE_PASS SHOWN));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_learned_or_forgotten_loses_or_adds_a_thread),
        cmocka_unit_test(every_shortage_is_real),
        cmocka_unit_test(a_followed_game_has_the_verdicts_of_a_fresh_one),
        cmocka_unit_test(counting_finds_too_few_cards_and_too_few_moves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
