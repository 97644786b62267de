/* What every unit test includes: CMocka, with the headers that must come before it. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <cardpuzzle/status.h>

#include <stdlib.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define assert_ok(status) assert_int_equal(status, CPZ_OK)

/* CMocka 2 deprecates this name, and 1.1 lacks the new ones. Its unsigned one mixes signs. */
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

/* The analyser does not know that a failed assertion ends the test. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#undef assert_int_equal
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(one, other) assert_true((uintmax_t)(one) == (uintmax_t)(other))
#endif

#endif
