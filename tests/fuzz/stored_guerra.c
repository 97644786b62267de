#include "stored.h"

#include "play/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static guerra_table table;
    guerra_table_init(&table);
    check_stored_file(&table.session, data, size);
    guerra_table_release(&table);
    return 0;
}
