#include "core/draw.h"
#include "flip/rules.h"

cpz_status cpz_flip_match_start(cpz_flip_match *match, int dice, int target)
{
    if (dice < 1 || dice > CPZ_FLIP_DICE || target < 1 || target > CPZ_FLIP_MAX_TARGET)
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

static bool can_roll(const cpz_flip_match *match)
{
    return cpz_flip_match_phase(match) == CPZ_FLIP_ROLL_DUE && match->dice >= 1 &&
           match->dice <= CPZ_FLIP_DICE;
}

cpz_status cpz_flip_match_set_roll(cpz_flip_match *match, const uint8_t *faces, size_t count)
{
    if (!can_roll(match) || count != 2 * (size_t)match->dice)
        return CPZ_BAD_ARGUMENT;
    cpz_flip_hand hands[2] = {0};
    for (size_t i = 0; i < count; i++) {
        if (faces[i] < 1 || faces[i] > CPZ_FLIP_FACES)
            return CPZ_BAD_ARGUMENT;
        hands[i >= count / 2].unmarked.count[faces[i] - 1]++;
    }
    int lead = cpz_flip_hand_pips(&hands[0]) - cpz_flip_hand_pips(&hands[1]);
    if (lead == 0)
        return CPZ_NO_ANSWER;
    int first = lead > 0;
    match->turn = first;
    match->position = (cpz_flip_position){.mover = hands[first], .other = hands[!first]};
    return CPZ_OK;
}

cpz_status cpz_flip_match_roll(cpz_flip_match *match, cpz_random *random)
{
    if (!can_roll(match))
        return CPZ_BAD_ARGUMENT;
    uint8_t faces[CPZ_FLIP_MAX_DICE];
    size_t count = 2 * (size_t)match->dice;
    cpz_status status = CPZ_NO_ANSWER;
    while (status == CPZ_NO_ANSWER) {
        for (size_t i = 0; i < count; i++)
            faces[i] = (uint8_t)(1 + cpz_draw_below(random, CPZ_FLIP_FACES));
        status = cpz_flip_match_set_roll(match, faces, count);
    }
    return status;
}

cpz_flip_view cpz_flip_match_view(const cpz_flip_match *match)
{
    return (cpz_flip_view){.position = match->position,
                           .own_score = match->score[match->turn != 0],
                           .other_score = match->score[!match->turn],
                           .target = match->target};
}

cpz_status cpz_flip_match_apply(cpz_flip_match *match, const cpz_flip_move *move, cpz_error *error)
{
    if (cpz_flip_match_phase(match) != CPZ_FLIP_MOVE_DUE)
        return CPZ_BAD_ARGUMENT;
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
