/* A match of either game: the page names it and an action, and gets the table to draw.
 *
 * A match in the profile is named by its `id`, and perhaps by the `entry` of one game in it. Any
 * other is named by its terms, and by `saved`, its line of text from the last answer. */
#include "store.h"
#include "tables.h"
#include "words.h"

#include <stdlib.h>
#include <string.h>

static const char *const practices[] = {[CPZ_SESSION_NO_PRACTICE] = "",
                                        [CPZ_SESSION_GUIDED] = "guided",
                                        [CPZ_SESSION_RETRY] = "retry",
                                        [CPZ_SESSION_PUZZLE] = "puzzle"};

typedef struct session_line {
    char text[CPZ_SESSION_TEXT_SIZE];
} session_line;

static session_line line_of(const cpz_session *session)
{
    session_line line;
    cpz_session_format(line.text, sizeof line.text, session);
    return line;
}

static cpz_status create(web_call *call, cpz_session **session)
{
    const cpz_options *options = &call->bridge->options;
    if (web_is(call, "game", "guerra"))
        return cpz_session_create_guerra(session, web_seed(call), options);
    if (web_is(call, "practice", practices[CPZ_SESSION_NO_PRACTICE]))
        return cpz_session_create_flip(session, web_seed(call), web_integer(call, "dice"),
                                       web_integer(call, "target"), options);
    if (web_is(call, "practice", practices[CPZ_SESSION_GUIDED]))
        return cpz_session_create_practice(session, CPZ_SESSION_GUIDED, NULL, 0, options);
    cpz_flip_position position;
    const char *text = web_string(call, "position");
    cpz_status status = cpz_flip_position_parse(&position, text, strlen(text), &call->error);
    bool is_puzzle = web_is(call, "practice", practices[CPZ_SESSION_PUZZLE]);
    return status != CPZ_OK
               ? status
               : cpz_session_create_practice(session,
                                             is_puzzle ? CPZ_SESSION_PUZZLE : CPZ_SESSION_RETRY,
                                             &position, web_integer(call, "grade"), options);
}

static cpz_status deal(cpz_profile *profile, cpz_session *session)
{
    cpz_status status = cpz_profile_follow(profile, session);
    return status == CPZ_OK ? cpz_session_deal(session) : status;
}

static cpz_status start(web_call *call, cpz_profile *profile, cpz_session **session)
{
    cpz_status status = create(call, session);
    if (status != CPZ_OK)
        return status;
    const bool is_practice = cpz_session_get_state(*session).practice != CPZ_SESSION_NO_PRACTICE;
    cpz_session_seating seating = *cpz_session_get_seating(*session);
    if (!is_practice)
        seating.level = web_integer(call, "level");
    if (seating.level == CPZ_SESSION_OTHER)
        web_copy_name(seating.player, call, "player");
    web_copy_name(seating.names[0], call, "name0");
    web_copy_name(seating.names[1], call, "name1");
    const cpz_profile_settings settings = cpz_profile_get_settings(profile);
    if (is_practice && !*seating.names[0])
        memcpy(seating.names[0], settings.name, sizeof settings.name);
    status = cpz_session_set_seating(*session, &seating);
    if (status == CPZ_OK && !is_practice)
        status = deal(profile, *session);
    const char *saved = web_string(call, "saved");
    if (status == CPZ_OK && *saved)
        status = cpz_session_parse(*session, saved, strlen(saved), &call->error);
    return status;
}

/* An entry is gone once its game has been played on. */
static cpz_status resume(web_call *call, cpz_profile *profile, cpz_session **session)
{
    const cpz_options *options = &call->bridge->options;
    cpz_status status =
        cpz_profile_resume(profile, session, web_unsigned(call, "entry"), options, &call->error);
    return status == CPZ_NO_ANSWER ? cpz_profile_resume(profile, session, web_unsigned(call, "id"),
                                                        options, &call->error)
                                   : status;
}

