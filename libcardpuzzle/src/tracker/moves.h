/* Who plays, where a card can be, and a move from one such place to another. */
#ifndef CPZ_TRACKER_MOVES_H
#define CPZ_TRACKER_MOVES_H

#include <cardpuzzle/card.h>

#include <stdbool.h>

/* The first six places are also the names in a log, the deck being the name left out. */
enum {
    SHADY,
    ROCKY,
    DANNY,
    LIL,
    PILE,
    DECK,
    FIRST_TRANSIT,
    PLAYERS = PILE,
    PLACES = FIRST_TRANSIT + PLAYERS * (PLAYERS - 1)
};

#define WHOLE_DECK ((UINT64_C(1) << CPZ_CARDS) - 1)
#define NO_INDEX UINT32_MAX

typedef struct card_move {
    cpz_card card; /* CPZ_NO_CARD for ?? */
    bool gives;
    uint8_t partner;
    uint8_t from; /* these two are set only if the move can be made */
    uint8_t to;
} card_move;

/* Where a card is between the two lines of a pass. */
static inline int transit_place(int sender, int receiver)
{
    return FIRST_TRANSIT + sender * (PLAYERS - 1) + receiver - (receiver > sender);
}

static inline bool move_can_be_made(int actor, bool gives, int partner)
{
    if (actor == PILE)
        return !gives && partner == DECK;
    return partner != actor && partner != (gives ? DECK : PILE);
}

static inline card_move move_of(int actor, bool gives, int partner, cpz_card card)
{
    card_move move = {.card = card, .gives = gives, .partner = (uint8_t)partner};
    if (!move_can_be_made(actor, gives, partner))
        return move;
    int other_end = partner;
    if (partner < PLAYERS)
        other_end = gives ? transit_place(actor, partner) : transit_place(partner, actor);
    move.from = (uint8_t)(gives ? actor : other_end);
    move.to = (uint8_t)(gives ? other_end : actor);
    return move;
}

static inline int move_actor(card_move move)
{
    return move.gives ? move.from : move.to;
}

static inline bool move_is_hidden(card_move move)
{
    return move.card == CPZ_NO_CARD;
}

static inline bool same_shape(card_move one, card_move other)
{
    return one.gives == other.gives && one.partner == other.partner;
}

#endif
