/* A game that is accepted reads back the same, and can be played to its end. */
#include "target.h"

#include <cardpuzzle/guerra.h>

#include <string.h>

static void require_reads_back(const cpz_guerra_game *game)
{
    char text[CPZ_GUERRA_GAME_TEXT_SIZE], again[CPZ_GUERRA_GAME_TEXT_SIZE];
    size_t length = cpz_guerra_game_format(text, sizeof text, game);
    cpz_guerra_game *twin;
    REQUIRE(length < sizeof text);
    REQUIRE(cpz_guerra_game_parse(&twin, text, length, NULL, NULL) == CPZ_OK);
    cpz_guerra_game_format(again, sizeof again, twin);
    REQUIRE(strcmp(text, again) == 0);
    cpz_guerra_game_destroy(twin);
}

static void require_ends(cpz_guerra_game *game)
{
    for (int i = 0; i < CPZ_GUERRA_SEATS * CPZ_GUERRA_MAX_TURNS; i++) {
        cpz_guerra_view view;
        cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
        REQUIRE(cpz_guerra_game_view(game, &view, i % 2) == CPZ_OK);
        if (cpz_guerra_view_moves(&view, moves) > 0)
            REQUIRE(cpz_guerra_game_apply(game, i % 2, &moves[0], NULL) == CPZ_OK);
    }
    cpz_guerra_result result;
    cpz_guerra_game_result(game, &result);
    REQUIRE(result.over && result.pile_sizes[0] + result.pile_sizes[1] + result.unclaimed <= 48);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpz_guerra_game *game;
    cpz_error error;
    cpz_status status = cpz_guerra_game_parse(&game, (const char *)data, size, NULL, &error);
    if (status != CPZ_OK) {
        REQUIRE(status == CPZ_BAD_INPUT && !game && error.column <= size + 1);
        REQUIRE(cpz_error_format(NULL, 0, &error) > 0);
        return 0;
    }
    require_reads_back(game);
    require_ends(game);
    require_reads_back(game);
    cpz_guerra_game_destroy(game);
    return 0;
}
