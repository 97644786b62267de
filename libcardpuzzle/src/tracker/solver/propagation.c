/* Constraint propagation: draws the consequences of what is known, for all 52 cards at once.
 *
 * A move splits its source into the card carried and the rest, and joins that card to its target.
 * So if Danny lacks KH before `+??` and holds it after, the draw was KH; and then the deck held it
 * before, and lacks it after. Each slot that learns something puts its moves in a queue, and the
 * queue is worked until nothing more follows. */
#include "tracker/solver/network.h"

/* Cards in both `first` and `second` are in `side`. */
static inline void infer(log_solver *solver, uint32_t side, uint32_t first, uint32_t second)
{
    imply(solver, side, solver->sides[first].cards & solver->sides[second].cards,
          (event_cause){SAME_CARD, first, second});
}

static inline void balance_part(log_solver *solver, uint32_t whole, uint32_t part, uint32_t rest)
{
    infer(solver, side_of(whole, HOLDS), side_of(part, HOLDS), side_of(part, HOLDS));
    infer(solver, side_of(part, LACKS), side_of(whole, LACKS), side_of(whole, LACKS));
    infer(solver, side_of(part, LACKS), side_of(rest, HOLDS), side_of(rest, HOLDS));
    infer(solver, side_of(part, HOLDS), side_of(whole, HOLDS), side_of(rest, LACKS));
}

/* The cards of `whole` are those of `carried` and of `rest`, which share none. */
static void balance(log_solver *solver, uint32_t whole, uint32_t carried, uint32_t rest)
{
    balance_part(solver, whole, carried, rest);
    balance_part(solver, whole, rest, carried);
    infer(solver, side_of(whole, LACKS), side_of(carried, LACKS), side_of(rest, LACKS));
}

static void balance_move(log_solver *solver, uint32_t index)
{
    const network_move *move = &solver->moves[index];
    uint32_t carried = move_slot(index, CARRIED);
    balance(solver, move->before[move->from], carried, move_slot(index, SOURCE_AFTER));
    balance(solver, move_slot(index, TARGET_AFTER), carried, move->before[move->to]);
    spend(solver, 1);
}

static void enqueue(log_solver *solver, uint32_t move)
{
    if (move == NO_INDEX || solver->moves[move].queued)
        return;
    solver->moves[move].queued = true;
    uint32_t end = solver->queue_start + solver->queue_length++;
    solver->queue[end < solver->move_count ? end : end - solver->move_count] = move;
}

/* Once a side has all the cards that it has room for, the rest are on the other side. */
static void count_side(log_solver *solver, uint32_t side, int slot_size)
{
    cpz_card_set cards = solver->sides[side].cards;
    int room = side % 2 == HOLDS ? slot_size : CPZ_CARDS - slot_size;
    if (room > solver->most_counted)
        return;
    int excess = cpz_bit_count(cards) - room;
    if (excess == 0) {
        imply(solver, side ^ 1, WHOLE_DECK & ~cards, (event_cause){COUNTED, 0, 0});
    } else if (excess > 0) {
        get_stuck(solver);
        list_push_claims(solver, &solver->conflict, side, cpz_solver_guessed(solver, side));
    }
}

/* While a move takes a card, that card is nowhere else. */
static void exclude_elsewhere(log_solver *solver, const network_move *move, uint32_t side)
{
    for (int place = 0; place < PLACES; place++) {
        if (place != move->from)
            infer(solver, side_of(move->before[place], LACKS), side, side);
    }
}

static void pass_on(log_solver *solver, uint32_t side, cpz_card_set cards)
{
    uint32_t slot = side / 2;
    uint32_t index = slot_move(solver, slot);
    if (index != NO_INDEX) {
        network_move *move = &solver->moves[index];
        uint32_t part = slot - move_slot(index, CARRIED);
        count_side(solver, side, move->sizes[part]);
        enqueue(solver, index);
        if (part != CARRIED) {
            enqueue(solver, move->next[part - SOURCE_AFTER]);
        } else if (side % 2 == HOLDS) {
            move->last_card = (cpz_card)cpz_lowest_bit(cards);
            exclude_elsewhere(solver, move, side);
        }
    } else if (slot < PLACES) {
        enqueue(solver, solver->first_touch[slot]);
    }
    if (solver->sides[side].first_watch)
        cpz_solver_wake_clauses(solver, side, cards);
}

void cpz_solver_pass_on_events(log_solver *solver)
{
    while (solver->events_passed_on < solver->event_count && !is_halted(solver)) {
        const event *news = &solver->events[solver->events_passed_on++];
        pass_on(solver, news->side, news->cards);
    }
    if (solver->level == 0)
        solver->event_count = solver->events_passed_on = 1;
}

void cpz_solver_propagate(log_solver *solver)
{
    cpz_solver_pass_on_events(solver);
    while (solver->queue_length > 0 && !is_halted(solver)) {
        balance_move(solver, dequeue(solver));
        cpz_solver_pass_on_events(solver);
    }
}

/* Going through the log and back carries many cards' news in one word; the queue would carry each
 * card's on its own. */
void cpz_solver_sweep(log_solver *solver, uint32_t first_move)
{
    uint32_t count = solver->move_count - first_move;
    for (uint32_t i = 0; i < 2 * count && !is_halted(solver); i++) {
        uint32_t move = first_move + (i < count ? i : 2 * count - 1 - i);
        cpz_solver_pass_on_events(solver);
        enqueue(solver, move);
        balance_move(solver, move);
    }
    cpz_solver_propagate(solver);
}
