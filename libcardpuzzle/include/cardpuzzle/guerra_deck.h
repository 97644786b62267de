/** @file
 * Guerra's cards and decks: their notation, their names, and the deck operations.
 *
 * A card is a rank of `123456789DJQK` and a suit of `cdpt`. A deck is its cards joined, top first,
 * such as `Dt9c6dQp`, or `-` for no cards.
 */
#ifndef CPZ_GUERRA_DECK_H
#define CPZ_GUERRA_DECK_H

#include <cardpuzzle/card.h>
#include <cardpuzzle/random.h>
#include <cardpuzzle/status.h>

CPZ_BEGIN_DECLARATIONS

/** Buffers of these sizes hold any such text, with its NUL. */
enum {
    CPZ_GUERRA_CARD_TEXT_SIZE = 3,                /**< For a card. */
    CPZ_GUERRA_CARD_NAME_SIZE = 16,               /**< For a card's long name. */
    CPZ_GUERRA_DECK_TEXT_SIZE = 2 * CPZ_CARDS + 1 /**< For a deck. */
};

/** The cpz_error codes of Guerra. */
typedef enum cpz_guerra_error {
    CPZ_ERROR_GUERRA_NOT_A_CARD = 300,     /**< text0: what stood there. */
    CPZ_ERROR_GUERRA_REPEATED_CARD = 301,  /**< text0: the card. */
    CPZ_ERROR_GUERRA_SHORT_DECK = 302,     /**< number0: how many cards a game was given. */
    CPZ_ERROR_GUERRA_NOT_A_MOVE = 303,     /**< text0: what stood there. */
    CPZ_ERROR_GUERRA_NOT_A_PAIR = 304,     /**< text0: what stood in place of two moves. */
    CPZ_ERROR_GUERRA_NOT_IN_HAND = 305,    /**< number0: the seat; text0: its move; text1: hand. */
    CPZ_ERROR_GUERRA_NOT_A_PICK = 306,     /**< number0: the seat; text0: its move. */
    CPZ_ERROR_GUERRA_ALREADY_MOVED = 307,  /**< number0: the seat. */
    CPZ_ERROR_GUERRA_GAME_OVER = 308,      /**< number0: the seat. */
    CPZ_ERROR_GUERRA_STRATEGY_FAILED = 309 /**< number0: its index. */
} cpz_guerra_error;

/** The languages of the long names. */
typedef enum cpz_guerra_language {
    CPZ_GUERRA_ENGLISH = 0, /**< `K of Hearts`. */
    CPZ_GUERRA_SPANISH = 1  /**< `K de Corazones`. */
} cpz_guerra_language;

/** Distinct cards in order: a deck, a hand or a pile. It is a plain value. */
typedef struct cpz_guerra_deck {
    uint8_t count;             /**< From 0 to 52. */
    cpz_card cards[CPZ_CARDS]; /**< The top card, or the first gained, comes first. */
} cpz_guerra_deck;

/** Reads one card, in either letter case. Blanks around it are ignored. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_card_parse(cpz_card *card, const char *text,
                                                     size_t length, cpz_error *error);

/** Writes a card, such as `Dp`, or `??` if it is none. */
CPZ_API size_t cpz_guerra_card_format(char *buffer, size_t size, cpz_card card);

/** Writes a card's long name in UTF-8, such as `10 of Spades` or `10 de Pica`, or `??`. */
CPZ_API size_t cpz_guerra_card_name_format(char *buffer, size_t size, cpz_card card,
                                           cpz_guerra_language language);

/** Makes all 52 cards, by suit (`cdpt`) and then by rank. */
CPZ_API void cpz_guerra_deck_ordered(cpz_guerra_deck *deck);

/** Shuffles by Fisher-Yates: for `n` from the count down to 2, the `n`th card is swapped with the
 * one at index cpz_random_below(random, n). */
CPZ_API void cpz_guerra_deck_shuffle(cpz_guerra_deck *deck, cpz_random *random);

/** Makes the deal of a seed: the ordered deck, shuffled by stream 0. */
CPZ_API void cpz_guerra_deck_deal(cpz_guerra_deck *deck, uint64_t seed);

/** Gives the top and the bottom half; the top gets an odd card. Either may be `deck` itself. */
CPZ_API void cpz_guerra_deck_split(const cpz_guerra_deck *deck, cpz_guerra_deck *top,
                                   cpz_guerra_deck *bottom);

/** Reads any number of distinct cards, in either letter case, with or without blanks between. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_deck_parse(cpz_guerra_deck *deck, const char *text,
                                                     size_t length, cpz_error *error);

/** Writes the cards joined, or `-` if there are none. */
CPZ_API size_t cpz_guerra_deck_format(char *buffer, size_t size, const cpz_guerra_deck *deck);

CPZ_END_DECLARATIONS

#endif
