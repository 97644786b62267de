/* Flip's tables, reasons, values and puzzles. */
#include "json/flip.h"
#include "call.h"

#include <string.h>

enum {
    REASON_SIZE = 1024
};

static json_t *with_dice(json_t *place, const cpz_flip_dice *dice, bool marked)
{
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        for (int i = 0; i < dice->count[face - 1]; i++)
            place = answer_with(place, NULL, json_pack("{si sb}", "face", face, "marked", marked));
    return place;
}

static json_t *place_of(const cpz_flip_hand *hand)
{
    return with_dice(with_dice(json_array(), &hand->unmarked, false), &hand->marked, true);
}

static json_t *move_of(const cpz_flip_move *move)
{
    char text[CPZ_FLIP_MOVE_TEXT_SIZE] = "";
    if (move->face > 0 || move->action == CPZ_FLIP_CHANGE)
        cpz_flip_move_format(text, sizeof text, move);
    return json_string(text);
}

static json_t *step_of(const cpz_flip_step *step)
{
    char position[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_position_format(position, sizeof position, &step->position);
    return json_pack("{ss si si sb sb so s[ooo]}", "position", position, "seat", step->seat,
                     "trashed", step->position.trashed, "forced", step->forced, "over",
                     cpz_flip_position_is_over(&step->position), "move", move_of(&step->move),
                     "places", place_of(&step->hands[0]), place_of(&step->hands[1]),
                     with_dice(json_array(), &step->position.centre, false));
}

static void write_position(web_call *call, const cpz_flip_position *position, int seat)
{
    cpz_flip_step step = {.position = *position, .seat = seat};
    step.hands[seat] = position->mover;
    step.hands[!seat] = position->other;
    web_set(call, "step", step_of(&step));
}

static void write_reason(web_call *call, const cpz_flip_reason *reason)
{
    static const char *const verdicts[] = {"best", "lostPoints", "lostWin"};
    const char *const names[] = {web_string(call, "name0"), web_string(call, "name1")};
    char words[REASON_SIZE];
    cpz_flip_reason_format(words, sizeof words, reason, names, web_string(call, "language"));
    json_t *steps = json_array();
    for (size_t i = 0; i <= reason->count; i++)
        steps = answer_with(steps, NULL, step_of(&reason->steps[i]));
    web_set(call, "reason",
            json_pack("{ss si si so ss so}", "verdict", verdicts[reason->review.verdict], "value",
                      reason->review.value, "bestValue", reason->review.best_value, "best",
                      move_of(&reason->review.best), "words", words, "steps", steps));
}

/* Leaves NULL in `*chosen` if the request has no move, which asks for the best one. */
static cpz_status read_move(web_call *call, cpz_flip_move *move, const cpz_flip_move **chosen)
{
    const char *text = web_string(call, "move");
    *chosen = *text ? move : NULL;
    return *text ? cpz_flip_move_parse(move, text, strlen(text), &call->error) : CPZ_OK;
}

void web_flip_describe(web_call *call, const cpz_session *session)
{
    cpz_flip_match match = cpz_session_flip_match(session);
    json_t *steps = json_array();
    cpz_flip_step step;
    for (size_t moves = 0; cpz_session_flip_step(session, &step, moves) == CPZ_OK; moves++)
        steps = answer_with(steps, NULL, step_of(&step));
    web_add(call, json_pack("{si si s[ii] so}", "target", match.target, "dice", match.dice, "score",
                            match.score[0], match.score[1], "steps", steps));
}

static cpz_status review_game(web_call *call, cpz_session *session)
{
    cpz_session_review review;
    cpz_status status = cpz_session_flip_review(session, &review);
    if (status != CPZ_OK)
        return status;
    json_t *slips = json_array();
    for (size_t i = 0; i < review.count; i++)
        slips = answer_with(slips, NULL, json_integer(review.slips[i]));
    web_set(call, "review", json_pack("{si so}", "favourite", review.favourite, "slips", slips));
    return CPZ_OK;
}

cpz_status web_flip_help(web_call *call, cpz_session *session)
{
    if (web_is(call, "action", "review"))
        return review_game(call, session);
    cpz_flip_move move;
    const cpz_flip_move *chosen;
    cpz_flip_reason reason;
    cpz_status status =
        web_is(call, "action", "explain") ? read_move(call, &move, &chosen) : CPZ_BAD_ARGUMENT;
    if (status == CPZ_OK)
        status = cpz_session_flip_explain(session, &reason, (size_t)web_integer(call, "after"),
                                          chosen, &call->error);
    if (status == CPZ_OK)
        write_reason(call, &reason);
    return status;
}

static cpz_status need_solver(web_bridge *bridge)
{
    return bridge->solver ? CPZ_OK : cpz_flip_solver_create(&bridge->solver, &bridge->options);
}

static cpz_status read_position(web_call *call, cpz_flip_position *position)
{
    cpz_status status = cpz_flip_position_parse(position, call->text, call->length, &call->error);
    return status == CPZ_OK ? need_solver(call->bridge) : status;
}

cpz_status web_analyze(web_call *call)
{
    cpz_flip_position position;
    cpz_flip_analysis analysis;
    cpz_status status = read_position(call, &position);
    if (status == CPZ_OK)
        status = cpz_flip_solver_analyze(call->bridge->solver, &analysis, &position);
    if (status != CPZ_OK)
        return status;
    write_position(call, &position, web_is(call, "seat", "1"));
    web_add(call, answer_flip_analysis(&position, &analysis));
    return CPZ_OK;
}

cpz_status web_explain(web_call *call)
{
    cpz_flip_position position;
    cpz_flip_move move;
    const cpz_flip_move *chosen;
    cpz_flip_reason reason;
    cpz_status status = read_position(call, &position);
    if (status == CPZ_OK)
        status = read_move(call, &move, &chosen);
    if (status == CPZ_OK)
        status = cpz_flip_solver_explain(call->bridge->solver, &reason, &position,
                                         web_is(call, "seat", "1"), chosen, &call->error);
    if (status == CPZ_OK)
        write_reason(call, &reason);
    return status;
}

cpz_status web_first_game(web_call *call)
{
    cpz_flip_position position;
    cpz_status status =
        cpz_flip_position_parse(&position, CPZ_FLIP_FIRST_GAME, strlen(CPZ_FLIP_FIRST_GAME), NULL);
    if (status == CPZ_OK)
        write_position(call, &position, 0);
    return status;
}

cpz_status web_puzzle(web_call *call)
{
    cpz_flip_position puzzle;
    /* This is the first of the series that `flip puzzle` makes from the seed. */
    cpz_random series;
    cpz_random_seed(&series, web_seed(call), 0);
    cpz_status status = need_solver(call->bridge);
    if (status == CPZ_OK)
        status = cpz_flip_solver_puzzle(call->bridge->solver, &puzzle, web_integer(call, "grade"),
                                        CPZ_FLIP_DICE, cpz_random_next(&series));
    if (status == CPZ_OK)
        write_position(call, &puzzle, 0);
    return status;
}

cpz_status web_form(web_call *call)
{
    int form = web_integer(call, "form");
    int result = web_integer(call, "result");
    int rung = web_is(call, "ladder", "skill") ? cpz_flip_auto_skill(&form, result)
                                               : cpz_flip_auto_grade(&form, result);
    web_add(call, json_pack("{si si}", "rung", rung, "form", form));
    return CPZ_OK;
}
