/** @file
 * A match of Flip or Guerra, with its seats, history, hints, undo and saving.
 *
 * A front end asks what is due, does it, and asks again. Moves are text, such as `f3` or `Kc`. The
 * session never waits, and plays nothing by itself.
 *
 * With `max_steps` in its options, a call that thinks may return CPZ_STEP_LIMIT. It has then done a
 * slice of the work, and goes on when it is called again.
 */
#ifndef CPZ_SESSION_H
#define CPZ_SESSION_H

#include <cardpuzzle/flip_tutor.h>
#include <cardpuzzle/guerra_strategy.h>

CPZ_BEGIN_DECLARATIONS

/** The figures of a session, and the sizes of its texts with their NUL. */
enum {
    CPZ_SESSION_SEATS = 2,           /**< The players, numbered 0 and 1. */
    CPZ_SESSION_NOBODY = -1,         /**< In place of a winning seat. */
    CPZ_SESSION_MAX_MOVES = 700,     /**< No game has more moves. */
    CPZ_SESSION_MOVE_SIZE = 16,      /**< Holds a move. */
    CPZ_SESSION_OPENING_SIZE = 128,  /**< Holds how a game began. */
    CPZ_SESSION_HISTORY_SIZE = 4096, /**< Holds a game's moves. */
    CPZ_SESSION_TEXT_SIZE = 4352,    /**< Holds a whole session. */
    CPZ_SESSION_NAME_SIZE = 97,      /**< Holds a person's name. */
    CPZ_SESSION_PLAYER_SIZE = 600    /**< Holds an opponent's name, file or command. */
};

/** The move by which the seat that is due gives up the match. */
#define CPZ_SESSION_RESIGN "resign"

/** The cpz_error codes of a session. A game's own are passed on. */
typedef enum cpz_session_error {
    CPZ_ERROR_SESSION_NOT_A_SESSION = 500,  /**< text0: what is not this game's session. */
    CPZ_ERROR_SESSION_NO_MOVE_DUE = 501,    /**< A deal is due, or the match is over. */
    CPZ_ERROR_SESSION_NO_HELP = 502,        /**< This game or this opponent allows none. */
    CPZ_ERROR_SESSION_NOTHING_TO_UNDO = 503 /**< No person has chosen a move in this game. */
} cpz_session_error;

/** A match in progress. */
typedef struct cpz_session cpz_session;

/** What a session needs next. The first three also say who sits in a seat. */
typedef enum cpz_session_due {
    CPZ_SESSION_PERSON = 0,   /**< A move from a person. */
    CPZ_SESSION_COMPUTER = 1, /**< A move from a strategy: cpz_session_think gives it. */
    CPZ_SESSION_OUTSIDE = 2,  /**< A move from elsewhere, such as a network. */
    CPZ_SESSION_DEAL = 3,     /**< The first game, or the next. */
    CPZ_SESSION_OVER = 4      /**< Nothing. */
} cpz_session_due;

/** A single game of Flip against the perfect player, which counts in no record. */
typedef enum cpz_session_practice {
    CPZ_SESSION_NO_PRACTICE = 0, /**< A real match. */
    CPZ_SESSION_GUIDED = 1,      /**< A first game, with each move suggested and coached. */
    CPZ_SESSION_RETRY = 2,       /**< Another try, from the position before a slip. */
    CPZ_SESSION_PUZZLE = 3       /**< Its first move is the answer to a puzzle. */
} cpz_session_practice;

/** How a session stands. */
typedef struct cpz_session_state {
    cpz_session_due due; /**< What it needs next. */
    int seat;            /**< Whose move it is, if one is due. */
    const char *forced;  /**< A static move that leaves nothing to choose, or NULL. */
    int winner;          /**< Of the game that has just ended, or CPZ_SESSION_NOBODY. */
    bool resigned;       /**< Whether the other seat gave that game up, and the match with it. */
    size_t moves;        /**< How many the rules have taken in this game. */
    cpz_session_due seats[CPZ_SESSION_SEATS]; /**< Who sits in each. */
    bool offers_hints;                        /**< False with an outside seat. */
    bool offers_undo;                         /**< True for Flip against the computer. */
    bool needs_privacy; /**< Two people share the screen, and the one due must see a hidden hand. */
    cpz_session_practice practice; /**< What kind of practice it is, if any. */
} cpz_session_state;

