/* Counting arguments, one place and one direction (into it, or out of it) at a time:
 *
 * - too few cards: a card can cross that way only once until it may have crossed back, and the
 *   moves outnumber the crossings open to them;
 * - too few moves: more cards must cross than there are moves to take them.
 *
 * Three draws that can each only be KH or QH are of the first kind (the pigeonhole principle). Each
 * kind is put to matching.c, and the facts that confine the group found become the conflict.
 */
#include "tracker/solver/matching.h"

/* A card between two positions of `touches`. */
enum {
    SPAN_CARD,
    SPAN_FIRST,
    SPAN_LAST,
    SPAN_WORDS
};

typedef struct place_traffic {
    log_solver *solver;
    int place;
    bool inwards;
    word_list touches; /* the moves that touch the place, in order */
    word_list spans;
    word_list needy; /* the position of each need that is a move */
    matching problem;
} place_traffic;

static bool crosses(const place_traffic *at, uint32_t position)
{
    return (at->solver->moves[at->touches.words[position]].to == at->place) == at->inwards;
}

static uint32_t carried_at(const place_traffic *at, uint32_t position)
{
    return move_slot(at->touches.words[position], CARRIED);
}

static uint32_t stretch_before(const place_traffic *at, uint32_t position)
{
    if (position == at->touches.count)
        return at->solver->last_stretch[at->place];
    return at->solver->moves[at->touches.words[position]].before[at->place];
}

static uint32_t *span_at(const place_traffic *at, uint32_t index)
{
    return at->spans.words + (size_t)index * SPAN_WORDS;
}

static void add_span(place_traffic *at, int card, uint32_t first, uint32_t last)
{
    list_push(at->solver, &at->spans, (uint32_t)card);
    list_push(at->solver, &at->spans, first);
    list_push(at->solver, &at->spans, last);
}

static void start_problem(place_traffic *at)
{
    at->spans.count = at->needy.count = 0;
    at->problem.options.count = at->problem.option_ends.count = 0;
    spend(at->solver, at->touches.count / 8);
}

static void end_need(place_traffic *at)
{
    list_push(at->solver, &at->problem.option_ends, at->problem.options.count);
}

static bool falls_short(place_traffic *at, uint32_t resource_count)
{
    at->problem.resource_count = resource_count;
    spend(at->solver, at->problem.options.count / 4);
    if (!cpz_matching_falls_short(at->solver, &at->problem))
        return false;
    at->solver->stuck = true;
    at->solver->conflict.count = 0;
    return true;
}

static void blame(place_traffic *at, uint32_t slot, int sense, cpz_card_set cards)
{
    uint32_t side = side_of(slot, sense);
    list_push_claims(at->solver, &at->solver->conflict, side,
                     cards & cpz_solver_guessed(at->solver, side));
}

static void list_crossings_open_to_moves(place_traffic *at)
{
    log_solver *solver = at->solver;
    uint32_t span_of_card[CPZ_CARDS] = {0};
    cpz_card_set open = 0;
    for (uint32_t position = 0; position < at->touches.count; position++) {
        cpz_card_set cards = may_hold(solver, carried_at(at, position));
        if (!crosses(at, position))
            open &= ~cards;
        if (!crosses(at, position) || known(solver, carried_at(at, position), HOLDS))
            continue;
        for (cpz_card_set rest = cards; rest;) {
            int card = cpz_take_lowest_bit(&rest);
            if (!(open >> card & 1)) {
                span_of_card[card] = at->spans.count / SPAN_WORDS;
                add_span(at, card, position, position);
            }
            if (solver->failure != CPZ_OK)
                return;
            span_at(at, span_of_card[card])[SPAN_LAST] = position;
            list_push(solver, &at->problem.options, span_of_card[card]);
        }
        open |= cards;
        list_push(solver, &at->needy, position);
        end_need(at);
    }
}

