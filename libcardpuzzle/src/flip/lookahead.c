/* Negamax search with alpha-beta pruning, cut off after a few turns and scored by the lead in pips.
 *
 * One turn ahead in 13/25/-, the lead is 4 - 7. Flipping the 1 to a 6 scores 9 - 7, and trashing
 * the 5, which earns no change, 4 - 2. */
#include "flip/lookahead.h"

#include "flip/rules.h"

enum {
    WIN = CPZ_FLIP_BEYOND_ANY_VALUE,
    BEYOND = 2 * WIN
};

static int judge(const cpz_flip_position *position, cpz_flip_sight sight, int floor, int ceiling);

static int judge_move(const cpz_flip_position *position, const cpz_flip_move *move,
                      cpz_flip_sight sight, int floor, int ceiling)
{
    cpz_flip_position next = cpz_flip_after(position, move);
    if (!cpz_flip_passes_turn(move))
        return judge(&next, sight, floor, ceiling);
    sight.turns--;
    return -judge(&next, sight, -ceiling, -floor);
}

/* Alpha-beta, for the mover. */
static int judge(const cpz_flip_position *position, cpz_flip_sight sight, int floor, int ceiling)
{
    bool is_over = cpz_flip_position_is_over(position);
    if (is_over || (sight.turns == 0 && !position->trashed)) {
        int lead = cpz_flip_hand_pips(&position->mover) - cpz_flip_hand_pips(&position->other);
        return is_over && sight.sees_wins ? lead - WIN : lead;
    }
    /* From the end of the list, where the biggest trash and the most change are. */
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    size_t left = cpz_flip_position_moves(position, moves);
    while (left > 0 && floor < ceiling) {
        int score = judge_move(position, &moves[--left], sight, floor, ceiling);
        floor = score > floor ? score : floor;
    }
    return floor;
}

void cpz_flip_look_ahead(int *scores, const cpz_flip_position *position, const cpz_flip_move *moves,
                         size_t count, cpz_flip_sight sight)
{
    if (position->trashed)
        sight.turns--;
    int floor = -BEYOND; /* just under the best so far, so that a tie shows */
    for (size_t i = count; i-- > 0;) {
        bool raises = moves[i].action == CPZ_FLIP_FLIP && moves[i].face <= CPZ_FLIP_FACES / 2;
        int bonus = sight.flips_first && raises ? CPZ_FLIP_FACES : 0;
        scores[i] = bonus + judge_move(position, &moves[i], sight, floor - bonus, BEYOND);
        floor = scores[i] > floor ? scores[i] - 1 : floor;
    }
}
