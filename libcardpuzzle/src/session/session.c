#include "session/session.h"

#include "core/refusal.h"

#include <string.h>

static bool is_move_due(cpz_session_due due)
{
    return due != CPZ_SESSION_DEAL && due != CPZ_SESSION_OVER;
}

static cpz_status refuse(cpz_error *error, int code, const char *pattern)
{
    return CPZ_REFUSE(error, CPZ_ILLEGAL_MOVE, .code = code, .pattern = pattern);
}

static cpz_status refuse_without_game(cpz_error *error)
{
    return refuse(error, CPZ_ERROR_SESSION_NO_MOVE_DUE, CPZ_PATTERN("no game is in play"));
}

static cpz_status extend(cpz_history *history, const cpz_game *game, cpz_span text,
                         cpz_error *error)
{
    char move[CPZ_SESSION_MOVE_SIZE] = CPZ_SESSION_RESIGN;
    size_t length = strlen(history->text.moves);
    /* No game can fill the history; the test only makes that plain. */
    if (history->resigned || !is_move_due(game->describe(&history->board).due) ||
        history->moves == CPZ_SESSION_MAX_MOVES || length + sizeof move >= CPZ_SESSION_HISTORY_SIZE)
        return refuse_without_game(error);
    history->resigned = cpz_span_equals_folded(cpz_span_trim(text), move);
    cpz_status status =
        history->resigned ? CPZ_OK : game->apply(&history->board, move, text, error);
    if (status != CPZ_OK)
        return status;
    history->moves += !history->resigned;
    if (length > 0)
        history->text.moves[length++] = ' ';
    memcpy(history->text.moves + length, move, strlen(move) + 1);
    return CPZ_OK;
}

/* Makes the game of that opening and those moves the session's. */
static cpz_status replay(cpz_session *session, const char *opening, cpz_span moves,
                         cpz_error *error)
{
    cpz_history history = {.text = session->history.text};
    history.text.moves[0] = '\0';
    cpz_status status =
        session->game->set_up(&history.board, history.text.opening, cpz_span_of(opening), error);
    for (cpz_span move; status == CPZ_OK && (move = cpz_span_take_word(&moves)).length > 0;)
        status = extend(&history, session->game, move, error);
    if (status == CPZ_OK)
        session->history = history;
    return status;
}

cpz_span cpz_session_recall(const cpz_session *session, cpz_board *board, size_t moves)
{
    char written[CPZ_SESSION_OPENING_SIZE];
    cpz_span rest = cpz_span_of(session->history.text.moves);
    session->game->set_up(board, written, cpz_span_of(session->history.text.opening), NULL);
    for (size_t i = 0; i < moves; i++)
        session->game->apply(board, written, cpz_span_take_word(&rest), NULL);
    return cpz_span_take_word(&rest);
}

cpz_status cpz_session_create(cpz_session **session, const cpz_game *game, uint64_t seed,
                              const char *opening, const cpz_options *options)
{
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    cpz_session *made = *session = status == CPZ_OK ? cpz_allocate(&budget, 1, sizeof *made) : NULL;
    if (!made)
        return status == CPZ_OK ? budget.failure : status;
    made->budget = budget;
    made->game = game;
    made->history.text.seed = seed;
    return replay(made, opening, cpz_span_of(""), NULL);
}

void cpz_session_destroy(cpz_session *session)
{
    if (!session)
        return;
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++)
        session->game->seat(session, seat, NULL);
    cpz_flip_solver_destroy(session->solver);
    cpz_guerra_player_destroy(session->adviser);
    cpz_release(&session->budget, session, 1, sizeof *session);
}

cpz_status cpz_session_seat(cpz_session *session, int seat, const char *player)
{
    if (seat < 0 || seat >= CPZ_SESSION_SEATS || !player)
        return CPZ_BAD_ARGUMENT;
    cpz_session_due kind = strcmp(player, "person") == 0    ? CPZ_SESSION_PERSON
                           : strcmp(player, "outside") == 0 ? CPZ_SESSION_OUTSIDE
                                                            : CPZ_SESSION_COMPUTER;
    cpz_status status =
        session->game->seat(session, seat, kind == CPZ_SESSION_COMPUTER ? player : NULL);
    if (status == CPZ_OK)
        session->seats[seat] = kind;
    return status;
}

