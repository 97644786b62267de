/* What to guess next. The claims of the latest dead ends come first, since the trouble is there.
 * Other guesses go through the log in order, the signals some way ahead of the opponents' hidden
 * cards, so that each card can be sent towards the place where it next shows up. */
#include "tracker/solver/network.h"

enum {
    SIGNAL_LEAD = 1000, /* in moves */
    LOOK_AHEAD = 1000   /* in moves */
};

static uint32_t move_at(const log_solver *solver, uint32_t distance)
{
    uint32_t move = solver->origin + distance;
    return move < solver->move_count ? move : move - solver->move_count;
}

static bool is_decided(const log_solver *solver, uint32_t move)
{
    return known(solver, move_slot(move, CARRIED), HOLDS) != 0;
}

static bool was_chosen_last(const log_solver *solver, const log_turn *turn, uint32_t signal)
{
    const card_move *named = moves_of_signal(solver->log, signal);
    for (uint32_t i = turn->first_move; i < turn->end_move; i++) {
        const network_move *move = &solver->moves[i - solver->first_move];
        if (move->signalled && move->last_card != named++->card)
            return false;
    }
    return true;
}

static claim pick_signal(log_solver *solver, const log_turn *turn)
{
    claim best = 0;
    int best_merit = -1;
    spend(solver, 1 + (turn->end_signal - turn->first_signal) / 4);
    for (uint32_t s = turn->first_signal; s < turn->end_signal; s++) {
        claim chosen = cpz_solver_chooses(solver, s);
        if (is_false(solver, chosen))
            continue;
        if (solver->preference == PREFER_LOWEST)
            return chosen;
        int merit = cpz_solver_is_witnessed(solver, chosen) ? was_chosen_last(solver, turn, s) : 2;
        if (merit > best_merit) {
            best = chosen;
            best_merit = merit;
        }
    }
    return best;
}

/* The player who has a card next once it is at `place`. */
static int heading_for(int place)
{
    if (place < FIRST_TRANSIT)
        return place;
    int sender = (place - FIRST_TRANSIT) / (PLAYERS - 1);
    int receiver = (place - FIRST_TRANSIT) % (PLAYERS - 1);
    return receiver + (receiver >= sender);
}

/* The card wanted soonest where the move leads, or else the one wanted last anywhere else. */
static int most_urgent_card(log_solver *solver, uint32_t index, cpz_card_set choices)
{
    int receiver = heading_for(solver->moves[index].to);
    uint32_t later = index + 1;
    for (; later < solver->move_count && later - index < LOOK_AHEAD; later++) {
        cpz_card_set shown = choices & known(solver, move_slot(later, CARRIED), HOLDS);
        if (!shown)
            continue;
        choices = heading_for(solver->moves[later].from) == receiver ? shown : choices & ~shown;
        if ((choices & (choices - 1)) == 0)
            break;
    }
    spend(solver, (later - index) / 16);
    return cpz_lowest_bit(choices);
}

static claim pick_card(log_solver *solver, uint32_t index)
{
    uint32_t slot = move_slot(index, CARRIED);
    cpz_card_set choices = may_hold(solver, slot);
    int card = solver->moves[index].last_card;
    if (card == CPZ_NO_CARD || !(choices >> card & 1))
        card = most_urgent_card(solver, index, choices);
    return claim_of(side_of(slot, HOLDS), card);
}

bool cpz_solver_next_guess(log_solver *solver, claim *guess)
{
    for (uint32_t i = solver->recent.count; i-- > 0;) {
        claim statement = solver->recent.words[i];
        if (!is_true(solver, statement) && !is_false(solver, statement)) {
            *guess = opposite(statement);
            return true;
        }
    }
    frontier *reached = &solver->reached;
    for (; reached->cards < solver->move_count; reached->cards++) {
        for (; reached->signals < solver->move_count &&
               reached->signals <= reached->cards + SIGNAL_LEAD;
             reached->signals++) {
            uint32_t index = move_at(solver, reached->signals);
            if (solver->moves[index].signalled && !is_decided(solver, index)) {
                *guess = pick_signal(solver, &solver->log->turns[solver->moves[index].turn]);
                return true;
            }
        }
        uint32_t index = move_at(solver, reached->cards);
        /* A visible move is open only in a blurred turn, where a guess seldom shows anything. */
        if (!is_decided(solver, index) &&
            move_is_hidden(solver->log->moves[solver->first_move + index])) {
            *guess = pick_card(solver, index);
            return true;
        }
    }
    return false;
}
