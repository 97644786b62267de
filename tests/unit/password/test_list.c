#include "password/block_lister.h"
#include "password/reference.h"
#include "password/samples.h"
#include "support/allocator.h"

#include <stdio.h>
#include <string.h>

#define LETTERS "0aBcDeFgHiJkLmNoPqRsTuVwXyZ123456789AbCdEfGhIjKlMnOpQrStUvWxYz"

static cpz_password_lister *lister_of(cpz_password_samples *samples_to_free, cpz_password_list list,
                                      const cpz_options *options)
{
    cpz_password_lister *lister = NULL;
    assert_ok_when_retried(cpz_password_lister_create(&lister, samples_to_free, list, options));
    cpz_password_samples_destroy(samples_to_free);
    return lister;
}

static void expect_next(cpz_password_lister *lister, const char *expected)
{
    password_text password;
    assert_ok_when_retried(cpz_password_lister_next(lister, password, sizeof password));
    assert_string_equal(password, expected);
}

static void expect_end(cpz_password_lister *lister)
{
    cpz_password_lines lines;
    assert_int_equal(cpz_password_lister_next_lines(lister, &lines), CPZ_END);
}

static bool is_listed(const answers *found, size_t i, cpz_password_list list)
{
    return list == CPZ_PASSWORD_LIST_ALL || i == 0 ||
           !differ_only_in_case(found->passwords[i - 1], found->passwords[i]);
}

static void expect_rest(cpz_password_lister *lister, const answers *found, size_t first,
                        cpz_password_list list)
{
    while (!is_listed(found, first, list))
        first--;
    for (size_t i = first; i < found->count; i++)
        if (is_listed(found, i, list))
            expect_next(lister, found->passwords[i]);
    expect_end(lister);
    expect_end(lister);
}

/* Enough for a lister but not for its blocks, so that it lists word by word. */
static const cpz_options no_blocks = {.max_memory = 175000};

static void check_random_puzzles(void (*make)(puzzle *, cpz_random *), int rounds, size_t most)
{
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    for (int round = 0; round < rounds; round++) {
        puzzle input;
        answers found;
        make_solved_puzzle(&input, &found, make, &random, most);
        for (int way = 0; way < 4; way++) {
            cpz_password_list list = way % 2 ? CPZ_PASSWORD_LIST_CONTEST : CPZ_PASSWORD_LIST_ALL;
            cpz_password_lister *lister =
                lister_of(samples_of(input.text), list, way / 2 ? &no_blocks : NULL);
            expect_rest(lister, &found, 0, list);
            size_t place = cpz_random_below(&random, (uint32_t)found.count);
            const char *password = found.passwords[place];
            assert_ok(cpz_password_lister_seek(lister, password, strlen(password)));
            expect_rest(lister, &found, place, list);
            cpz_password_lister_destroy(lister);
        }
        free(found.passwords);
    }
}

TEST(small_lists_agree_with_brute_force)
{
    check_random_puzzles(make_small_puzzle, 3000, 1500);
}

/* Lines of every width, nearly in order but for a few characters anywhere in them. */
static void make_long_puzzle(puzzle *input, cpz_random *random)
{
    char alphabet[] = LETTERS;
    size_t length = 9 + cpz_random_below(random, 54);
    alphabet[length] = '\0';
    input->text[0] = '\0';
    for (uint32_t twins = cpz_random_below(random, 4); twins > 0; twins--) {
        char *letter = alphabet + cpz_random_below(random, (uint32_t)length - 1);
        char twin = (char)(*letter ^ ('a' ^ 'A'));
        char *elsewhere = strchr(alphabet, twin);
        if (elsewhere)
            *elsewhere = letter[1];
        if (*letter > '9')
            letter[1] = twin;
    }
    for (size_t i = 0; i < length; i++)
        for (size_t j = i + 1; j < length && j <= i + 5; j++)
            if (cpz_random_below(random, (uint32_t)length) >= 16 / (j - i) / (j - i))
                add_sample(input, (char[]){alphabet[i], alphabet[j], '\0'});
}

TEST(lines_of_every_width_agree_with_brute_force)
{
    check_random_puzzles(make_long_puzzle, 60, 8000);
}

TEST(many_loose_letters_agree_with_brute_force)
{
    check_random_puzzles(make_twin_puzzle, 2, 200000);
}

/* Only words that start `AA` have too many spellings for a block, and they come after a bufferful.
 */
