/** @file
 * Playing cards as data. The tracker and Guerra each add their own notation.
 */
#ifndef CPZ_CARD_H
#define CPZ_CARD_H

#include <cardpuzzle/export.h>

#include <stdint.h>

CPZ_BEGIN_DECLARATIONS

/** The shape of the deck. */
enum {
    CPZ_RANKS = 13,   /**< The cards of a suit. */
    CPZ_SUITS = 4,    /**< The suits. */
    CPZ_CARDS = 52,   /**< The cards in all. */
    CPZ_NO_CARD = 255 /**< A cpz_card that is absent or unknown. */
};

/** The suits, in the order of an ordered deck. */
typedef enum cpz_suit {
    CPZ_HEARTS = 0,
    CPZ_DIAMONDS = 1,
    CPZ_SPADES = 2,
    CPZ_CLUBS = 3
} cpz_suit;

/** A card, from 0 to 51: 13 times its suit, plus its rank less one. */
typedef uint8_t cpz_card;

/** A set of cards: bit `c` stands for card `c`. */
typedef uint64_t cpz_card_set;

/** The card of a rank (1 is the ace, 13 the king) and a suit, or CPZ_NO_CARD if there is none. */
CPZ_API cpz_card cpz_card_of(int rank, cpz_suit suit);

/** The rank of a card, from 1 to 13. */
CPZ_API int cpz_card_rank(cpz_card card);

/** The suit of a card. */
CPZ_API cpz_suit cpz_card_suit(cpz_card card);

CPZ_END_DECLARATIONS

#endif
