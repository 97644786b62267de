/* Makes a puzzle: a simulated game, to which fakes are added while its thread stays the only one.
 *
 * Each pass offers one more fake to every turn that is short of them, and withdraws the offers that
 * could be true. Any second thread would have to use one of those, so none is left. */
#include "core/bits.h"
#include "tracker/simulation.h"
#include "tracker/state.h"

#include <string.h>

enum {
    SUBTLE_OFFERS = 6, /* the refusals after which a turn is given plain fakes */
    ATTEMPTS = 20      /* to find a signal that the turn does not have yet */
};

typedef struct draft_turn {
    simulated_turn played;
    cpz_card_set lil_held, unseen, exposed; /* as the turn began */
    move_run *signals;                      /* the true one first; NULL if none is needed */
    int signal_count;
    int refusals;
    bool offering; /* whether the last signal is on trial */
} draft_turn;

typedef struct draft {
    cpz_tracker *tracker;
    cpz_random random;
    draft_turn *turns;
    uint32_t turn_count;
    move_run *signals;
    int signals_per_turn;
} draft;

static void play_game(draft *puzzle, uint32_t rounds)
{
    simulation game = cpz_simulation_start(&puzzle->random, rounds);
    for (uint32_t t = 0; t < puzzle->turn_count; t++) {
        draft_turn *turn = &puzzle->turns[t];
        turn->lil_held = game.places[LIL];
        turn->exposed = game.places[ROCKY] | game.places[PILE];
        turn->unseen = WHOLE_DECK & ~turn->exposed & ~turn->lil_held;
        turn->played = cpz_simulate_turn(&game);
        if (turn->played.actor != LIL || turn->played.hidden.count == 0)
            continue;
        turn->signals =
            puzzle->signals + (size_t)(t / PLAYERS - 1) * (size_t)puzzle->signals_per_turn;
        turn->signals[turn->signal_count++] = turn->played.hidden;
    }
}

/* The true signal with one card changed, from there on, to one that would make sense or not. */
static move_run alter_signal(draft *puzzle, const draft_turn *turn, bool subtle)
{
    move_run fake = turn->played.hidden;
    uint32_t changed = cpz_random_below(&puzzle->random, fake.count);
    card_move move = fake.moves[changed];
    cpz_card_set choices = !subtle ? turn->exposed : move.gives ? turn->lil_held : turn->unseen;
    cpz_card other = choices ? cpz_pick_card(&puzzle->random, choices) : move.card;
    for (uint32_t i = changed; i < fake.count; i++) {
        if (fake.moves[i].card == move.card)
            fake.moves[i].card = other;
    }
    return fake;
}

/* The last resort, which always works: a signal of the wrong shape. */
static move_run misshape_signal(draft *puzzle, const draft_turn *turn)
{
    move_run fake = turn->played.hidden;
    fake.moves[0] =
        move_of(LIL, !fake.moves[0].gives, SHADY, cpz_pick_card(&puzzle->random, WHOLE_DECK));
    return fake;
}

static bool has_signal(const draft_turn *turn, const move_run *signal)
{
    for (int i = 0; i < turn->signal_count; i++) {
        if (memcmp(turn->signals[i].moves, signal->moves, signal->count * sizeof(card_move)) == 0)
            return true;
    }
    return false;
}

static bool make_offers(draft *puzzle)
{
    bool any = false;
    for (uint32_t t = 0; t < puzzle->turn_count; t++) {
        draft_turn *turn = &puzzle->turns[t];
        turn->offering = turn->signals && turn->signal_count < puzzle->signals_per_turn;
        if (!turn->offering)
            continue;
        move_run fake = turn->played.hidden;
        for (int attempt = 0; has_signal(turn, &fake); attempt++) {
            bool subtle = turn->refusals < SUBTLE_OFFERS && attempt < ATTEMPTS;
            fake = attempt < 2 * ATTEMPTS ? alter_signal(puzzle, turn, subtle)
                                          : misshape_signal(puzzle, turn);
        }
        turn->signals[turn->signal_count++] = fake;
        any = true;
    }
    return any;
}

