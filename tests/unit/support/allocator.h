/* Runs a scenario again and again, failing each of its allocations in turn. */
#ifndef SUPPORT_ALLOCATOR_H
#define SUPPORT_ALLOCATOR_H

#include "support/test.h"

#include <cardpuzzle/options.h>

/* Checks that each block comes back, with its size. The scenario must allocate something. */
void fail_each_allocation(void (*scenario)(const cpz_options *options));

/* A run fails one allocation only, so a call that met it must work when it is made again. */
#define assert_ok_when_retried(call)                                                               \
    do {                                                                                           \
        cpz_status first_try = (call);                                                             \
        assert_ok(first_try == CPZ_NO_MEMORY ? (call) : first_try);                                \
    } while (0)

/* Options that every call must refuse. */
cpz_options half_an_allocator(void);

#endif
