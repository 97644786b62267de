/* A game between two baselines, on strengths alone. It must end as it would on a table, with the
 * same draws from each generator, and a test holds it to that. */
#include "core/draw.h"
#include "guerra/baselines.h"
#include "guerra/rules.h"

typedef struct bare_seat {
    cpz_guerra_baseline player;
    const cpz_card *deck;
    int older, newer; /* the strengths kept; only `random` needs them in order */
    cpz_guerra_tally unseen;
    cpz_random random;
} bare_seat;

static inline void see(bare_seat *seat, int strength)
{
    seat->unseen -= cpz_guerra_tally_of_one(strength);
}

static inline int draw_card(bare_seat *seat, int place)
{
    int strength = cpz_guerra_strength(seat->deck[place]);
    see(seat, strength);
    return strength;
}

static inline void sit_down(bare_seat *seat, cpz_guerra_baseline player, const cpz_card *deck,
                            cpz_random random)
{
    const cpz_guerra_tally full_deck = UINT64_C(0x4444444444444);
    *seat = (bare_seat){player, deck, 0, 0, full_deck, random};
    seat->older = draw_card(seat, 0);
    seat->newer = draw_card(seat, 1);
}

static inline int draw_and_play(bare_seat *seat, int place)
{
    int older = seat->older, newer = seat->newer, drawn = draw_card(seat, place);
    if (seat->player == CPZ_GUERRA_RANDOM) {
        uint32_t chosen = cpz_draw_below(&seat->random, CPZ_GUERRA_HAND_SIZE);
        seat->older += (newer - older) * (chosen == 0);
        seat->newer += (drawn - newer) * (chosen != 2);
        return older + newer + drawn - seat->older - seat->newer;
    }
    cpz_guerra_strengths hand = cpz_guerra_sort(older, newer, drawn);
    int played = cpz_guerra_baseline_strength(seat->player, hand, seat->unseen,
                                              CPZ_GUERRA_HALF_DECK - 1 - place);
    seat->older = hand.low + (hand.middle - hand.low) * (played == hand.low);
    seat->newer = older + newer + drawn - played - seat->older;
    return played;
}

static inline int pick(bare_seat *picker, const bare_seat *owner, int lot)
{
    uint32_t place = cpz_draw_below(&picker->random, CPZ_GUERRA_LOT_SIZE);
    return cpz_guerra_strength(owner->deck[lot + (int)place]);
}

void cpz_guerra_play_baselines(cpz_guerra_result *result,
                               const cpz_guerra_baseline players[CPZ_GUERRA_SEATS], uint64_t seed)
{
    cpz_guerra_deck deal;
    cpz_guerra_deck_deal(&deal, seed);
    bare_seat first, second;
    sit_down(&first, players[0], deal.cards, cpz_guerra_seat_generator(seed, 0));
    sit_down(&second, players[1], deal.cards + CPZ_GUERRA_HALF_DECK,
             cpz_guerra_seat_generator(seed, 1));

    cpz_guerra_result game = {.over = true};
    for (int next = CPZ_GUERRA_HAND_SIZE - 1; next < CPZ_GUERRA_HALF_DECK;) {
        int shown = draw_and_play(&first, next), other_shown = draw_and_play(&second, next);
        see(&first, other_shown);
        see(&second, shown);
        int margin = shown - other_shown, first_laid = ++next;
        game.turns++;
        game.tied_turns += margin == 0;
        for (; margin == 0 && next + CPZ_GUERRA_LOT_SIZE <= CPZ_GUERRA_HALF_DECK;
             next += CPZ_GUERRA_LOT_SIZE)
            margin = pick(&second, &first, next) - pick(&first, &second, next);
        int stake = CPZ_GUERRA_SEATS * (1 + next - first_laid);
        if (margin == 0) {
            game.unclaimed = stake;
            break;
        }
        game.pile_sizes[0] += stake * (margin > 0);
        game.pile_sizes[1] += stake * (margin < 0);
        for (int laid = first_laid; laid < next; laid++) {
            see(&second, draw_card(&first, laid));
            see(&first, draw_card(&second, laid));
        }
    }
    game.winner = cpz_guerra_leader(game.pile_sizes[0] - game.pile_sizes[1]);
    *result = game;
}
