/* Seating, practice, and what a session says. */
#include "session/helpers.h"
#include "support/allocator.h"

#include <cardpuzzle/session_words.h>

#include <stdio.h>

#define TIE_FIRST                                                                                  \
    "Qd9d7c2t3p7t3c4dKcQc6c1d8t4c4t8c6p9t6t2d5d1cJt9pDd5t"                                         \
    "Qp1t2c8p3d7dJd5pKtJp5cDt4pKd2pKp9c3tQtDc6d8d1pJc7pDp"

static const char *said_in(const char *language, const cpz_session *session,
                           cpz_session_topic topic, size_t index)
{
    static char text[CPZ_SESSION_WORDS_SIZE];
    assert_true(cpz_session_say(text, sizeof text, session, topic, index, language) < sizeof text);
    return text;
}

#define assert_says(session, topic, index, words)                                                  \
    assert_string_equal(said_in("en", session, CPZ_SAY_##topic, index), words)

static cpz_session *seated(cpz_session *session, cpz_session_seating seating)
{
    assert_ok(cpz_session_set_seating(session, &seating));
    return session;
}

static cpz_session *flip_at(int level, int target)
{
    return seated(flip_between("person", "person", 5, 2, target),
                  (cpz_session_seating){level, {"Ana", ""}, ""});
}

static cpz_remark judged(cpz_session *session, const char *move, bool coached)
{
    cpz_remark remark;
    assert_ok(cpz_session_judge(session, &remark, move, strlen(move), coached, "en", NULL));
    return remark;
}

TEST(a_level_fills_the_seat_and_names_the_match)
{
    static const struct {
        cpz_session_seating seating;
        cpz_session_due second;
        const char *title;
        const char *standing;
    } cases[] = {
        {{2, {" Ana\t", ""}, ""}, CPZ_SESSION_COMPUTER, "Level 2 (casual)", "Ana / level 2"},
        {{0, {"", ""}, ""}, CPZ_SESSION_PERSON, "Two players", "Player 1 / Player 2"},
        {{6, {"A\033", ""}, ""},
         CPZ_SESSION_COMPUTER,
         "Level auto (rung 5 of 20)",
         "A? / level auto"},
        {{7, {"", "mine"}, "mine.py"}, CPZ_SESSION_OUTSIDE, "Against mine", "Player 1 / mine"},
        {{7, {"Computer", ""}, "greedy"},
         CPZ_SESSION_COMPUTER,
         "Against Computer (2)",
         "Computer (1) / Computer (2)"},
        {{0, {"María Fernanda Rodríguez", "María Fernanda Rodríguez"}, ""},
         CPZ_SESSION_PERSON,
         "Two players",
         "María Fernan (1) / María Fernan (2)"},
    };
    cpz_session *session = flip_between("person", "person", 5, 2, 9);
    assert_ok(cpz_session_deal(session));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        seated(session, cases[i].seating);
        assert_int_equal(cpz_session_get_state(session).seats[1], cases[i].second);
        assert_says(session, TITLE, 0, cases[i].title);
        assert_string_equal(said_in("en", session, CPZ_SAY_STANDING, 0) +
                                strlen("Game 1, 0 to 0: "),
                            cases[i].standing);
    }
    assert_int_equal(cpz_session_set_seating(session, &(cpz_session_seating){.level = 8}),
                     CPZ_BAD_ARGUMENT);
    assert_int_equal(
        cpz_session_set_seating(session, &(cpz_session_seating){6, {"", ""}, "skill21"}),
        CPZ_BAD_ARGUMENT);
    assert_says(session, NAME, 0, "María Fernan (1)");
    assert_null(cpz_session_get_level("guerra", CPZ_SESSION_AUTO));
    seated(session, cases[0].seating);
    assert_string_equal(said_in("es", session, CPZ_SAY_NAME, 1), "Ordenador");
    assert_string_equal(said_in("es", session, CPZ_SAY_SUBJECT, 1), "El ordenador");
    cpz_session_destroy(session);
}

TEST(a_game_of_flip_is_told_from_its_start_to_its_review)
{
    cpz_remark remark;
    cpz_session *session = flip_at(5, 4);
    deal_from(session, "16/56/-");
    assert_says(session, START, 0, "Ana starts.");
    assert_says(session, PROMPT, 0, "Ana: flip one of your dice, or trash one of theirs.");
    assert_says(session, GAME_END, 0, "");
    play(session, "t5 c-");
    assert_says(session, NEWS, 2, "Ana trashes a 5. There is no change for it.");
    play(session, "t6");
    assert_says(session, NEWS, 3, "Computer trashes a 6.");
    assert_says(session, PROMPT, 0, "Ana: choose change from the centre, worth less than 6.");
    play(session, "c5 f5");
    assert_says(session, NEWS, 5, "Ana takes 5 as change. Ana flips a 5 to a 2.");
    assert_says(session, MOVE, 3, "Ana takes 5 as change.");
    assert_says(session, MOVE, 5, "");
    assert_says(session, BRIEF, 0, "trash 5");
    assert_says(session, BRIEF, 3, "take 5");
    assert_says(session, BRIEF, 4, "flip 5→2");
    assert_says(session, START, 0, "The game goes on where it was left.");
    cpz_session_destroy(session);

    session = flip_at(5, 4);
    deal_from(session, "6/55/-");
    play(session, "t5 c- f5 f6 t1' c-");
    assert_says(session, GAME_END, 0, "Computer wins game 1 and scores 2 points.");
    assert_says(session, SCORE, 0, "Score: Ana 0, Computer 2. Games won: 0 to 1.");
    assert_says(session, MATCH_END, 0, "");
    assert_ok(cpz_session_review_page(session, &remark, 0, "en"));
    assert_string_equal(remark.heading, "Review: 1 move could have been better. 1 lost the win.");
    assert_string_equal(remark.verdict, "With best play, the roll was won for you.");
    assert_ok(cpz_session_review_page(session, &remark, 1, "en"));
    assert_string_equal(remark.heading, "Review 1 of 1. Move 3, by Ana, lost the game.");
    assert_string_equal(remark.advice,
                        "Better: trash a marked 2 (t2'), which wins 6 points with best play.");
    assert_int_equal(cpz_session_review_page(session, &remark, remark.pages, "en"),
                     CPZ_BAD_ARGUMENT);
    assert_ok(cpz_session_deal(session));
    assert_non_null(strstr(said_in("en", session, CPZ_SAY_START, 0), "rolls the lower total"));
    play(session, "resign");
    assert_non_null(strstr(said_in("en", session, CPZ_SAY_MATCH_END, 0), "wins the match."));
    cpz_session_destroy(session);
}

TEST(the_reviews_better_move_is_the_one_that_a_hint_gives)
{
    size_t slips = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        cpz_remark slip, hint;
        cpz_session *session = flip_between("random", "random", seed, 3, 1);
        assert_ok(cpz_session_deal(session));
        while (play_computer(session))
            continue;
        assert_ok(cpz_session_seat(session, 0, "person"));
        for (size_t page = 1; cpz_session_review_page(session, &slip, page, "en") == CPZ_OK;
             page++) {
            cpz_session *again;
            assert_ok(cpz_session_create_practice(&again, CPZ_SESSION_RETRY,
                                                  &slip.line.steps[0].position, 0, NULL));
            assert_says(again, TITLE, 0, "Another try");
            assert_ok(cpz_session_advise(again, &hint, "en", NULL));
            assert_non_null(strstr(hint.verdict, slip.advice + strlen("Better:")));
            cpz_session_destroy(again);
            slips++;
        }
        cpz_session_destroy(session);
    }
    assert_true(slips > 30);
}

