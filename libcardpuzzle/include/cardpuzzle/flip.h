/** @file
 * The rules of Flip, a dice game by James Ernest (Cheapass Games): positions, moves and matches.
 *
 * Nothing in Flip is hidden and nothing here allocates. Every type is a plain value, so a copy is
 * an assignment and an undo is an earlier copy.
 */
#ifndef CPZ_FLIP_H
#define CPZ_FLIP_H

#include <cardpuzzle/random.h>
#include <cardpuzzle/status.h>

#include <stdbool.h>

CPZ_BEGIN_DECLARATIONS

/** The figures of the game, and the sizes of its arrays. */
enum {
    CPZ_FLIP_SEATS = 2,               /**< The players, numbered 0 and 1. */
    CPZ_FLIP_FACES = 6,               /**< The faces of a die. */
    CPZ_FLIP_DICE = 5,                /**< The dice that each player rolls: usually, and at most. */
    CPZ_FLIP_MAX_DICE = 10,           /**< The most dice in a position. */
    CPZ_FLIP_TARGET = 50,             /**< The usual points that win a match. */
    CPZ_FLIP_MAX_TARGET = 1000000,    /**< The most points that a match may go to. */
    CPZ_FLIP_MAX_MOVES = 19,          /**< No position has more legal moves. */
    CPZ_FLIP_MOVE_TEXT_SIZE = 12,     /**< Holds the text of a move that is legal or was parsed. */
    CPZ_FLIP_POSITION_TEXT_SIZE = 32, /**< Holds the text of a valid position. */
    CPZ_FLIP_MATCH_TEXT_SIZE = 96     /**< Holds the text of a match. */
};

/** The cpz_error codes of Flip. */
typedef enum cpz_flip_error {
    CPZ_ERROR_FLIP_NOT_A_POSITION = 400,  /**< text0: what has not three parts. */
    CPZ_ERROR_FLIP_NOT_A_DIE = 401,       /**< text0: what stands where a face should. */
    CPZ_ERROR_FLIP_EMPTY_PART = 402,      /**< A part has neither dice nor `-`. */
    CPZ_ERROR_FLIP_STRAY_MARK = 403,      /**< A mark on a die that cannot have one. */
    CPZ_ERROR_FLIP_TOO_MANY_DICE = 404,   /**< number0: the limit. */
    CPZ_ERROR_FLIP_EMPTY_HAND = 405,      /**< The player who is not to move has no dice. */
    CPZ_ERROR_FLIP_NOT_IN_CENTRE = 406,   /**< number0: the face that the centre lacks. */
    CPZ_ERROR_FLIP_NOT_A_MOVE = 407,      /**< text0: the text. */
    CPZ_ERROR_FLIP_NOT_A_MATCH = 408,     /**< text0: the part that is wrong. */
    CPZ_ERROR_FLIP_GAME_OVER = 409,       /**< No game is in play. */
    CPZ_ERROR_FLIP_CHANGE_OWED = 410,     /**< number0: the trashed die. */
    CPZ_ERROR_FLIP_NO_CHANGE_OWED = 411,  /**< Change was taken out of turn. */
    CPZ_ERROR_FLIP_NO_SUCH_DIE = 412,     /**< number0: the face to flip or trash. */
    CPZ_ERROR_FLIP_MARKED_DIE = 413,      /**< number0: the face to flip, which is marked. */
    CPZ_ERROR_FLIP_TOO_MUCH_CHANGE = 414, /**< number0: its total; number1: the trashed die. */
    CPZ_ERROR_FLIP_STRATEGY_FAILED = 415  /**< number0: its index. */
} cpz_flip_error;

/** Some dice, in no order. */
typedef struct cpz_flip_dice {
    uint8_t count[CPZ_FLIP_FACES]; /**< `count[face - 1]` dice show `face`. */
} cpz_flip_dice;

/** A player's dice. */
typedef struct cpz_flip_hand {
    cpz_flip_dice unmarked; /**< Those that can be flipped. */
    cpz_flip_dice marked;   /**< Those flipped since their owner last trashed. */
} cpz_flip_hand;

/** The table, from the side of the player who must act.
 *
 * A valid position has at most CPZ_FLIP_MAX_DICE dice, at least one of them in `other`, and its
 * `trashed` die in the centre. A game ends with the loser as the mover.
 */
typedef struct cpz_flip_position {
    cpz_flip_hand mover;  /**< The dice of the player who must act. */
    cpz_flip_hand other;  /**< The opponent's. */
    cpz_flip_dice centre; /**< The dice in the centre. */
    uint8_t trashed;      /**< The face for which the mover is owed change, or 0. */
} cpz_flip_position;

/** What a move does. */
typedef enum cpz_flip_action {
    CPZ_FLIP_FLIP = 0,  /**< Turns one of the mover's dice over. The opponent acts next. */
    CPZ_FLIP_TRASH = 1, /**< Sends one of the opponent's dice to the centre. They act next. */
    CPZ_FLIP_CHANGE = 2 /**< Follows every trash, even if it takes nothing. The mover acts again. */
} cpz_flip_action;

