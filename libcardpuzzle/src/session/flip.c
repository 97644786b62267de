/* Flip in a session. */
#include "flip/notation.h"
#include "flip/players.h"
#include "flip/rules.h"
#include "session/session.h"

#include <string.h>

enum {
    PERFECT_LEVEL = 5
};

static cpz_status set_up(cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE], cpz_span text,
                         cpz_error *error)
{
    cpz_status status = cpz_flip_read_match(&board->flip, text, true, error);
    if (status == CPZ_OK)
        cpz_flip_match_format(opening, CPZ_SESSION_OPENING_SIZE, &board->flip);
    return status;
}

static cpz_status apply(cpz_board *board, char move[CPZ_SESSION_MOVE_SIZE], cpz_span text,
                        cpz_error *error)
{
    cpz_flip_move read;
    cpz_status status = cpz_flip_move_parse(&read, text.text, text.length, error);
    if (status == CPZ_OK && (status = cpz_flip_match_apply(&board->flip, &read, error)) == CPZ_OK)
        cpz_flip_move_format(move, CPZ_SESSION_MOVE_SIZE, &read);
    return status;
}

static cpz_session_state describe(const cpz_board *board)
{
    static const cpz_session_due dues[] = {[CPZ_FLIP_ROLL_DUE] = CPZ_SESSION_DEAL,
                                           [CPZ_FLIP_MOVE_DUE] = CPZ_SESSION_PERSON,
                                           [CPZ_FLIP_MATCH_OVER] = CPZ_SESSION_OVER};
    const cpz_flip_match *match = &board->flip;
    cpz_flip_phase phase = cpz_flip_match_phase(match);
    bool has_ended = phase != CPZ_FLIP_MOVE_DUE && cpz_flip_position_count(&match->position) > 0;
    return (cpz_session_state){.due = dues[phase],
                               .seat = match->turn,
                               .forced = cpz_flip_is_forced(&match->position) ? "c-" : NULL,
                               .winner = has_ended ? !match->turn : CPZ_SESSION_NOBODY};
}

/* The earlier games' rolls are drawn again and dropped, so a saved match needs only its seed. */
static void deal(const cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE], uint64_t seed,
                 bool of_match)
{
    cpz_random random;
    cpz_flip_match next;
    cpz_random_seed(&random, seed, 0);
    int earlier = of_match ? board->flip.wins[0] + board->flip.wins[1] : 0;
    do
        next = board->flip;
    while (cpz_flip_match_roll(&next, &random) == CPZ_OK && earlier-- > 0);
    cpz_flip_match_format(opening, CPZ_SESSION_OPENING_SIZE, &next);
}

static cpz_status deal_from(const cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE],
                            cpz_span text, cpz_error *error)
{
    cpz_flip_match next = board->flip;
    cpz_status status = cpz_flip_position_parse(&next.position, text.text, text.length, error);
    if (status == CPZ_OK && cpz_flip_position_is_over(&next.position))
        return cpz_flip_refuse_game_over(error);
    next.turn = 0;
    cpz_flip_match_format(opening, CPZ_SESSION_OPENING_SIZE, &next);
    return status;
}

static cpz_status fill_seat(cpz_session *session, int seat, const char *name)
{
    int built_in = name ? cpz_flip_find_player(name) : 0;
    if (built_in < 0)
        return CPZ_BAD_ARGUMENT;
    session->computers[seat] = (cpz_computer){.flip.built_in = built_in};
    return CPZ_OK;
}

static cpz_status think(cpz_session *session, char move[CPZ_SESSION_MOVE_SIZE], int seat,
                        cpz_random *random)
{
    const cpz_computer *computer = &session->computers[seat];
    cpz_flip_view view = cpz_flip_match_view(&session->history.board.flip);
    cpz_flip_move chosen;
    cpz_status status =
        computer->flip.own.choose
            ? cpz_flip_strategy_move(&computer->flip.own, &chosen, &view, random)
            : cpz_flip_choose_as(computer->flip.built_in, session->solver, &chosen, &view, random);
    if (status == CPZ_OK)
        cpz_flip_move_format(move, CPZ_SESSION_MOVE_SIZE, &chosen);
    return status;
}

static cpz_status hint(cpz_session *session, char move[CPZ_SESSION_MOVE_SIZE], cpz_error *error)
{
    cpz_flip_reason reason;
    cpz_status status =
        cpz_session_flip_explain(session, &reason, session->history.moves, NULL, error);
    if (status == CPZ_OK)
        cpz_flip_move_format(move, CPZ_SESSION_MOVE_SIZE, &reason.steps[0].move);
    return status;
}

static const cpz_game flip = {"flip", false,     set_up,    apply, describe,
                              deal,   deal_from, fill_seat, think, hint};

