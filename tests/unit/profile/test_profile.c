#include "session/helpers.h"
#include "support/allocator.h"
#include "support/files.h"

#include <cardpuzzle/profile.h>

#include <stdio.h>

#define HEADING "cardpuzzle-profile 3 flip\n"
#define GAME "game 5000 1 1 open playing 2 \"\" \"Ana\" \"\" flip 1 unaided | "
#define OPENING "12/56/- turn=0 dice=2 target=50 score=0,0 wins=0,0"

enum {
    NOW = 1700000000
};

static cpz_profile *profile_of(const char *text)
{
    cpz_profile *profile;
    assert_ok(cpz_profile_create(&profile, "flip", 1, NULL));
    assert_ok(cpz_profile_read(profile, NULL, text, strlen(text), NULL));
    return profile;
}

static const char *text_of(cpz_profile *profile, bool only_unsaved)
{
    const char *text;
    size_t length;
    assert_ok(cpz_profile_text(profile, &text, &length, only_unsaved));
    assert_int_equal(strlen(text), length);
    return text;
}

static cpz_profile_progress progress_of(cpz_profile *profile)
{
    cpz_profile_progress progress;
    assert_ok(cpz_profile_get_progress(profile, &progress));
    return progress;
}

static void play_at_auto(cpz_profile *profile, bool wins)
{
    cpz_session *session;
    assert_ok(cpz_session_create_flip(&session, 1, 1, 1, NULL));
    assert_ok(cpz_session_set_seating(session, &(cpz_session_seating){.level = CPZ_SESSION_AUTO}));
    assert_ok(cpz_profile_follow(profile, session));
    deal_from(session, "6/5/-");
    play(session, wins ? "t5 c-" : "resign");
    assert_ok(cpz_profile_note(profile, NULL, session, NOW));
    cpz_session_destroy(session);
}

TEST(the_rung_is_the_staircase_over_the_games_in_order)
{
    cpz_profile *profile = profile_of("");
    cpz_random random;
    int form = 0;
    cpz_random_seed(&random, 1, 0);
    for (size_t game = 0; game < 80; game++) {
        bool wins = cpz_random_below(&random, 2);
        int before = cpz_flip_auto_skill(&form, 0);
        play_at_auto(profile, wins);
        cpz_profile_progress progress = progress_of(profile);
        assert_int_equal(progress.rung, cpz_flip_auto_skill(&form, wins ? 1 : -1));
        assert_int_equal(progress.rung_count,
                         game < CPZ_PROFILE_RUNGS ? game + 1 : CPZ_PROFILE_RUNGS);
        assert_int_equal(progress.rungs[progress.rung_count - 1], before);
    }
    cpz_profile_destroy(profile);
}

TEST(an_old_rung_is_where_the_ladder_starts_but_never_pulls_it_down)
{
    const char *low = HEADING "old-rungs 29976 4 3 .\n";
    cpz_profile *profiles[] = {profile_of(low), profile_of("")};
    const int expected[] = {4, 10};
    for (int i = 0; i < 2; i++) {
        play_at_auto(profiles[i], true);
        play_at_auto(profiles[i], true);
        assert_ok(cpz_profile_import(profiles[i], low, strlen(low), NULL));
        assert_int_equal(progress_of(profiles[i]).rung, expected[i]);
        cpz_profile_destroy(profiles[i]);
    }
}

static void answer(cpz_profile *profile, const char *puzzle, const char *move, bool asks)
{
    cpz_session *session;
    cpz_remark remark;
    cpz_flip_position position = position_of(puzzle);
    assert_ok(cpz_session_create_practice(&session, CPZ_SESSION_PUZZLE, &position, 1, NULL));
    assert_ok(cpz_profile_note(profile, NULL, session, NOW));
    if (asks)
        assert_ok(cpz_session_advise(session, &remark, "en", NULL));
    assert_ok(cpz_session_judge(session, &remark, move, strlen(move), false, "en", NULL));
    assert_ok(cpz_profile_note(profile, NULL, session, NOW));
    cpz_session_destroy(session);
}

TEST(only_the_first_try_at_a_puzzle_counts_and_a_hint_is_a_miss)
{
    cpz_profile *profile = profile_of("");
    assert_false(progress_of(profile).has_puzzles);
    for (int again = 0; again < 4; again++)
        answer(profile, "6/5/-", "t5", false);
    assert_int_equal(progress_of(profile).grade, 1);
    answer(profile, "6/4/-", "t4", false);
    assert_int_equal(progress_of(profile).grade, 2);
    answer(profile, "6/3/-", "t3", true);
    answer(profile, "6/2/-", "f6", false);
    answer(profile, "6/2/-", "t2", false);
    answer(profile, "5/2/-", "t2", false);
    assert_int_equal(progress_of(profile).grade, 1);
    assert_int_equal(progress_of(profile).finished + progress_of(profile).unfinished, 0);
    cpz_profile_destroy(profile);
}

