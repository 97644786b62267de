#include "stored.h"

#include "console/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_stored_file(&flip_game, data, size);
    return 0;
}