static bool seats(const cpz_session *session, cpz_session_due kind)
{
    return session->seats[0] == kind || session->seats[1] == kind;
}

cpz_session_state cpz_session_get_state(const cpz_session *session)
{
    const cpz_history *history = &session->history;
    cpz_session_state state = session->game->describe(&history->board);
    if (history->resigned)
        state = (cpz_session_state){
            .due = CPZ_SESSION_OVER, .seat = state.seat, .winner = !state.seat, .resigned = true};
    if (is_move_due(state.due))
        state.due = session->seats[state.seat];
    state.moves = history->moves;
    memcpy(state.seats, session->seats, sizeof state.seats);
    state.offers_hints = !seats(session, CPZ_SESSION_OUTSIDE);
    state.offers_undo = !session->game->hides_cards && seats(session, CPZ_SESSION_COMPUTER) &&
                        seats(session, CPZ_SESSION_PERSON);
    state.needs_privacy = state.needs_privacy && state.due == CPZ_SESSION_PERSON &&
                          session->seats[!state.seat] == CPZ_SESSION_PERSON;
    state.practice = session->practice;
    return state;
}

static cpz_status begin_game(cpz_session *session, const char *opening, cpz_error *error)
{
    cpz_status status = replay(session, opening, cpz_span_of(""), error);
    if (status == CPZ_OK)
        session->history.text.game_helped = false;
    return status;
}

static cpz_status deal(cpz_session *session, uint64_t seed, bool of_match)
{
    char opening[CPZ_SESSION_OPENING_SIZE];
    if (cpz_session_get_state(session).due != CPZ_SESSION_DEAL)
        return CPZ_BAD_ARGUMENT;
    session->game->deal(&session->history.board, opening, seed, of_match);
    return begin_game(session, opening, NULL);
}

cpz_status cpz_session_deal(cpz_session *session)
{
    return deal(session, session->history.text.seed, true);
}

cpz_status cpz_session_deal_with(cpz_session *session, uint64_t seed)
{
    return deal(session, seed, false);
}

cpz_status cpz_session_deal_from(cpz_session *session, const char *text, size_t length,
                                 cpz_error *error)
{
    char opening[CPZ_SESSION_OPENING_SIZE];
    if (cpz_session_get_state(session).due != CPZ_SESSION_DEAL)
        return CPZ_BAD_ARGUMENT;
    cpz_status status = session->game->deal_from(&session->history.board, opening,
                                                 (cpz_span){length ? text : "", length}, error);
    if (status == CPZ_OK)
        status = begin_game(session, opening, error);
    if (status == CPZ_OK && !session->game->hides_cards)
        cpz_session_note_help(session);
    return status;
}

cpz_status cpz_session_move(cpz_session *session, const char *move, size_t length, cpz_error *error)
{
    return extend(&session->history, session->game, (cpz_span){length ? move : "", length}, error);
}

/* Saved matches promise the computer's answers, so how this is seeded never changes. */
cpz_status cpz_session_think(cpz_session *session, char move[CPZ_SESSION_MOVE_SIZE])
{
    const cpz_session_snapshot *text = &session->history.text;
    cpz_session_state state = cpz_session_get_state(session);
    if (state.due != CPZ_SESSION_COMPUTER)
        return CPZ_BAD_ARGUMENT;
    uint64_t moment = strlen(text->moves);
    for (const char *letter = text->opening; *letter; letter++)
        moment = moment * 131 + (unsigned char)*letter;
    cpz_random random;
    cpz_random_seed(&random, text->seed + moment, 1 + (uint64_t)state.seat);
    return session->game->think(session, move, state.seat, &random);
}

