/* A match of either game: the page sends its snapshot and an action, and gets the next snapshot. */
#include "call.h"

#include <string.h>

static bool copy_text(char *copy, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length < size)
        memcpy(copy, text, length + 1);
    return length < size;
}

static cpz_status create(web_call *call, cpz_session **session, int dice, int target)
{
    const cpz_options *options = &call->bridge->options;
    return web_is(call, "game", "flip")
               ? cpz_session_create_flip(session, web_seed(call), dice, target, options)
               : cpz_session_create_guerra(session, web_seed(call), options);
}

static void write_snapshot(web_call *call, const cpz_session *session)
{
    const cpz_session_snapshot *snapshot = cpz_session_get_snapshot(session);
    web_set(call, "snapshot",
            json_pack("{sb sb ss ss}", "game_helped", snapshot->game_helped, "match_helped",
                      snapshot->match_helped, "opening", snapshot->opening, "moves",
                      snapshot->moves));
}

cpz_status web_start(web_call *call)
{
    cpz_session *session = NULL;
    cpz_status status =
        create(call, &session, web_integer(call, "dice"), web_integer(call, "target"));
    if (status == CPZ_OK)
        status = cpz_session_deal(session);
    if (status == CPZ_OK)
        write_snapshot(call, session);
    cpz_session_destroy(session);
    return status;
}

static cpz_status restore(web_call *call, web_table *table)
{
    cpz_session_snapshot snapshot = {.seed = web_seed(call),
                                     .game_helped = web_is(call, "game_helped", "true"),
                                     .match_helped = web_is(call, "match_helped", "true")};
    if (!copy_text(snapshot.opening, sizeof snapshot.opening, web_string(call, "opening")) ||
        !copy_text(snapshot.moves, sizeof snapshot.moves, web_string(call, "moves")))
        return CPZ_INPUT_LIMIT;
    cpz_status status =
        table->session ? CPZ_OK : create(call, &table->session, CPZ_FLIP_DICE, CPZ_FLIP_TARGET);
    const char *opponent = web_string(call, "opponent");
    if (status == CPZ_OK && strcmp(opponent, table->opponent) != 0)
        status = cpz_session_seat(table->session, 1, opponent);
    if (status != CPZ_OK)
        return status;
    copy_text(table->opponent, sizeof table->opponent, opponent);
    return cpz_session_restore(table->session, &snapshot, &call->error);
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

static cpz_status act(web_call *call, cpz_session *session)
{
    if (web_is(call, "action", "show"))
        return CPZ_OK;
    if (web_is(call, "action", "move"))
        return cpz_session_move(session, call->text, call->length, &call->error);
    if (web_is(call, "action", "advance"))
        return advance(call, session);
    if (web_is(call, "action", "deal"))
        return cpz_session_deal(session);
    if (web_is(call, "action", "undo"))
        return cpz_session_undo(session, &call->error);
    return web_is(call, "game", "flip") ? web_flip_help(call, session)
                                        : web_guerra_help(call, session);
}

static json_t *results_of(const cpz_session_results *results)
{
    return json_pack("{sI sI sI}", "won", (json_int_t)results->won, "lost",
                     (json_int_t)results->lost, "drawn", (json_int_t)results->drawn);
}

static void write_state(web_call *call, const cpz_session *session)
{
    static const char *const dues[] = {"person", "computer", "outside", "deal", "over"};
    cpz_session_state state = cpz_session_get_state(session);
    cpz_session_record earned = {0};
    cpz_session_count(session, &earned, 0);
    web_add(call, json_pack("{ss si si sb s{so so so so}}", "due", dues[state.due], "seat",
                            state.seat, "winner", state.winner, "forced", state.forced != NULL,
                            "earned", "games", results_of(&earned.games[0]), "helped_games",
                            results_of(&earned.games[1]), "matches", results_of(&earned.matches[0]),
                            "helped_matches", results_of(&earned.matches[1])));
}

cpz_status web_match(web_call *call)
{
    bool is_flip = web_is(call, "game", "flip");
    web_table *table = is_flip ? &call->bridge->flip : &call->bridge->guerra;
    cpz_status status = restore(call, table);
    if (status == CPZ_OK)
        status = act(call, table->session);
    if (status != CPZ_OK)
        return status;
    write_snapshot(call, table->session);
    write_state(call, table->session);
    (is_flip ? web_flip_describe : web_guerra_describe)(call, table->session);
    return CPZ_OK;
}