/* Leaves the request's match in the bridge. The one already there stays if it is the same. */
static cpz_status open_match(web_call *call, cpz_profile *profile)
{
    web_bridge *bridge = call->bridge;
    cpz_session *session = NULL;
    cpz_status status =
        *web_string(call, "id") ? resume(call, profile, &session) : start(call, profile, &session);
    if (status == CPZ_OK &&
        !(bridge->session && bridge->session_token == web_unsigned(call, "token") &&
          strcmp(line_of(bridge->session).text, line_of(session).text) == 0)) {
        cpz_session *outdated = bridge->session;
        bridge->session = session;
        bridge->session_token = web_unsigned(call, "token");
        session = outdated;
    }
    cpz_session_destroy(session);
    return status;
}

/* Makes the move that no person need choose: a forced one, or the computer's. */
static cpz_status advance(web_call *call, cpz_session *session)
{
    char thought[CPZ_SESSION_MOVE_SIZE];
    const char *forced = cpz_session_get_state(session).forced;
    cpz_status status = forced ? CPZ_OK : cpz_session_think(session, thought);
    const char *move = forced ? forced : thought;
    return status == CPZ_OK ? cpz_session_move(session, move, strlen(move), &call->error) : status;
}

static cpz_status make_remark(web_call *call, cpz_remark *remark, const char *action, bool coached,
                              const char *language)
{
    cpz_session *session = call->bridge->session;
    if (strcmp(action, "review") == 0)
        return cpz_session_review_page(session, remark, (size_t)web_integer(call, "page"),
                                       language);
    if (strcmp(action, "hint") == 0)
        return cpz_session_advise(session, remark, language, &call->error);
    return cpz_session_judge(session, remark, call->text, call->length, coached, language,
                             &call->error);
}

static json_t *remark_of(const cpz_session *session, const cpz_remark remarks[WEB_LANGUAGES])
{
    static const char *const kinds[] = {
        [CPZ_REMARK_HINT] = "hint",       [CPZ_REMARK_LESSON] = "lesson",
        [CPZ_REMARK_WARNING] = "warning", [CPZ_REMARK_RIGHT] = "right",
        [CPZ_REMARK_WRONG] = "wrong",     [CPZ_REMARK_ROLL] = "roll",
        [CPZ_REMARK_SLIP] = "slip"};
    const cpz_remark *en = &remarks[0];
    const cpz_remark *es = &remarks[1];
    return json_pack("{ss ss s[ss] s[ss] s[ss] s[ss] sI so}", "kind", kinds[en->kind], "move",
                     en->move, "heading", en->heading, es->heading, "verdict", en->verdict,
                     es->verdict, "advice", en->advice, es->advice, "why", en->why, es->why,
                     "pages", (json_int_t)en->pages, "line", web_flip_line(session, &en->line));
}

/* Gives the answer the `remark` that an action calls for, unless there is nothing to say. */
static cpz_status add_remark(web_call *call, const char *action, bool coached)
{
    cpz_remark *remarks = malloc(WEB_LANGUAGES * sizeof *remarks);
    cpz_status status = remarks ? CPZ_OK : CPZ_NO_MEMORY;
    for (int i = 0; status == CPZ_OK && i < WEB_LANGUAGES; i++)
        status = make_remark(call, &remarks[i], action, coached, web_languages[i]);
    if (status == CPZ_OK && remarks[0].kind != CPZ_REMARK_NONE)
        web_set(call, "remark", remark_of(call->bridge->session, remarks));
    free(remarks);
    return status;
}

static bool has_remark(const web_call *call)
{
    return !call->answer || json_object_get(call->answer, "remark");
}

static cpz_status act(web_call *call, cpz_profile *profile, cpz_session *session)
{
    const char *action = web_string(call, "action");
    if (web_is(call, "action", "advance"))
        return advance(call, session);
    if (web_is(call, "action", "deal"))
        return deal(profile, session);
    if (web_is(call, "action", "undo"))
        return cpz_session_undo(session, &call->error);
    if (web_is(call, "action", "hint") || web_is(call, "action", "review"))
        return add_remark(call, action, false);
    if (web_is(call, "action", "move")) {
        cpz_status status = add_remark(call, action, cpz_profile_get_settings(profile).coach);
        if (status != CPZ_OK || has_remark(call))
            return status;
    } else if (!web_is(call, "action", "insist")) {
        return CPZ_BAD_ARGUMENT;
    }
    return cpz_session_move(session, call->text, call->length, &call->error);
}