cpz_status cpz_session_check_hint(const cpz_session *session, cpz_error *error)
{
    cpz_session_state state = cpz_session_get_state(session);
    if (!state.offers_hints)
        return refuse(error, CPZ_ERROR_SESSION_NO_HELP,
                      CPZ_PATTERN("there are no hints in this match"));
    return is_move_due(state.due) ? CPZ_OK : refuse_without_game(error);
}

void cpz_session_note_help(cpz_session *session)
{
    session->history.text.game_helped = session->history.text.match_helped = true;
    if (session->puzzle_result == 0)
        session->puzzle_result = -1;
}

cpz_status cpz_session_hint(cpz_session *session, char move[CPZ_SESSION_MOVE_SIZE],
                            cpz_error *error)
{
    cpz_status status = cpz_session_check_hint(session, error);
    return status == CPZ_OK ? session->game->hint(session, move, error) : status;
}

bool cpz_session_find_last_choice(const cpz_session *session, cpz_span *before)
{
    const char *all = session->history.text.moves;
    for (size_t moves = session->history.moves; moves-- > 0;) {
        cpz_board board;
        cpz_span next = cpz_session_recall(session, &board, moves);
        cpz_session_state then = session->game->describe(&board);
        *before = (cpz_span){all, (size_t)(next.text - all)};
        if (session->seats[then.seat] == CPZ_SESSION_PERSON && !then.forced)
            return true;
    }
    return false;
}

cpz_status cpz_session_undo(cpz_session *session, cpz_error *error)
{
    cpz_session_state now = cpz_session_get_state(session);
    if (!now.offers_undo)
        return refuse(error, CPZ_ERROR_SESSION_NO_HELP,
                      session->game->hides_cards
                          ? CPZ_PATTERN("there is no undo in a game with hidden cards")
                          : CPZ_PATTERN("a move can be taken back only against the computer"));
    if (!is_move_due(now.due))
        return refuse_without_game(error);
    cpz_span before;
    if (!cpz_session_find_last_choice(session, &before))
        return refuse(error, CPZ_ERROR_SESSION_NOTHING_TO_UNDO,
                      CPZ_PATTERN("you have no move to take back in this game"));
    cpz_session_note_help(session);
    return replay(session, session->history.text.opening, before, error);
}

static void count(cpz_session_results *results, int winner, int seat)
{
    results->won += winner == seat;
    results->lost += winner == !seat;
    results->drawn += winner == CPZ_SESSION_NOBODY;
}

void cpz_session_count(const cpz_session *session, cpz_session_record *record, int seat)
{
    const cpz_session_snapshot *text = &session->history.text;
    cpz_session_state state = cpz_session_get_state(session);
    if (is_move_due(state.due) || !text->moves[0])
        return;
    count(&record->games[text->game_helped], state.winner, seat);
    if (state.due == CPZ_SESSION_OVER)
        count(&record->matches[text->match_helped], state.winner, seat);
}

const cpz_session_snapshot *cpz_session_get_snapshot(const cpz_session *session)
{
    return &session->history.text;
}

cpz_status cpz_session_restore(cpz_session *session, const cpz_session_snapshot *snapshot,
                               cpz_error *error)
{
    if (!memchr(snapshot->opening, '\0', sizeof snapshot->opening) ||
        !memchr(snapshot->moves, '\0', sizeof snapshot->moves))
        return CPZ_BAD_ARGUMENT;
    cpz_status status = replay(session, snapshot->opening, cpz_span_of(snapshot->moves), error);
    if (status != CPZ_OK && error)
        error->column = 0; /* it was within one move, and would mislead */
    if (status != CPZ_OK)
        return status == CPZ_ILLEGAL_MOVE ? CPZ_BAD_INPUT : status;
    session->history.text.seed = snapshot->seed;
    session->history.text.game_helped = snapshot->game_helped;
    session->history.text.match_helped = snapshot->match_helped || snapshot->game_helped;
    return CPZ_OK;
}
