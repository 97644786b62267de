#include "words.h"

json_t *web_say(const cpz_session *session, cpz_session_topic topic, size_t index)
{
    json_t *all = json_array();
    for (int i = 0; i < WEB_LANGUAGES; i++) {
        char words[CPZ_SESSION_WORDS_SIZE];
        cpz_session_say(words, sizeof words, session, topic, index, web_languages[i]);
        all = answer_with(all, NULL, json_string(words));
    }
    return all;
}

json_t *web_say_by_seat(const cpz_session *session, cpz_session_topic topic)
{
    return json_pack("[oo]", web_say(session, topic, 0), web_say(session, topic, 1));
}