static json_t *words_of(const cpz_session *session, const cpz_session_state *state)
{
    static const struct {
        const char *key;
        cpz_session_topic topic;
    } topics[] = {{"title", CPZ_SAY_TITLE},      {"start", CPZ_SAY_START},
                  {"prompt", CPZ_SAY_PROMPT},    {"news", CPZ_SAY_NEWS},
                  {"gameEnd", CPZ_SAY_GAME_END}, {"matchEnd", CPZ_SAY_MATCH_END},
                  {"welcome", CPZ_SAY_WELCOME},  {"farewell", CPZ_SAY_FAREWELL}};
    json_t *words = json_object();
    for (size_t i = 0; i < sizeof topics / sizeof *topics; i++)
        words = answer_with(words, topics[i].key, web_say(session, topics[i].topic, state->moves));
    return words;
}

static void describe(web_call *call, const cpz_session *session, bool coach)
{
    static const char *const dues[] = {"person", "computer", "outside", "deal", "over"};
    const cpz_session_state state = cpz_session_get_state(session);
    const cpz_session_seating *seating = cpz_session_get_seating(session);
    const cpz_session_snapshot *snapshot = cpz_session_get_snapshot(session);
    web_add(call, json_pack("{ss ss sI sb sb sb sb sb}", "saved", line_of(session).text, "due",
                            dues[state.forced ? CPZ_SESSION_COMPUTER : state.due], "moveCount",
                            (json_int_t)state.moves, "offersHints", state.offers_hints,
                            "offersUndo", state.offers_undo, "needsPrivacy", state.needs_privacy,
                            "isShared", state.seats[1] == CPZ_SESSION_PERSON, "coach", coach));
    web_add(call, json_pack("{so ss si sb sb s[ss] so so}", "seed", answer_digits(snapshot->seed),
                            "practice", practices[state.practice], "level", seating->level,
                            "isAuto", seating->level == CPZ_SESSION_AUTO, "isOther",
                            seating->level == CPZ_SESSION_OTHER, "givenNames", seating->names[0],
                            seating->names[1], "names", web_say_by_seat(session, CPZ_SAY_NAME),
                            "words", words_of(session, &state)));
    web_add(call,
            web_is(call, "game", "flip") ? web_flip_table(session) : web_guerra_table(session));
}

static cpz_status play(web_call *call, cpz_profile *profile)
{
    cpz_status status = open_match(call, profile);
    web_set(call, "isMissing", json_boolean(status == CPZ_NO_ANSWER));
    if (status != CPZ_OK)
        return status == CPZ_NO_ANSWER ? CPZ_OK : status;
    cpz_session *session = call->bridge->session;
    /* Another tab may have played on, and then the action was meant for a table that is gone. */
    bool is_outdated = *web_string(call, "id") && !web_is(call, "saved", line_of(session).text);
    if (!is_outdated && !web_is(call, "action", "show"))
        status = act(call, profile, session);
    const cpz_session_state state = cpz_session_get_state(session);
    if (status == CPZ_OK && state.practice == CPZ_SESSION_GUIDED &&
        state.due == CPZ_SESSION_PERSON && !state.forced && !has_remark(call))
        status = add_remark(call, "hint", false);
    uint64_t id = 0;
    /* A review's address holds its whole game, which may be another person's. */
    if (status == CPZ_OK && !web_is(call, "action", "review"))
        status = cpz_profile_note(profile, &id, session, web_now(call));
    if (id != 0)
        web_set(call, "id", answer_digits(id));
    describe(call, session, cpz_profile_get_settings(profile).coach);
    return status;
}

cpz_status web_match(web_call *call)
{
    return web_with_profile(call, play);
}
