#include "tracker/findings.h"

#include "core/refusal.h"
#include "tracker/notation.h"

#include <cardpuzzle/tracker.h>

/* How a move is spoken of. */
enum {
    DRAWN,
    RECEIVED,
    GIVEN,
    VERBS
};

finding cpz_word_arrival(card_move move, const card_move *earlier, bool same_turn)
{
    static const char *const from_deck[VERBS] = {[RECEIVED] =
                                                     CPZ_PATTERN("{text1} has not passed {text0}"),
                                                 CPZ_PATTERN("{text1} does not hold {text0}")};
    static const char *const discarded[VERBS] = {
        CPZ_PATTERN("{text0} cannot be drawn here: {text1} discarded it on line {number0}"),
        CPZ_PATTERN("{text0} cannot be received here: {text1} discarded it on line {number0}"),
        CPZ_PATTERN("{text0} cannot be given here: {text1} discarded it on line {number0}")};
    static const char *const elsewhere[VERBS] = {
        CPZ_PATTERN("{text0} cannot be drawn here: {text1} had it on line {number0}"),
        CPZ_PATTERN("{text0} cannot be received here: {text1} had it on line {number0}, and it "
                    "cannot have come here since"),
        CPZ_PATTERN("{text0} cannot be given here: {text1} had it on line {number0}, and it cannot "
                    "have come here since")};
    int verb = move.gives ? GIVEN : move.from == DECK ? DRAWN : RECEIVED;
    if (!earlier)
        return (finding){.code = CPZ_ERROR_TRACKER_NEVER_ARRIVED, .pattern = from_deck[verb]};
    if (earlier->to == PILE)
        return (finding){
            .code = CPZ_ERROR_TRACKER_DISCARDED,
            .pattern =
                earlier->gives
                    ? discarded[verb]
                    : CPZ_PATTERN("{text0} is out of play: line {number0} puts it in the pile")};
    finding found = {.code = CPZ_ERROR_TRACKER_SEEN_EARLIER, .pattern = elsewhere[verb]};
    if (same_turn && !earlier->gives)
        found.pattern = CPZ_PATTERN("{text1} cannot get {text0} twice in one turn");
    else if (verb == GIVEN && earlier->gives && move_actor(*earlier) == move_actor(move))
        found.pattern = CPZ_PATTERN("{text0} cannot be given here: {text1} passed it on line "
                                    "{number0}, and cannot have got it back");
    return found;
}

finding cpz_word_departure(card_move later)
{
    if (later.from == DECK)
        return (finding){.code = CPZ_ERROR_TRACKER_DRAWN_LATER,
                         .pattern =
                             CPZ_PATTERN("{text0} must still be in the deck: it is drawn later, on "
                                         "line {number0}")};
    return (finding){
        .code = CPZ_ERROR_TRACKER_SEEN_LATER,
        .pattern = CPZ_PATTERN("{text0} cannot go this way: {text1} has it on line {number0}, "
                               "and it could not get there in time")};
}

finding cpz_word_combination(void)
{
    return (finding){
        .code = CPZ_ERROR_TRACKER_COMBINATION,
        .card = CPZ_NO_CARD,
        .pattern = CPZ_PATTERN("it contradicts the lines cited, whatever the hidden cards are")};
}

void cpz_finding_to_error(cpz_error *error, finding found)
{
    cpz_refusal refusal = {.code = found.code, .pattern = found.pattern, .number = {found.line}};
    short_text card = cpz_card_text(found.card);
    if (found.card != CPZ_NO_CARD) {
        refusal.text[0] = cpz_span_of(card.text);
        refusal.text[1] = cpz_span_of(cpz_actor_name(found.player));
    }
    cpz_error_set(error, &refusal);
}