TEST(the_coach_warns_only_of_a_lost_win_and_counts_as_help)
{
    cpz_remark remark;
    cpz_session *session = flip_at(1, 9);
    const char *text = "flip 1 unaided | 6/5/- turn=0 dice=1 target=9 score=0,0 wins=0,0 |";
    assert_ok(cpz_session_parse(session, text, strlen(text), NULL));
    assert_int_equal(judged(session, "f6", false).kind, CPZ_REMARK_NONE);
    assert_int_equal(judged(session, "resign", true).kind, CPZ_REMARK_NONE);
    assert_false(cpz_session_get_snapshot(session)->game_helped);
    assert_int_equal(judged(session, "t5", true).kind, CPZ_REMARK_NONE);
    assert_true(cpz_session_get_snapshot(session)->game_helped);
    remark = judged(session, "f6", true);
    assert_int_equal(remark.kind, CPZ_REMARK_WARNING);
    assert_string_equal(remark.heading, "Your choice: flip a 6 to a 1.");
    assert_string_equal(
        remark.why,
        "Computer trashes Ana's 1, and the centre has no change. Ana has no dice left.");
    assert_refused(cpz_session_judge(session, &remark, "f2", 2, true, "en", &error),
                   CPZ_ERROR_FLIP_NO_SUCH_DIE);
    cpz_session_destroy(session);
}

