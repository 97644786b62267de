/* Guerra's table. */
#include "tables.h"
#include "tournament/turn_line.h"
#include "words.h"
#include "json/tracker.h"

#include <string.h>

static json_t *cards_of(const cpz_card *cards, size_t count)
{
    cpz_tracker_cards all = {.count = count};
    memcpy(all.cards, cards, count * sizeof *cards);
    return answer_cards(&all);
}

/* What one seat has on the table: the card that it chose, and each lot that it laid. */
static json_t *side_of(const cpz_guerra_turn *turn, int seat)
{
    json_t *lots = json_array();
    for (int round = 0; round < turn->tiebreak_count; round++) {
        const cpz_guerra_tiebreak *tiebreak = &turn->tiebreaks[round];
        lots = answer_with(lots, NULL,
                           json_pack("{so si}", "cards",
                                     cards_of(tiebreak->lots[seat], CPZ_GUERRA_LOT_SIZE), "picked",
                                     tiebreak->picked[seat] - 1));
    }
    return json_pack("{so so sb}", "shown", cards_of(&turn->shown[seat], turn->number > 0), "lots",
                     lots, "won", turn->number > 0 && turn->winner == seat);
}

static json_t *moves_of(const cpz_guerra_view *view)
{
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    size_t count = cpz_guerra_view_moves(view, moves);
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++) {
        char text[CPZ_GUERRA_MOVE_TEXT_SIZE];
        cpz_guerra_move_format(text, sizeof text, &moves[i]);
        names = answer_with(names, NULL, json_string(text));
    }
    return names;
}

static json_t *unseen_by(const cpz_guerra_view *view)
{
    cpz_tracker_cards unseen = {0};
    for (int card = 0; card < CPZ_CARDS; card++)
        if (view->unseen >> card & 1)
            unseen.cards[unseen.count++] = (cpz_card)card;
    return answer_cards(&unseen);
}

/* By how many cards seat 0 led after each turn. */
static json_t *leads_in(const cpz_session *session)
{
    json_t *leads = json_array();
    cpz_guerra_step step;
    for (size_t moves = CPZ_GUERRA_SEATS; cpz_session_guerra_step(session, &step, moves) == CPZ_OK;
         moves += CPZ_GUERRA_SEATS)
        if (step.views[0].phase != CPZ_GUERRA_PICK)
            leads = answer_with(
                leads, NULL, json_integer(step.result.pile_sizes[0] - step.result.pile_sizes[1]));
    return leads;
}

/* The cards of the latest step at which both seats have moved. */
static json_t *latest_moves(const cpz_session *session, size_t moves)
{
    json_t *latest = json_array();
    size_t end = moves - moves % CPZ_GUERRA_SEATS;
    for (size_t move = end - CPZ_GUERRA_SEATS; move < end; move++)
        latest = answer_with(latest, NULL, web_say(session, CPZ_SAY_MOVE, move));
    return latest;
}

/* What to ask a student's player, if it is due: empty for a pick, which it is not asked. */
static json_t *question_for(const cpz_session_state *state, const cpz_guerra_step *step)
{
    if (state->due != CPZ_SESSION_OUTSIDE)
        return json_null();
    char question[TURN_QUESTION_SIZE] = "";
    if (step->views[state->seat].phase != CPZ_GUERRA_PICK)
        turn_question_format(question, &step->views[state->seat]);
    return json_string(question);
}

json_t *web_guerra_table(const cpz_session *session)
{
    const cpz_session_state state = cpz_session_get_state(session);
    const int viewer = state.due == CPZ_SESSION_PERSON ? state.seat : 0;
    cpz_guerra_step step = {0};
    cpz_session_guerra_step(session, &step, state.moves);
    const cpz_guerra_view *view = &step.views[viewer];
    const cpz_guerra_deck *piles[] = {&step.views[0].my_pile, &step.views[1].my_pile};
    return json_pack(
        "{si so sb si so so si s[oo] s[oo] so so so so}", "viewer", viewer, "moves", moves_of(view),
        "picking", view->phase == CPZ_GUERRA_PICK, "deck", view->deck_size, "hand",
        cards_of(view->hand.cards, view->hand.count), "unseen", unseen_by(view), "turn",
        step.turn.number, "sides", side_of(&step.turn, 0), side_of(&step.turn, 1), "piles",
        cards_of(piles[0]->cards, piles[0]->count), cards_of(piles[1]->cards, piles[1]->count),
        "leads", leads_in(session), "latest", latest_moves(session, state.moves), "summary",
        web_say(session, CPZ_SAY_SCORE, 0), "question", question_for(&state, &step));
}
