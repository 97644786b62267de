#include "session/helpers.h"

static cpz_session *seated(cpz_session *session, const char *first, const char *second)
{
    assert_ok(cpz_session_seat(session, 0, first));
    assert_ok(cpz_session_seat(session, 1, second));
    return session;
}

cpz_session *flip_between(const char *first, const char *second, uint64_t seed, int dice,
                          int target)
{
    cpz_session *session;
    assert_ok(cpz_session_create_flip(&session, seed, dice, target, NULL));
    return seated(session, first, second);
}

cpz_session *guerra_between(const char *first, const char *second, uint64_t seed)
{
    cpz_session *session;
    assert_ok(cpz_session_create_guerra(&session, seed, NULL));
    return seated(session, first, second);
}

void deal_from(cpz_session *session, const char *text)
{
    assert_ok(cpz_session_deal_from(session, text, strlen(text), NULL));
}

void play(cpz_session *session, const char *moves)
{
    while (*moves) {
        size_t length = strcspn(moves, " ");
        assert_ok(cpz_session_move(session, moves, length, NULL));
        moves += length + (moves[length] == ' ');
    }
}

bool play_computer(cpz_session *session)
{
    char move[CPZ_SESSION_MOVE_SIZE];
    if (cpz_session_get_state(session).due != CPZ_SESSION_COMPUTER)
        return false;
    assert_ok(cpz_session_think(session, move));
    play(session, move);
    return true;
}

const char *session_text(const cpz_session *session)
{
    static char text[CPZ_SESSION_TEXT_SIZE];
    assert_true(cpz_session_format(text, sizeof text, session) < sizeof text);
    return text;
}
