/* What a session says, in every language of the page. */
#ifndef WEB_WORDS_H
#define WEB_WORDS_H

#include "call.h"

json_t *web_say(const cpz_session *session, cpz_session_topic topic, size_t index);

/* The topic for each of the two seats. */
json_t *web_say_by_seat(const cpz_session *session, cpz_session_topic topic);

#endif
