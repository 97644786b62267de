/* Flip's tables, lines of play, values and puzzles. */
#include "json/flip.h"
#include "tables.h"
#include "words.h"

enum {
    MOVES_LISTED = 6
};

typedef struct subjects {
    char names[WEB_LANGUAGES][CPZ_FLIP_SEATS][CPZ_SESSION_WORDS_SIZE];
} subjects;

static json_t *notation_of(const cpz_flip_move *move)
{
    char text[CPZ_FLIP_MOVE_TEXT_SIZE] = "";
    if (move->face > 0 || move->action == CPZ_FLIP_CHANGE)
        cpz_flip_move_format(text, sizeof text, move);
    return json_string(text);
}

static json_t *name_of(const cpz_flip_move *move, int value)
{
    json_t *names = json_array();
    for (int i = 0; i < WEB_LANGUAGES; i++) {
        char name[CPZ_SESSION_WORDS_SIZE];
        cpz_flip_move_name_format(name, sizeof name, move, value, web_languages[i]);
        names = answer_with(names, NULL, json_string(name));
    }
    return names;
}

/* The name of each legal move, by its notation. */
static json_t *choices_in(const cpz_flip_position *position)
{
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    size_t count = cpz_flip_position_moves(position, moves);
    json_t *choices = json_object();
    for (size_t i = 0; i < count; i++) {
        char text[CPZ_FLIP_MOVE_TEXT_SIZE];
        cpz_flip_move_format(text, sizeof text, &moves[i]);
        choices = answer_with(choices, text, name_of(&moves[i], 0));
    }
    return choices;
}

/* Each die has the move that choosing it would mean: `action`, on a die like this one. */
static json_t *with_dice(json_t *place, const cpz_flip_dice *dice, bool marked,
                         cpz_flip_action action)
{
    for (int face = 1; face <= CPZ_FLIP_FACES; face++) {
        cpz_flip_move move = {.action = action, .face = (uint8_t)face, .marked = marked};
        bool is_move = action == CPZ_FLIP_TRASH || (action == CPZ_FLIP_FLIP && !marked);
        for (int i = 0; i < dice->count[face - 1]; i++)
            place = answer_with(place, NULL,
                                json_pack("{si sb so}", "face", face, "marked", marked, "move",
                                          is_move ? notation_of(&move) : json_string("")));
    }
    return place;
}

static json_t *place_of(const cpz_flip_hand *hand, cpz_flip_action action)
{
    json_t *dice = with_dice(json_array(), &hand->unmarked, false, action);
    return json_pack("{so si}", "dice", with_dice(dice, &hand->marked, true, action), "pips",
                     cpz_flip_hand_pips(hand));
}

static json_t *step_of(const cpz_flip_step *step)
{
    char position[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_position_format(position, sizeof position, &step->position);
    json_t *places = json_array();
    for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        places = answer_with(
            places, NULL,
            place_of(&step->hands[seat], seat == step->seat ? CPZ_FLIP_FLIP : CPZ_FLIP_TRASH));
    places =
        answer_with(places, NULL,
                    place_of(&(cpz_flip_hand){.unmarked = step->position.centre}, CPZ_FLIP_CHANGE));
    return json_pack("{ss si sb sb so so}", "position", position, "seat", step->seat, "isChange",
                     step->position.trashed > 0, "over", cpz_flip_position_is_over(&step->position),
                     "move", notation_of(&step->move), "places", places);
}

static json_t *with_choices(const cpz_flip_step *step)
{
    return answer_with(step_of(step), "choices", choices_in(&step->position));
}

json_t *web_flip_line(const cpz_session *session, const cpz_flip_reason *line)
{
    subjects all;
    for (int i = 0; i < WEB_LANGUAGES; i++)
        for (size_t seat = 0; seat < CPZ_FLIP_SEATS; seat++)
            cpz_session_say(all.names[i][seat], CPZ_SESSION_WORDS_SIZE, session, CPZ_SAY_SUBJECT,
                            seat, web_languages[i]);
    json_t *steps = json_array();
    for (size_t at = 0; line->count > 0 && at <= line->count; at++) {
        json_t *sentences = json_array();
        for (int i = 0; i < WEB_LANGUAGES; i++) {
            char words[CPZ_SESSION_WORDS_SIZE];
            cpz_flip_step_format(words, sizeof words, &line->steps[at],
                                 (const char *[]){all.names[i][0], all.names[i][1]},
                                 web_languages[i]);
            sentences = answer_with(sentences, NULL, json_string(words));
        }
        steps =
            answer_with(steps, NULL, answer_with(step_of(&line->steps[at]), "words", sentences));
    }
    return steps;
}

json_t *web_flip_table(const cpz_session *session)
{
    const cpz_flip_match match = cpz_session_flip_match(session);
    const size_t moves = cpz_session_get_state(session).moves;
    json_t *latest = json_array();
    for (size_t back = 1; back <= moves && back <= MOVES_LISTED; back++)
        latest = answer_with(latest, NULL, web_say(session, CPZ_SAY_MOVE, moves - back));
    cpz_flip_step step = {0};
    cpz_session_flip_step(session, &step, moves);
    return json_pack("{si si s[ii] so so}", "target", match.target, "dice", match.dice, "score",
                     match.score[0], match.score[1], "step", with_choices(&step), "latest", latest);
}

static cpz_status need_solver(web_bridge *bridge)
{
    return bridge->solver ? CPZ_OK : cpz_flip_solver_create(&bridge->solver, &bridge->options);
}

/* Where each move leads, by its notation. After taking change, the same seat moves again. */
static json_t *sequels_of(const cpz_flip_step *step, const cpz_flip_analysis *analysis)
{
    json_t *sequels = json_object();
    for (size_t i = 0; i < analysis->count; i++) {
        const cpz_flip_move *move = &analysis->moves[i];
        cpz_flip_position next = step->position;
        char name[CPZ_FLIP_MOVE_TEXT_SIZE];
        char text[CPZ_FLIP_POSITION_TEXT_SIZE] = "";
        cpz_flip_move_format(name, sizeof name, move);
        if (cpz_flip_position_apply(&next, move, NULL) == CPZ_OK)
            cpz_flip_position_format(text, sizeof text, &next);
        sequels = answer_with(sequels, name,
                              json_pack("{ss si}", "dice", text, "seat",
                                        step->seat ^ (move->action != CPZ_FLIP_CHANGE)));
    }
    return sequels;
}

cpz_status web_analyze(web_call *call)
{
    cpz_flip_step step = {.seat = web_is(call, "seat", "1")};
    cpz_flip_analysis analysis;
    cpz_status status =
        cpz_flip_position_parse(&step.position, call->text, call->length, &call->error);
    if (status == CPZ_OK)
        status = need_solver(call->bridge);
    if (status == CPZ_OK)
        status = cpz_flip_solver_analyze(call->bridge->solver, &analysis, &step.position);
    if (status != CPZ_OK)
        return status;
    step.hands[step.seat] = step.position.mover;
    step.hands[!step.seat] = step.position.other;
    web_add(call, answer_flip_analysis(&step.position, &analysis));
    web_add(call, json_pack("{so so}", "step", with_choices(&step), "sequels",
                            sequels_of(&step, &analysis)));
    if (analysis.count > 0)
        web_set(call, "best", name_of(&analysis.moves[analysis.best], analysis.value));
    return CPZ_OK;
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
    if (status != CPZ_OK)
        return status;
    char text[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_position_format(text, sizeof text, &puzzle);
    web_set(call, "position", json_string(text));
    return CPZ_OK;
}
