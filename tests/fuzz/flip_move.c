/* A move that is accepted reads back, and is made or else refused with nothing changed. */
#include "target.h"

#include <cardpuzzle/flip.h>

#include <string.h>

static void try_move(const cpz_flip_move *move, const char *text)
{
    cpz_flip_position before;
    REQUIRE(cpz_flip_position_parse(&before, text, strlen(text), NULL) == CPZ_OK);
    cpz_flip_position after = before;
    cpz_status status = cpz_flip_position_apply(&after, move, NULL);
    REQUIRE(status == (memcmp(&before, &after, sizeof after) == 0 ? CPZ_ILLEGAL_MOVE : CPZ_OK));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpz_flip_move move, again;
    cpz_error error;
    if (cpz_flip_move_parse(&move, (const char *)data, size, &error) != CPZ_OK) {
        REQUIRE(error.column >= 1 && error.column <= size + 1);
        return 0;
    }
    char text[CPZ_FLIP_MOVE_TEXT_SIZE];
    size_t length = cpz_flip_move_format(text, sizeof text, &move);
    REQUIRE(length < sizeof text);
    REQUIRE(cpz_flip_move_parse(&again, text, length, NULL) == CPZ_OK);
    REQUIRE(again.action == move.action && again.face == move.face && again.marked == move.marked);
    REQUIRE(memcmp(&again.change, &move.change, sizeof move.change) == 0);
    try_move(&move, "12'456/33'5'/16");
    try_move(&move, "-/6/11122346:6");
    return 0;
}
