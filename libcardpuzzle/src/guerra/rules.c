/* Ties, and what each seat is told. The plain turn is in rules.h.
 *
 * No card ever moves in the deal. Both decks are always the same size, so that one number says
 * where each deck's top is. A *lot* is the four cards that a seat lays after a tie, and a *round*
 * is both seats' lots and picks. A round is stored as the decks' size before it, from which its
 * lots can be read again. Say 5c meets 5d with 20 cards in each deck: the lots are the deal's cards
 * 7 to 10 and 33 to 36, the decks drop to 16, and the stake grows from 2 to 10. */
#include "guerra/rules.h"

#include "core/refusal.h"

#include <string.h>

void cpz_guerra_table_start(cpz_guerra_table *table, const cpz_guerra_deck *deal)
{
    memset(table, 0, sizeof *table);
    table->deal = *deal;
    table->winner = CPZ_GUERRA_NOBODY;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        table->views[seat].deck_size = CPZ_GUERRA_HALF_DECK;
        table->views[seat].unseen = CPZ_GUERRA_ALL_CARDS;
    }
    for (int i = 0; i < CPZ_GUERRA_HAND_SIZE; i++)
        cpz_guerra_fill_hands(table);
}

cpz_status cpz_guerra_refuse_move(const cpz_guerra_view *view, int seat, cpz_guerra_move move,
                                  cpz_error *error)
{
    char text[CPZ_ERROR_TEXT_SIZE], hand[CPZ_ERROR_TEXT_SIZE];
    cpz_guerra_move_format(text, sizeof text, &move);
    cpz_guerra_deck_format(hand, sizeof hand, &view->hand);
    cpz_refusal refusal = {.number = {seat}, .text = {cpz_span_of(text)}};
    switch (view->phase) {
    case CPZ_GUERRA_CHOOSE:
        refusal.code = CPZ_ERROR_GUERRA_NOT_IN_HAND;
        refusal.pattern = CPZ_PATTERN("{text0} is not a card of the hand {text1}");
        refusal.text[1] = cpz_span_of(hand);
        break;
    case CPZ_GUERRA_PICK:
        refusal.code = CPZ_ERROR_GUERRA_NOT_A_PICK;
        refusal.pattern = CPZ_PATTERN("a tie needs a pick from 1 to 4, not {text0}");
        break;
    case CPZ_GUERRA_WAIT:
        refusal.code = CPZ_ERROR_GUERRA_ALREADY_MOVED;
        refusal.pattern = CPZ_PATTERN("this player has moved, and must wait for the other");
        break;
    case CPZ_GUERRA_OVER:
        refusal.code = CPZ_ERROR_GUERRA_GAME_OVER;
        refusal.pattern = CPZ_PATTERN("the game is over");
        break;
    }
    cpz_error_set(error, &refusal);
    return CPZ_ILLEGAL_MOVE;
}

void cpz_guerra_table_tie(cpz_guerra_table *table)
{
    table->winner = CPZ_GUERRA_NOBODY;
    if (table->views[0].deck_size < CPZ_GUERRA_LOT_SIZE) {
        cpz_guerra_set_phase(table, CPZ_GUERRA_OVER);
        return;
    }
    table->stake += CPZ_GUERRA_SEATS * CPZ_GUERRA_LOT_SIZE;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        table->views[seat].deck_size -= CPZ_GUERRA_LOT_SIZE;
    cpz_guerra_set_phase(table, CPZ_GUERRA_PICK);
}

static void reveal(cpz_guerra_table *table, const cpz_card *cards, int count)
{
    cpz_card_set revealed = 0;
    for (int i = 0; i < count; i++)
        revealed |= cpz_bit(cards[i]);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        table->views[seat].unseen &= ~revealed;
}

static int turn_number(const cpz_guerra_table *table)
{
    return table->views[0].my_plays.count;
}

static cpz_card last_shown(const cpz_guerra_table *table, int seat)
{
    return table->views[seat].my_plays.cards[turn_number(table) - 1];
}

static int first_round_of_turn(const cpz_guerra_table *table)
{
    int first = table->round_count;
    while (first > 0 && table->rounds[first - 1].turn == turn_number(table))
        first--;
    return first;
}

