/* A bot's output, in pieces of a size that the first byte sets: a greeting, then moves. */
#include "target.h"

#include "tournament/protocol.h"

#include <string.h>

static void require_printable(const char *text)
{
    char shown[FAULT_ERRORS_SIZE];
    fault_make_errors_safe(shown, text);
    for (const unsigned char *byte = (const unsigned char *)shown; *byte; byte++)
        REQUIRE(*byte == '\n' || (*byte >= ' ' && *byte != 0x7f));
}

/* The protocol must accept exactly the moves that the rules do. */
static void judge(cpz_guerra_game *game, const cpz_line *reply)
{
    cpz_line name;
    REQUIRE(reply->length > 0 && !memchr(reply->text, '\n', reply->length));
    if (bot_reply_starts(reply, "ready", &name))
        REQUIRE(name.text + name.length == reply->text + reply->length);

    cpz_guerra_view view;
    cpz_guerra_move move;
    cpz_guerra_game_view(game, &view, 0);
    bool accepted = protocol_read_move(reply, &view, &move);
    bool legal = cpz_guerra_move_parse(&move, reply->text, reply->length, NULL) == CPZ_OK &&
                 cpz_guerra_game_apply(game, 0, &move, NULL) == CPZ_OK;
    REQUIRE(accepted == legal);

    cpz_guerra_move answers[CPZ_GUERRA_MAX_MOVES];
    cpz_guerra_game_view(game, &view, 1);
    if (legal && cpz_guerra_view_moves(&view, answers) > 0)
        REQUIRE(cpz_guerra_game_apply(game, 1, &answers[0], NULL) == CPZ_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char errors[FAULT_ERRORS_SIZE] = "";
    if (size == 0)
        return 0;
    memcpy(errors, data, size < sizeof errors ? size : sizeof errors - 1);
    require_printable(errors);

    cpz_guerra_deck deal;
    cpz_guerra_game *game;
    cpz_guerra_deck_ordered(&deal);
    REQUIRE(cpz_guerra_game_create(&game, &deal, NULL, NULL) == CPZ_OK);
    reply_buffer buffer = {0};
    for (size_t fed = 1; fed < size && buffer.length < BOT_REPLY_LIMIT;) {
        size_t piece = (size_t)data[0] + 1;
        if (piece > size - fed)
            piece = size - fed;
        if (piece > BOT_REPLY_LIMIT - buffer.length)
            piece = BOT_REPLY_LIMIT - buffer.length;
        memcpy(buffer.bytes + buffer.length, data + fed, piece);
        buffer.length += piece;
        fed += piece;
        for (cpz_line reply; bot_next_reply(&buffer, &reply);)
            judge(game, &reply);
    }
    cpz_guerra_game_destroy(game);
    return 0;
}
