#include "tracker/simulation.h"

#include "core/bits.h"

enum {
    DEALT_CARDS = 4,
    MOST_RECEIPTS = 4,
    MOST_ACTIONS = 3,
    CARDS_KEPT_IN_PLAY = 20 /* so that a long game never runs dry */
};

simulation cpz_simulation_start(cpz_random *random, uint32_t rounds)
{
    return (simulation){
        .random = random, .places = {[DECK] = WHOLE_DECK}, .turn_count = (rounds + 1) * PLAYERS};
}

cpz_card cpz_pick_card(cpz_random *random, cpz_card_set cards)
{
    for (uint32_t skip = cpz_random_below(random, (uint32_t)cpz_bit_count(cards)); skip > 0; skip--)
        cards &= cards - 1;
    return (cpz_card)cpz_lowest_bit(cards);
}

/* Makes the move with any card of its source, if there is one. */
static bool make_move(simulation *game, simulated_turn *turn, bool gives, int partner)
{
    card_move move = move_of(turn->actor, gives, partner, CPZ_NO_CARD);
    if (!game->places[move.from])
        return false;
    move.card = cpz_pick_card(game->random, game->places[move.from]);
    game->places[move.from] &= ~cpz_bit(move.card);
    game->places[move.to] |= cpz_bit(move.card);

    bool in_lils_deal = turn->actor == LIL && game->turns_played < PLAYERS;
    if (turn->actor != ROCKY && partner != ROCKY && partner != PILE && !in_lils_deal) {
        turn->hidden.moves[turn->hidden.count++] = move;
        move.card = CPZ_NO_CARD;
    }
    turn->seen.moves[turn->seen.count++] = move;
    return true;
}

/* True about `cards` times in the rest of the game, and at most every other time. */
static bool is_due(simulation *game, int cards)
{
    uint32_t actions_left = 2 * (game->turn_count - game->turns_played);
    return (int)cpz_random_below(game->random, actions_left) < cards &&
           cpz_random_below(game->random, 2) == 0;
}

static int another_player(simulation *game, int actor)
{
    return (actor + 1 + (int)cpz_random_below(game->random, PLAYERS - 1)) % PLAYERS;
}

static void act(simulation *game, simulated_turn *turn)
{
    int held = cpz_bit_count(game->places[turn->actor]);
    int may_go = CPZ_CARDS - CARDS_KEPT_IN_PLAY - cpz_bit_count(game->places[PILE]);
    if (is_due(game, 2 * cpz_bit_count(game->places[DECK])))
        make_move(game, turn, false, DECK);
    else if (held > 2 && is_due(game, 2 * may_go))
        make_move(game, turn, true, PILE);
    else if ((int)cpz_random_below(game->random, 2 * DEALT_CARDS) < held)
        make_move(game, turn, true, another_player(game, turn->actor));
}

static void play(simulation *game, simulated_turn *turn)
{
    for (int sender = 0; sender < PLAYERS; sender++) {
        while (sender != turn->actor && turn->seen.count < MOST_RECEIPTS &&
               make_move(game, turn, false, sender))
            continue;
    }
    for (uint32_t i = cpz_random_below(game->random, MOST_ACTIONS); i < MOST_ACTIONS; i++)
        act(game, turn);
    /* Each of Lil's turns should need a signal, so she hides a move if she can. */
    if (turn->actor == LIL && turn->hidden.count == 0 &&
        !make_move(game, turn, true, cpz_random_below(game->random, 2) ? SHADY : DANNY))
        make_move(game, turn, false, DECK);
}

simulated_turn cpz_simulate_turn(simulation *game)
{
    simulated_turn turn = {.actor = (int)(game->turns_played % PLAYERS)};
    if (game->turns_played >= PLAYERS)
        play(game, &turn);
    while (game->turns_played < PLAYERS && turn.seen.count < DEALT_CARDS)
        make_move(game, &turn, false, DECK);
    game->turns_played++;
    return turn;
}
