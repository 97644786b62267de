/* The topics that both games word alike. */
#include "session/words.h"

static void say_title(cpz_teller *teller)
{
    const cpz_session *session = teller->session;
    const int level = session->seating.level;
    cpz_speaker *speaker = &teller->speaker;
    if (session->practice == CPZ_SESSION_GUIDED)
        CPZ_SAY(speaker, "A first game", 0);
    else if (session->practice == CPZ_SESSION_RETRY)
        CPZ_SAY(speaker, "Another try", 0);
    else if (session->practice == CPZ_SESSION_PUZZLE)
        CPZ_SAY(speaker, "Puzzle, grade {number0} of {number1}",
                .number = {session->grade, CPZ_FLIP_GRADES});
    else if (level == CPZ_SESSION_TWO_PEOPLE)
        CPZ_SAY(speaker, "Two players", 0);
    else if (level == CPZ_SESSION_OTHER)
        CPZ_SAY(speaker, "Against {text0}", .text = {teller->names[1]});
    else if (level == CPZ_SESSION_AUTO)
        CPZ_SAY(
            speaker, "Level auto (rung {number0} of {number1})",
            .number = {cpz_session_rung_of(cpz_span_of(session->seating.player)), CPZ_FLIP_SKILLS});
    else
        CPZ_SAY(speaker, "Level {number0} ({text0})", .number = {level},
                .text = {cpz_translate(cpz_session_get_level(session->game->name, level)->name,
                                       speaker->language)});
}

static void say_sides(cpz_teller *teller)
{
    const int level = teller->session->seating.level;
    const char *pattern = "{text0} / {text1}";
    if (level == CPZ_SESSION_AUTO)
        pattern = CPZ_PATTERN("{text0} / level auto");
    else if (level != CPZ_SESSION_TWO_PEOPLE && level != CPZ_SESSION_OTHER)
        pattern = CPZ_PATTERN("{text0} / level {number0}");
    teller->speaker.gap = ": ";
    CPZ_SAY(&teller->speaker, pattern, .text = {teller->names[0], teller->names[1]},
            .number = {level});
}

size_t cpz_session_say(char *buffer, size_t size, const cpz_session *session,
                       cpz_session_topic topic, size_t index, const char *language)
{
    cpz_teller teller = cpz_teller_on(buffer, size, session, language);
    if (topic == CPZ_SAY_NAME && index < CPZ_SESSION_SEATS)
        cpz_write_string(&teller.speaker.writer, teller.names[index]);
    else if (topic == CPZ_SAY_SUBJECT && index < CPZ_SESSION_SEATS)
        cpz_write_string(&teller.speaker.writer, teller.subjects[index]);
    else if (topic == CPZ_SAY_TITLE)
        say_title(&teller);
    else if (cpz_session_is_flip(session))
        cpz_say_of_flip(&teller, topic, index);
    else
        cpz_say_of_guerra(&teller, topic, index);
    if (topic == CPZ_SAY_STANDING)
        say_sides(&teller);
    return cpz_writer_finish(&teller.speaker.writer);
}