/** Starts a match of Flip between two people, with `dice` each and to `target` points. The `seed`
 * decides every roll, and the computer's choices. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_create_flip(cpz_session **session, uint64_t seed,
                                                       int dice, int target,
                                                       const cpz_options *options);

/** Starts a match of Guerra between two people. It is one game, in which seat 0 always moves first.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_session_create_guerra(cpz_session **session, uint64_t seed,
                                                         const cpz_options *options);

/** Starts a practice game, already dealt, in which a person in seat 0 moves first from `position`.
 * The guided game has a position of its own, and takes NULL. `grade` is for a puzzle's title. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_create_practice(cpz_session **session,
                                                           cpz_session_practice practice,
                                                           const cpz_flip_position *position,
                                                           int grade, const cpz_options *options);

/** Frees a session. */
CPZ_API void cpz_session_destroy(cpz_session *session);

/** Gives a seat to `person`, to `outside`, or to the game's built-in player of that name. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_seat(cpz_session *session, int seat, const char *player);

/** Gives a seat of Flip to a strategy of your own, which is copied. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_seat_flip(cpz_session *session, int seat,
                                                     const cpz_flip_strategy *strategy);

/** The same for Guerra. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_seat_guerra(cpz_session *session, int seat,
                                                       const cpz_guerra_strategy *strategy);

/** Whom the person in seat 0 plays. The levels between these are the game's own computer players.
 */
enum {
    CPZ_SESSION_TWO_PEOPLE = 0, /**< A second person. */
    CPZ_SESSION_AUTO = 6,       /**< In Flip, a player that follows the person's results. */
    CPZ_SESSION_OTHER = 7       /**< A player that they have named. */
};

/** A level of the computer, as a menu offers it. Pass its words through cpz_translate. */
typedef struct cpz_session_level {
    const char *player; /**< The built-in player; at CPZ_SESSION_AUTO, a newcomer's. */
    const char *name;   /**< Such as `expert`. */
    const char *manner; /**< How it plays, in a line. */
} cpz_session_level;

/** Gives a level of `flip` or `guerra`, from 1, or NULL past the last. Flip's last is auto. */
CPZ_API const cpz_session_level *cpz_session_get_level(const char *game, int level);

/** Who plays a match, as people see it. */
typedef struct cpz_session_seating {
    int level; /**< Of seat 1. */
    /** By seat. An empty name is filled in whenever it is said, in the language asked for. */
    char names[CPZ_SESSION_SEATS][CPZ_SESSION_NAME_SIZE];
    char player[CPZ_SESSION_PLAYER_SIZE]; /**< Who has seat 1, at the levels auto and other. */
} cpz_session_seating;

/** Names the seats and, if the level or the player has changed, fills seat 1. A player that is not
 * built in is seated as `outside`, until you give the seat a strategy. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_set_seating(cpz_session *session,
                                                       const cpz_session_seating *seating);

/** The seating, which starts as all zeros. The pointer is good until the session is destroyed. */
CPZ_API const cpz_session_seating *cpz_session_get_seating(const cpz_session *session);

/** Says what is due. */
CPZ_API cpz_session_state cpz_session_get_state(const cpz_session *session);

/** Starts the next game, from the session's seed. Each of these three needs a deal to be due. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_deal(cpz_session *session);

/** Starts it from another seed, such as one agreed over a network. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_deal_with(cpz_session *session, uint64_t seed);

/** Starts it from text: Guerra's 52 cards, or a Flip position with seat 0 as its mover. A chosen
 * position counts as help. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_deal_from(cpz_session *session, const char *text,
                                                     size_t length, cpz_error *error);

/** Plays a move for the seat that is due, whoever sits there. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_move(cpz_session *session, const char *move,
                                                size_t length, cpz_error *error);

/** Gives the move of the computer that is due. It depends only on the match so far, so it is the
 * same after an undo or a restore. A strategy's own failure is passed on. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_think(cpz_session *session,
                                                 char move[CPZ_SESSION_MOVE_SIZE]);

/** Gives the best move that the library knows, and counts the game as helped. Returns
 * CPZ_NO_ANSWER for Guerra's blind pick, and CPZ_ILLEGAL_MOVE where no hint is offered. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_hint(cpz_session *session,
                                                char move[CPZ_SESSION_MOVE_SIZE], cpz_error *error);

/** Goes back to a person's last choice in the game in play, which then counts as helped. A refusal
 * is CPZ_ILLEGAL_MOVE. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_undo(cpz_session *session, cpz_error *error);

/** Wins, losses and draws. */
typedef struct cpz_session_results {
    uint64_t won;   /**< The wins. */
    uint64_t lost;  /**< The losses. */
    uint64_t drawn; /**< The draws. */
} cpz_session_results;

