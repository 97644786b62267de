/* Local repair of a solution. It takes back the moves from some turn on, and plays them again with
 * another signal. A move that names a card which is not at its source has `fetch` bring it there,
 * by changing which cards the earlier hidden moves took. If the new signal has Lil draw KH, which
 * Shady drew unseen in the old solution, then Shady is given another card from the deck. */
#include "tracker/replay.h"

#include "core/bits.h"

#include <string.h>

enum {
    /* Further from the end, one search does better: it serves a signal of every turn at once. */
    LONGEST_REPLAY = 256, /* in turns */
    MANY_SIGNALS = 64,    /* unless a turn has more than this */
    BASES = 8             /* the solutions from which to try for a signal */
};

typedef struct replay {
    replay_stage stage;
    solution *game;
    uint64_t steps;
} replay;

void cpz_pool_release(solution_pool *pool, cpz_budget *budget)
{
    for (solution *game = pool->solutions; game <= pool->solutions + MOST_SOLUTIONS; game++) {
        cpz_release(budget, game->cards, game->card_room, sizeof *game->cards);
        cpz_release(budget, game->signals, game->signal_room, sizeof *game->signals);
    }
    memset(pool, 0, sizeof *pool);
}

static uint32_t moves_before(const game_log *log, uint32_t turn)
{
    return turn > 0 ? log->turns[turn - 1].end_move : 0;
}

static bool make_room(solution *game, replay_stage stage)
{
    cpz_budget *budget = stage.log->budget;
    cpz_card *cards = cpz_reserve(budget, game->cards, &game->card_room,
                                  moves_before(stage.log, stage.turn_count), sizeof *cards);
    if (!cards)
        return false;
    game->cards = cards;
    uint32_t *signals =
        cpz_reserve(budget, game->signals, &game->signal_room, stage.turn_count, sizeof *signals);
    if (signals)
        game->signals = signals;
    return signals != NULL;
}

/* Makes a move, or takes it back. */
static void shift(cpz_card_set places[PLACES], card_move move, cpz_card card)
{
    places[move.from] ^= cpz_bit(card);
    places[move.to] ^= cpz_bit(card);
}

/* Whether the log, with a signal for each turn, names a move's card. */
static bool is_named(card_move move)
{
    return !move_is_hidden(move) || move_actor(move) == LIL;
}

/* Two cards change roles from one move up to another. */
static void swap_cards(solution *game, cpz_card one, cpz_card other, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++)
        game->cards[i] = game->cards[i] == one     ? other
                         : game->cards[i] == other ? one
                                                   : game->cards[i];
    cpz_card_set both = cpz_bit(one) | cpz_bit(other);
    for (int place = 0; place < PLACES; place++) {
        if ((game->places[place] & both) != 0 && (game->places[place] & both) != both)
            game->places[place] ^= both;
    }
}

/* Changes earlier hidden moves so that a card is at the source of move `now`: an augmenting path.
 * Two cards that are in one place, and that no later move names, can change roles from then on. So
 * go back in time, gathering the cards whose role leads to the source, until this one is among
 * them. If Shady holds KH and 2C, passes 2C unseen to Danny, and Danny now shows KH, then 2C is
 * gathered first, and KH when it is beside 2C in Shady's hand. */
static bool fetch(replay *work, cpz_card card, uint32_t now)
{
    const card_move *moves = work->stage.log->moves;
    solution *game = work->game;
    cpz_card_set there = game->places[moves[now].from];
    if (there & cpz_bit(card))
        return true;
    cpz_card_set places[PLACES];
    memcpy(places, game->places, sizeof places);
    struct {
        uint32_t move;
        cpz_card partner;
    } swaps[CPZ_CARDS];
    cpz_card_set leading = there;
    cpz_card_set unnamed = WHOLE_DECK;
    for (uint32_t i = now; !(leading & cpz_bit(card)); work->steps++) {
        if (i-- == 0)
            return false;
        shift(places, moves[i], game->cards[i]);
        if (is_named(moves[i]))
            unnamed &= ~cpz_bit(game->cards[i]);
        leading &= unnamed;
        if (!leading || !(unnamed & cpz_bit(card)))
            return false;
        cpz_card_set beside = places[moves[i].from] & unnamed;
        cpz_card_set partners = beside & leading;
        for (cpz_card_set rest = partners ? beside & ~leading : 0; rest;) {
            int joining = cpz_take_lowest_bit(&rest);
            swaps[joining].move = i;
            swaps[joining].partner = (cpz_card)cpz_lowest_bit(partners);
            leading |= cpz_bit(joining);
        }
    }
    for (cpz_card role = card; !(there & cpz_bit(role)); role = swaps[role].partner)
        swap_cards(game, card, swaps[role].partner, swaps[role].move, now);
    return true;
}

