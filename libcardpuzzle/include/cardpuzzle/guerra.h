/** @file
 * The rules of Guerra, a variant of War in which you choose your card.
 *
 * A game goes in steps. In each, both seats move, in either order and unseen by the other: they
 * choose a card or, after a tie, pick a face-down one. The second move settles the step, and the
 * hands are filled for the next turn.
 */
#ifndef CPZ_GUERRA_H
#define CPZ_GUERRA_H

#include <cardpuzzle/guerra_deck.h>
#include <cardpuzzle/options.h>

CPZ_BEGIN_DECLARATIONS

/** The shape of a game. */
enum {
    CPZ_GUERRA_SEATS = 2,           /**< The players, numbered 0 and 1. */
    CPZ_GUERRA_HAND_SIZE = 3,       /**< The cards to choose from. */
    CPZ_GUERRA_LOT_SIZE = 4,        /**< The cards that each seat lays face down after a tie. */
    CPZ_GUERRA_MAX_MOVES = 4,       /**< The most legal moves at once. */
    CPZ_GUERRA_MAX_TURNS = 24,      /**< The length of a game without ties. */
    CPZ_GUERRA_MAX_TIEBREAKS = 5,   /**< The most lots that a seat can lay in a whole game. */
    CPZ_GUERRA_NOBODY = -1,         /**< In place of a winning seat. */
    CPZ_GUERRA_MOVE_TEXT_SIZE = 3,  /**< Holds any move's text, with its NUL. */
    CPZ_GUERRA_GAME_TEXT_SIZE = 256 /**< Holds any game's text, with its NUL. */
};

/** What the game asks of a seat. */
typedef enum cpz_guerra_phase {
    CPZ_GUERRA_CHOOSE = 0, /**< A card from its hand. */
    CPZ_GUERRA_PICK = 1,   /**< One of the other's four face-down cards. */
    CPZ_GUERRA_WAIT = 2,   /**< Nothing: it has moved, and the other has not. */
    CPZ_GUERRA_OVER = 3    /**< Nothing more. */
} cpz_guerra_phase;

/** A card from the hand, as `{.card = card}`, or a tiebreak pick, as `{.pick = 3}`. */
typedef struct cpz_guerra_move {
    cpz_card card; /**< Counts only if `pick` is 0. */
    uint8_t pick;  /**< Which of the other's face-down cards, from 1 to 4 in the order laid. */
} cpz_guerra_move;

/** All that one seat may know. It is a plain value, and does not change when only the other seat
 * has moved. */
typedef struct cpz_guerra_view {
    cpz_guerra_phase phase; /**< What this seat must do. */
    int deck_size;          /**< The cards left in each deck: 23 on the first turn. */
    /** The cards that this seat has never seen: both decks, the other hand and face-down cards. */
    cpz_card_set unseen;
    cpz_guerra_deck hand;        /**< In the order drawn. A chosen card stays until it is shown. */
    cpz_guerra_deck my_pile;     /**< The cards that this seat has won. */
    cpz_guerra_deck their_pile;  /**< The cards that the other has won. */
    cpz_guerra_deck my_plays;    /**< The card that this seat showed on each turn. */
    cpz_guerra_deck their_plays; /**< The card that the other showed on each turn. */
} cpz_guerra_view;

/** One round of a tiebreak. Each array goes by the seat that laid the cards. */
typedef struct cpz_guerra_tiebreak {
    /** The lots, with CPZ_NO_CARD for each card that has been neither picked nor won. */
    cpz_card lots[CPZ_GUERRA_SEATS][CPZ_GUERRA_LOT_SIZE];
    uint8_t picked[CPZ_GUERRA_SEATS]; /**< Which card of the lot the other picked, from 1 to 4. */
} cpz_guerra_tiebreak;

/** What both seats have seen of a turn. */
typedef struct cpz_guerra_turn {
    int number;                       /**< From 1, or 0 if no card has been shown yet. */
    cpz_card shown[CPZ_GUERRA_SEATS]; /**< The card that each seat chose. */
    int stake;                        /**< The cards on the table, or taken: 2, 10, 18 and so on. */
    /** The seat that took them; CPZ_GUERRA_NOBODY while a tie lasts, or if it ended the game. */
    int winner;
    int tiebreak_count; /**< The rounds in which both seats have picked. */
    cpz_guerra_tiebreak tiebreaks[CPZ_GUERRA_MAX_TIEBREAKS]; /**< Those rounds, in order. */
} cpz_guerra_turn;

