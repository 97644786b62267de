/** @file
 * The signal tracker: what Lil holds, from a log of a card game with true and fake signals.
 *
 * A *thread* picks one signal for each of Lil's turns. It is *consistent* when every remaining `??`
 * can be named so that each move takes a card that is at its source. All answers are exact.
 *
 * Add lines, and ask at any point. A question is about the turns that are complete, and is worked
 * out when it is first asked, so it may return CPZ_STEP_LIMIT, CPZ_MEMORY_LIMIT, CPZ_NO_MEMORY or
 * CPZ_CANCELLED. The tracker is still good after each of them.
 */
#ifndef CPZ_TRACKER_H
#define CPZ_TRACKER_H

#include <cardpuzzle/card.h>
#include <cardpuzzle/text.h>

CPZ_BEGIN_DECLARATIONS

/** The tracker's limits, and the sizes of its texts. */
enum {
    CPZ_TRACKER_MAX_LINE_LENGTH = 65536,   /**< The most bytes in a line. */
    CPZ_TRACKER_MAX_LINES = 1000000,       /**< The most lines in a log, blank ones included. */
    CPZ_TRACKER_MAX_MOVES = 1000000,       /**< The most moves in its turns and signals together. */
    CPZ_TRACKER_DEFAULT_STEPS = 500000000, /**< The default for cpz_options.max_steps. */
    CPZ_TRACKER_MAX_ROUNDS = 10000,        /**< The most rounds that can be generated. */
    CPZ_TRACKER_MAX_FAKES = 25,            /**< The most fakes that can be generated for a turn. */
    CPZ_TRACKER_CARDS_TEXT_SIZE = 160,     /**< Holds the text of any hand. */
    CPZ_TRACKER_WORDS_SIZE = 2048          /**< Holds the words of any reason or outcome. */
};

/** The cpz_error codes of the tracker. Those from 120 say why nothing fits, or a signal is fake. */
typedef enum cpz_tracker_error {
    CPZ_ERROR_TRACKER_UNKNOWN_PLAYER = 100, /**< text0: the name. */
    CPZ_ERROR_TRACKER_NOT_A_MOVE = 101,     /**< text0: the word. */
    CPZ_ERROR_TRACKER_NOT_A_CARD = 102,     /**< text0: the word. */
    CPZ_ERROR_TRACKER_WRONG_PARTNER = 103,  /**< text0: a move that its player can never make. */
    CPZ_ERROR_TRACKER_STRAY_SIGNAL = 104,   /**< A signal follows no open turn of Lil's. */
    CPZ_ERROR_TRACKER_NO_SIGNAL = 105,      /**< A turn of Lil's has `??` and no signal. */
    CPZ_ERROR_TRACKER_NO_DEAL = 106,        /**< The log ends before the deal does. */
    CPZ_ERROR_TRACKER_LOG_TOO_LONG = 107,   /**< number0: the limit on lines or on moves. */
    CPZ_ERROR_TRACKER_OPEN_TURN = 108,      /**< number0: the first turn whose hand is open. */
    CPZ_ERROR_TRACKER_ODD_DEAL = 109,       /**< text0 is dealt no cards, or not as many. */
    CPZ_ERROR_TRACKER_LOST_PASS = 110,      /**< text0 never takes what text1 passes. */
    CPZ_ERROR_TRACKER_EMPTY_DECK = 120,     /**< A 53rd draw. text0: the player. */
    CPZ_ERROR_TRACKER_EMPTY_HAND = 121,     /**< text0: the player, who has nothing to give. */
    CPZ_ERROR_TRACKER_NOT_PASSED = 122,     /**< text0 receives what text1 has not passed. */
    CPZ_ERROR_TRACKER_NO_SIGNAL_FITS = 123, /**< number0: Lil's turn. */
    CPZ_ERROR_TRACKER_NO_CARDS_FIT = 124,   /**< text0: the player whose turn it is. */
    CPZ_ERROR_TRACKER_WRONG_LENGTH = 125,   /**< number0: the turn's line; number1: its `??`s. */
    CPZ_ERROR_TRACKER_WRONG_MOVE = 126,     /**< text0 is no naming of text1, on line number0. */
    CPZ_ERROR_TRACKER_DISCARDED = 127,      /**< text1 discarded card text0 on line number0. */
    CPZ_ERROR_TRACKER_SEEN_EARLIER = 128,   /**< text0 cannot come from text1's line, number0. */
    CPZ_ERROR_TRACKER_NEVER_ARRIVED = 129,  /**< text0 cannot get from the deck to text1. */
    CPZ_ERROR_TRACKER_DRAWN_LATER = 130,    /**< text1 draws text0 later, on line number0. */
    CPZ_ERROR_TRACKER_SEEN_LATER = 131,     /**< text0 cannot get to text1's line, number0. */
    CPZ_ERROR_TRACKER_LEFT_BEHIND = 132,    /**< The same, for a card that the signal leaves out. */
    CPZ_ERROR_TRACKER_COMBINATION = 133,    /**< The reason's lines refute the signal together. */
    CPZ_ERROR_TRACKER_IMPOSSIBLE_LOG = 134  /**< number0: the line after which nothing fits. */
} cpz_tracker_error;

