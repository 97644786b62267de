/* Hints, the coach, a puzzle's verdict and the review. In Flip, each is a reason from the solver,
 * with a few sentences around it. */
#include "flip/words.h"
#include "session/words.h"

#include <string.h>

/* Fills one of a remark's texts. The rest are as in CPZ_SAY. */
#define FILL(field, language, pattern, ...)                                                        \
    fill(field, language, pattern, &(cpz_values){__VA_ARGS__})

static void fill(char field[CPZ_SESSION_WORDS_SIZE], const char *language, const char *pattern,
                 const cpz_values *values)
{
    size_t used = strlen(field);
    cpz_speaker speaker = cpz_speaker_on(field + used, CPZ_SESSION_WORDS_SIZE - used, language);
    speaker.gap = used > 0 ? " " : "";
    cpz_say(&speaker, pattern, values);
    cpz_writer_finish(&speaker.writer);
}

static void start_remark(cpz_remark *remark, cpz_remark_kind kind, const cpz_flip_reason *reason,
                         const cpz_teller *teller)
{
    *remark = (cpz_remark){.kind = kind, .line = *reason};
    cpz_flip_move_format(remark->move, sizeof remark->move, &reason->steps[0].move);
    if (kind != CPZ_REMARK_LESSON)
        cpz_flip_reason_format(remark->why, sizeof remark->why, reason,
                               (const char *[]){teller->subjects[0], teller->subjects[1]},
                               teller->speaker.language);
}

static const char *rule_behind(const cpz_flip_move *move)
{
    if (move->action == CPZ_FLIP_FLIP)
        return CPZ_PATTERN(
            "To flip is to turn one of your own dice over: opposite faces add up to 7. A high die "
            "gets more change if it is trashed. The die is then marked, and cannot be flipped "
            "again until you trash.");
    if (move->action == CPZ_FLIP_TRASH)
        return CPZ_PATTERN(
            "To trash is to send one of your opponent's dice to the centre. They then take change: "
            "dice from the centre that add up to less. Leave them with no dice, and you win.");
    return CPZ_PATTERN(
        "One of your dice was trashed, so you take change: any dice from the centre that add up to "
        "less than it. Then it is your turn. With no dice left, you would lose.");
}

static cpz_status advise_in_flip(cpz_session *session, cpz_remark *remark, const char *language,
                                 cpz_error *error)
{
    cpz_flip_reason reason;
    cpz_status status =
        cpz_session_flip_explain(session, &reason, session->history.moves, NULL, error);
    if (status != CPZ_OK)
        return status;
    const cpz_teller teller = cpz_teller_on(NULL, 0, session, language);
    const cpz_flip_move *best = &reason.steps[0].move;
    const int value = reason.review.value;
    if (session->practice == CPZ_SESSION_GUIDED) {
        start_remark(remark, CPZ_REMARK_LESSON, &reason, &teller);
        FILL(remark->verdict, language, CPZ_PATTERN("Try this: {text0}."),
             .text = {cpz_flip_word_move(best, 0, language).text});
        FILL(remark->why, language, rule_behind(best), 0);
        return CPZ_OK;
    }
    start_remark(remark, CPZ_REMARK_HINT, &reason, &teller);
    FILL(remark->verdict, language,
         value > 0 ? CPZ_PATTERN("Hint: {text0}.")
                   : CPZ_PATTERN("Hint: every move loses. The least bad: {text0}."),
         .text = {cpz_flip_word_move(best, value, language).text});
    return CPZ_OK;
}

static cpz_status advise_in_guerra(cpz_session *session, cpz_remark *remark, const char *language,
                                   cpz_error *error)
{
    cpz_session_advice advice;
    cpz_status status = cpz_session_guerra_advise(session, &advice, error);
    if (status != CPZ_OK && status != CPZ_NO_ANSWER)
        return status;
    *remark = (cpz_remark){.kind = CPZ_REMARK_HINT};
    cpz_teller teller = cpz_teller_on(remark->verdict, sizeof remark->verdict, session, language);
    if (status == CPZ_OK) {
        cpz_guerra_card_format(remark->move, sizeof remark->move, advice.card);
        cpz_say_guerra_advice(&teller, &advice);
    } else {
        CPZ_SAY(&teller.speaker,
                "There is no hint for this: each of the four is as good as another.", 0);
    }
    cpz_writer_finish(&teller.speaker.writer);
    return CPZ_OK;
}

cpz_status cpz_session_advise(cpz_session *session, cpz_remark *remark, const char *language,
                              cpz_error *error)
{
    cpz_status status = cpz_session_check_hint(session, error);
    if (status != CPZ_OK)
        return status;
    return cpz_session_is_flip(session) ? advise_in_flip(session, remark, language, error)
                                        : advise_in_guerra(session, remark, language, error);
}

