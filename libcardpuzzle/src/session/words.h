/* Each game's part of cpz_session_say. */
#ifndef CPZ_SESSION_WORDS_PRIVATE_H
#define CPZ_SESSION_WORDS_PRIVATE_H

#include "session/seating.h"

#include <cardpuzzle/session_words.h>

void cpz_say_of_flip(cpz_teller *teller, cpz_session_topic topic, size_t index);
void cpz_say_of_guerra(cpz_teller *teller, cpz_session_topic topic, size_t index);

void cpz_say_guerra_advice(cpz_teller *teller, const cpz_session_advice *advice);

#endif