static void award(cpz_guerra_table *table, int winner, const cpz_card *cards, int count)
{
    cpz_guerra_deck *pile = &table->views[winner].my_pile;
    cpz_guerra_deck *same_pile = &table->views[1 - winner].their_pile;
    int size = pile->count;
    for (int i = 0; i < count; i++)
        pile->cards[size + i] = same_pile->cards[size + i] = cards[i];
    pile->count = same_pile->count = (uint8_t)(size + count);
}

static void award_tiebreak(cpz_guerra_table *table, int winner)
{
    const int owners[] = {winner, 1 - winner};
    const cpz_card tied[] = {last_shown(table, owners[0]), last_shown(table, owners[1])};
    table->winner = winner;
    award(table, winner, tied, 2);
    for (int round = first_round_of_turn(table); round < table->round_count; round++) {
        for (int i = 0; i < CPZ_GUERRA_SEATS; i++) {
            const cpz_card *lot = cpz_guerra_top(table, owners[i], table->rounds[round].deck_size);
            award(table, winner, lot, CPZ_GUERRA_LOT_SIZE);
            reveal(table, lot, CPZ_GUERRA_LOT_SIZE);
        }
    }
}

void cpz_guerra_table_pick(cpz_guerra_table *table, const cpz_guerra_move moves[CPZ_GUERRA_SEATS])
{
    int deck_size = table->views[0].deck_size + CPZ_GUERRA_LOT_SIZE;
    table->rounds[table->round_count++] = (cpz_guerra_round){
        (uint8_t)turn_number(table), (uint8_t)deck_size, {moves[0].pick, moves[1].pick}};
    cpz_card picked[CPZ_GUERRA_SEATS];
    for (int owner = 0; owner < CPZ_GUERRA_SEATS; owner++)
        picked[owner] = cpz_guerra_top(table, owner, deck_size)[moves[1 - owner].pick - 1];
    reveal(table, picked, CPZ_GUERRA_SEATS);

    int margin = cpz_guerra_strength(picked[0]) - cpz_guerra_strength(picked[1]);
    if (margin == 0) {
        cpz_guerra_table_tie(table);
        return;
    }
    award_tiebreak(table, margin < 0);
    cpz_guerra_fill_hands(table);
}

static void describe_round(const cpz_guerra_table *table, cpz_guerra_tiebreak *tiebreak,
                           const cpz_guerra_round *round)
{
    for (int owner = 0; owner < CPZ_GUERRA_SEATS; owner++) {
        const cpz_card *lot = cpz_guerra_top(table, owner, round->deck_size);
        tiebreak->picked[owner] = round->picks[1 - owner];
        for (int i = 0; i < CPZ_GUERRA_LOT_SIZE; i++) {
            bool face_down = table->views[0].unseen & cpz_bit(lot[i]);
            tiebreak->lots[owner][i] = face_down ? CPZ_NO_CARD : lot[i];
        }
    }
}

void cpz_guerra_table_last_turn(const cpz_guerra_table *table, cpz_guerra_turn *turn)
{
    *turn = (cpz_guerra_turn){
        .number = turn_number(table), .stake = table->stake, .winner = table->winner};
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        turn->shown[seat] = turn->number > 0 ? last_shown(table, seat) : CPZ_NO_CARD;
    for (int round = first_round_of_turn(table); round < table->round_count; round++)
        describe_round(table, &turn->tiebreaks[turn->tiebreak_count++], &table->rounds[round]);
}

void cpz_guerra_table_result(const cpz_guerra_table *table, cpz_guerra_result *result)
{
    const cpz_guerra_view *view = &table->views[0];
    bool over = view->phase == CPZ_GUERRA_OVER;
    int lead = view->my_pile.count - view->their_pile.count;
    *result = (cpz_guerra_result){
        .over = over,
        .winner = over ? cpz_guerra_leader(lead) : CPZ_GUERRA_NOBODY,
        .pile_sizes = {view->my_pile.count, view->their_pile.count},
        .turns = turn_number(table),
        .tied_turns = table->tied_turns,
        .unclaimed = over && table->winner == CPZ_GUERRA_NOBODY ? table->stake : 0,
    };
}
