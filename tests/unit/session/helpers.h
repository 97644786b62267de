/* Short ways to drive a session in a test. */
#ifndef SESSION_HELPERS_H
#define SESSION_HELPERS_H

#include "flip/positions.h"

#include <cardpuzzle/session.h>

cpz_session *flip_between(const char *first, const char *second, uint64_t seed, int dice,
                          int target);
cpz_session *guerra_between(const char *first, const char *second, uint64_t seed);

void deal_from(cpz_session *session, const char *text);

/* The moves have a space between them. */
void play(cpz_session *session, const char *moves);

/* Plays the move of the computer that is due, or returns false if none is. */
bool play_computer(cpz_session *session);

/* The text lasts until the next call. */
const char *session_text(const cpz_session *session);

#define assert_due(session, expected) assert_int_equal(cpz_session_get_state(session).due, expected)

/* The call is given `&error`. */
#define assert_refused(call, expected)                                                             \
    do {                                                                                           \
        cpz_error error;                                                                           \
        assert_int_equal(call, CPZ_ILLEGAL_MOVE);                                                  \
        assert_int_equal(error.code, expected);                                                    \
    } while (0)

#endif