static void follow_the_guided_game(const cpz_options *options)
{
    cpz_session *session;
    cpz_remark lesson;
    bool has_met[3] = {false};
    assert_ok_when_retried(
        cpz_session_create_practice(&session, CPZ_SESSION_GUIDED, NULL, 0, options));
    assert_true(*said_in("es", session, CPZ_SAY_WELCOME, 0) &&
                *said_in("es", session, CPZ_SAY_FAREWELL, 0));
    for (cpz_session_state now; (now = cpz_session_get_state(session)).due != CPZ_SESSION_OVER;) {
        if (now.due == CPZ_SESSION_PERSON && !now.forced) {
            assert_ok_when_retried(cpz_session_advise(session, &lesson, "en", NULL));
            assert_int_equal(lesson.kind, CPZ_REMARK_LESSON);
            has_met[lesson.line.steps[0].move.action] = true;
        } else if (!now.forced) {
            assert_ok_when_retried(cpz_session_think(session, lesson.move));
        }
        play(session, now.forced ? now.forced : lesson.move);
    }
    assert_true(has_met[CPZ_FLIP_FLIP] && has_met[CPZ_FLIP_TRASH] && has_met[CPZ_FLIP_CHANGE]);
    assert_says(session, GAME_END, 0, "Player 1 wins the game.");
    assert_says(session, MATCH_END, 0, "");
    cpz_session_destroy(session);
}

TEST(the_guided_game_teaches_each_rule_and_is_won)
{
    fail_each_allocation(follow_the_guided_game);
}

TEST(a_puzzle_judges_its_first_move)
{
    cpz_session *session;
    cpz_flip_position position = position_of("6/5/-");
    assert_int_equal(cpz_session_create_practice(&session, CPZ_SESSION_PUZZLE, NULL, 1, NULL),
                     CPZ_BAD_ARGUMENT);
    assert_ok(cpz_session_create_practice(&session, CPZ_SESSION_PUZZLE, &position, 3, NULL));
    assert_says(session, TITLE, 0, "Puzzle, grade 3 of 5");
    assert_says(session, START, 0, "Just one move wins. Which is it?");
    assert_int_equal(judged(session, "f6", false).kind, CPZ_REMARK_WRONG);
    assert_string_equal(judged(session, "t5", false).verdict, "Right: that is the winning move.");
    cpz_session_destroy(session);
}

