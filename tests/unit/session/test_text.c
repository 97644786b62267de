/* Saving and restoring, as a snapshot and as a line. */
#include "session/helpers.h"

#define OPENING "16/56/- turn=0 dice=2 target=50 score=0,0 wins=0,0"
#define SAVED "flip 18446744073709551615 helped-before | " OPENING " | f1 t6'"

static bool go_on(cpz_session *session)
{
    return play_computer(session) || cpz_session_deal(session) == CPZ_OK;
}

/* `copy` is restored from every moment of the match, and must take the same next step. */
static void check_every_moment(cpz_session *session, cpz_session *copy)
{
    char text[CPZ_SESSION_TEXT_SIZE];
    for (bool more = true; more;) {
        size_t length = cpz_session_format(text, sizeof text, session);
        assert_ok(cpz_session_parse(copy, text, length, NULL));
        more = go_on(session);
        assert_int_equal(go_on(copy), more);
        cpz_session_format(text, sizeof text, session);
        assert_string_equal(session_text(copy), text);
    }
    assert_due(copy, CPZ_SESSION_OVER);
    cpz_session_destroy(session);
    cpz_session_destroy(copy);
}

TEST(a_restored_match_has_the_same_rolls_and_answers_to_come)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        check_every_moment(flip_between("random", "skill4", seed, 4, 30),
                           flip_between("random", "skill4", 0, 1, 1));
        check_every_moment(guerra_between("random", "random", seed),
                           guerra_between("random", "random", 0));
    }
}

TEST(a_line_reads_back_whatever_file_it_was_kept_in)
{
    static const char *const files[] = {
        SAVED, "\xEF\xBB\xBF" SAVED "\r\n", "\n# Tuesday\n  " SAVED " \t\n\n",
        "FLIP  18446744073709551615\tHelped-Before |  " OPENING " |\xC2\xA0"
        "F1  T6'"};
    char wide[2 * sizeof SAVED] = "\xFF\xFE";
    for (size_t i = 0; i < strlen(SAVED); i++)
        wide[2 + 2 * i] = SAVED[i];
    for (size_t i = 0; i <= COUNT_OF(files); i++) {
        cpz_session *session = flip_between("person", "person", 1, 5, 1);
        assert_ok(i < COUNT_OF(files) ? cpz_session_parse(session, files[i], strlen(files[i]), NULL)
                                      : cpz_session_parse(session, wide, sizeof wide, NULL));
        assert_string_equal(session_text(session), SAVED);
        assert_int_equal(cpz_session_format(NULL, 0, session), strlen(SAVED));
        cpz_session_destroy(session);
    }
}

TEST(a_bad_line_is_named_and_loses_nothing)
{
    static const struct {
        const char *text;
        int code;
        uint64_t line;
    } cases[] = {
        {"", CPZ_ERROR_SESSION_NOT_A_SESSION, 0},
        {"guerra 1 unaided | |", CPZ_ERROR_SESSION_NOT_A_SESSION, 1},
        {"flip 18446744073709551616 unaided | " OPENING " |", CPZ_ERROR_SESSION_NOT_A_SESSION, 1},
        {"flip -1 unaided | " OPENING " |", CPZ_ERROR_SESSION_NOT_A_SESSION, 1},
        {"flip 1 alone | " OPENING " |", CPZ_ERROR_SESSION_NOT_A_SESSION, 1},
        {"flip 1 unaided | " OPENING, CPZ_ERROR_SESSION_NOT_A_SESSION, 1},
        {"flip 1 unaided | " OPENING OPENING OPENING " |", CPZ_ERROR_SESSION_NOT_A_SESSION, 1},
        {SAVED " |", CPZ_ERROR_SESSION_NOT_A_SESSION, 1},
        {SAVED "\n" SAVED, CPZ_ERROR_SESSION_NOT_A_SESSION, 2},
        {"flip 1 unaided | 16/56/- |", CPZ_ERROR_FLIP_NOT_A_MATCH, 1},
        {"\n\n" SAVED " f6", CPZ_ERROR_FLIP_CHANGE_OWED, 3},
        {SAVED " x", CPZ_ERROR_FLIP_NOT_A_MOVE, 1},
        {SAVED " resign c-", CPZ_ERROR_SESSION_NO_MOVE_DUE, 1}};
    const char *kept = "flip 3 helped | " OPENING " | t5 resign";
    cpz_session *session = flip_between("person", "person", 1, 5, 1);
    assert_ok(cpz_session_parse(session, kept, strlen(kept), NULL));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_error error;
        assert_int_equal(cpz_session_parse(session, cases[i].text, strlen(cases[i].text), &error),
                         CPZ_BAD_INPUT);
        assert_int_equal(error.code, cases[i].code);
        assert_int_equal(error.line, cases[i].line);
        assert_int_equal(error.column, 0);
        assert_string_equal(session_text(session), kept);
    }
    char endless[2 * CPZ_SESSION_TEXT_SIZE];
    memset(endless, 'f', sizeof endless);
    assert_int_equal(cpz_session_parse(session, endless, sizeof endless, NULL), CPZ_INPUT_LIMIT);
    assert_int_equal(cpz_session_parse(session, NULL, 0, NULL), CPZ_BAD_INPUT);
    assert_true(cpz_session_get_state(session).resigned);
    cpz_session_destroy(session);
}

TEST(a_snapshot_must_end_its_texts_and_a_helped_game_helps_its_match)
{
    cpz_session *session = flip_between("person", "person", 1, 5, 1);
    cpz_session_snapshot snapshot = {.seed = 4, .game_helped = true, .opening = OPENING};
    assert_ok(cpz_session_restore(session, &snapshot, NULL));
    assert_true(cpz_session_get_snapshot(session)->match_helped);
    assert_ok(cpz_session_restore(session, cpz_session_get_snapshot(session), NULL));
    memset(snapshot.moves, ' ', sizeof snapshot.moves);
    assert_int_equal(cpz_session_restore(session, &snapshot, NULL), CPZ_BAD_ARGUMENT);
    assert_string_equal(session_text(session), "flip 4 helped | " OPENING " |");
    cpz_session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_match_has_the_same_rolls_and_answers_to_come),
        cmocka_unit_test(a_line_reads_back_whatever_file_it_was_kept_in),
        cmocka_unit_test(a_bad_line_is_named_and_loses_nothing),
        cmocka_unit_test(a_snapshot_must_end_its_texts_and_a_helped_game_helps_its_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
