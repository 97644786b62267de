/* The levels, and who sits where under what name. */
#include "session/seating.h"

#include <cardpuzzle/text.h>

#include <string.h>

enum {
    TAGGED_NAME_LENGTH = 12 /* in characters, so that the tag after it is still on the screen */
};

static const cpz_session_level flip_levels[] = {
    {"level1", CPZ_PATTERN("beginner"),
     CPZ_PATTERN("likes to turn its small dice up, and is easy to beat")},
    {"level2", CPZ_PATTERN("casual"),
     CPZ_PATTERN("takes the most that it can now, and does not plan")},
    {"level3", CPZ_PATTERN("keen"), CPZ_PATTERN("looks three turns ahead")},
    {"level4", CPZ_PATTERN("expert"), CPZ_PATTERN("looks five turns ahead")},
    {"level5", CPZ_PATTERN("perfect"),
     CPZ_PATTERN("never slips, so you win only if the roll is yours")},
    {"skill5", "auto", CPZ_PATTERN("follows you, so that you win about half of your games")},
};

static const cpz_session_level guerra_levels[] = {
    {"middle", CPZ_PATTERN("middle"), CPZ_PATTERN("always plays its middle card")},
    {"highest", CPZ_PATTERN("highest"), CPZ_PATTERN("always plays its highest card")},
    {"champion", CPZ_PATTERN("champion"), CPZ_PATTERN("counts the cards, and learns how you play")},
};

const cpz_session_level *cpz_session_get_level(const char *game, int level)
{
    size_t index = (size_t)level - 1;
    if (strcmp(game, "flip") == 0 && index < sizeof flip_levels / sizeof *flip_levels)
        return &flip_levels[index];
    if (strcmp(game, "guerra") == 0 && index < sizeof guerra_levels / sizeof *guerra_levels)
        return &guerra_levels[index];
    return NULL;
}

bool cpz_session_is_level(const char *game, int level)
{
    return level == CPZ_SESSION_TWO_PEOPLE || level == CPZ_SESSION_OTHER ||
           cpz_session_get_level(game, level);
}

int cpz_session_rung_of(cpz_span player)
{
    const size_t stem = strlen("skill");
    uint64_t rung = 0;
    bool is_rung =
        player.length > stem && memcmp(player.text, "skill", stem) == 0 &&
        cpz_span_read_digits((cpz_span){player.text + stem, player.length - stem}, &rung);
    return is_rung && rung <= CPZ_FLIP_SKILLS ? (int)rung : 0;
}

static cpz_status fill_second_seat(cpz_session *session, const cpz_session_seating *seating)
{
    if (seating->level == CPZ_SESSION_TWO_PEOPLE)
        return cpz_session_seat(session, 1, "person");
    if (seating->level < CPZ_SESSION_AUTO)
        return cpz_session_seat(session, 1,
                                cpz_session_get_level(session->game->name, seating->level)->player);
    if (seating->level == CPZ_SESSION_AUTO &&
        cpz_session_rung_of(cpz_span_of(seating->player)) == 0)
        return CPZ_BAD_ARGUMENT;
    cpz_status status = cpz_session_seat(session, 1, seating->player);
    return status == CPZ_BAD_ARGUMENT ? cpz_session_seat(session, 1, "outside") : status;
}

cpz_status cpz_session_set_seating(cpz_session *session, const cpz_session_seating *seating)
{
    cpz_session_seating next = {.level = seating->level};
    if (!cpz_session_is_level(session->game->name, seating->level) ||
        !memchr(seating->player, '\0', sizeof seating->player))
        return CPZ_BAD_ARGUMENT;
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++) {
        if (!memchr(seating->names[seat], '\0', CPZ_SESSION_NAME_SIZE))
            return CPZ_BAD_ARGUMENT;
        cpz_span name = cpz_span_trim(cpz_span_of(seating->names[seat]));
        cpz_printable_format(next.names[seat], CPZ_SESSION_NAME_SIZE, name.text, name.length);
    }
    if (next.level >= CPZ_SESSION_AUTO) {
        bool is_unset = next.level == CPZ_SESSION_AUTO && !seating->player[0];
        const char *player = is_unset ? flip_levels[CPZ_SESSION_AUTO - 1].player : seating->player;
        memcpy(next.player, player, strlen(player));
    }
    bool is_same =
        next.level == session->seating.level && strcmp(next.player, session->seating.player) == 0;
    cpz_status status = is_same ? CPZ_OK : fill_second_seat(session, &next);
    if (status == CPZ_OK)
        session->seating = next;
    return status;
}

const cpz_session_seating *cpz_session_get_seating(const cpz_session *session)
{
    return &session->seating;
}

bool cpz_session_has_nameless_computer(const cpz_session *session)
{
    return session->seats[1] == CPZ_SESSION_COMPUTER && !session->seating.names[1][0];
}

static const char *name_of(const cpz_session *session, int seat, const char *language)
{
    if (session->seating.names[seat][0])
        return session->seating.names[seat];
    return cpz_translate(seat == 0                                    ? CPZ_PATTERN("Player 1")
                         : cpz_session_has_nameless_computer(session) ? CPZ_PATTERN("Computer")
                                                                      : CPZ_PATTERN("Player 2"),
                         language);
}

/* `tag` is the number that tells equal names apart, or 0. */
static void write_name(char name[CPZ_SESSION_NAME_SIZE], const char *text, int tag)
{
    cpz_span rest = cpz_span_of(text);
    for (int taken = 0; rest.length > 0 && (!tag || taken < TAGGED_NAME_LENGTH); taken++)
        cpz_span_take_character(&rest);
    cpz_writer writer = cpz_writer_on(name, CPZ_SESSION_NAME_SIZE);
    while (text < rest.text)
        cpz_write_char(&writer, *text++);
    if (tag)
        cpz_write_pattern(&writer, " ({number0})", &(cpz_values){.number = {tag}});
    cpz_writer_finish(&writer);
}

cpz_teller cpz_teller_on(char *buffer, size_t size, const cpz_session *session,
                         const char *language)
{
    cpz_teller teller = {.speaker = cpz_speaker_on(buffer, size, language),
                         .session = session,
                         .state = cpz_session_get_state(session)};
    const char *names[] = {name_of(session, 0, language), name_of(session, 1, language)};
    bool are_equal = strcmp(names[0], names[1]) == 0;
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++)
        write_name(teller.names[seat], names[seat], are_equal ? seat + 1 : 0);
    memcpy(teller.subjects, teller.names, sizeof teller.names);
    if (!are_equal && cpz_session_has_nameless_computer(session) && cpz_is_spanish(language))
        write_name(teller.subjects[1], cpz_translate(CPZ_PATTERN("The computer"), language), 0);
    return teller;
}
