/* Builds the network of an excerpt, with all that its lines state.
 *
 * Each move gets three slots: the card that it carries, its source afterwards and its target
 * afterwards. `Rocky +2C` states that the first holds 2C. `Lil +??` with the signals `* +KH` and
 * `* +QH` states that it lacks all but those two, and adds clauses that tie each to its signal. */
#include "tracker/solver/network.h"

static const event_cause given = {GIVEN, 0, 0};

static size_t side_count(const log_solver *solver)
{
    return side_of(move_slot(solver->move_room, CARRIED) + solver->signal_room, HOLDS);
}

void cpz_solver_destroy(log_solver *solver)
{
    if (!solver)
        return;
    cpz_budget *budget = solver->budget;
    cpz_release(budget, solver->sides, side_count(solver), sizeof *solver->sides);
    cpz_release(budget, solver->moves, solver->move_room, sizeof *solver->moves);
    cpz_release(budget, solver->queue, solver->move_room, sizeof *solver->queue);
    cpz_release(budget, solver->events, solver->event_room, sizeof *solver->events);
    cpz_release(budget, solver->levels, solver->level_room, sizeof *solver->levels);
    cpz_list_release(solver, &solver->clauses);
    cpz_list_release(solver, &solver->conflict);
    cpz_list_release(solver, &solver->grounds);
    cpz_list_release(solver, &solver->marked_events);
    cpz_list_release(solver, &solver->recent);
    cpz_release(budget, solver, 1, sizeof *solver);
}

/* An empty or a full stretch is known at once. */
static void start_stretch(log_solver *solver, int place, uint32_t slot, int size)
{
    solver->last_stretch[place] = slot;
    if (size == 0 || size == CPZ_CARDS)
        solver->sides[side_of(slot, size == 0 ? LACKS : HOLDS)].cards = WHOLE_DECK;
}

/* Makes a move the next to touch a place. */
static void touch(log_solver *solver, int place, uint32_t move)
{
    uint32_t slot = solver->last_stretch[place];
    uint32_t last = slot_move(solver, slot);
    if (last == NO_INDEX)
        solver->first_touch[place] = move;
    else
        solver->moves[last].next[slot - move_slot(last, SOURCE_AFTER)] = move;
}

static void link_moves(log_solver *solver, uint32_t turn)
{
    const game_log *log = solver->log;
    uint8_t *sizes = solver->sizes;
    while (solver->first_move + solver->move_count < log->turns[turn].end_move) {
        uint32_t i = solver->move_count++;
        card_move written = log->moves[solver->first_move + i];
        network_move *move = &solver->moves[i];
        *move = (network_move){.next = {NO_INDEX, NO_INDEX},
                               .turn = turn,
                               .from = written.from,
                               .to = written.to,
                               .sizes = {1, --sizes[written.from], ++sizes[written.to]},
                               .last_card = CPZ_NO_CARD};
        for (int place = 0; place < PLACES; place++)
            move->before[place] = solver->last_stretch[place];
        touch(solver, move->from, i);
        touch(solver, move->to, i);
        start_stretch(solver, move->from, move_slot(i, SOURCE_AFTER), sizes[move->from]);
        start_stretch(solver, move->to, move_slot(i, TARGET_AFTER), sizes[move->to]);
    }
    solver->signal_count = log->turns[turn].end_signal - solver->first_signal;
}

static bool is_ruled_out(const log_solver *solver, uint32_t signal)
{
    return is_false(solver, cpz_solver_chooses(solver, signal));
}

/* What the signals left say of their turn's hidden move number `nth`. */
static cpz_card_set named_cards(const log_solver *solver, const log_turn *turn, uint32_t nth)
{
    cpz_card_set named = 0;
    for (uint32_t s = turn->first_signal; s < turn->end_signal; s++) {
        if (!is_ruled_out(solver, s))
            named |= cpz_bit(moves_of_signal(solver->log, s)[nth].card);
    }
    return named;
}

