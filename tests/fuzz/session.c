/* A saved match that is accepted reads back and can be played on. A refused one changes nothing. */
#include "target.h"

#include <cardpuzzle/session.h>

#include <string.h>

static void require_reading_back(cpz_session *session)
{
    char text[CPZ_SESSION_TEXT_SIZE], again[CPZ_SESSION_TEXT_SIZE];
    size_t length = cpz_session_format(text, sizeof text, session);
    REQUIRE(length < sizeof text);
    REQUIRE(cpz_session_parse(session, text, length, NULL) == CPZ_OK);
    cpz_session_format(again, sizeof again, session);
    REQUIRE(strcmp(text, again) == 0);
}

static void try_text(cpz_session *session, const uint8_t *data, size_t size)
{
    char before[CPZ_SESSION_TEXT_SIZE], after[CPZ_SESSION_TEXT_SIZE], move[CPZ_SESSION_MOVE_SIZE];
    cpz_error error = {0};
    cpz_session_format(before, sizeof before, session);
    if (cpz_session_parse(session, (const char *)data, size, &error) != CPZ_OK) {
        cpz_session_format(after, sizeof after, session);
        REQUIRE(error.pattern && strcmp(before, after) == 0);
        return;
    }
    require_reading_back(session);
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++)
        REQUIRE(cpz_session_seat(session, seat, "random") == CPZ_OK);
    if (cpz_session_get_state(session).due == CPZ_SESSION_DEAL)
        REQUIRE(cpz_session_deal(session) == CPZ_OK);
    while (cpz_session_get_state(session).due == CPZ_SESSION_COMPUTER) {
        REQUIRE(cpz_session_think(session, move) == CPZ_OK);
        REQUIRE(cpz_session_move(session, move, strlen(move), NULL) == CPZ_OK);
    }
    require_reading_back(session);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpz_session *sessions[2];
    REQUIRE(cpz_session_create_flip(&sessions[0], 1, 2, 10, NULL) == CPZ_OK);
    REQUIRE(cpz_session_create_guerra(&sessions[1], 1, NULL) == CPZ_OK);
    for (int i = 0; i < 2; i++) {
        try_text(sessions[i], data, size);
        cpz_session_destroy(sessions[i]);
    }
    return 0;
}
