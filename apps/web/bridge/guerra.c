/* Guerra's table, as the seat that is due may see it, and its hints. */
#include "call.h"
#include "cards.h"

static void write_pair(web_json *json, const char *key, const int numbers[CPZ_GUERRA_SEATS])
{
    web_json_array(json, key);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        web_json_number(json, NULL, numbers[seat]);
    web_json_end_array(json);
}

static void write_turn(web_json *json, const cpz_guerra_step *step)
{
    const cpz_guerra_turn *turn = &step->turn;
    web_json_object(json, NULL);
    web_json_number(json, "number", turn->number);
    web_json_number(json, "stake", turn->stake);
    web_json_number(json, "winner", turn->winner);
    write_pair(json, "piles", step->result.pile_sizes);
    web_write_cards(json, "shown", turn->shown, CPZ_GUERRA_SEATS);
    web_json_array(json, "picked");
    for (int round = 0; round < turn->tiebreak_count; round++) {
        const cpz_guerra_tiebreak *tiebreak = &turn->tiebreaks[round];
        web_json_array(json, NULL);
        for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
            web_write_card(json, NULL, tiebreak->lots[seat][tiebreak->picked[seat] - 1]);
        web_json_end_array(json);
    }
    web_json_end_array(json);
    web_json_end_object(json);
}

static void write_view(web_json *json, const cpz_guerra_view *view)
{
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    size_t count = cpz_guerra_view_moves(view, moves);
    web_json_array(json, "moves");
    for (size_t i = 0; i < count; i++) {
        char text[CPZ_GUERRA_MOVE_TEXT_SIZE];
        cpz_guerra_move_format(text, sizeof text, &moves[i]);
        web_json_string(json, NULL, text);
    }
    web_json_end_array(json);
    web_json_bool(json, "picking", view->phase == CPZ_GUERRA_PICK);
    web_json_number(json, "deck", view->deck_size);
    web_write_cards(json, "hand", view->hand.cards, view->hand.count);
    web_write_card_set(json, "unseen", view->unseen);
}

void web_guerra_describe(web_call *call, const cpz_session *session)
{
    web_json *json = call->json;
    cpz_session_state state = cpz_session_get_state(session);
    cpz_guerra_step step = {0};
    web_json_array(json, "turns");
    for (size_t moves = CPZ_GUERRA_SEATS; cpz_session_guerra_step(session, &step, moves) == CPZ_OK;
         moves += CPZ_GUERRA_SEATS) {
        /* A turn with a tie has several steps, and its last tells it all. */
        if (step.views[0].phase != CPZ_GUERRA_PICK || moves + CPZ_GUERRA_SEATS > state.moves)
            write_turn(json, &step);
    }
    web_json_end_array(json);
    cpz_session_guerra_step(session, &step, state.moves);
    write_view(json, &step.views[state.due == CPZ_SESSION_PERSON ? state.seat : 0]);
    write_pair(json, "score", step.result.pile_sizes);
    write_pair(json, "wonBlind", step.won_blind);
    web_json_number(json, "unclaimed", step.result.unclaimed);
}

cpz_status web_guerra_help(web_call *call, cpz_session *session)
{
    cpz_session_advice advice;
    cpz_status status = web_is(call, "action", "advise")
                            ? cpz_session_guerra_advise(session, &advice, &call->error)
                            : CPZ_BAD_ARGUMENT;
    if (status != CPZ_OK)
        return status;
    web_json_object(call->json, "advice");
    web_write_card(call->json, "card", advice.card);
    web_write_cards(call->json, "kept", advice.kept, sizeof advice.kept / sizeof *advice.kept);
    web_json_number(call->json, "percent", (int64_t)(100 * advice.win_chance + 0.5));
    web_json_end_object(call->json);
    return CPZ_OK;
}