static void take_back(replay *work, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++)
        shift(work->game->places, work->stage.log->moves[i], work->game->cards[i]);
}

/* Plays a turn with a signal, or NO_INDEX; if it cannot, the game is still good up to that turn. */
static bool play_turn(replay *work, uint32_t turn, uint32_t signal)
{
    const game_log *log = work->stage.log;
    const log_turn *written = &log->turns[turn];
    solution *game = work->game;
    uint32_t nth = 0;
    for (uint32_t i = written->first_move; i < written->end_move; i++, work->steps++) {
        card_move move = log->moves[i];
        cpz_card card = move.card;
        if (!is_named(move)) {
            cpz_card_set source = game->places[move.from];
            card = source & cpz_bit(game->cards[i]) ? game->cards[i]
                                                    : (cpz_card)cpz_lowest_bit(source);
        } else if (move_is_hidden(move)) {
            card = moves_of_signal(log, signal)[nth++].card;
        }
        if (!fetch(work, card, i)) {
            take_back(work, written->first_move, i);
            return false;
        }
        game->cards[i] = card;
        shift(game->places, move, card);
    }
    game->signals[turn] = signal;
    return true;
}

static bool is_refuted(const log_solver *solver, uint32_t signal)
{
    return cpz_solver_is_refuted(solver, cpz_solver_chooses(solver, signal));
}

/* With its old signal if it can, or else with one that no solution has had, or else with any. */
static bool play_turn_somehow(replay *work, uint32_t turn)
{
    const log_solver *solver = work->stage.solver;
    const log_turn *written = &work->stage.log->turns[turn];
    if (written->hidden_count == 0)
        return play_turn(work, turn, NO_INDEX);
    uint32_t old = turn < work->game->turn_count ? work->game->signals[turn] : NO_INDEX;
    if (old != NO_INDEX && !is_refuted(solver, old) && play_turn(work, turn, old))
        return true;
    for (int witnessed = 0; witnessed < 2; witnessed++) {
        for (uint32_t s = written->first_signal; s < written->end_signal; s++, work->steps++) {
            if (s != old &&
                cpz_solver_is_witnessed(solver, cpz_solver_chooses(solver, s)) == witnessed &&
                !is_refuted(solver, s) && play_turn(work, turn, s))
                return true;
        }
    }
    return false;
}

/* Tells the solver what a solution has from a turn on. False if none of it is news. */
static bool witness(replay *work, uint32_t first_turn)
{
    const game_log *log = work->stage.log;
    const solution *game = work->game;
    cpz_card_set hand = game->places[LIL];
    bool is_news = false;
    for (uint32_t turn = game->turn_count; turn-- > first_turn; work->steps++) {
        const log_turn *written = &log->turns[turn];
        if (written->actor != LIL)
            continue;
        is_news |= cpz_solver_witness_hand(work->stage.solver, written->end_move, hand);
        if (game->signals[turn] != NO_INDEX)
            is_news |= cpz_solver_witness_signal(work->stage.solver, game->signals[turn]);
        for (uint32_t i = written->first_move; i < written->end_move; i++)
            hand ^= cpz_bit(game->cards[i]);
    }
    return is_news;
}