/** How a game stands, or how it ended. */
typedef struct cpz_guerra_result {
    bool over;                        /**< Whether it has ended. */
    int winner;                       /**< CPZ_GUERRA_NOBODY for a draw, or until it is over. */
    int pile_sizes[CPZ_GUERRA_SEATS]; /**< The cards that each seat has won. */
    int turns;                        /**< The turns whose cards have been shown. */
    int tied_turns;                   /**< Those of them that began with a tie. */
    int unclaimed;                    /**< The cards at stake in a tie that ended the game, or 0. */
} cpz_guerra_result;

/** A game, with its hidden cards and its history. */
typedef struct cpz_guerra_game cpz_guerra_game;

/** Starts a game: seat 0 gets the top half of `deal`, seat 1 the rest, and the hands are filled.
 * Returns CPZ_BAD_INPUT unless `deal` holds each of the 52 cards. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_game_create(cpz_guerra_game **game,
                                                      const cpz_guerra_deck *deal,
                                                      const cpz_options *options, cpz_error *error);

/** Makes a separate game in the same state. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_game_copy(const cpz_guerra_game *game,
                                                    cpz_guerra_game **copy,
                                                    const cpz_options *options);

/** Turns `game` into one that a player with this view could be in, as seat 0. The cards that they
 * have not seen are dealt at random, each way as likely, so a strategy can look ahead honestly.
 *
 * It allocates nothing: use one game for every playout. Returns CPZ_BAD_ARGUMENT unless the view
 * is of a real game, and calls for a move.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_game_imagine(cpz_guerra_game *game,
                                                       const cpz_guerra_view *view,
                                                       cpz_random *random);

/** Frees a game. */
CPZ_API void cpz_guerra_game_destroy(cpz_guerra_game *game);

/** Gives what `seat` may know. Returns CPZ_BAD_ARGUMENT unless it is 0 or 1. */
CPZ_API cpz_status cpz_guerra_game_view(const cpz_guerra_game *game, cpz_guerra_view *view,
                                        int seat);

/** Lists the legal moves, cards in hand order or picks from 1, and returns how many there are:
 * none while the seat waits, or when the game is over. */
CPZ_API size_t cpz_guerra_view_moves(const cpz_guerra_view *view,
                                     cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES]);

/** Makes a seat's move. Returns CPZ_ILLEGAL_MOVE unless it is one of the seat's legal moves. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_game_apply(cpz_guerra_game *game, int seat,
                                                     const cpz_guerra_move *move, cpz_error *error);

/** Gives the latest turn whose cards have been shown, with its tiebreak so far. */
CPZ_API void cpz_guerra_game_last_turn(const cpz_guerra_game *game, cpz_guerra_turn *turn);

/** Gives the score so far. */
CPZ_API void cpz_guerra_game_result(const cpz_guerra_game *game, cpz_guerra_result *result);

/** Writes a whole game on one line, hidden cards included: the deal, then a word for each step with
 * the two seats' moves, such as `5c,5d 3,1 Kc,-`. A `-` is a move still to come. */
CPZ_API size_t cpz_guerra_game_format(char *buffer, size_t size, const cpz_guerra_game *game);

/** Makes a game from its text, checking every move. Each fault in it is CPZ_BAD_INPUT. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_game_parse(cpz_guerra_game **game, const char *text,
                                                     size_t length, const cpz_options *options,
                                                     cpz_error *error);

/** Writes a move: a card such as `5c`, or a pick such as `3`. */
CPZ_API size_t cpz_guerra_move_format(char *buffer, size_t size, const cpz_guerra_move *move);

/** Reads a move. Blanks around it are ignored. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_move_parse(cpz_guerra_move *move, const char *text,
                                                     size_t length, cpz_error *error);

CPZ_END_DECLARATIONS

#endif