TEST(a_fact_is_unsaved_until_it_is_read_back)
{
    char added[256];
    cpz_profile *profile = profile_of(HEADING "setting 9000000000000 name \"Ana\" .");
    cpz_profile_settings settings = cpz_profile_get_settings(profile);
    assert_string_equal(text_of(profile, true), "");
    assert_true(settings.level == 2 && settings.dice == 5 && settings.target == 50);
    snprintf(settings.name, sizeof settings.name, "Jo 100%%");
    settings.coach = true;
    assert_ok(cpz_profile_set_settings(profile, &settings, 7));
    snprintf(added, sizeof added, "%s", text_of(profile, true));
    assert_string_equal(added, "\nsetting 7000 coach 1 .\n"
                               "setting 9000000000001 name \"Jo%20100%25\" .\n");
    assert_ok(cpz_profile_read(profile, NULL, added, strlen(added), NULL));
    assert_string_equal(text_of(profile, true), "");
    assert_string_equal(cpz_profile_get_settings(profile).name, "Jo 100%");
    settings.dice = 6;
    assert_int_equal(cpz_profile_set_settings(profile, &settings, 8), CPZ_BAD_ARGUMENT);

    const char *other = HEADING "setting 9900000000000 name \"Luis\" .\nsetting 1 dice 3 .\n";
    assert_ok(cpz_profile_import(profile, other, strlen(other), NULL));
    assert_string_equal(text_of(profile, true), "setting 1 dice 3 .\n");
    cpz_profile_destroy(profile);
}

TEST(a_store_cut_anywhere_in_its_last_line_keeps_the_rest_and_can_grow)
{
    const char *whole = HEADING GAME OPENING " | f1 .\n" GAME OPENING " | f1 t2 .\n";
    const size_t last = strlen(HEADING GAME OPENING " | f1 .\n");
    for (size_t length = last; length <= strlen(whole); length++) {
        char store[1024];
        size_t used;
        cpz_session *session;
        cpz_profile *profile = profile_of("");
        assert_ok(cpz_profile_read(profile, &used, whole, length, NULL));
        assert_int_equal(used, length + 1 >= strlen(whole) ? length : last);
        play_at_auto(profile, true);
        snprintf(store, sizeof store, "%.*s%s", (int)length, whole, text_of(profile, true));
        cpz_profile_destroy(profile);
        profile = profile_of(store);
        assert_int_equal(progress_of(profile).finished, 1);
        assert_ok(cpz_profile_resume(profile, &session, 1, NULL, NULL));
        assert_string_equal(cpz_session_get_snapshot(session)->moves, used > last ? "f1 t2" : "f1");
        cpz_session_destroy(session);
        cpz_profile_destroy(profile);
    }
}