TEST(a_game_of_guerra_shows_no_card_before_both_have_moved)
{
    cpz_remark hint;
    cpz_session *session = seated(guerra_between("person", "person", 1),
                                  (cpz_session_seating){0, {"Ana", "Luis"}, ""});
    assert_says(session, NEWS, 0, "");
    deal_from(session, TIE_FIRST);
    assert_says(session, START, 0, "Ana against Luis.");
    assert_says(session, NEWS, 0, "The cards are dealt. The higher rank wins a turn.");
    assert_true(cpz_session_get_state(session).needs_privacy);
    assert_ok(cpz_session_advise(session, &hint, "en", NULL));
    assert_true(strstr(hint.verdict, "the champion would play card") && !strchr(hint.verdict, '%'));
    play(session, "Qd");
    assert_says(session, MOVE, 0, "");
    assert_says(session, BRIEF, 0, "");
    assert_says(session, PROMPT, 0, "Luis: choose a card.");
    play(session, "Qp");
    assert_says(session, MOVE, 0, "Ana plays the Q of Diamonds.");
    assert_says(session, NEWS, 2, "A tie! Each lays four cards face down: 10 are at stake.");
    assert_false(cpz_session_get_state(session).needs_privacy);
    assert_ok(cpz_session_advise(session, &hint, "en", NULL));
    assert_string_equal(hint.move, "");
    play(session, "1 1");
    assert_says(session, MOVE, 2, "Ana picks card 1 of Luis: the 8 of Spades.");
    assert_says(session, BRIEF, 3,
                "Ana fights with the 2 of Clubs, and Luis with the 8 of Spades.");
    assert_says(session, NEWS, 4, "Luis wins the turn and takes 10 cards.");
    assert_says(session, PILE, 0, "Won by Ana: -");
    assert_says(session, STANDING, 0, "Turn 2, 0 to 10: Ana / Luis");
    seated(session, (cpz_session_seating){1, {"Ana", ""}, ""});
    assert_false(cpz_session_get_state(session).needs_privacy);
    assert_says(session, PILE, 1, "Won by Computer: Qp Qd 8p 3d 7d Jd 2t 3p 7t 3c");
    cpz_session_destroy(session);
}

TEST(guerras_summary_accounts_for_every_card)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        cpz_session *session = guerra_between("random", "random", seed);
        seated(session, (cpz_session_seating){0, {"Ana", "Luis"}, ""});
        assert_ok(cpz_session_deal(session));
        while (play_computer(session))
            continue;
        long cards = 0;
        for (char *rest = (char *)said_in("en", session, CPZ_SAY_SCORE, 0);
             (rest = strpbrk(rest, "0123456789"));)
            cards += strtol(rest, &rest, 10);
        assert_int_equal(cards, CPZ_CARDS);
        assert_non_null(strstr(said_in("en", session, CPZ_SAY_GAME_END, 0), "The game is over."));
        assert_int_equal(strstr(said_in("en", session, CPZ_SAY_MATCH_END, 0), "draw") != NULL,
                         cpz_session_get_state(session).winner == CPZ_SESSION_NOBODY);
        cpz_session_destroy(session);
    }
}

TEST(the_rules_have_sections_in_both_languages)
{
    cpz_session *sessions[] = {flip_at(1, 15), guerra_between("person", "person", 1)};
    assert_non_null(strstr(said_in("en", sessions[0], CPZ_SAY_RULES, 0), "rolls 2 dice"));
    assert_non_null(strstr(said_in("es", sessions[0], CPZ_SAY_RULES, 0), "a 15 puntos"));
    for (size_t game = 0; game < 2; game++) {
        size_t section = 0;
        for (; *said_in("es", sessions[game], CPZ_SAY_RULES_TITLE, section); section++)
            assert_true(strlen(said_in("es", sessions[game], CPZ_SAY_RULES, section)) > 100);
        assert_int_equal(section, 3 - game);
        cpz_session_destroy(sessions[game]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_fills_the_seat_and_names_the_match),
        cmocka_unit_test(a_game_of_flip_is_told_from_its_start_to_its_review),
        cmocka_unit_test(the_reviews_better_move_is_the_one_that_a_hint_gives),
        cmocka_unit_test(the_coach_warns_only_of_a_lost_win_and_counts_as_help),
        cmocka_unit_test(the_guided_game_teaches_each_rule_and_is_won),
        cmocka_unit_test(a_puzzle_judges_its_first_move),
        cmocka_unit_test(a_game_of_guerra_shows_no_card_before_both_have_moved),
        cmocka_unit_test(guerras_summary_accounts_for_every_card),
        cmocka_unit_test(the_rules_have_sections_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
