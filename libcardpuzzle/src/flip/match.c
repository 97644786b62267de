#include "core/draw.h"
#include "flip/rules.h"

static bool are_terms(int dice, int target)
{
    return dice >= 1 && dice <= CPZ_FLIP_DICE && target >= 1 && target <= CPZ_FLIP_MAX_TARGET;
}

cpz_status cpz_flip_match_start(cpz_flip_match *match, int dice, int target)
{
    if (!are_terms(dice, target))
        return CPZ_BAD_ARGUMENT;
    *match = (cpz_flip_match){.dice = dice, .target = target};
    return CPZ_OK;
}

cpz_flip_phase cpz_flip_match_phase(const cpz_flip_match *match)
{
    if (match->score[0] >= match->target || match->score[1] >= match->target)
        return CPZ_FLIP_MATCH_OVER;
    return cpz_flip_position_is_over(&match->position) ? CPZ_FLIP_ROLL_DUE : CPZ_FLIP_MOVE_DUE;
}

static bool is_in_range(const cpz_flip_match *match)
{
    for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        if (match->score[seat] < 0 || match->wins[seat] < 0 ||
            match->wins[seat] > CPZ_FLIP_MAX_TARGET)
            return false;
    return are_terms(match->dice, match->target) && (match->turn == 0 || match->turn == 1);
}

static cpz_flip_hand roll_hand(int dice, cpz_random *random)
{
    cpz_flip_hand hand = {0};
    for (int i = 0; i < dice; i++)
        hand.unmarked.count[cpz_draw_below(random, CPZ_FLIP_FACES)]++;
    return hand;
}

cpz_status cpz_flip_match_roll(cpz_flip_match *match, cpz_random *random)
{
    if (!is_in_range(match) || cpz_flip_match_phase(match) != CPZ_FLIP_ROLL_DUE)
        return CPZ_BAD_ARGUMENT;
    cpz_flip_hand hands[CPZ_FLIP_SEATS];
    int lead = 0;
    while (lead == 0) {
        for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
            hands[seat] = roll_hand(match->dice, random);
        lead = cpz_flip_hand_pips(&hands[0]) - cpz_flip_hand_pips(&hands[1]);
    }
    int first = lead > 0;
    match->turn = first;
    match->position = (cpz_flip_position){.mover = hands[first], .other = hands[!first]};
    return CPZ_OK;
}

cpz_flip_view cpz_flip_match_view(const cpz_flip_match *match)
{
    return (cpz_flip_view){.position = match->position,
                           .my_score = match->score[match->turn != 0],
                           .their_score = match->score[!match->turn],
                           .target = match->target};
}

cpz_status cpz_flip_match_apply(cpz_flip_match *match, const cpz_flip_move *move, cpz_error *error)
{
    if (!is_in_range(match))
        return CPZ_BAD_ARGUMENT;
    if (cpz_flip_match_phase(match) != CPZ_FLIP_MOVE_DUE)
        return cpz_flip_refuse_game_over(error);
    cpz_status status = cpz_flip_position_apply(&match->position, move, error);
    if (status != CPZ_OK)
        return status;
    if (cpz_flip_passes_turn(move))
        match->turn = !match->turn;
    if (cpz_flip_position_is_over(&match->position)) {
        match->score[!match->turn] += cpz_flip_hand_pips(&match->position.other);
        match->wins[!match->turn]++;
    }
    return CPZ_OK;
}
