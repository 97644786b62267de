#include "tracker/hands.h"

#include "core/bits.h"

#include <string.h>

void cpz_survey_release(hand_survey *survey, cpz_budget *budget)
{
    cpz_release(budget, survey->agreements, survey->first.line_count, sizeof *survey->agreements);
    cpz_release(budget, survey->claims, survey->claim_room, sizeof *survey->claims);
    cpz_walk_release(&survey->first, budget);
    *survey = (hand_survey){0};
}

static cpz_status prepare(hand_survey *survey, log_inquiry *inquiry)
{
    cpz_budget *budget = inquiry->log->budget;
    cpz_status status = survey->first.started ? CPZ_OK : cpz_walk_advance(&survey->first, inquiry);
    if (status != CPZ_OK || survey->agreements)
        return status;
    survey->agreements = cpz_allocate(budget, survey->first.line_count, sizeof *survey->agreements);
    return survey->agreements ? CPZ_OK : budget->failure;
}

static cpz_status add_claim(hand_survey *survey, cpz_budget *budget, uint32_t *count,
                            claim statement)
{
    claim *claims =
        cpz_reserve(budget, survey->claims, &survey->claim_room, *count + 1, sizeof *claims);
    if (!claims)
        return budget->failure;
    survey->claims = claims;
    claims[(*count)++] = statement;
    return CPZ_OK;
}

/* Whether, in some thread, `earlier` comes after `later`: Lil acquires it at a moment from which
 * she holds `later` without a break. The claims grow as that moment goes back. */
static cpz_status can_overtake(hand_survey *survey, log_inquiry *inquiry, bool *can, int earlier,
                               int later, uint32_t end_move)
{
    const game_log *log = inquiry->log;
    uint32_t count = 0;
    cpz_status status = CPZ_OK;
    for (uint32_t move = end_move; status == CPZ_OK && !*can && move-- > 0;) {
        if (move_actor(log->moves[move]) != LIL)
            continue;
        claim held = cpz_solver_lil_holds(inquiry->solver, move, later);
        claim takes = cpz_solver_takes(inquiry->solver, move, earlier);
        if (cpz_solver_is_refuted(inquiry->solver, held))
            break;
        status = cpz_budget_spend(log->budget, 1);
        if (status == CPZ_OK && !cpz_solver_is_refuted(inquiry->solver, opposite(held)))
            status = add_claim(survey, log->budget, &count, held);
        if (status != CPZ_OK || log->moves[move].gives ||
            cpz_solver_is_refuted(inquiry->solver, takes))
            continue;
        status = add_claim(survey, log->budget, &count, takes);
        if (status != CPZ_OK)
            return status;
        status = cpz_inquiry_ask(inquiry, can,
                                 (solver_question){.claims = survey->claims, .count = count});
        count--; /* `takes` was for this moment alone */
    }
    return status;
}

/* An agreed hand and a certain signal make another agreed hand, which saves nearly all the work. */
static cpz_status follows_from_agreed(const hand_survey *survey, log_inquiry *inquiry,
                                      bool *follows, uint32_t line)
{
    size_t number = survey->first.numbers[line];
    *follows = line == 0 || survey->agreements[line - 1] == AGREED;
    if (!*follows || number == 0)
        return CPZ_OK;
    const log_turn *turn = &inquiry->log->turns[survey->first.turns[line]];
    cpz_tracker_verdict verdict;
    cpz_status status =
        cpz_inquiry_judge(inquiry, &verdict, turn->first_signal + (uint32_t)number - 1);
    *follows = verdict == CPZ_TRACKER_TRUE;
    return status;
}

/* The solution that shows one hand to be open is likely to show it of others. */
static void compare_solution(hand_survey *survey, const log_inquiry *inquiry)
{
    const thread_walk *first = &survey->first;
    cpz_tracker_cards hand = {0};
    for (uint32_t line = 0; line < first->line_count; line++) {
        uint32_t turn = first->turns[line];
        cpz_play_turn(&hand, inquiry->log, turn, cpz_solver_choice(inquiry->solver, turn));
        if (memcmp(hand.cards, first->hands[line].cards, hand.count) != 0)
            survey->agreements[line] = DISPUTED;
    }
}

static cpz_status compare_threads(hand_survey *survey, cpz_tracker_hand *hand, log_inquiry *inquiry,
                                  uint32_t line)
{
    uint32_t end_move = inquiry->log->turns[survey->first.turns[line]].end_move;
    const cpz_tracker_cards *first = &survey->first.hands[line];
    cpz_status status = cpz_inquiry_holding(inquiry, &hand->sure, &hand->possible, end_move);
    hand->open = hand->sure != hand->possible || survey->agreements[line] == DISPUTED;
    /* Any other order of the same cards swaps some pair of neighbours. */
    for (size_t i = 1; status == CPZ_OK && !hand->open && i < first->count; i++) {
        status = can_overtake(survey, inquiry, &hand->open, first->cards[i - 1], first->cards[i],
                              end_move);
        if (hand->open)
            compare_solution(survey, inquiry);
    }
    return status;
}

cpz_status cpz_survey_hand(hand_survey *survey, cpz_tracker_hand *hand, log_inquiry *inquiry,
                           uint32_t line)
{
    cpz_status status = prepare(survey, inquiry);
    if (status != CPZ_OK)
        return status;
    const cpz_tracker_cards *first = &survey->first.hands[line];
    cpz_tracker_hand found = {.line = inquiry->log->turns[survey->first.turns[line]].line};
    for (size_t i = 0; i < first->count; i++)
        found.sure |= cpz_bit(first->cards[i]);
    found.possible = found.sure;

    bool agreed = survey->agreements[line] == AGREED;
    if (!agreed)
        status = follows_from_agreed(survey, inquiry, &agreed, line);
    if (status == CPZ_OK && !agreed)
        status = compare_threads(survey, &found, inquiry, line);
    if (status != CPZ_OK)
        return status;
    survey->agreements[line] = found.open ? DISPUTED : AGREED;

    for (size_t i = 0; i < first->count; i++) {
        if (found.sure & cpz_bit(first->cards[i]))
            found.known.cards[found.known.count++] = first->cards[i];
    }
    while (found.known.count < first->count)
        found.known.cards[found.known.count++] = CPZ_NO_CARD;
    *hand = found;
    return CPZ_OK;
}