/* A move takes a card exactly when one of the signals that name it there is chosen. */
static void tie_move_to_signals(log_solver *solver, const log_turn *turn, uint32_t move,
                                uint32_t nth)
{
    word_list *clause = &solver->grounds;
    cpz_card_set named = named_cards(solver, turn, nth);
    claim any_card = cpz_solver_takes(solver, move, 0);
    solver->moves[move - solver->first_move].signalled = true;
    imply(solver, claim_side(opposite(any_card)), WHOLE_DECK & ~named, given);
    while (named && !is_halted(solver)) {
        int card = cpz_take_lowest_bit(&named);
        claim takes = cpz_solver_takes(solver, move, card);
        clause->count = 0;
        list_push(solver, clause, opposite(takes));
        for (uint32_t s = turn->first_signal; s < turn->end_signal; s++) {
            if (is_ruled_out(solver, s) || moves_of_signal(solver->log, s)[nth].card != card)
                continue;
            claim chosen = cpz_solver_chooses(solver, s);
            cpz_solver_require(solver, (claim[]){opposite(chosen), takes}, 2, 0);
            list_push(solver, clause, chosen);
        }
        cpz_solver_require(solver, clause->words, clause->count, 0);
        spend(solver, 1 + (turn->end_signal - turn->first_signal) / 4);
    }
}

static void state_turn(log_solver *solver, const log_excerpt *excerpt, const log_turn *turn)
{
    const game_log *log = excerpt->log;
    for (uint32_t s = turn->first_signal; s < turn->end_signal; s++) {
        if (!is_candidate(log, excerpt->candidates, s))
            imply_claim(solver, opposite(cpz_solver_chooses(solver, s)), given);
    }
    if (solver->floor > 0 && turn->hidden_count > 0)
        imply_claim(solver, signals_premise(solver, (uint32_t)(turn - log->turns)), given);
    uint32_t nth = 0;
    for (uint32_t i = turn->first_move; i < turn->end_move && !is_halted(solver); i++) {
        if (!move_is_hidden(log->moves[i]))
            imply_claim(solver, cpz_solver_takes(solver, i, log->moves[i].card), given);
        else if (turn->actor == LIL)
            tie_move_to_signals(solver, turn, i, nth++);
    }
}

static bool is_shown(const log_excerpt *excerpt, uint32_t turn)
{
    return !excerpt->shown || excerpt->shown[turn - excerpt->first_turn];
}

static cpz_card_set set_of(const card_move *moves, uint32_t first, uint32_t end)
{
    cpz_card_set cards = 0;
    for (uint32_t i = first; i < end; i++)
        cards |= move_is_hidden(moves[i]) ? 0 : cpz_bit(moves[i].card);
    return cards;
}

static cpz_card_set cards_shown(const log_excerpt *excerpt)
{
    const game_log *log = excerpt->log;
    cpz_card_set cards = 0;
    for (uint32_t t = excerpt->first_turn; t < excerpt->end_turn; t++) {
        const log_turn *turn = &log->turns[t];
        if (!is_shown(excerpt, t))
            continue;
        cards |= set_of(log->moves, turn->first_move, turn->end_move);
        for (uint32_t s = turn->first_signal; s < turn->end_signal; s++) {
            if (is_candidate(log, excerpt->candidates, s))
                cards |=
                    set_of(log->signal_moves, log->signals[s].first_move, log->signals[s].end_move);
        }
    }
    return cards;
}

static void blur_turn(log_solver *solver, const log_turn *turn, cpz_card_set shown)
{
    const game_log *log = solver->log;
    uint32_t nth = 0;
    for (uint32_t i = turn->first_move; i < turn->end_move; i++) {
        cpz_card_set own = WHOLE_DECK;
        if (!move_is_hidden(log->moves[i]))
            own = cpz_bit(log->moves[i].card);
        else if (turn->actor == LIL)
            own = signalled_cards(log, (signal_filter){0}, turn, nth++);
        imply(solver, side_of(move_slot(i - solver->first_move, CARRIED), LACKS), shown & ~own,
              given);
    }
    spend(solver, nth * (uint64_t)(turn->end_signal - turn->first_signal) / 4);
}

