/* An unsatisfiable core, from the implication graph. Each deduction is kept with its cause; walking
 * back through the causes of "this signal is not chosen" ends at *premises*, which the log states,
 * and their turns are the reason. If the signal needs KH in Shady's hand, which lacks it because
 * its two cards are QH and JH, the walk ends at the lines that show those two. */
#include "tracker/solver/proof.h"

#include "tracker/solver/network.h"

typedef struct proof_walk {
    log_solver *solver;
    const evidence *against;
    cpz_status status;
    cpz_card_set shown;  /* the cards that the turns cited name */
    uint32_t last_cited; /* a turn */
    uint32_t last_used;
    word_list silences; /* the claims that a move lacks a card that it does not name */
} proof_walk;

static void cite_turn(proof_walk *walk, uint32_t index)
{
    const evidence *against = walk->against;
    const log_turn *turn = &against->log->turns[index];
    for (uint32_t i = turn->first_move; i < turn->end_move; i++)
        walk->shown |= against->cards[i].named == WHOLE_DECK ? 0 : against->cards[i].named;
    walk->last_cited = index > walk->last_cited ? index : walk->last_cited;
    if (walk->status == CPZ_OK && index != against->candidates.supposed->turn)
        walk->status = cpz_cite_line(against, turn->line);
}

/* Cites what a claim needs of the log, and returns whether that is all it needs. */
static bool is_premise(proof_walk *walk, claim statement, event_cause cause)
{
    log_solver *solver = walk->solver;
    const evidence *against = walk->against;
    uint32_t slot = claim_side(statement) / 2;
    uint32_t move = slot_move(solver, slot);
    bool holds = claim_side(statement) % 2 == HOLDS;
    if (slot < PLACES)
        return false;
    if (move == NO_INDEX) {
        uint32_t signal = slot_signal(solver, slot);
        cite_turn(walk, against->log->signals[signal].turn);
        signal_filter ranked = against->candidates;
        ranked.supposed = NULL;
        return !holds && !is_candidate(against->log, ranked, signal);
    }
    uint32_t turn = solver->moves[move].turn;
    walk->last_used = turn > walk->last_used ? turn : walk->last_used;
    if (slot != move_slot(move, CARRIED))
        return false;
    const move_cards *cards = &against->cards[move];
    cpz_card_set card = cpz_bit(claim_card(statement));
    if (!holds && !(cards->named & card)) {
        list_push(solver, &walk->silences, statement);
        return true;
    }
    bool stated = holds ? cards->allowed == card : !(cards->allowed & card);
    if (stated || cause.kind == GIVEN)
        cite_turn(walk, turn);
    return stated;
}

/* Follows the claims in `conflict` back to their premises, unless these are too many. */
static void walk_back(proof_walk *walk, size_t most_lines)
{
    log_solver *solver = walk->solver;
    word_list *pending = &solver->conflict;
    while (pending->count > 0 && walk->against->cited->count <= most_lines &&
           solver->failure == CPZ_OK) {
        claim statement = pending->words[--pending->count];
        event *origin = event_of(solver, statement);
        if (!origin || (origin->marked >> claim_card(statement) & 1))
            continue;
        if (!origin->marked)
            list_push(solver, &solver->marked_events, (uint32_t)(origin - solver->events));
        origin->marked |= cpz_bit(claim_card(statement));
        /* A learned clause does not say which moves it was learned from. */
        if (origin->cause.kind == CLAUSE && origin->cause.first >= solver->first_learned)
            walk->last_used = solver->moves[solver->move_count - 1].turn;
        if (!is_premise(walk, statement, origin->cause))
            cpz_solver_list_grounds(solver, pending, statement, origin->cause);
        spend(solver, 1);
    }
    while (solver->marked_events.count > 0)
        solver->events[solver->marked_events.words[--solver->marked_events.count]].marked = 0;
}

static cpz_status cite_core(const fake_prover *prover, const evidence *against)
{
    log_solver *solver = prover->solver;
    proof_walk walk = {.solver = solver, .against = against};
    uint32_t subject = against->candidates.supposed->turn;
    cite_turn(&walk, subject);
    walk_back(&walk, prover->most_lines);
    /* A silence goes without saying only if it is about a card that the reason shows. */
    for (uint32_t i = 0; i < walk.silences.count; i++) {
        claim silence = walk.silences.words[i];
        if (!(walk.shown >> claim_card(silence) & 1))
            cite_turn(&walk, solver->moves[slot_move(solver, claim_side(silence) / 2)].turn);
    }
    if (walk.last_used > walk.last_cited)
        cite_turn(&walk, walk.last_used);
    if (walk.status == CPZ_OK && against->cited->count == 0)
        walk.status = cpz_cite_line(against, against->log->turns[subject].line);
    cpz_list_release(solver, &walk.silences);
    *against->found = cpz_word_combination();
    return walk.status == CPZ_OK && against->cited->count <= prover->most_lines ? CPZ_NO_ANSWER
                                                                                : walk.status;
}

cpz_status cpz_prove_fake(fake_prover *prover, const evidence *against)
{
    log_excerpt whole = {.log = against->log,
                         .end_turn = against->end_turn,
                         .candidates = against->candidates,
                         .proof_count = prover->most_counted};
    whole.candidates.supposed = NULL;
    cpz_status status = prover->solver ? CPZ_OK : cpz_solver_create(&prover->solver, &whole);
    if (status != CPZ_OK)
        return status;
    log_solver *solver = prover->solver;
    claim chosen = cpz_solver_chooses(
        solver, (uint32_t)(against->candidates.supposed - against->log->signals));
    if (!is_false(solver, chosen) && prover->patience > 0) {
        claim claims[] = {FLOOR_CLAIM, chosen};
        cpz_status outcome = cpz_solver_search(
            solver, (solver_question){claims, 2, PREFER_LOWEST, prover->patience});
        if (outcome != CPZ_NO_ANSWER && outcome != CPZ_END)
            return outcome;
        cpz_solver_backtrack(solver, solver->floor);
    }
    if (is_false(solver, chosen)) {
        solver->conflict.count = 0;
        list_push(solver, &solver->conflict, opposite(chosen));
        status = cite_core(prover, against);
    }
    return solver->failure != CPZ_OK ? solver->failure : status;
}
