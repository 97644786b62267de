/* The rules, on a table that needs no allocation.
 *
 * The table keeps both seats' views up to date, so that asking a strategy costs one call. What runs
 * on every turn is inline, and has no branch that depends on who wins it.
 */
#ifndef CPZ_GUERRA_RULES_H
#define CPZ_GUERRA_RULES_H

#include "guerra/cards.h"

#include <cardpuzzle/guerra.h>

enum {
    CPZ_GUERRA_HALF_DECK = CPZ_CARDS / CPZ_GUERRA_SEATS
};

typedef struct cpz_guerra_round {
    uint8_t turn;                    /* from 1 */
    uint8_t deck_size;               /* before the lots were laid */
    uint8_t picks[CPZ_GUERRA_SEATS]; /* by the seat that picked */
} cpz_guerra_round;

typedef struct cpz_guerra_table {
    cpz_guerra_view views[CPZ_GUERRA_SEATS];
    cpz_guerra_deck deal;
    cpz_guerra_round rounds[CPZ_GUERRA_MAX_TIEBREAKS]; /* the whole game's finished tiebreaks */
    int round_count;
    int tied_turns;
    int stake;  /* of the latest turn */
    int winner; /* of the latest turn */
} cpz_guerra_table;

void cpz_guerra_table_start(cpz_guerra_table *table, const cpz_guerra_deck *deal);

/* Says why a move that is not legal was refused. */
cpz_status cpz_guerra_refuse_move(const cpz_guerra_view *view, int seat, cpz_guerra_move move,
                                  cpz_error *error);

void cpz_guerra_table_tie(cpz_guerra_table *table);

/* Settles a round of a tiebreak from two legal picks. */
void cpz_guerra_table_pick(cpz_guerra_table *table, const cpz_guerra_move moves[CPZ_GUERRA_SEATS]);

void cpz_guerra_table_last_turn(const cpz_guerra_table *table, cpz_guerra_turn *turn);
void cpz_guerra_table_result(const cpz_guerra_table *table, cpz_guerra_result *result);

/* `lead` is seat 0's. */
static inline int cpz_guerra_leader(int lead)
{
    return (lead < 0) + (lead == 0) * CPZ_GUERRA_NOBODY;
}

/* Stream 0 of the seed deals. */
static inline cpz_random cpz_guerra_seat_generator(uint64_t seed, int seat)
{
    cpz_random random;
    cpz_random_seed(&random, seed, (uint64_t)seat + 1);
    return random;
}

/* `phase` is the view's. */
static inline bool cpz_guerra_is_legal(const cpz_guerra_view *view, cpz_guerra_phase phase,
                                       cpz_guerra_move move)
{
    const cpz_card *hand = view->hand.cards;
    if (phase != CPZ_GUERRA_CHOOSE)
        return phase == CPZ_GUERRA_PICK && move.pick >= 1 && move.pick <= CPZ_GUERRA_LOT_SIZE;
    /* A product, since a branch on each card of the hand would be mispredicted. */
    return ((hand[0] ^ move.card) * (hand[1] ^ move.card) * (hand[2] ^ move.card) | move.pick) == 0;
}

/* The top of a seat's deck when it had `deck_size` cards. */
static inline const cpz_card *cpz_guerra_top(const cpz_guerra_table *table, int seat, int deck_size)
{
    return &table->deal.cards[(seat + 1) * CPZ_GUERRA_HALF_DECK - deck_size];
}

static inline void cpz_guerra_set_phase(cpz_guerra_table *table, cpz_guerra_phase phase)
{
    table->views[0].phase = table->views[1].phase = phase;
}

/* Gives each seat one card, or ends the game if the decks are empty. */
static inline void cpz_guerra_fill_hands(cpz_guerra_table *table)
{
    int deck_size = table->views[0].deck_size;
    if (deck_size == 0) {
        cpz_guerra_set_phase(table, CPZ_GUERRA_OVER);
        return;
    }
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_guerra_view *view = &table->views[seat];
        cpz_card card = *cpz_guerra_top(table, seat, deck_size);
        view->phase = CPZ_GUERRA_CHOOSE;
        view->deck_size = deck_size - 1;
        view->unseen ^= cpz_bit(card);
        cpz_guerra_append(&view->hand, card);
    }
}

static inline void cpz_guerra_remove_from_hand(cpz_guerra_deck *hand, cpz_card card)
{
    cpz_card first = hand->cards[0], second = hand->cards[1], third = hand->cards[2];
    hand->cards[0] = card == first ? second : first;
    hand->cards[1] = card == third ? second : third;
    hand->count = CPZ_GUERRA_HAND_SIZE - 1;
}

/* Both piles get the cards just past their ends, and only the winner's count takes them in. A store
 * whose address waited for the winner would hold up the loads of the next turn. */
static inline void cpz_guerra_award_turn(cpz_guerra_table *table, int winner,
                                         const cpz_card shown[CPZ_GUERRA_SEATS])
{
    table->winner = winner;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_guerra_deck *pile = &table->views[seat].my_pile;
        cpz_guerra_deck *same_pile = &table->views[1 - seat].their_pile;
        int size = pile->count;
        pile->cards[size] = same_pile->cards[size] = shown[seat];
        pile->cards[size + 1] = same_pile->cards[size + 1] = shown[1 - seat];
        pile->count = same_pile->count = (uint8_t)(size + 2 * (seat == winner));
    }
}

/* Shows two legal cards, and settles the turn unless they tie. */
static inline void cpz_guerra_table_show(cpz_guerra_table *table,
                                         const cpz_guerra_move moves[CPZ_GUERRA_SEATS])
{
    const cpz_card shown[] = {moves[0].card, moves[1].card};
    const int turn = table->views[0].my_plays.count;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_guerra_view *view = &table->views[seat];
        cpz_guerra_remove_from_hand(&view->hand, shown[seat]);
        view->my_plays.cards[turn] = shown[seat];
        view->their_plays.cards[turn] = shown[1 - seat];
        view->my_plays.count = view->their_plays.count = (uint8_t)(turn + 1);
        view->unseen ^= cpz_bit(shown[1 - seat]);
    }
    table->stake = 2;
    int margin = cpz_guerra_strength(shown[0]) - cpz_guerra_strength(shown[1]);
    if (margin == 0) {
        table->tied_turns++;
        cpz_guerra_table_tie(table);
        return;
    }
    cpz_guerra_award_turn(table, margin < 0, shown);
    cpz_guerra_fill_hands(table);
}

#endif