static void find_too_few_cards(place_traffic *at)
{
    start_problem(at);
    list_crossings_open_to_moves(at);
    uint32_t span_count = at->spans.count / SPAN_WORDS;
    if (!falls_short(at, span_count))
        return;
    const word_list *group = &at->problem.group;
    for (uint32_t i = 0; i < group->count; i++)
        blame(at, carried_at(at, at->needy.words[group->words[i]]), LACKS, WHOLE_DECK);
    for (uint32_t i = 0; i < span_count; i++) {
        if (!cpz_matching_group_uses(&at->problem, i))
            continue;
        const uint32_t *span = span_at(at, i);
        for (uint32_t position = span[SPAN_FIRST]; position < span[SPAN_LAST]; position++) {
            if (!crosses(at, position))
                blame(at, carried_at(at, position), LACKS, cpz_bit((int)span[SPAN_CARD]));
        }
    }
}

/* The card has crossed by the end of the move at `last`; the need runs back to where it had not. */
static void list_moves_open_to_card(place_traffic *at, int card, uint32_t last, int sense_before)
{
    log_solver *solver = at->solver;
    uint32_t first = last + 1;
    do {
        first--;
        if (crosses(at, first) && (may_hold(solver, carried_at(at, first)) >> card & 1))
            list_push(solver, &at->problem.options, first);
    } while (!(known(solver, stretch_before(at, first), sense_before) >> card & 1));
    spend(solver, (last - first) / 8);
    add_span(at, card, first, last);
    end_need(at);
}

static void find_too_few_moves(place_traffic *at)
{
    log_solver *solver = at->solver;
    int before = at->inwards ? LACKS : HOLDS;
    int after = at->inwards ? HOLDS : LACKS;
    cpz_card_set yet_to_cross = 0;
    start_problem(at);
    for (uint32_t position = 0; position < at->touches.count; position++) {
        yet_to_cross |= known(solver, stretch_before(at, position), before);
        yet_to_cross &= ~known(solver, carried_at(at, position), HOLDS);
        cpz_card_set crossed =
            yet_to_cross & known(solver, stretch_before(at, position + 1), after);
        yet_to_cross &= ~crossed;
        while (crossed)
            list_moves_open_to_card(at, cpz_take_lowest_bit(&crossed), position, before);
    }
    if (!falls_short(at, at->touches.count))
        return;
    for (uint32_t i = 0; i < at->problem.group.count; i++) {
        const uint32_t *span = span_at(at, at->problem.group.words[i]);
        cpz_card_set card = cpz_bit((int)span[SPAN_CARD]);
        blame(at, stretch_before(at, span[SPAN_FIRST]), before, card);
        blame(at, stretch_before(at, span[SPAN_LAST] + 1), after, card);
        for (uint32_t position = span[SPAN_FIRST]; position <= span[SPAN_LAST]; position++) {
            if (crosses(at, position) && !cpz_matching_group_uses(&at->problem, position))
                blame(at, carried_at(at, position), LACKS, card);
        }
    }
}

static void count_at_place(place_traffic *at)
{
    log_solver *solver = at->solver;
    at->touches.count = 0;
    for (uint32_t index = solver->first_touch[at->place]; index != NO_INDEX;) {
        list_push(solver, &at->touches, index);
        index = solver->moves[index].next[solver->moves[index].to == at->place];
    }
    for (int direction = 0; direction < 2 && !is_halted(solver); direction++) {
        at->inwards = direction == 1;
        find_too_few_cards(at);
        if (!is_halted(solver))
            find_too_few_moves(at);
    }
}

void cpz_solver_find_shortage(log_solver *solver)
{
    place_traffic at = {.solver = solver};
    /* The deck, which no card comes back to, is the likeliest. */
    for (int i = 0; i < PLACES && !is_halted(solver); i++) {
        at.place = (DECK + i) % PLACES;
        count_at_place(&at);
    }
    cpz_list_release(solver, &at.touches);
    cpz_list_release(solver, &at.spans);
    cpz_list_release(solver, &at.needy);
    cpz_matching_release(solver, &at.problem);
}