/** A move. The fields that its action does not use are ignored, and zero in those given out. */
typedef struct cpz_flip_move {
    cpz_flip_action action; /**< What it does. */
    uint8_t face;           /**< What the die to flip or trash shows. */
    bool marked;            /**< Whether the die to trash is marked. */
    cpz_flip_dice change;   /**< The dice to take from the centre. */
} cpz_flip_move;

/** How many dice there are. */
CPZ_API int cpz_flip_dice_count(const cpz_flip_dice *dice);

/** The total of their faces. */
CPZ_API int cpz_flip_dice_pips(const cpz_flip_dice *dice);

/** The total of a hand's faces, marked or not. */
CPZ_API int cpz_flip_hand_pips(const cpz_flip_hand *hand);

/** Reads `mover/other/centre`, such as `12'456/33'/156`, or `2/6/2244:4` while change is owed.
 *
 * The dice may come in any order, with blanks between them. The result is valid, or the status is
 * CPZ_BAD_INPUT, or CPZ_INPUT_LIMIT for too many dice. The error has a column, and no line.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_position_parse(cpz_flip_position *position,
                                                       const char *text, size_t length,
                                                       cpz_error *error);

/** Writes a position, its dice ascending and an unmarked one before a marked one. */
CPZ_API size_t cpz_flip_position_format(char *buffer, size_t size,
                                        const cpz_flip_position *position);

/** Whether the mover has lost, having no dice and being owed no change. */
CPZ_API bool cpz_flip_position_is_over(const cpz_flip_position *position);

/** Lists the distinct legal moves, and returns how many: 0 only when the game is over.
 *
 * Flips come first and then trashes, each by rising face; change comes by rising total.
 */
CPZ_API size_t cpz_flip_position_moves(const cpz_flip_position *position,
                                       cpz_flip_move moves[CPZ_FLIP_MAX_MOVES]);

/** Makes a move, or returns CPZ_ILLEGAL_MOVE, or CPZ_BAD_ARGUMENT if `position` is not valid. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_position_apply(cpz_flip_position *position,
                                                       const cpz_flip_move *move, cpz_error *error);

/** Reads `f3`, `t5`, `t5'`, `c12` or `c-`, in either case, as cpz_flip_position_parse would. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_move_parse(cpz_flip_move *move, const char *text,
                                                   size_t length, cpz_error *error);

/** Writes a move. */
CPZ_API size_t cpz_flip_move_format(char *buffer, size_t size, const cpz_flip_move *move);

/** A match between seats 0 and 1. Read its fields freely, and change them through the calls. */
typedef struct cpz_flip_match {
    /** The game in play, or else the end of the last one. It has no dice before the first roll. */
    cpz_flip_position position;
    int turn;   /**< The seat of the position's mover; once a game ends, that of its loser. */
    int dice;   /**< How many dice each player rolls. */
    int target; /**< The points that win the match. */
    int score[CPZ_FLIP_SEATS]; /**< Each seat's points. */
    int wins[CPZ_FLIP_SEATS];  /**< The games that each seat has won. */
} cpz_flip_match;

/** What a match needs next. */
typedef enum cpz_flip_phase {
    CPZ_FLIP_ROLL_DUE = 0,  /**< A roll, to start a game. */
    CPZ_FLIP_MOVE_DUE = 1,  /**< A move from the seat `turn`. */
    CPZ_FLIP_MATCH_OVER = 2 /**< Nothing: the seat `1 - turn` has won. */
} cpz_flip_phase;

/** What the player who must act knows. */
typedef struct cpz_flip_view {
    cpz_flip_position position; /**< The player is its mover. */
    int my_score;               /**< The player's points in the match. */
    int their_score;            /**< The opponent's. */
    int target;                 /**< The points that win the match. */
} cpz_flip_view;

/** Starts a match with 1 to CPZ_FLIP_DICE `dice` each, to 1 to CPZ_FLIP_MAX_TARGET points. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_match_start(cpz_flip_match *match, int dice, int target);

/** What the match needs next. */
CPZ_API cpz_flip_phase cpz_flip_match_phase(const cpz_flip_match *match);

/** Starts a game. Each face is `1 + cpz_random_below(random, 6)`, seat 0's dice first, and all are
 * drawn again while the totals are equal. Returns CPZ_BAD_ARGUMENT unless a roll is due. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_match_roll(cpz_flip_match *match, cpz_random *random);

/** The view of the seat `turn`. Its legal moves are those of its position. */
CPZ_API cpz_flip_view cpz_flip_match_view(const cpz_flip_match *match);

/** Makes a move for the seat `turn`, and scores the game if that ends it. Returns
 * CPZ_ILLEGAL_MOVE if the rules forbid it or no game is in play, and CPZ_BAD_ARGUMENT if a field of
 * `match` is out of range. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_match_apply(cpz_flip_match *match,
                                                    const cpz_flip_move *move, cpz_error *error);

/** Writes a match: `16/56/- turn=0 dice=2 target=50 score=12,7 wins=3,2`. */
CPZ_API size_t cpz_flip_match_format(char *buffer, size_t size, const cpz_flip_match *match);

/** Reads that text back. Fields that contradict each other are CPZ_BAD_INPUT too. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_match_parse(cpz_flip_match *match, const char *text,
                                                    size_t length, cpz_error *error);

CPZ_END_DECLARATIONS

#endif