/* Plays again from a turn to the end, with `signal` in that turn unless it is NO_INDEX. */
static bool play_on(replay *work, uint32_t turn, uint32_t signal)
{
    const game_log *log = work->stage.log;
    take_back(work, moves_before(log, turn), moves_before(log, work->game->turn_count));
    if (signal != NO_INDEX && !play_turn(work, turn++, signal))
        return false;
    for (; turn < work->stage.turn_count; turn++) {
        if (!play_turn_somehow(work, turn))
            return false;
    }
    work->game->turn_count = turn;
    return true;
}

static void swap_solutions(solution *one, solution *other)
{
    solution kept = *one;
    *one = *other;
    *other = kept;
}

/* In a full pool it takes the place of the last. */
static void keep_draft(solution_pool *pool)
{
    if (pool->count < MOST_SOLUTIONS)
        pool->count++;
    else
        swap_solutions(&pool->solutions[MOST_SOLUTIONS - 1], &pool->solutions[MOST_SOLUTIONS]);
}

cpz_status cpz_pool_add(solution_pool *pool, replay_stage stage)
{
    const game_log *log = stage.log;
    solution *draft = &pool->solutions[pool->count];
    if (!make_room(draft, stage))
        return log->budget->failure;
    draft->turn_count = stage.turn_count;
    memset(draft->places, 0, sizeof draft->places);
    draft->places[DECK] = WHOLE_DECK;
    for (uint32_t i = 0; i < moves_before(log, stage.turn_count); i++) {
        draft->cards[i] = cpz_solver_card(stage.solver, i);
        shift(draft->places, log->moves[i], draft->cards[i]);
    }
    for (uint32_t turn = 0; turn < stage.turn_count; turn++)
        draft->signals[turn] = cpz_solver_choice(stage.solver, turn);
    keep_draft(pool);
    return CPZ_OK;
}

cpz_status cpz_pool_carry_over(solution_pool *pool, replay_stage stage)
{
    replay work = {.stage = stage};
    uint32_t count = pool->count;
    pool->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        solution *game = work.game = &pool->solutions[i];
        if (!make_room(game, stage))
            return stage.log->budget->failure;
        uint32_t turn = 0;
        while (turn < game->turn_count &&
               (game->signals[turn] == NO_INDEX || !is_refuted(stage.solver, game->signals[turn])))
            turn++;
        if (play_on(&work, turn, NO_INDEX) && witness(&work, 0))
            swap_solutions(&pool->solutions[pool->count++], game);
    }
    return cpz_budget_spend(stage.log->budget, work.steps / 8);
}

cpz_status cpz_pool_try_signal(solution_pool *pool, replay_stage stage, uint32_t signal)
{
    solution *draft = &pool->solutions[pool->count];
    uint32_t turn = stage.log->signals[signal].turn;
    const log_turn *written = &stage.log->turns[turn];
    replay work = {stage, draft, 0};
    if (cpz_solver_is_witnessed(stage.solver, cpz_solver_chooses(stage.solver, signal)) ||
        is_refuted(stage.solver, signal) ||
        (stage.turn_count - turn > LONGEST_REPLAY &&
         written->end_signal - written->first_signal <= MANY_SIGNALS))
        return CPZ_OK;
    if (!make_room(draft, stage))
        return stage.log->budget->failure;
    for (uint32_t i = 0; i < BASES && i < pool->count; i++) {
        const solution *base =
            &pool->solutions[pool->count - 1 - (pool->count > BASES ? i * pool->count / BASES : i)];
        draft->turn_count = base->turn_count;
        memcpy(draft->places, base->places, sizeof draft->places);
        memcpy(draft->cards, base->cards, moves_before(stage.log, base->turn_count));
        memcpy(draft->signals, base->signals, base->turn_count * sizeof *draft->signals);
        work.steps += base->turn_count / 16;
        if (play_on(&work, turn, signal)) {
            witness(&work, turn);
            keep_draft(pool);
            break;
        }
    }
    return cpz_budget_spend(stage.log->budget, 1 + work.steps / 8);
}

bool cpz_pool_avoids(const solution_pool *pool, const game_log *log, uint32_t signal)
{
    for (uint32_t i = 0; i < pool->count; i++) {
        if (pool->solutions[i].signals[log->signals[signal].turn] != signal)
            return true;
    }
    return false;
}