/** A player's results against one opponent. Index 0 is unaided, and 1 is helped. */
typedef struct cpz_session_record {
    cpz_session_results games[2];   /**< Game by game. */
    cpz_session_results matches[2]; /**< Match by match. */
} cpz_session_record;

/** Adds the game that has just ended to the record of `seat`, and its match if that has ended too.
 * While a game is in play, it adds nothing. */
CPZ_API void cpz_session_count(const cpz_session *session, cpz_session_record *record, int seat);

/** All of a match but who sits in its seats. */
typedef struct cpz_session_snapshot {
    uint64_t seed;     /**< It gives the rolls still to come. */
    bool game_helped;  /**< By a hint or an undo, in this game. */
    bool match_helped; /**< The same, in any game. */
    /** How this game began: as cpz_flip_match_format writes it, or Guerra's deal. */
    char opening[CPZ_SESSION_OPENING_SIZE];
    char moves[CPZ_SESSION_HISTORY_SIZE]; /**< The moves since, with a space between them. */
} cpz_session_snapshot;

/** The match as it stands. The pointer is good until the session is destroyed. */
CPZ_API const cpz_session_snapshot *cpz_session_get_snapshot(const cpz_session *session);

/** Replaces the match, checking every move. The seats stay as they are. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_restore(cpz_session *session,
                                                   const cpz_session_snapshot *snapshot,
                                                   cpz_error *error);

/** Writes the snapshot on one line: `flip 7 unaided | 16/56/- turn=0 ... | f1 t6`. */
CPZ_API size_t cpz_session_format(char *buffer, size_t size, const cpz_session *session);

/** Restores the match from that line, or from the bytes of a file that holds it. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_parse(cpz_session *session, const char *text,
                                                 size_t length, cpz_error *error);

/** A Flip match's score and terms as they stand. For Guerra it is all zeros. */
CPZ_API cpz_flip_match cpz_session_flip_match(const cpz_session *session);

/** Gives Flip's table after `moves` moves of this game, and the move made next if there was one.
 * Like the calls below, it returns CPZ_BAD_ARGUMENT for the other game or too many moves. */
CPZ_API cpz_status cpz_session_flip_step(const cpz_session *session, cpz_flip_step *step,
                                         size_t moves);

/** Explains `move`, or the best move if that is NULL, as made after `moves` moves of this game.
 * While the game is in play, it is a hint. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_flip_explain(cpz_session *session,
                                                        cpz_flip_reason *reason, size_t moves,
                                                        const cpz_flip_move *move,
                                                        cpz_error *error);

/** Where the people in a game of Flip could have done better. */
typedef struct cpz_session_review {
    int favourite;    /**< The seat that best play would have made the winner, from the roll. */
    bool was_thrown;  /**< Whether the first slip is the one that lost the game. */
    size_t lost_wins; /**< How many slips turned a win into a loss. They come first. */
    size_t count;     /**< How many slips there are. */
    uint16_t slips[CPZ_SESSION_MAX_MOVES]; /**< For each, how many moves came before it. */
} cpz_session_review;

/** Reviews the game that has just ended. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_flip_review(cpz_session *session,
                                                       cpz_session_review *review);

/** Guerra's table at one moment. Show a player only their own view. */
typedef struct cpz_guerra_step {
    cpz_guerra_view views[CPZ_SESSION_SEATS]; /**< What each seat knows. */
    cpz_guerra_turn turn;                     /**< The latest turn shown. */
    cpz_guerra_result result;                 /**< The score. */
    int won_blind[CPZ_SESSION_SEATS]; /**< The cards of each pile that came from tiebreaks. */
} cpz_guerra_step;

/** Gives Guerra's table after `moves` moves. A game must have been dealt. */
CPZ_API cpz_status cpz_session_guerra_step(const cpz_session *session, cpz_guerra_step *step,
                                           size_t moves);

/** A hint for Guerra. */
typedef struct cpz_session_advice {
    cpz_card card;    /**< What the champion would play. */
    cpz_card kept[2]; /**< The rest of the hand. */
} cpz_session_advice;

/** As cpz_session_hint, for Guerra. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_guerra_advise(cpz_session *session,
                                                         cpz_session_advice *advice,
                                                         cpz_error *error);

CPZ_END_DECLARATIONS

#endif
