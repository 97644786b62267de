#include "support/allocator.h"

typedef struct ledger {
    size_t calls;
    size_t failing_call;
    size_t blocks_out;
} ledger;

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *allocate(void *context, size_t size)
{
    ledger *account = context;
    assert_true(size > 0);
    if (account->calls++ == account->failing_call)
        return NULL;
    block_header *header = malloc(sizeof *header + size);
    assert_non_null(header);
    header->size = size;
    account->blocks_out++;
    return header + 1;
}

static void release(void *context, void *block, size_t size)
{
    ledger *account = context;
    block_header *header = (block_header *)block - 1;
    assert_int_equal(header->size, size);
    account->blocks_out--;
    free(header);
}

void fail_each_allocation(void (*scenario)(const cpz_options *options))
{
    for (size_t failing_call = 0;; failing_call++) {
        ledger account = {.failing_call = failing_call};
        cpz_options options = CPZ_OPTIONS_INIT;
        options.allocator = (cpz_allocator){allocate, release, &account};
        scenario(&options);
        assert_true(account.calls > 0);
        assert_int_equal(account.blocks_out, 0);
        if (account.calls <= failing_call)
            return;
    }
}

cpz_options half_an_allocator(void)
{
    return (cpz_options){.allocator.allocate = allocate};
}