static void make_late_overflow(puzzle *input, cpz_random *random)
{
    (void)random;
    *input = (puzzle){"a7B\n7b\nK1\nK2\nK3\nk1\nk2\nk3\n"};
    for (const char *twins = "AaBbCcDdEeFfGgHhIiJjKk"; twins[2]; twins += 2)
        for (int cases = 0; cases < 4; cases++)
            add_sample(input, (char[]){twins[cases / 2], twins[2 + cases % 2], '\0'});
}

TEST(the_list_goes_on_when_spellings_outgrow_the_blocks)
{
    check_random_puzzles(make_late_overflow, 1, 20000);
}

TEST(case_decides_only_between_equal_words)
{
    cpz_password_lister *lister = lister_of(samples_of("1B\n1b\nB2"), CPZ_PASSWORD_LIST_ALL, NULL);
    expect_next(lister, "1B2b");
    expect_next(lister, "1Bb2");
    expect_next(lister, "1bB2");
    expect_end(lister);
    cpz_password_lister_destroy(lister);
}

TEST(the_traps_give_their_first_lines)
{
    static const char pairs[] = "AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuVvWwXxYy";
    static const struct {
        const char *name;
        cpz_password_list list;
        const char *start;
        const char *first_end;
        const char *second_end;
    } traps[] = {{"trap-free52", CPZ_PASSWORD_LIST_ALL, "0", "Zz1", "zZ1"},
                 {"trap-ladder26", CPZ_PASSWORD_LIST_ALL, "", "Zz", "zZ"},
                 {"trap-twochains26", CPZ_PASSWORD_LIST_ALL, "", "Zz", "zZ"},
                 {"trap-ladder26", CPZ_PASSWORD_LIST_CONTEST, "", "Zz", NULL}};
    for (size_t i = 0; i < COUNT_OF(traps); i++) {
        cpz_password_lister *lister =
            lister_of(samples_of_case(traps[i].name), traps[i].list, NULL);
        password_text line;
        snprintf(line, sizeof line, "%s%s%s", traps[i].start, pairs, traps[i].first_end);
        expect_next(lister, line);
        if (traps[i].second_end) {
            snprintf(line, sizeof line, "%s%s%s", traps[i].start, pairs, traps[i].second_end);
            expect_next(lister, line);
        } else {
            expect_end(lister);
        }
        cpz_password_lister_destroy(lister);
    }
}

TEST(nothing_fits_a_cycle_or_no_samples)
{
    const char *texts[] = {"", "abc\ncda", "aba"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cpz_password_lister *lister = lister_of(samples_of(texts[i]), CPZ_PASSWORD_LIST_ALL, NULL);
        expect_end(lister);
        assert_int_equal(cpz_password_lister_seek(lister, "", 0), CPZ_NO_ANSWER);
        cpz_password_lister_destroy(lister);
    }
}

TEST(a_refused_call_keeps_the_place)
{
    cpz_password_lister *lister = lister_of(samples_of("ab\nc"), CPZ_PASSWORD_LIST_ALL, NULL);
    expect_next(lister, "abc");
    char short_buffer[3];
    assert_int_equal(cpz_password_lister_next(lister, short_buffer, 3), CPZ_BAD_ARGUMENT);
    const char *misfits[] = {"bac", "ab", "abcc", "abd", "ab!"};
    for (size_t i = 0; i < COUNT_OF(misfits); i++)
        assert_int_equal(cpz_password_lister_seek(lister, misfits[i], strlen(misfits[i])),
                         CPZ_NO_ANSWER);
    cpz_password_lines lines;
    assert_ok(cpz_password_lister_next_lines(lister, &lines));
    assert_int_equal(lines.count * lines.width, 8);
    assert_memory_equal(lines.text, "acb\ncab\n", 8);
    cpz_password_lister_destroy(lister);
}

/* From the start, if `first` is NULL. */
static void compare_with_unlimited(const char *name, const char *first, uint64_t max_memory,
                                   size_t count)
{
    cpz_options tight = {.max_memory = max_memory};
    cpz_password_lister *listers[] = {
        lister_of(samples_of_case(name), CPZ_PASSWORD_LIST_ALL, NULL),
        lister_of(samples_of_case(name), CPZ_PASSWORD_LIST_ALL, &tight)};
    for (size_t i = 0; first && i < 2; i++)
        assert_ok(cpz_password_lister_seek(listers[i], first, strlen(first)));
    for (size_t seen = 0; seen < count;) {
        cpz_password_lines lines[2];
        assert_ok(cpz_password_lister_next_lines(listers[0], &lines[0]));
        assert_ok(cpz_password_lister_next_lines(listers[1], &lines[1]));
        assert_int_equal(lines[0].count, lines[1].count);
        assert_true(memcmp(lines[0].text, lines[1].text, lines[0].count * lines[0].width) == 0);
        seen += lines[0].count;
    }
    cpz_password_lister_destroy(listers[0]);
    cpz_password_lister_destroy(listers[1]);
}