static cpz_status write_log(draft *puzzle)
{
    cpz_tracker *tracker = puzzle->tracker;
    game_log *log = &tracker->log;
    cpz_tracker_set_complete_turns(tracker, 0);
    cpz_log_release(log);
    tracker->last_line = 0;
    cpz_status status = CPZ_OK;
    for (uint32_t t = 0; status == CPZ_OK && t < puzzle->turn_count; t++) {
        const draft_turn *turn = &puzzle->turns[t];
        const move_run *seen = &turn->played.seen;
        status = cpz_log_add_turn(log, ++tracker->last_line, turn->played.actor, seen->moves,
                                  seen->count);
        for (int i = 0; status == CPZ_OK && i < turn->signal_count; i++)
            status = cpz_log_add_signal(log, ++tracker->last_line, turn->signals[i].moves,
                                        turn->signals[i].count);
    }
    cpz_tracker_set_complete_turns(tracker, log->turn_count);
    return status;
}

static cpz_status judge_offers(draft *puzzle)
{
    log_inquiry *inquiry = &puzzle->tracker->inquiry;
    cpz_status status = write_log(puzzle);
    if (status == CPZ_OK)
        status = cpz_inquiry_open(inquiry);
    for (uint32_t t = 0; status == CPZ_OK && t < puzzle->turn_count; t++) {
        draft_turn *turn = &puzzle->turns[t];
        if (!turn->offering)
            continue;
        bool possible;
        status = cpz_inquiry_allows(
            inquiry, &possible,
            cpz_solver_chooses(inquiry->solver, inquiry->log->turns[t].end_signal - 1));
        turn->signal_count -= possible;
        turn->refusals += possible;
    }
    return status;
}

static void hide_true_signals(draft *puzzle)
{
    for (uint32_t t = 0; t < puzzle->turn_count; t++) {
        draft_turn *turn = &puzzle->turns[t];
        for (int count = turn->signal_count; count > 1; count--) {
            move_run *other = &turn->signals[cpz_random_below(&puzzle->random, (uint32_t)count)];
            move_run last = turn->signals[count - 1];
            turn->signals[count - 1] = *other;
            *other = last;
        }
    }
}

static cpz_status compose(draft *puzzle, uint32_t rounds)
{
    play_game(puzzle, rounds);
    while (make_offers(puzzle)) {
        cpz_budget_restart(&puzzle->tracker->budget);
        cpz_status status = judge_offers(puzzle);
        if (status != CPZ_OK)
            return status;
    }
    hide_true_signals(puzzle);
    return write_log(puzzle);
}

cpz_status cpz_tracker_generate(cpz_tracker **tracker, uint64_t seed, int rounds, int fakes,
                                const cpz_options *options)
{
    *tracker = NULL;
    if (rounds < 1 || rounds > CPZ_TRACKER_MAX_ROUNDS || fakes < 0 || fakes > CPZ_TRACKER_MAX_FAKES)
        return CPZ_BAD_ARGUMENT;
    draft puzzle = {.turn_count = ((uint32_t)rounds + 1) * PLAYERS, .signals_per_turn = fakes + 1};
    cpz_status status = cpz_tracker_create(&puzzle.tracker, options);
    if (status != CPZ_OK)
        return status;
    cpz_random_seed(&puzzle.random, seed, 0);
    cpz_budget *budget = &puzzle.tracker->budget;
    size_t signal_count = (size_t)rounds * (size_t)puzzle.signals_per_turn;
    puzzle.turns = cpz_allocate(budget, puzzle.turn_count, sizeof *puzzle.turns);
    puzzle.signals = cpz_allocate(budget, signal_count, sizeof *puzzle.signals);
    status = puzzle.turns && puzzle.signals ? compose(&puzzle, (uint32_t)rounds) : budget->failure;
    cpz_release(budget, puzzle.turns, puzzle.turn_count, sizeof *puzzle.turns);
    cpz_release(budget, puzzle.signals, signal_count, sizeof *puzzle.signals);
    if (status == CPZ_OK)
        *tracker = puzzle.tracker;
    else
        cpz_tracker_destroy(puzzle.tracker);
    return status;
}