/** A log, and what has been worked out about it. */
typedef struct cpz_tracker cpz_tracker;

/** Some cards, in the order in which Lil acquired them. */
typedef struct cpz_tracker_cards {
    size_t count;              /**< How many there are. */
    cpz_card cards[CPZ_CARDS]; /**< CPZ_NO_CARD stands for one that is not known. */
} cpz_tracker_cards;

/** What is known of Lil's hand after one of her lines. */
typedef struct cpz_tracker_hand {
    size_t turn;               /**< Her turn, from 1; the deal is 0. */
    uint64_t line;             /**< Where it is in the log. */
    cpz_tracker_cards known;   /**< The sure cards in the first thread's order, then the others. */
    cpz_card_set sure;         /**< What she holds in every consistent thread. */
    cpz_card_set possible;     /**< What she holds in at least one. */
    cpz_tracker_cards perhaps; /**< The possible cards that are not sure, by suit and rank. */
    bool open; /**< Whether threads differ here, if only in the order of the cards. */
} cpz_tracker_hand;

/** What the log says of a signal. */
typedef enum cpz_tracker_verdict {
    CPZ_TRACKER_TRUE = 0,     /**< It is in every consistent thread. */
    CPZ_TRACKER_POSSIBLE = 1, /**< It is in some of them. */
    CPZ_TRACKER_FAKE = 2,     /**< It is in none. */
    CPZ_TRACKER_IGNORED = 3   /**< Its turn has no `??`. */
} cpz_tracker_verdict;

/** A signal line, judged. */
typedef struct cpz_tracker_signal {
    uint64_t line;               /**< Where it is in the log. */
    size_t turn;                 /**< Lil's turn, from 1. */
    size_t number;               /**< From 1 within the turn; a repeat has the first one's. */
    cpz_tracker_verdict verdict; /**< Whether it is true. */
} cpz_tracker_signal;

/** Why a signal is fake.
 *
 * A reason may build on other signals' being fake, but never in a circle. Besides the signal's turn
 * and `lines`, it needs only the shape of the log, and that a visible move, or one of Lil's, takes
 * no card but one that it or its signals name.
 */
typedef struct cpz_tracker_reason {
    cpz_error cause;       /**< The code, values and wording. */
    const uint64_t *lines; /**< The lines that prove it, ascending; good until the next call. */
    size_t line_count;     /**< How many there are. */
} cpz_tracker_reason;

/** A consistent thread. Its arrays are good until the next call on the tracker. */
typedef struct cpz_tracker_thread {
    const size_t *choices;          /**< The signal number of each turn; 0 where none is needed. */
    size_t turn_count;              /**< How many turns Lil has, the deal aside. */
    const cpz_tracker_cards *hands; /**< The hands, as cpz_tracker_get_hand counts them. */
    size_t hand_count;              /**< How many there are. */
} cpz_tracker_thread;

/** What a line would be to a tracker. */
typedef enum cpz_tracker_line_kind {
    CPZ_TRACKER_BLANK_LINE = 0,  /**< Nothing but blanks. */
    CPZ_TRACKER_TURN_LINE = 1,   /**< A well-formed turn, which completes the one before it. */
    CPZ_TRACKER_SIGNAL_LINE = 2, /**< It starts with `*`. */
    CPZ_TRACKER_OTHER_LINE = 3   /**< A comment or a mistake. */
} cpz_tracker_line_kind;

/** Solves a whole log, in any encoding that cpz_scanner reads, and writes its hands, a line each.
 *
 * The answer is written as a `_format` call would, with its whole length in `*answer_length` (which
 * may be NULL); a short buffer is CPZ_BAD_ARGUMENT. Otherwise it returns as cpz_tracker_check does.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_solve(char *buffer, size_t size, size_t *answer_length,
                                                 const char *text, size_t length,
                                                 const cpz_options *options, cpz_error *error);

/** Makes a tracker with an empty log. By default it may hold 1 GiB. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_create(cpz_tracker **tracker,
                                                  const cpz_options *options);

/** Makes a tracker that holds a new puzzle: a simulated game of 1 to CPZ_TRACKER_MAX_ROUNDS
 * `rounds`, with up to CPZ_TRACKER_MAX_FAKES `fakes` beside each true signal, and one thread. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_generate(cpz_tracker **tracker, uint64_t seed,
                                                    int rounds, int fakes,
                                                    const cpz_options *options);

/** Frees a tracker. */
CPZ_API void cpz_tracker_destroy(cpz_tracker *tracker);

