/* A position that is accepted reads back, and takes each of its moves. A small one is solved. */
#include "target.h"

#include <cardpuzzle/flip_solver.h>

#include <string.h>

enum {
    MOST_DICE_SOLVED = 6
};

static int dice_in(const char *text)
{
    int dice = 0;
    for (; *text && *text != ':'; text++)
        dice += *text >= '1' && *text <= '6';
    return dice;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpz_flip_position position, again;
    cpz_error error;
    if (cpz_flip_position_parse(&position, (const char *)data, size, &error) != CPZ_OK) {
        REQUIRE(error.column >= 1 && error.column <= size + 1);
        REQUIRE(cpz_error_format(NULL, 0, &error) > 0);
        return 0;
    }
    char text[CPZ_FLIP_POSITION_TEXT_SIZE];
    size_t length = cpz_flip_position_format(text, sizeof text, &position);
    REQUIRE(length < sizeof text);
    REQUIRE(cpz_flip_position_parse(&again, text, length, NULL) == CPZ_OK);
    REQUIRE(memcmp(&again, &position, sizeof position) == 0);

    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    size_t count = cpz_flip_position_moves(&position, moves);
    REQUIRE((count == 0) == cpz_flip_position_is_over(&position));
    for (size_t i = 0; i < count; i++) {
        again = position;
        REQUIRE(cpz_flip_position_apply(&again, &moves[i], NULL) == CPZ_OK);
    }
    if (dice_in(text) <= MOST_DICE_SOLVED) {
        cpz_flip_analysis analysis;
        REQUIRE(cpz_flip_analyze(&analysis, text, length, NULL, NULL) == CPZ_OK);
        REQUIRE(analysis.count == count);
        REQUIRE(analysis.value != 0 && abs(analysis.value) <= CPZ_FLIP_FACES * dice_in(text));
    }
    return 0;
}