TEST(a_refused_text_names_its_line_and_adds_nothing)
{
    static const struct {
        const char *line;
        int code;
        const char *wrong;
    } cases[] = {
        {"cardpuzzle-profile 4 flip", CPZ_ERROR_PROFILE_NEWER, ""},
        {"cardpuzzle-profile 3 guerra", CPZ_ERROR_PROFILE_OTHER_GAME, "flip"},
        {"cake", CPZ_ERROR_PROFILE_NOT_A_PROFILE, "flip"},
        {"setting 1 dice 3", CPZ_ERROR_PROFILE_DAMAGED, "setting 1 dice 3"},
        {"setting 1 dice 6 .", CPZ_ERROR_PROFILE_DAMAGED, "6"},
        {"setting 1 dice 3 4 .", CPZ_ERROR_PROFILE_DAMAGED, "4"},
        {"setting 1 name \"a%00\" .", CPZ_ERROR_PROFILE_DAMAGED, "\"a%00\""},
        {"setting 1 name \"a%4\" .", CPZ_ERROR_PROFILE_DAMAGED, "\"a%4\""},
        {"old-rungs 0 21 .", CPZ_ERROR_PROFILE_DAMAGED, "21"},
        {"puzzle 1 6/5/- drawn .", CPZ_ERROR_PROFILE_DAMAGED, "drawn"},
        {"game 1 1 1 open won 6 \"level5\" \"\" \"\" flip .", CPZ_ERROR_PROFILE_DAMAGED, "\"\""},
        {GAME OPENING " .", CPZ_ERROR_PROFILE_DAMAGED, "|"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        char text[512];
        cpz_error error;
        cpz_profile *profile = profile_of("");
        size_t length =
            (size_t)snprintf(text, sizeof text, HEADING "old-grade 4 .\n%s\n", cases[i / 2].line);
        assert_int_equal(i % 2 ? cpz_profile_read(profile, NULL, text, length, &error)
                               : cpz_profile_import(profile, text, length, &error),
                         CPZ_BAD_INPUT);
        assert_int_equal(error.code, cases[i / 2].code);
        assert_int_equal(error.line, 3);
        assert_string_equal(error.text[0], cases[i / 2].wrong);
        assert_string_equal(text_of(profile, false), HEADING);
        assert_int_equal(cpz_profile_import(profile, "\n", 1, NULL), CPZ_BAD_INPUT);
        assert_int_equal(cpz_profile_read(profile, NULL, "\n", 1, NULL), CPZ_BAD_INPUT);
        cpz_profile_destroy(profile);
    }
}

TEST(an_illegal_move_is_refused_by_an_import_and_can_be_dropped_from_a_store)
{
    const char *text = HEADING GAME OPENING " | f3 .\n";
    cpz_profile *profile = profile_of("");
    cpz_profile_entry entry;
    cpz_session *session;
    size_t count = 1;
    assert_int_equal(cpz_profile_import(profile, text, strlen(text), NULL), CPZ_BAD_INPUT);
    assert_ok(cpz_profile_read(profile, NULL, text, strlen(text), NULL));
    assert_ok(cpz_profile_list(profile, &entry, &count, false, 0, "en"));
    assert_true(count == 1 && entry.time == 5 && strchr(entry.standing, '3'));
    assert_int_equal(cpz_profile_resume(profile, &session, entry.id, NULL, NULL), CPZ_BAD_INPUT);
    assert_ok(cpz_profile_drop(profile, entry.id));
    assert_int_equal(cpz_profile_drop(profile, entry.id), CPZ_NO_ANSWER);
    assert_ok(cpz_profile_read(profile, NULL, text, strlen(text), NULL));
    assert_int_equal(progress_of(profile).unfinished, 0);
    assert_int_equal(cpz_profile_resume(profile, &session, 77, NULL, NULL), CPZ_NO_ANSWER);
    cpz_profile_destroy(profile);
}

TEST(a_session_that_it_could_not_open_again_is_refused)
{
    cpz_profile *profile = profile_of("");
    cpz_session *sessions[] = {guerra_between("person", "person", 1),
                               flip_between("person", "level1", 1, 2, 5),
                               flip_between("level1", "person", 1, 2, 5), NULL};
    for (size_t i = 0; sessions[i]; i++) {
        assert_int_equal(cpz_profile_note(profile, NULL, sessions[i], NOW), CPZ_BAD_ARGUMENT);
        cpz_session_destroy(sessions[i]);
    }
    cpz_profile_destroy(profile);
    assert_int_equal(cpz_profile_create(&profile, "chess", 1, NULL), CPZ_BAD_ARGUMENT);
}

static void go_on_from_the_stored_file(const cpz_options *options)
{
    cpz_profile *profile;
    cpz_profile_progress progress;
    cpz_profile_entry entries[2];
    cpz_session *session;
    size_t length, count = COUNT_OF(entries);
    const char *text;
    char *stored = read_case("stored/flip-3.profile", &length);
    assert_ok_when_retried(cpz_profile_create(&profile, "flip", 1, options));
    assert_ok_when_retried(cpz_profile_import(profile, stored, length, NULL));
    assert_ok_when_retried(cpz_profile_read(profile, NULL, stored, length, NULL));
    assert_ok_when_retried(cpz_profile_text(profile, &text, &length, false));
    assert_string_equal(text, stored);
    assert_ok_when_retried(cpz_profile_list(profile, entries, &count, false, 0, "es"));
    assert_string_equal(entries[0].standing, "Partida 1, 0 a 0: José María / nivel auto");
    assert_ok_when_retried(cpz_profile_resume(profile, &session, entries[0].id, options, NULL));
    assert_ok(cpz_session_undo(session, NULL));
    assert_ok_when_retried(cpz_profile_note(profile, NULL, session, NOW));
    assert_ok_when_retried(cpz_profile_follow(profile, session));
    assert_ok_when_retried(cpz_profile_drop(profile, entries[1].id));
    assert_ok_when_retried(cpz_profile_get_progress(profile, &progress));
    assert_true(progress.unfinished == 4 && progress.levels[5].games[1].lost == 6);
    cpz_session_destroy(session);
    cpz_profile_destroy(profile);
    free(stored);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(go_on_from_the_stored_file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rung_is_the_staircase_over_the_games_in_order),
        cmocka_unit_test(an_old_rung_is_where_the_ladder_starts_but_never_pulls_it_down),
        cmocka_unit_test(only_the_first_try_at_a_puzzle_counts_and_a_hint_is_a_miss),
        cmocka_unit_test(a_fact_is_unsaved_until_it_is_read_back),
        cmocka_unit_test(a_store_cut_anywhere_in_its_last_line_keeps_the_rest_and_can_grow),
        cmocka_unit_test(a_refused_text_names_its_line_and_adds_nothing),
        cmocka_unit_test(an_illegal_move_is_refused_by_an_import_and_can_be_dropped_from_a_store),
        cmocka_unit_test(a_session_that_it_could_not_open_again_is_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
