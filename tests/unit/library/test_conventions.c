/* What the library guide promises of every API. */
#include "support/allocator.h"
#include "support/test.h"

#include <cardpuzzle/cardpuzzle.h>

/* The handle starts as a pointer that is not NULL, so that clearing it shows. */
#define assert_makes_nothing(type, expected, call)                                                 \
    do {                                                                                           \
        struct type *made = (void *)&deal;                                                         \
        assert_int_equal(call, expected);                                                          \
        assert_null(made);                                                                         \
    } while (0)

static void assert_nothing_is_made(const cpz_options *options, cpz_status expected)
{
    _Alignas(max_align_t) cpz_guerra_deck deal;
    cpz_guerra_deck_deal(&deal, 1);
    cpz_guerra_game *game = NULL;
    cpz_password_samples *samples = NULL;
    assert_ok(cpz_guerra_game_create(&game, &deal, NULL, NULL));
    assert_ok(cpz_password_samples_parse(&samples, "abc", 3, CPZ_PASSWORD_TRIPLES, NULL, NULL));
    char text[CPZ_GUERRA_GAME_TEXT_SIZE];
    size_t length = cpz_guerra_game_format(text, sizeof text, game);

    assert_makes_nothing(cpz_scanner, expected, cpz_scanner_create(&made, 80, options));
    assert_makes_nothing(cpz_tracker, expected, cpz_tracker_create(&made, options));
    assert_makes_nothing(cpz_tracker, expected, cpz_tracker_generate(&made, 1, 2, 2, options));
    assert_makes_nothing(cpz_password_samples, expected,
                         cpz_password_samples_create(&made, CPZ_PASSWORD_TRIPLES, options));
    assert_makes_nothing(
        cpz_password_samples, expected,
        cpz_password_samples_parse(&made, "abc", 3, CPZ_PASSWORD_TRIPLES, options, NULL));
    assert_makes_nothing(
        cpz_password_lister, expected,
        cpz_password_lister_create(&made, samples, CPZ_PASSWORD_LIST_ALL, options));
    assert_makes_nothing(cpz_password_counter, expected,
                         cpz_password_counter_create(&made, samples, options));
    assert_makes_nothing(cpz_guerra_game, expected,
                         cpz_guerra_game_create(&made, &deal, options, NULL));
    assert_makes_nothing(cpz_guerra_game, expected, cpz_guerra_game_copy(game, &made, options));
    assert_makes_nothing(cpz_guerra_game, expected,
                         cpz_guerra_game_parse(&made, text, length, options, NULL));
    assert_makes_nothing(cpz_guerra_player, expected,
                         cpz_guerra_player_create(&made, "champion", options));
    assert_makes_nothing(cpz_flip_player, expected,
                         cpz_flip_player_create(&made, "level5", options));
    assert_makes_nothing(cpz_flip_solver, expected, cpz_flip_solver_create(&made, options));
    assert_makes_nothing(cpz_session, expected, cpz_session_create_flip(&made, 1, 5, 50, options));
    assert_makes_nothing(cpz_session, expected, cpz_session_create_guerra(&made, 1, options));

    cpz_password_samples_destroy(samples);
    cpz_guerra_game_destroy(game);
}

TEST(half_an_allocator_makes_nothing)
{
    const cpz_options broken = half_an_allocator();
    assert_nothing_is_made(&broken, CPZ_BAD_ARGUMENT);
}

TEST(a_memory_limit_holds_from_the_first_byte)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 1;
    assert_nothing_is_made(&options, CPZ_MEMORY_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_an_allocator_makes_nothing),
        cmocka_unit_test(a_memory_limit_holds_from_the_first_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
