/** @file
 * What a front end says about a session: its moves and results, hints, the coach and the review.
 *
 * Each call takes a `language`, as in cpz_translate. Players' names come out printable.
 */
#ifndef CPZ_SESSION_WORDS_H
#define CPZ_SESSION_WORDS_H

#include <cardpuzzle/session.h>

CPZ_BEGIN_DECLARATIONS

/** What to say. Where a topic takes an index, its comment says what that is. */
typedef enum cpz_session_topic {
    CPZ_SAY_NAME = 0,        /**< A seat's name, as a label. Equal names are told apart. */
    CPZ_SAY_SUBJECT = 1,     /**< A seat's name, to start a sentence. */
    CPZ_SAY_TITLE = 2,       /**< `Level 2 (casual)`, or what kind of practice this is. */
    CPZ_SAY_STANDING = 3,    /**< `Game 4, 17 to 6: Ana / level 3`, for a list of matches. */
    CPZ_SAY_RULES_TITLE = 4, /**< The title of a section of the rules, from 0. */
    CPZ_SAY_RULES = 5,       /**< That section. */
    CPZ_SAY_START = 6,       /**< How this game starts, or that it goes on. */
    CPZ_SAY_PROMPT = 7,      /**< What the person due must do. */
    /** A move of this game, from 0. In Guerra it is empty until both seats' cards are shown. */
    CPZ_SAY_MOVE = 8,
    CPZ_SAY_BRIEF = 9,     /**< That move in short: `flip 3→4`; in Guerra, both cards that met. */
    CPZ_SAY_NEWS = 10,     /**< What has just happened, after so many moves. */
    CPZ_SAY_GAME_END = 11, /**< How the game has ended. */
    CPZ_SAY_MATCH_END = 12, /**< Who has won the match. */
    CPZ_SAY_SCORE = 13,     /**< Flip's score; in Guerra, how the cards were won, and the rest. */
    CPZ_SAY_PILE = 14,      /**< The cards that a seat has won in Guerra. */
    CPZ_SAY_WELCOME = 15,   /**< What comes before the guided game. */
    CPZ_SAY_FAREWELL = 16   /**< What comes after it. */
} cpz_session_topic;

/** Holds anything that a session says. */
enum {
    CPZ_SESSION_WORDS_SIZE = 1024 /**< In bytes, with the NUL. */
};

/** Words a topic, as a `_format` call does. The text is empty where there is nothing to say. */
CPZ_API size_t cpz_session_say(char *buffer, size_t size, const cpz_session *session,
                               cpz_session_topic topic, size_t index, const char *language);

/** Why a remark is made. */
typedef enum cpz_remark_kind {
    CPZ_REMARK_NONE = 0,    /**< There is nothing to say: play the move. */
    CPZ_REMARK_HINT = 1,    /**< The best move that the library knows. */
    CPZ_REMARK_LESSON = 2,  /**< The same in the guided game, with the rule behind it. */
    CPZ_REMARK_WARNING = 3, /**< The move would throw a win away. Let the person think again. */
    CPZ_REMARK_RIGHT = 4,   /**< The move solves the puzzle. */
    CPZ_REMARK_WRONG = 5,   /**< It does not. */
    CPZ_REMARK_ROLL = 6,    /**< A review's first page. */
    CPZ_REMARK_SLIP = 7     /**< A move that could have been better. */
} cpz_remark_kind;

/** What the tutor says about one move. Any of its texts may be empty. */
typedef struct cpz_remark {
    cpz_remark_kind kind;                 /**< Why it is made. */
    char move[CPZ_SESSION_MOVE_SIZE];     /**< The move. A blind pick's hint has none. */
    char heading[CPZ_SESSION_WORDS_SIZE]; /**< `Review 1 of 3. Move 4, by Ana, lost the game.` */
    char verdict[CPZ_SESSION_WORDS_SIZE]; /**< The main sentence. */
    char advice[CPZ_SESSION_WORDS_SIZE];  /**< `Better: trash a 5 (t5), which wins...` */
    char why[CPZ_SESSION_WORDS_SIZE];     /**< What follows the move, or the rule behind it. */
    size_t pages;                         /**< In a review, how many pages it has. */
    /** In Flip, the best play from the move on. Its first step has the position before the move,
     * and `line.review.best` is the move that a hint would give there. */
    cpz_flip_reason line;
} cpz_remark;

/** Gives a hint, as cpz_session_hint does, in words. Ask for one at each turn of the guided game.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_session_advise(cpz_session *session, cpz_remark *remark,
                                                  const char *language, cpz_error *error);

/** Looks at a person's move before it is played: call it for each one.
 *
 * It judges the answer to a puzzle. With `coached`, and always in the guided game, it warns of a
 * move that loses a won game of Flip. A coached game counts as helped.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_session_judge(cpz_session *session, cpz_remark *remark,
                                                 const char *move, size_t length, bool coached,
                                                 const char *language, cpz_error *error);

/** Gives a page of the review of a finished game of Flip. Page 0 sums it up, and each of the rest
 * is a slip, the worst first. cpz_session_create_practice tries again from one. */
CPZ_API CPZ_CHECKED cpz_status cpz_session_review_page(cpz_session *session, cpz_remark *remark,
                                                       size_t page, const char *language);

CPZ_END_DECLARATIONS

#endif
