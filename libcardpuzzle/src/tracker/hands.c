/* Takes the hand of the first thread, and asks the solver whether any other thread differs.
 *
 * If the first has 4C 9H, another can differ by lacking one of those cards, or by having 9H before
 * 4C. A hand that no thread disputes is *agreed*. */
#include "tracker/hands.h"

#include "core/bits.h"

#include <string.h>

void cpz_comparison_release(hand_comparison *comparison, cpz_budget *budget)
{
    cpz_release(budget, comparison->agreements, comparison->agreement_room,
                sizeof *comparison->agreements);
    cpz_release(budget, comparison->claims, comparison->claim_room, sizeof *comparison->claims);
    cpz_walk_release(&comparison->first, budget);
    *comparison = (hand_comparison){0};
}

void cpz_comparison_outdate(hand_comparison *comparison, cpz_budget *budget)
{
    for (size_t line = 0; line < comparison->agreement_room; line++) {
        if (comparison->agreements[line] == DISPUTED)
            comparison->agreements[line] = NOT_COMPARED;
    }
    cpz_walk_release(&comparison->first, budget);
}

static cpz_status prepare(hand_comparison *comparison, log_inquiry *inquiry)
{
    cpz_budget *budget = inquiry->log->budget;
    cpz_status status =
        comparison->first.started ? CPZ_OK : cpz_walk_advance(&comparison->first, inquiry);
    if (status != CPZ_OK)
        return status;
    agreement *agreements = cpz_reserve(budget, comparison->agreements, &comparison->agreement_room,
                                        comparison->first.line_count, sizeof *agreements);
    if (!agreements)
        return budget->failure;
    comparison->agreements = agreements;
    return CPZ_OK;
}

static cpz_status add_claim(hand_comparison *comparison, cpz_budget *budget, uint32_t *count,
                            claim statement)
{
    claim *claims = cpz_reserve(budget, comparison->claims, &comparison->claim_room, *count + 1,
                                sizeof *claims);
    if (!claims)
        return budget->failure;
    comparison->claims = claims;
    claims[(*count)++] = statement;
    return CPZ_OK;
}

/* Whether, in some thread, `earlier` comes after `later`: Lil acquires it at a moment from which
 * she holds `later` without a break. The claims grow as that moment goes back. */
static cpz_status can_overtake(hand_comparison *comparison, log_inquiry *inquiry, bool *can,
                               int earlier, int later, uint32_t end_move)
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
            status = add_claim(comparison, log->budget, &count, held);
        if (status != CPZ_OK || log->moves[move].gives ||
            cpz_solver_is_refuted(inquiry->solver, takes))
            continue;
        status = add_claim(comparison, log->budget, &count, takes);
        if (status != CPZ_OK)
            return status;
        status = cpz_inquiry_ask(inquiry, can,
                                 (solver_question){.claims = comparison->claims, .count = count});
        count--; /* `takes` was for this moment alone */
    }
    return status;
}

/* An agreed hand and a certain signal make another agreed hand, which saves nearly all the work. */
static cpz_status follows_from_agreed(const hand_comparison *comparison, log_inquiry *inquiry,
                                      bool *follows, uint32_t line)
{
    size_t number = comparison->first.numbers[line];
    *follows = line == 0 || comparison->agreements[line - 1] == AGREED;
    if (!*follows || number == 0)
        return CPZ_OK;
    const log_turn *turn = &inquiry->log->turns[comparison->first.turns[line]];
    cpz_tracker_verdict verdict;
    cpz_status status =
        cpz_inquiry_judge(inquiry, &verdict, turn->first_signal + (uint32_t)number - 1);
    *follows = verdict == CPZ_TRACKER_TRUE;
    return status;
}

/* The solution that shows one hand to be open is likely to show it of others. */
static void compare_solution(hand_comparison *comparison, const log_inquiry *inquiry)
{
    const thread_walk *first = &comparison->first;
    cpz_tracker_cards hand = {0};
    for (uint32_t line = 0; line < first->line_count; line++) {
        uint32_t turn = first->turns[line];
        cpz_play_turn(&hand, inquiry->log, turn, cpz_solver_choice(inquiry->solver, turn));
        if (memcmp(hand.cards, first->hands[line].cards, hand.count) != 0)
            comparison->agreements[line] = DISPUTED;
    }
}

static cpz_status compare_threads(hand_comparison *comparison, cpz_tracker_hand *hand,
                                  log_inquiry *inquiry, uint32_t line)
{
    const log_turn *turn = &inquiry->log->turns[comparison->first.turns[line]];
    uint32_t end_move = turn->end_move;
    const cpz_tracker_cards *first = &comparison->first.hands[line];
    cpz_status status = cpz_inquiry_replay_signals(inquiry, turn->first_signal, turn->end_signal);
    if (status == CPZ_OK)
        status = cpz_inquiry_holding(inquiry, &hand->sure, &hand->possible, end_move);
    hand->open = hand->sure != hand->possible || comparison->agreements[line] == DISPUTED;
    /* Any other order of the same cards swaps some pair of neighbours. */
    for (size_t i = 1; status == CPZ_OK && !hand->open && i < first->count; i++) {
        status = can_overtake(comparison, inquiry, &hand->open, first->cards[i - 1],
                              first->cards[i], end_move);
        if (hand->open)
            compare_solution(comparison, inquiry);
    }
    return status;
}

cpz_status cpz_compare_hand(hand_comparison *comparison, cpz_tracker_hand *hand,
                            log_inquiry *inquiry, uint32_t line)
{
    cpz_status status = prepare(comparison, inquiry);
    if (status != CPZ_OK)
        return status;
    const cpz_tracker_cards *first = &comparison->first.hands[line];
    cpz_tracker_hand found = {.line = inquiry->log->turns[comparison->first.turns[line]].line};
    for (size_t i = 0; i < first->count; i++)
        found.sure |= cpz_bit(first->cards[i]);
    found.possible = found.sure;

    bool agreed = comparison->agreements[line] == AGREED;
    if (!agreed)
        status = follows_from_agreed(comparison, inquiry, &agreed, line);
    if (status == CPZ_OK && !agreed)
        status = compare_threads(comparison, &found, inquiry, line);
    if (status != CPZ_OK)
        return status;
    comparison->agreements[line] = found.open ? DISPUTED : AGREED;

    for (size_t i = 0; i < first->count; i++) {
        if (found.sure & cpz_bit(first->cards[i]))
            found.known.cards[found.known.count++] = first->cards[i];
    }
    while (found.known.count < first->count)
        found.known.cards[found.known.count++] = CPZ_NO_CARD;
    for (int card = 0; card < CPZ_CARDS; card++) {
        if ((found.possible & ~found.sure) >> card & 1)
            found.perhaps.cards[found.perhaps.count++] = (cpz_card)card;
    }
    *hand = found;
    return CPZ_OK;
}
