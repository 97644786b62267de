/* Guerra in a session. Before the deal, its board is all zeros and its opening is empty. */
#include "guerra/notation.h"
#include "guerra/players.h"
#include "session/session.h"

static cpz_status read_deal(cpz_guerra_deck *deal, char opening[CPZ_SESSION_OPENING_SIZE],
                            cpz_span text, cpz_error *error)
{
    cpz_status status = cpz_guerra_deck_parse(deal, text.text, text.length, error);
    if (status == CPZ_OK && (status = cpz_guerra_check_deal(deal, error)) == CPZ_OK)
        cpz_guerra_deck_format(opening, CPZ_SESSION_OPENING_SIZE, deal);
    return status;
}

static cpz_status set_up(cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE], cpz_span text,
                         cpz_error *error)
{
    cpz_guerra_deck deal;
    board->guerra = (cpz_guerra_game){0};
    opening[0] = '\0';
    if (text.length == 0)
        return CPZ_OK;
    cpz_status status = read_deal(&deal, opening, text, error);
    if (status == CPZ_OK)
        cpz_guerra_table_start(&board->guerra.table, &deal);
    return status;
}

static bool is_dealt(const cpz_board *board)
{
    return board->guerra.table.deal.count > 0;
}

static int seat_due(const cpz_board *board)
{
    return board->guerra.table.views[0].phase == CPZ_GUERRA_WAIT;
}

static cpz_status apply(cpz_board *board, char move[CPZ_SESSION_MOVE_SIZE], cpz_span text,
                        cpz_error *error)
{
    cpz_guerra_move read;
    cpz_status status = cpz_guerra_move_parse(&read, text.text, text.length, error);
    if (status == CPZ_OK)
        status = cpz_guerra_game_apply(&board->guerra, seat_due(board), &read, error);
    if (status == CPZ_OK)
        cpz_guerra_move_format(move, CPZ_SESSION_MOVE_SIZE, &read);
    return status;
}

static cpz_session_state describe(const cpz_board *board)
{
    cpz_guerra_result result;
    cpz_guerra_game_result(&board->guerra, &result);
    return (cpz_session_state){.due = !is_dealt(board) ? CPZ_SESSION_DEAL
                                      : result.over    ? CPZ_SESSION_OVER
                                                       : CPZ_SESSION_PERSON,
                               .seat = seat_due(board),
                               .needs_privacy = board->guerra.table.views[seat_due(board)].phase ==
                                                CPZ_GUERRA_CHOOSE,
                               .winner = result.winner};
}

static void deal(const cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE], uint64_t seed,
                 bool of_match)
{
    (void)board, (void)of_match;
    cpz_guerra_deck deck;
    cpz_guerra_deck_deal(&deck, seed);
    cpz_guerra_deck_format(opening, CPZ_SESSION_OPENING_SIZE, &deck);
}

static cpz_status deal_from(const cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE],
                            cpz_span text, cpz_error *error)
{
    (void)board;
    return read_deal(&(cpz_guerra_deck){0}, opening, text, error);
}

static cpz_status fill_seat(cpz_session *session, int seat, const char *name)
{
    cpz_guerra_player *player = NULL;
    cpz_status status =
        name ? cpz_guerra_player_create(&player, name, &session->budget.options) : CPZ_OK;
    if (status != CPZ_OK)
        return status;
    cpz_guerra_player_destroy(session->computers[seat].guerra.built_in);
    session->computers[seat].guerra.built_in = player;
    if (player)
        session->computers[seat].guerra.strategy = cpz_guerra_player_strategy(player);
    return CPZ_OK;
}

static cpz_status think(cpz_session *session, char move[CPZ_SESSION_MOVE_SIZE], int seat,
                        cpz_random *random)
{
    cpz_guerra_move chosen;
    cpz_status status =
        cpz_guerra_strategy_move(&session->computers[seat].guerra.strategy, &chosen,
                                 &session->history.board.guerra.table.views[seat], random);
    if (status == CPZ_OK)
        cpz_guerra_move_format(move, CPZ_SESSION_MOVE_SIZE, &chosen);
    return status;
}

static cpz_status hint(cpz_session *session, char move[CPZ_SESSION_MOVE_SIZE], cpz_error *error)
{
    cpz_session_advice advice;
    cpz_status status = cpz_session_guerra_advise(session, &advice, error);
    if (status == CPZ_OK)
        cpz_guerra_card_format(move, CPZ_SESSION_MOVE_SIZE, advice.card);
    return status;
}

static const cpz_game guerra = {"guerra", true,      set_up,    apply, describe,
                                deal,     deal_from, fill_seat, think, hint};

cpz_status cpz_session_create_guerra(cpz_session **session, uint64_t seed,
                                     const cpz_options *options)
{
    return cpz_session_create(session, &guerra, seed, "", options);
}

cpz_status cpz_session_seat_guerra(cpz_session *session, int seat,
                                   const cpz_guerra_strategy *strategy)
{
    if (session->game != &guerra || !strategy->choose ||
        cpz_session_seat(session, seat, "person") != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    session->seats[seat] = CPZ_SESSION_COMPUTER;
    session->computers[seat].guerra.strategy = *strategy;
    return CPZ_OK;
}

cpz_status cpz_session_guerra_step(const cpz_session *session, cpz_guerra_step *step, size_t moves)
{
    if (session->game != &guerra || !is_dealt(&session->history.board) ||
        moves > session->history.moves)
        return CPZ_BAD_ARGUMENT;
    cpz_board board;
    cpz_session_recall(session, &board, moves);
    cpz_guerra_game_last_turn(&board.guerra, &step->turn);
    cpz_guerra_game_result(&board.guerra, &step->result);
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++) {
        const cpz_guerra_view *view = &board.guerra.table.views[seat];
        step->views[seat] = *view;
        step->won_blind[seat] = view->my_pile.count;
        for (int turn = 0; turn < view->my_plays.count; turn++)
            if (cpz_card_rank(view->my_plays.cards[turn]) >
                cpz_card_rank(view->their_plays.cards[turn]))
                step->won_blind[seat] -= CPZ_GUERRA_SEATS;
    }
    return CPZ_OK;
}

cpz_status cpz_session_guerra_advise(cpz_session *session, cpz_session_advice *advice,
                                     cpz_error *error)
{
    const cpz_board *board = &session->history.board;
    cpz_status status =
        session->game == &guerra ? cpz_session_check_hint(session, error) : CPZ_BAD_ARGUMENT;
    if (status != CPZ_OK)
        return status;
    const cpz_guerra_view *view = &board->guerra.table.views[seat_due(board)];
    if (view->phase == CPZ_GUERRA_PICK)
        return CPZ_NO_ANSWER;
    if (!session->adviser)
        status = cpz_guerra_player_create(&session->adviser, "champion", &session->budget.options);
    if (status != CPZ_OK)
        return status;
    cpz_guerra_strategy champion = cpz_guerra_player_strategy(session->adviser);
    cpz_guerra_move move;
    if ((status = champion.choose(champion.context, &move, view, NULL)) != CPZ_OK)
        return status;
    cpz_guerra_deck hand = view->hand;
    advice->card = move.card;
    cpz_guerra_remove_from_hand(&hand, advice->card);
    advice->kept[0] = hand.cards[0];
    advice->kept[1] = hand.cards[1];
    cpz_session_note_help(session);
    return CPZ_OK;
}