/** Reads a turn, a signal, a comment or a blank line. It checks the form, and judges nothing.
 *
 * A turn is complete at once, unless it is Lil's and has `??`: that one waits for its signals.
 * Line numbers must rise; 0 stands for the one after the last.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_add_line(cpz_tracker *tracker, const cpz_line *line,
                                                    cpz_error *error);

/** Looks at a line without adding it, so that a live game can judge Lil's turn first. */
CPZ_API cpz_tracker_line_kind cpz_tracker_classify(const cpz_line *line);

/** The line of a turn of Lil's that is waiting for signals, or 0 if there is none. */
CPZ_API uint64_t cpz_tracker_waiting_line(const cpz_tracker *tracker);

/** Completes a waiting turn, if there is one. It is CPZ_BAD_INPUT if it has no signal. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_end_turn(cpz_tracker *tracker, cpz_error *error);

/** Does the same at the end of a log, and also refuses one that stops short of a whole deal.
 *
 * It refuses one that seems to have lost a card of Lil's too: she alone is dealt too few, or she
 * plays on and never takes a pass. If the game really went so, call cpz_tracker_end_turn instead.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_finish(cpz_tracker *tracker, cpz_error *error);

/** Gives a warning, from 0, or CPZ_END after the last: a sign that the log has lost a line or a
 * move, though it breaks no rule. Ask once the whole log is in. There are at most 13. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_get_warning(const cpz_tracker *tracker,
                                                       cpz_error *warning, size_t index);

/** Takes back the last turn, with its signals, if there is one. */
CPZ_API void cpz_tracker_drop_turn(cpz_tracker *tracker);

/** Returns CPZ_OK if all consistent threads give the same hands, CPZ_AMBIGUOUS if they differ, and
 * CPZ_NO_ANSWER if there is none. For those two, `error` has the line of the first turn that is
 * open, or the line and cause of the first turn after which nothing fits. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_check(cpz_tracker *tracker, cpz_error *error);

/** The cards that Lil now surely holds, and those that she may hold; or CPZ_NO_ANSWER. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_holding(cpz_tracker *tracker, cpz_card_set *sure,
                                                   cpz_card_set *possible);

/** The hands in the answer: the deal, unless the log is a position, and one for each turn. */
CPZ_API size_t cpz_tracker_hand_count(const cpz_tracker *tracker);

/** Gives one of them, from 0, or returns CPZ_NO_ANSWER if no thread is consistent. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_get_hand(cpz_tracker *tracker, cpz_tracker_hand *hand,
                                                    size_t index);

/** The signal lines of the complete turns. */
CPZ_API size_t cpz_tracker_signal_count(const cpz_tracker *tracker);

/** Judges one of them, from 0. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_get_signal(cpz_tracker *tracker,
                                                      cpz_tracker_signal *signal, size_t index);

/** Says why a signal is fake, or returns CPZ_BAD_ARGUMENT if it is not. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_explain(cpz_tracker *tracker, cpz_tracker_reason *reason,
                                                   size_t index);

/** Gives the consistent threads in the order of their signal numbers, and then CPZ_END. Memory does
 * not grow with their number. It starts again when a turn is completed or dropped. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_next(cpz_tracker *tracker, cpz_tracker_thread *thread);

/** Makes cpz_tracker_next start again. */
CPZ_API void cpz_tracker_rewind(cpz_tracker *tracker);

/** Writes the log, one line for each turn and signal, in the usual spelling. */
CPZ_API size_t cpz_tracker_format(char *buffer, size_t size, const cpz_tracker *tracker);

/** Writes cards as the answer does: `10H QS ??`. */
CPZ_API size_t cpz_tracker_cards_format(char *buffer, size_t size, const cpz_tracker_cards *cards);

/** A static English word or two for a verdict, such as "fake", which cpz_translate knows. */
CPZ_API const char *cpz_tracker_verdict_text(cpz_tracker_verdict verdict);

/** Words a reason and the lines that it cites, in a language as cpz_translate takes it. */
CPZ_API size_t cpz_tracker_reason_format(char *buffer, size_t size,
                                         const cpz_tracker_reason *reason, const char *language);

/** Returns as cpz_tracker_check does, and words why there is no single answer: the turns that are
 * open, or why nothing fits. Otherwise `words` is empty. */
CPZ_API CPZ_CHECKED cpz_status cpz_tracker_word_outcome(cpz_tracker *tracker,
                                                        char words[CPZ_TRACKER_WORDS_SIZE],
                                                        const char *language);

CPZ_END_DECLARATIONS

#endif
