/* What the seats are called. */
#ifndef CPZ_SESSION_SEATING_H
#define CPZ_SESSION_SEATING_H

#include "core/sentence.h"
#include "session/session.h"

/* Words a session: it has the names at hand, in its language. */
typedef struct cpz_teller {
    cpz_speaker speaker;
    const cpz_session *session;
    cpz_session_state state;
    char names[CPZ_SESSION_SEATS][CPZ_SESSION_NAME_SIZE];
    /* To start a sentence: in Spanish, the computer needs its article there. */
    char subjects[CPZ_SESSION_SEATS][CPZ_SESSION_NAME_SIZE];
} cpz_teller;

cpz_teller cpz_teller_on(char *buffer, size_t size, const cpz_session *session,
                         const char *language);

/* Whether seat 1 is a computer that was given no name. */
bool cpz_session_has_nameless_computer(const cpz_session *session);

bool cpz_session_is_level(const char *game, int level);

/* The rung of Flip's ladder that a player's name, such as `skill7`, stands for; or 0. */
int cpz_session_rung_of(cpz_span player);

#endif
