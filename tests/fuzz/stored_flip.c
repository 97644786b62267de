#include "stored.h"

#include "play/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static flip_table table;
    flip_table_init(&table, CPZ_FLIP_DICE, CPZ_FLIP_TARGET);
    check_stored_file(&table.session, data, size);
    flip_table_release(&table);
    return 0;
}
