/* Difficulty that follows the player, by the staircase method: harder after a success, and easier
 * after a failure. Where the two steps are equal, it settles at an even chance. */
#include <cardpuzzle/flip_tutor.h>

enum {
    /* A skill's form is GAME_UNIT times the games played, plus the height less that of the start.
     * Heights are in twelfths of a rung. */
    GAME_UNIT = 1000,
    RUNG = 12,
    START = 4 * RUNG,
    /* There is room below the first rung, so that a weak player's odd win is no promotion. */
    LOWEST = -2 * RUNG,
    HIGHEST = CPZ_FLIP_SKILLS * RUNG,
    /* The step shrinks from three rungs to half of one. */
    FIRST_STEP = 3 * RUNG,
    LAST_STEP = RUNG / 2,
    SETTLED_GAMES = FIRST_STEP - LAST_STEP,
    SOLVED_FOR_A_GRADE = 2
};

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

int cpz_flip_auto_skill(int *form, int result)
{
    int known = clamp(*form, 0, SETTLED_GAMES * GAME_UNIT + HIGHEST) + GAME_UNIT / 2;
    int games = known / GAME_UNIT;
    int height = START + known % GAME_UNIT - GAME_UNIT / 2;
    height = clamp(height + clamp(result, -1, 1) * (FIRST_STEP - games), LOWEST, HIGHEST);
    if (result != 0)
        *form = clamp(games + 1, 1, SETTLED_GAMES) * GAME_UNIT + height - START;
    return clamp(1 + height / RUNG, 1, CPZ_FLIP_SKILLS);
}

int cpz_flip_auto_grade(int *form, int result)
{
    const int most = CPZ_FLIP_GRADES * SOLVED_FOR_A_GRADE - 1;
    int step = result > 0 ? 1 : result < 0 ? -SOLVED_FOR_A_GRADE : 0;
    *form = clamp(clamp(*form, 0, most) + step, 0, most);
    return 1 + *form / SOLVED_FOR_A_GRADE;
}
