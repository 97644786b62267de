/* A match that is accepted can be played on, and reads back after every move. */
#include "target.h"

#include <cardpuzzle/flip.h>

#include <string.h>

static void require_reading_back(const cpz_flip_match *match)
{
    char text[CPZ_FLIP_MATCH_TEXT_SIZE], again[CPZ_FLIP_MATCH_TEXT_SIZE];
    cpz_flip_match read;
    size_t length = cpz_flip_match_format(text, sizeof text, match);
    REQUIRE(length < sizeof text);
    REQUIRE(cpz_flip_match_parse(&read, text, length, NULL) == CPZ_OK);
    cpz_flip_match_format(again, sizeof again, &read);
    REQUIRE(strcmp(text, again) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpz_flip_match match;
    cpz_error error;
    if (cpz_flip_match_parse(&match, (const char *)data, size, &error) != CPZ_OK) {
        REQUIRE(error.column >= 1 && error.column <= size + 1);
        return 0;
    }
    require_reading_back(&match);
    cpz_random random;
    cpz_random_seed(&random, size, 0);
    if (cpz_flip_match_phase(&match) == CPZ_FLIP_ROLL_DUE)
        REQUIRE(cpz_flip_match_roll(&match, &random) == CPZ_OK);
    while (cpz_flip_match_phase(&match) == CPZ_FLIP_MOVE_DUE) {
        cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
        uint32_t count = (uint32_t)cpz_flip_position_moves(&match.position, moves);
        REQUIRE(cpz_flip_match_apply(&match, &moves[cpz_random_below(&random, count)], NULL) ==
                CPZ_OK);
        require_reading_back(&match);
    }
    return 0;
}