/* Adds the excerpt's turns to those that the solver has. */
static void build(log_solver *solver, const log_excerpt *excerpt)
{
    uint32_t old_moves = solver->move_count;
    for (; solver->end_turn < excerpt->end_turn; solver->end_turn++)
        link_moves(solver, solver->end_turn);
    cpz_card_set shown = excerpt->shown ? cards_shown(excerpt) : 0;
    for (uint32_t t = excerpt->first_turn; t < excerpt->end_turn && !is_halted(solver); t++) {
        if (is_shown(excerpt, t))
            state_turn(solver, excerpt, &excerpt->log->turns[t]);
        else
            blur_turn(solver, &excerpt->log->turns[t], shown);
        cpz_solver_pass_on_events(solver);
    }
    cpz_solver_sweep(solver, old_moves);
    solver->impossible = solver->stuck;
}

static void build_from_nothing(log_solver *solver, const log_excerpt *excerpt)
{
    cpz_log_count_cards(excerpt->log, solver->sizes, solver->first_move);
    for (int place = 0; place < PLACES; place++) {
        start_stretch(solver, place, (uint32_t)place, solver->sizes[place]);
        solver->first_touch[place] = NO_INDEX;
    }
    /* Place 0 among the clauses stands for none. */
    list_push(solver, &solver->clauses, 0);
    if (solver->floor > 0)
        cpz_solver_open_level(solver, FLOOR_CLAIM);
    build(solver, excerpt);
    solver->first_learned = solver->clauses.count;
    /* Most logs are solved before the first look for a shortage would have paid. */
    solver->next_shortage = 2 * solver->work;
}

cpz_status cpz_solver_create(log_solver **solver, const log_excerpt *excerpt)
{
    const game_log *log = excerpt->log;
    cpz_budget *budget = log->budget;
    log_solver *made = cpz_allocate(budget, 1, sizeof *made);
    if (!made)
        return budget->failure;
    *made = (log_solver){.budget = budget,
                         .log = log,
                         .end_turn = excerpt->first_turn,
                         .event_count = 1,
                         .events_passed_on = 1};
    made->floor = excerpt->proof_count > 0;
    made->most_counted = excerpt->proof_count > 0 ? excerpt->proof_count : CPZ_CARDS;
    if (excerpt->first_turn < excerpt->end_turn) {
        const log_turn *first = &log->turns[excerpt->first_turn];
        const log_turn *last = &log->turns[excerpt->end_turn - 1];
        made->first_move = first->first_move;
        made->move_room = last->end_move - first->first_move;
        made->first_signal = first->first_signal;
        made->signal_room = last->end_signal - first->first_signal;
    }
    if (excerpt->will_grow) {
        made->move_room += made->move_room / 2;
        made->signal_room += made->signal_room / 2;
    }
    made->sides = cpz_allocate(budget, side_count(made), sizeof *made->sides);
    made->moves = cpz_allocate(budget, made->move_room, sizeof *made->moves);
    made->queue = cpz_allocate(budget, made->move_room, sizeof *made->queue);
    if (made->sides && made->moves && made->queue)
        build_from_nothing(made, excerpt);
    else
        made->failure = budget->failure;

    cpz_status status = made->failure;
    if (status == CPZ_OK)
        *solver = made;
    else
        cpz_solver_destroy(made);
    return status;
}

cpz_status cpz_solver_extend(log_solver *solver, uint32_t end_turn)
{
    const log_turn *last = &solver->log->turns[end_turn - 1];
    if (last->end_move > solver->move_room || last->end_signal > solver->signal_room)
        return CPZ_END;
    cpz_solver_backtrack(solver, 0);
    cpz_solver_propagate(solver);
    solver->queue_start = 0;
    solver->solved = false;
    for (size_t side = 0; side < side_count(solver); side++)
        solver->sides[side].witnessed = 0;
    build(solver,
          &(log_excerpt){.log = solver->log, .first_turn = solver->end_turn, .end_turn = end_turn});
    return solver->failure;
}
