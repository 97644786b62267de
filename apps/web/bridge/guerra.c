/* Guerra's table, as the seat that is due may see it, and its hints. */
#include "call.h"
#include "json/tracker.h"

static json_t *cards_of(const cpz_card *cards, size_t count)
{
    cpz_tracker_cards all = {.count = count};
    for (size_t i = 0; i < count; i++)
        all.cards[i] = cards[i];
    return answer_cards(&all);
}

static json_t *pair_of(const int numbers[CPZ_GUERRA_SEATS])
{
    return json_pack("[ii]", numbers[0], numbers[1]);
}

static json_t *turn_of(const cpz_guerra_step *step)
{
    const cpz_guerra_turn *turn = &step->turn;
    json_t *picked = json_array();
    for (int round = 0; round < turn->tiebreak_count; round++) {
        const cpz_guerra_tiebreak *tiebreak = &turn->tiebreaks[round];
        cpz_card cards[CPZ_GUERRA_SEATS];
        for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
            cards[seat] = tiebreak->lots[seat][tiebreak->picked[seat] - 1];
        picked = answer_with(picked, NULL, cards_of(cards, CPZ_GUERRA_SEATS));
    }
    return json_pack("{si si si so so so}", "number", turn->number, "stake", turn->stake, "winner",
                     turn->winner, "piles", pair_of(step->result.pile_sizes), "shown",
                     cards_of(turn->shown, CPZ_GUERRA_SEATS), "picked", picked);
}

static json_t *view_of(const cpz_guerra_view *view)
{
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    size_t count = cpz_guerra_view_moves(view, moves);
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++) {
        char text[CPZ_GUERRA_MOVE_TEXT_SIZE];
        cpz_guerra_move_format(text, sizeof text, &moves[i]);
        names = answer_with(names, NULL, json_string(text));
    }
    cpz_tracker_cards unseen = {0};
    for (int card = 0; card < CPZ_CARDS; card++)
        if (view->unseen >> card & 1)
            unseen.cards[unseen.count++] = (cpz_card)card;
    return json_pack("{so sb si so so}", "moves", names, "picking", view->phase == CPZ_GUERRA_PICK,
                     "deck", view->deck_size, "hand", cards_of(view->hand.cards, view->hand.count),
                     "unseen", answer_cards(&unseen));
}

void web_guerra_describe(web_call *call, const cpz_session *session)
{
    cpz_session_state state = cpz_session_get_state(session);
    cpz_guerra_step step = {0};
    json_t *turns = json_array();
    for (size_t moves = CPZ_GUERRA_SEATS; cpz_session_guerra_step(session, &step, moves) == CPZ_OK;
         moves += CPZ_GUERRA_SEATS) {
        /* A turn with a tie has several steps, and its last tells it all. */
        if (step.views[0].phase != CPZ_GUERRA_PICK || moves + CPZ_GUERRA_SEATS > state.moves)
            turns = answer_with(turns, NULL, turn_of(&step));
    }
    cpz_session_guerra_step(session, &step, state.moves);
    web_add(call, view_of(&step.views[state.due == CPZ_SESSION_PERSON ? state.seat : 0]));
    web_add(call,
            json_pack("{so so so si}", "turns", turns, "score", pair_of(step.result.pile_sizes),
                      "wonBlind", pair_of(step.won_blind), "unclaimed", step.result.unclaimed));
}

cpz_status web_guerra_help(web_call *call, cpz_session *session)
{
    cpz_session_advice advice;
    cpz_status status = web_is(call, "action", "advise")
                            ? cpz_session_guerra_advise(session, &advice, &call->error)
                            : CPZ_BAD_ARGUMENT;
    if (status != CPZ_OK)
        return status;
    web_set(
        call, "advice",
        json_pack("{so so}", "card", cards_of(&advice.card, 1), "kept", cards_of(advice.kept, 2)));
    return CPZ_OK;
}
