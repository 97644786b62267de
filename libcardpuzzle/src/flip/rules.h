/* The rules without their checks, for code that only makes the moves it was offered. */
#ifndef CPZ_FLIP_RULES_H
#define CPZ_FLIP_RULES_H

#include <cardpuzzle/flip_tutor.h>

static inline int cpz_flip_opposite(int face)
{
    return CPZ_FLIP_FACES + 1 - face;
}

int cpz_flip_hand_count(const cpz_flip_hand *hand);
int cpz_flip_position_count(const cpz_flip_position *position);
bool cpz_flip_position_is_valid(const cpz_flip_position *position);

/* Lists the ways to take change from `centre` for a die of `face`, by rising total. */
size_t cpz_flip_list_change(cpz_flip_move moves[CPZ_FLIP_MAX_MOVES], const cpz_flip_dice *centre,
                            int face);

/* Returns CPZ_ILLEGAL_MOVE. */
cpz_status cpz_flip_refuse_game_over(cpz_error *error);

/* `move` must be legal. */
cpz_flip_position cpz_flip_after(const cpz_flip_position *position, const cpz_flip_move *move);

/* Whether the opponent is the one to act after `move`. */
static inline bool cpz_flip_passes_turn(const cpz_flip_move *move)
{
    return move->action != CPZ_FLIP_CHANGE;
}

/* No value, and no lead in pips, is as far from 0. */
enum {
    CPZ_FLIP_BEYOND_ANY_VALUE = CPZ_FLIP_MAX_DICE * CPZ_FLIP_FACES + 1
};

/* Whether a strategy can be asked for a move. */
static inline bool cpz_flip_position_is_in_play(const cpz_flip_position *position)
{
    return cpz_flip_position_is_valid(position) && !cpz_flip_position_is_over(position);
}

/* Whether change is owed and none can be had: a move, but not one that people count as one. */
static inline bool cpz_flip_is_forced(const cpz_flip_position *position)
{
    for (int face = 1; face < position->trashed && face <= CPZ_FLIP_FACES; face++)
        if (position->centre.count[face - 1] > 0)
            return false;
    return position->trashed != 0;
}

static inline cpz_flip_step cpz_flip_step_at(const cpz_flip_position *position, int seat)
{
    cpz_flip_step step = {
        .position = *position, .seat = seat, .forced = cpz_flip_is_forced(position)};
    step.hands[seat] = position->mover;
    step.hands[!seat] = position->other;
    return step;
}

#endif