cpz_status cpz_session_judge(cpz_session *session, cpz_remark *remark, const char *move,
                             size_t length, bool coached, const char *language, cpz_error *error)
{
    const bool is_answer = session->practice == CPZ_SESSION_PUZZLE && session->history.moves == 0;
    const int earlier_result = session->puzzle_result;
    cpz_flip_move chosen;
    cpz_flip_reason reason = {0};
    cpz_status status = CPZ_OK;
    /* Text that is no move of Flip, such as a resignation, is for cpz_session_move to look at. */
    bool is_judged = (coached || is_answer || session->practice == CPZ_SESSION_GUIDED) &&
                     cpz_session_is_flip(session) &&
                     cpz_flip_move_parse(&chosen, move, length, NULL) == CPZ_OK;
    if (is_judged)
        status = cpz_session_flip_explain(session, &reason, session->history.moves, &chosen, error);
    if (status != CPZ_OK)
        return status;
    if (!is_judged || (!is_answer && reason.review.verdict != CPZ_FLIP_LOST_WIN)) {
        *remark = (cpz_remark){.kind = CPZ_REMARK_NONE};
        return CPZ_OK;
    }
    const cpz_teller teller = cpz_teller_on(NULL, 0, session, language);
    const bool wins = reason.review.value > 0;
    if (is_answer && earlier_result == 0)
        session->puzzle_result = wins ? 1 : -1;
    start_remark(remark,
                 !is_answer ? CPZ_REMARK_WARNING
                 : wins     ? CPZ_REMARK_RIGHT
                            : CPZ_REMARK_WRONG,
                 &reason, &teller);
    FILL(remark->heading, language, CPZ_PATTERN("Your choice: {text0}."),
         .text = {cpz_flip_word_move(&chosen, 0, language).text});
    FILL(remark->verdict, language,
         !is_answer ? CPZ_PATTERN("Coach: that move throws the win away.")
         : wins     ? CPZ_PATTERN("Right: that is the winning move.")
                    : CPZ_PATTERN("No: that move loses."),
         0);
    return CPZ_OK;
}

static const char *pattern_of_roll(const cpz_session *session, int favourite)
{
    if (session->seats[0] == session->seats[1])
        return CPZ_PATTERN("With best play, the roll was won for {text0}.");
    return session->seats[favourite] == CPZ_SESSION_PERSON
               ? CPZ_PATTERN("With best play, the roll was won for you.")
               : CPZ_PATTERN("The roll was lost for you, unless your opponent slipped.");
}

static void word_roll(cpz_remark *remark, const cpz_session_review *review,
                      const cpz_teller *teller)
{
    const char *language = teller->speaker.language;
    const cpz_flip_step *first = remark->line.steps;
    FILL(remark->heading, language,
         review->count == 0   ? CPZ_PATTERN("Review: no move could have been better.")
         : review->count == 1 ? CPZ_PATTERN("Review: {number0} move could have been better.")
                              : CPZ_PATTERN("Review: {number0} moves could have been better."),
         .number = {(int64_t)review->count});
    if (review->lost_wins > 0)
        FILL(remark->heading, language,
             review->lost_wins == 1 ? CPZ_PATTERN("{number0} lost the win.")
                                    : CPZ_PATTERN("{number0} of them lost the win."),
             .number = {(int64_t)review->lost_wins});
    if (!teller->state.practice)
        FILL(remark->verdict, language, pattern_of_roll(teller->session, review->favourite),
             .text = {teller->names[review->favourite]});
    FILL(remark->advice, language, CPZ_PATTERN("The best start for {text0}: {text1}."),
         .text = {teller->names[first->seat], cpz_flip_word_move(&first->move, 0, language).text});
}

/* From 1, as people count them: taking no change where there is none is not a move. */
static int number_of_move(const cpz_session *session, size_t moves)
{
    int number = 1;
    cpz_flip_step step;
    while (moves-- > 0)
        number += cpz_session_flip_step(session, &step, moves) == CPZ_OK && !step.forced;
    return number;
}

static void word_slip(cpz_remark *remark, const cpz_session_review *review, size_t index,
                      const cpz_teller *teller)
{
    const char *language = teller->speaker.language;
    const cpz_flip_step *step = remark->line.steps;
    const cpz_flip_review *judged = &remark->line.review;
    FILL(remark->heading, language, CPZ_PATTERN("Review {number0} of {number1}."),
         .number = {(int64_t)index + 1, (int64_t)review->count});
    FILL(remark->heading, language,
         index == 0 && review->was_thrown
             ? CPZ_PATTERN("Move {number0}, by {text0}, lost the game.")
         : judged->verdict == CPZ_FLIP_LOST_WIN
             ? CPZ_PATTERN("Move {number0}, by {text0}, lost the win.")
             : CPZ_PATTERN("Move {number0}, by {text0}, cost {text1}."),
         .number = {number_of_move(teller->session, review->slips[index])},
         .text = {teller->names[step->seat],
                  cpz_flip_word_points(judged->best_value - judged->value, language).text});
    FILL(remark->verdict, language, CPZ_PATTERN("Played: {text0}."),
         .text = {cpz_flip_word_move(&step->move, judged->value, language).text});
    FILL(remark->advice, language, CPZ_PATTERN("Better: {text0}."),
         .text = {cpz_flip_word_move(&judged->best, judged->best_value, language).text});
}

cpz_status cpz_session_review_page(cpz_session *session, cpz_remark *remark, size_t page,
                                   const char *language)
{
    cpz_session_review review;
    cpz_flip_step slip;
    cpz_flip_reason reason;
    cpz_status status = cpz_session_flip_review(session, &review);
    if (status != CPZ_OK || page > review.count)
        return status != CPZ_OK ? status : CPZ_BAD_ARGUMENT;
    const size_t moves = page > 0 ? review.slips[page - 1] : 0;
    if ((status = cpz_session_flip_step(session, &slip, moves)) == CPZ_OK)
        status =
            cpz_session_flip_explain(session, &reason, moves, page > 0 ? &slip.move : NULL, NULL);
    if (status != CPZ_OK)
        return status;
    const cpz_teller teller = cpz_teller_on(NULL, 0, session, language);
    start_remark(remark, page > 0 ? CPZ_REMARK_SLIP : CPZ_REMARK_ROLL, &reason, &teller);
    remark->pages = review.count + 1;
    if (page > 0)
        word_slip(remark, &review, page - 1, &teller);
    else
        word_roll(remark, &review, &teller);
    return CPZ_OK;
}
