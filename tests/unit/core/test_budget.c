#include "support/test.h"

#include "core/budget.h"

TEST(memory_is_held_to_the_limit)
{
    cpz_budget budget;
    assert_ok(cpz_budget_init(&budget, NULL, 100, CPZ_UNLIMITED));
    void *block = cpz_allocate(&budget, 10, 10);
    assert_non_null(block);
    assert_null(cpz_allocate(&budget, 1, 1));
    assert_int_equal(budget.failure, CPZ_MEMORY_LIMIT);
    cpz_release(&budget, block, 10, 10);
    assert_int_equal(budget.memory_used, 0);
    assert_null(cpz_allocate(&budget, SIZE_MAX / 2 + 2, 2));
}

TEST(steps_are_held_to_the_limit_of_each_call)
{
    cpz_budget budget;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 50000;
    assert_ok(cpz_budget_init(&budget, &options, CPZ_UNLIMITED, 5));
    for (int call = 0; call < 2; call++) {
        cpz_budget_restart(&budget);
        for (int step = 0; step < 50000; step++)
            assert_ok(cpz_budget_spend(&budget, 1));
        assert_int_equal(cpz_budget_spend(&budget, 1), CPZ_STEP_LIMIT);
    }
}

static bool cancel(void *context, uint64_t done, uint64_t total)
{
    *(uint64_t *)context = done + total;
    return false;
}

TEST(progress_can_cancel)
{
    cpz_budget budget;
    uint64_t reported = 0;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.progress = cancel;
    options.progress_context = &reported;
    assert_ok(cpz_budget_init(&budget, &options, CPZ_UNLIMITED, CPZ_UNLIMITED));
    assert_int_equal(cpz_budget_spend(&budget, 1000000), CPZ_CANCELLED);
    assert_int_equal(reported, 1000000);
}

TEST(zeroed_options_are_the_defaults)
{
    cpz_budget budget;
    assert_ok(cpz_budget_init(&budget, &(cpz_options){0}, 7, 9));
    assert_int_equal(budget.options.max_memory, 7);
    assert_int_equal(budget.options.max_steps, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_is_held_to_the_limit),
        cmocka_unit_test(steps_are_held_to_the_limit_of_each_call),
        cmocka_unit_test(progress_can_cancel),
        cmocka_unit_test(zeroed_options_are_the_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