cpz_status cpz_session_create_flip(cpz_session **session, uint64_t seed, int dice, int target,
                                   const cpz_options *options)
{
    cpz_flip_match match;
    char opening[CPZ_SESSION_OPENING_SIZE];
    *session = NULL;
    if (cpz_flip_match_start(&match, dice, target) != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    cpz_flip_match_format(opening, sizeof opening, &match);
    cpz_status status = cpz_session_create(session, &flip, seed, opening, options);
    if (*session && (status = cpz_flip_solver_create(&(*session)->solver, options)) != CPZ_OK) {
        cpz_session_destroy(*session);
        *session = NULL;
    }
    return status;
}

cpz_status cpz_session_create_practice(cpz_session **session, cpz_session_practice practice,
                                       const cpz_flip_position *position, int grade,
                                       const cpz_options *options)
{
    char text[CPZ_FLIP_POSITION_TEXT_SIZE] = CPZ_FLIP_FIRST_GAME;
    *session = NULL;
    if (practice < CPZ_SESSION_GUIDED || practice > CPZ_SESSION_PUZZLE ||
        (position ? !cpz_flip_position_is_in_play(position) : practice != CPZ_SESSION_GUIDED))
        return CPZ_BAD_ARGUMENT;
    if (position)
        cpz_flip_position_format(text, sizeof text, position);
    cpz_session *made;
    cpz_status status = cpz_session_create_flip(&made, 0, CPZ_FLIP_DICE, 1, options);
    if (status == CPZ_OK)
        status = cpz_session_set_seating(made, &(cpz_session_seating){.level = PERFECT_LEVEL});
    if (status == CPZ_OK)
        status = cpz_session_deal_from(made, text, strlen(text), NULL);
    if (status != CPZ_OK) {
        cpz_session_destroy(made);
        return status;
    }
    made->practice = practice;
    made->grade = grade;
    made->puzzle_result = 0;
    *session = made;
    return CPZ_OK;
}

cpz_status cpz_session_seat_flip(cpz_session *session, int seat, const cpz_flip_strategy *strategy)
{
    if (session->game != &flip || !strategy->choose ||
        cpz_session_seat(session, seat, "person") != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    session->seats[seat] = CPZ_SESSION_COMPUTER;
    session->computers[seat].flip.own = *strategy;
    return CPZ_OK;
}

cpz_flip_match cpz_session_flip_match(const cpz_session *session)
{
    return session->game == &flip ? session->history.board.flip : (cpz_flip_match){0};
}

cpz_status cpz_session_flip_step(const cpz_session *session, cpz_flip_step *step, size_t moves)
{
    if (session->game != &flip || moves > session->history.moves)
        return CPZ_BAD_ARGUMENT;
    cpz_board board;
    cpz_span next = cpz_session_recall(session, &board, moves);
    *step = cpz_flip_step_at(&board.flip.position, board.flip.turn);
    return moves < session->history.moves
               ? cpz_flip_move_parse(&step->move, next.text, next.length, NULL)
               : CPZ_OK;
}

cpz_status cpz_session_flip_explain(cpz_session *session, cpz_flip_reason *reason, size_t moves,
                                    const cpz_flip_move *move, cpz_error *error)
{
    cpz_flip_step step;
    cpz_status status = cpz_session_flip_step(session, &step, moves);
    if (status == CPZ_OK && cpz_session_is_in_play(session))
        status = cpz_session_check_hint(session, error);
    if (status == CPZ_OK)
        status = cpz_flip_solver_explain(session->solver, reason, &step.position, step.seat, move,
                                         error);
    if (status == CPZ_OK && cpz_session_is_in_play(session))
        cpz_session_note_help(session);
    return status;
}

static void insert_slip(cpz_session_review *review, size_t place, size_t moves)
{
    memmove(&review->slips[place + 1], &review->slips[place],
            (review->count++ - place) * sizeof *review->slips);
    review->slips[place] = (uint16_t)moves;
}

/* From the end, so that the first lost win of the loser's that it meets is the one that counted. */
cpz_status cpz_session_flip_review(cpz_session *session, cpz_session_review *review)
{
    int winner = cpz_session_get_state(session).winner;
    if (session->game != &flip || winner == CPZ_SESSION_NOBODY)
        return CPZ_BAD_ARGUMENT;
    cpz_board opening;
    cpz_flip_analysis roll;
    cpz_session_recall(session, &opening, 0);
    cpz_status status = cpz_flip_solver_analyze(session->solver, &roll, &opening.flip.position);
    if (status != CPZ_OK)
        return status;
    cpz_session_review found = {.favourite = opening.flip.turn ^ (roll.value < 0)};
    bool is_decided = false;
    for (size_t moves = session->history.moves; moves-- > 0;) {
        cpz_flip_step step;
        cpz_flip_review judged;
        status = cpz_session_flip_step(session, &step, moves);
        if (status == CPZ_OK)
            status =
                cpz_flip_solver_review(session->solver, &judged, &step.position, &step.move, NULL);
        if (status != CPZ_OK)
            return status;
        bool lost_win = judged.verdict == CPZ_FLIP_LOST_WIN;
        bool decides = lost_win && !is_decided && step.seat != winner;
        is_decided = is_decided || lost_win;
        if (judged.verdict == CPZ_FLIP_BEST || session->seats[step.seat] != CPZ_SESSION_PERSON)
            continue;
        insert_slip(&found, lost_win ? found.was_thrown : found.lost_wins, moves);
        found.was_thrown = found.was_thrown || decides;
        found.lost_wins += lost_win;
    }
    *review = found;
    return CPZ_OK;
}
