#include "guerra/reference.h"

#include "guerra/helpers.h"

#include <string.h>

static void add(cpz_guerra_deck *list, cpz_card card)
{
    list->cards[list->count++] = card;
}

static void move_card(cpz_guerra_deck *to, cpz_guerra_deck *from, int index)
{
    assert_true(index < from->count);
    add(to, from->cards[index]);
    from->count--;
    memmove(from->cards + index, from->cards + index + 1, (size_t)(from->count - index));
}

static void move_top(cpz_guerra_deck *to, cpz_guerra_deck *from, int count)
{
    for (int i = 0; i < count; i++)
        move_card(to, from, 0);
}

static void begin_turn(reference_game *game)
{
    game->phase = game->seats[0].deck.count > 0 ? CPZ_GUERRA_CHOOSE : CPZ_GUERRA_OVER;
    for (int seat = 0; seat < 2 && game->phase == CPZ_GUERRA_CHOOSE; seat++)
        move_top(&game->seats[seat].hand, &game->seats[seat].deck,
                 3 - game->seats[seat].hand.count);
}

void reference_start(reference_game *game, const cpz_guerra_deck *deal)
{
    *game = (reference_game){0};
    for (int i = 0; i < 52; i++)
        add(&game->seats[i / 26].deck, deal->cards[i]);
    begin_turn(game);
}

static void take_stake(reference_seat *winner, reference_seat *loser)
{
    for (int lot = 1; winner->staked.count > 0; lot = 4) {
        move_top(&winner->pile, &winner->staked, lot);
        move_top(&winner->pile, &loser->staked, lot);
    }
}

static cpz_card show(reference_seat *seat, cpz_card card)
{
    int index = 0;
    while (index < 3 && seat->hand.cards[index] != card)
        index++;
    move_card(&seat->staked, &seat->hand, index);
    add(&seat->plays, card);
    return card;
}

static cpz_card turn_up(reference_game *game, const reference_seat *owner, int pick)
{
    cpz_card card = owner->staked.cards[owner->staked.count - 4 + pick - 1];
    add(&game->picked, card);
    return card;
}

void reference_step(reference_game *game, const cpz_guerra_move moves[2])
{
    reference_seat *seats = game->seats;
    bool choosing = game->phase == CPZ_GUERRA_CHOOSE;
    int ranks[2];
    for (int seat = 0; seat < 2; seat++)
        ranks[seat] = cpz_card_rank(choosing ? show(&seats[seat], moves[seat].card)
                                             : turn_up(game, &seats[seat], moves[1 - seat].pick));
    if (ranks[0] != ranks[1]) {
        int winner = ranks[0] > ranks[1] ? 0 : 1;
        take_stake(&seats[winner], &seats[1 - winner]);
        begin_turn(game);
        return;
    }
    game->tied_turns += choosing;
    game->phase = seats[0].deck.count >= 4 ? CPZ_GUERRA_PICK : CPZ_GUERRA_OVER;
    for (int seat = 0; seat < 2 && game->phase == CPZ_GUERRA_PICK; seat++)
        move_top(&seats[seat].staked, &seats[seat].deck, 4);
}

cpz_guerra_view reference_view(const reference_game *game, int seat)
{
    const reference_seat *mine = &game->seats[seat], *theirs = &game->seats[1 - seat];
    cpz_card_set seen = set_of(&mine->hand) | set_of(&mine->plays) | set_of(&theirs->plays) |
                        set_of(&mine->pile) | set_of(&theirs->pile) | set_of(&game->picked);
    return (cpz_guerra_view){
        .phase = game->phase,
        .deck_size = mine->deck.count,
        .unseen = EVERY_CARD & ~seen,
        .hand = mine->hand,
        .my_pile = mine->pile,
        .their_pile = theirs->pile,
        .my_plays = mine->plays,
        .their_plays = theirs->plays,
    };
}

cpz_guerra_result reference_result(const reference_game *game)
{
    const reference_seat *seats = game->seats;
    cpz_guerra_result result = {
        .over = game->phase == CPZ_GUERRA_OVER,
        .winner = CPZ_GUERRA_NOBODY,
        .pile_sizes = {seats[0].pile.count, seats[1].pile.count},
        .turns = seats[0].plays.count,
        .tied_turns = game->tied_turns,
    };
    if (result.over && seats[0].pile.count != seats[1].pile.count)
        result.winner = seats[0].pile.count > seats[1].pile.count ? 0 : 1;
    if (result.over)
        result.unclaimed = seats[0].staked.count + seats[1].staked.count;
    return result;
}
