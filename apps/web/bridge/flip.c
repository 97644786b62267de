/* Flip's tables, reasons, values and puzzles. */
#include "call.h"

#include <string.h>

enum {
    REASON_SIZE = 1024
};

static void write_dice(web_json *json, const cpz_flip_dice *dice, bool marked)
{
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        for (int i = 0; i < dice->count[face - 1]; i++) {
            web_json_object(json, NULL);
            web_json_number(json, "face", face);
            web_json_bool(json, "marked", marked);
            web_json_end_object(json);
        }
}

static void write_place(web_json *json, const cpz_flip_hand *hand)
{
    web_json_array(json, NULL);
    write_dice(json, &hand->unmarked, false);
    write_dice(json, &hand->marked, true);
    web_json_end_array(json);
}

static void write_move(web_json *json, const char *key, const cpz_flip_move *move)
{
    char text[CPZ_FLIP_MOVE_TEXT_SIZE] = "";
    if (move->face > 0 || move->action == CPZ_FLIP_CHANGE)
        cpz_flip_move_format(text, sizeof text, move);
    web_json_string(json, key, text);
}

static void write_step(web_json *json, const char *key, const cpz_flip_step *step)
{
    char position[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_position_format(position, sizeof position, &step->position);
    web_json_object(json, key);
    web_json_string(json, "position", position);
    web_json_number(json, "seat", step->seat);
    web_json_number(json, "trashed", step->position.trashed);
    web_json_bool(json, "forced", step->forced);
    web_json_bool(json, "over", cpz_flip_position_is_over(&step->position));
    write_move(json, "move", &step->move);
    web_json_array(json, "places");
    write_place(json, &step->hands[0]);
    write_place(json, &step->hands[1]);
    write_place(json, &(cpz_flip_hand){.unmarked = step->position.centre});
    web_json_end_array(json);
    web_json_end_object(json);
}

static void write_position(web_json *json, const cpz_flip_position *position, int seat)
{
    cpz_flip_step step = {.position = *position, .seat = seat};
    step.hands[seat] = position->mover;
    step.hands[!seat] = position->other;
    write_step(json, "step", &step);
}

static void write_reason(web_call *call, const cpz_flip_reason *reason)
{
    static const char *const verdicts[] = {"best", "lostPoints", "lostWin"};
    const char *const names[] = {web_string(call, "name0"), web_string(call, "name1")};
    char words[REASON_SIZE];
    cpz_flip_reason_format(words, sizeof words, reason, names, web_string(call, "language"));
    web_json *json = call->json;
    web_json_object(json, "reason");
    web_json_string(json, "verdict", verdicts[reason->review.verdict]);
    web_json_number(json, "value", reason->review.value);
    web_json_number(json, "bestValue", reason->review.best_value);
    write_move(json, "best", &reason->review.best);
    web_json_string(json, "words", words);
    web_json_array(json, "steps");
    for (size_t i = 0; i <= reason->count; i++)
        write_step(json, NULL, &reason->steps[i]);
    web_json_end_array(json);
    web_json_end_object(json);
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
    web_json *json = call->json;
    cpz_flip_match match = cpz_session_flip_match(session);
    web_json_number(json, "target", match.target);
    web_json_number(json, "dice", match.dice);
    web_json_array(json, "score");
    for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        web_json_number(json, NULL, match.score[seat]);
    web_json_end_array(json);
    web_json_array(json, "steps");
    cpz_flip_step step;
    for (size_t moves = 0; cpz_session_flip_step(session, &step, moves) == CPZ_OK; moves++)
        write_step(json, NULL, &step);
    web_json_end_array(json);
}

static cpz_status review_game(web_call *call, cpz_session *session)
{
    cpz_session_review review;
    cpz_status status = cpz_session_flip_review(session, &review);
    if (status != CPZ_OK)
        return status;
    web_json_object(call->json, "review");
    web_json_number(call->json, "favourite", review.favourite);
    web_json_array(call->json, "slips");
    for (size_t i = 0; i < review.count; i++)
        web_json_number(call->json, NULL, review.slips[i]);
    web_json_end_array(call->json);
    web_json_end_object(call->json);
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
    web_json *json = call->json;
    write_position(json, &position, web_is(call, "seat", "1"));
    web_json_number(json, "value", analysis.value);
    web_json_array(json, "moves");
    for (size_t i = 0; i < analysis.count; i++) {
        web_json_object(json, NULL);
        write_move(json, "move", &analysis.moves[i]);
        web_json_number(json, "value", analysis.values[i]);
        web_json_end_object(json);
    }
    web_json_end_array(json);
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
        write_position(call->json, &position, 0);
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
        write_position(call->json, &puzzle, 0);
    return status;
}

cpz_status web_form(web_call *call)
{
    int form = web_integer(call, "form");
    int result = web_integer(call, "result");
    int rung = web_is(call, "ladder", "skill") ? cpz_flip_auto_skill(&form, result)
                                               : cpz_flip_auto_grade(&form, result);
    web_json_number(call->json, "rung", rung);
    web_json_number(call->json, "form", form);
    return CPZ_OK;
}