TEST(a_small_memory_limit_gives_the_same_lines)
{
    compare_with_unlimited("enum-pairs18", NULL, 2 << 20, 3000000);
    compare_with_unlimited("enum-long62", NULL, no_blocks.max_memory, 100000);
    compare_with_unlimited("count-r020-1", NULL, no_blocks.max_memory, 100000);
    compare_with_unlimited("count-r200-1", NULL, no_blocks.max_memory, 100000);
}

TEST(the_two_listers_take_turns)
{
    compare_with_unlimited("trap-twochains26",
                           "AabcBdefCgDhEiFGHIjklmJnKLoMpNOPQqRrSstuTvUwVWXYxyZz",
                           no_blocks.max_memory, 600000);
}

TEST(blocks_serve_a_list_whose_start_outgrows_them)
{
    static char lines[2 * CPZ_LINE_SIZE];
    cpz_password_samples *samples = samples_of_case("trap-twochains26");
    cpz_cased_order order;
    cpz_samples_order(samples, &order);
    cpz_budget budget;
    assert_ok(cpz_budget_init(&budget, NULL, CPZ_UNLIMITED, CPZ_UNLIMITED));
    cpz_block_lister *blocks =
        cpz_block_lister_create(&budget, &order, &samples->names, lines, true);
    assert_non_null(blocks);
    assert_false(cpz_block_lister_seek(blocks, ""));
    assert_true(blocks->graph.overflowed);
    assert_true(
        cpz_block_lister_seek(blocks, "ABCabDcEFGHIJdKeLMfgNOPQRhSiTjUklmnopqrVstWuXvwxyYZz"));
    cpz_block_lister_destroy(blocks);
    cpz_password_samples_destroy(samples);
}

static bool collect(void *context, const char *password)
{
    add_sample(context, password);
    return strcmp(password, "stop") != 0;
}

static cpz_status recover(puzzle *output, const char *text, const cpz_options *options)
{
    output->text[0] = '\0';
    return cpz_password_recover(text, strlen(text), collect, output, options, NULL);
}

TEST(one_call_lists_or_says_why_not)
{
    puzzle output;
    assert_ok(recover(&output, "123\n143", NULL));
    assert_string_equal(output.text, "1243\n1423\n");
    assert_int_equal(recover(&output, "sto\nstp", NULL), CPZ_CANCELLED);
    assert_string_equal(output.text, "stop\n");
    assert_int_equal(recover(&output, "123\n321", NULL), CPZ_NO_ANSWER);
    assert_int_equal(recover(&output, "1234", NULL), CPZ_BAD_INPUT);
    assert_int_equal(recover(&output, "123", &(cpz_options){0}), CPZ_OK);
}

static void list_despite_failures(const cpz_options *options)
{
    static const puzzle input = {"Ab1\nB2\na3\nZ\n"};
    puzzle output;
    assert_ok_when_retried(recover(&output, "123\n143", options));
    assert_string_equal(output.text, "1243\n1423\n");

    answers found;
    assert_true(solve_slowly(&found, &input, 2000));
    cpz_password_lister *lister = lister_of(samples_of(input.text), CPZ_PASSWORD_LIST_ALL, options);
    expect_rest(lister, &found, 0, CPZ_PASSWORD_LIST_ALL);
    cpz_password_lister_destroy(lister);
    free(found.passwords);
    cpz_password_lister_destroy(
        lister_of(samples_of_case("trap-free52"), CPZ_PASSWORD_LIST_ALL, options));
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(list_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_lists_agree_with_brute_force),
        cmocka_unit_test(lines_of_every_width_agree_with_brute_force),
        cmocka_unit_test(many_loose_letters_agree_with_brute_force),
        cmocka_unit_test(the_list_goes_on_when_spellings_outgrow_the_blocks),
        cmocka_unit_test(case_decides_only_between_equal_words),
        cmocka_unit_test(the_traps_give_their_first_lines),
        cmocka_unit_test(nothing_fits_a_cycle_or_no_samples),
        cmocka_unit_test(a_refused_call_keeps_the_place),
        cmocka_unit_test(a_small_memory_limit_gives_the_same_lines),
        cmocka_unit_test(the_two_listers_take_turns),
        cmocka_unit_test(blocks_serve_a_list_whose_start_outgrows_them),
        cmocka_unit_test(one_call_lists_or_says_why_not),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
