#include "flip/rules.h"

#include "core/refusal.h"

/* Every way to total less than six, by rising total. */
static const struct {
    int pips;
    cpz_flip_dice dice;
} all_change[CPZ_FLIP_MAX_MOVES] = {
    {0, {{0}}},    {1, {{1}}},          {2, {{2}}},       {2, {{0, 1}}},          {3, {{3}}},
    {3, {{1, 1}}}, {3, {{0, 0, 1}}},    {4, {{4}}},       {4, {{2, 1}}},          {4, {{1, 0, 1}}},
    {4, {{0, 2}}}, {4, {{0, 0, 0, 1}}}, {5, {{5}}},       {5, {{3, 1}}},          {5, {{2, 0, 1}}},
    {5, {{1, 2}}}, {5, {{1, 0, 0, 1}}}, {5, {{0, 1, 1}}}, {5, {{0, 0, 0, 0, 1}}},
};

int cpz_flip_dice_count(const cpz_flip_dice *dice)
{
    int count = 0;
    for (int i = 0; i < CPZ_FLIP_FACES; i++)
        count += dice->count[i];
    return count;
}

int cpz_flip_dice_pips(const cpz_flip_dice *dice)
{
    int pips = 0;
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        pips += face * dice->count[face - 1];
    return pips;
}

int cpz_flip_hand_count(const cpz_flip_hand *hand)
{
    return cpz_flip_dice_count(&hand->unmarked) + cpz_flip_dice_count(&hand->marked);
}

int cpz_flip_hand_pips(const cpz_flip_hand *hand)
{
    return cpz_flip_dice_pips(&hand->unmarked) + cpz_flip_dice_pips(&hand->marked);
}

int cpz_flip_position_count(const cpz_flip_position *position)
{
    return cpz_flip_hand_count(&position->mover) + cpz_flip_hand_count(&position->other) +
           cpz_flip_dice_count(&position->centre);
}

static bool has_face(const cpz_flip_dice *dice, int face)
{
    return face >= 1 && face <= CPZ_FLIP_FACES && dice->count[face - 1] > 0;
}

bool cpz_flip_position_is_valid(const cpz_flip_position *position)
{
    return cpz_flip_position_count(position) <= CPZ_FLIP_MAX_DICE &&
           cpz_flip_hand_count(&position->other) > 0 &&
           (position->trashed == 0 || has_face(&position->centre, position->trashed));
}

bool cpz_flip_position_is_over(const cpz_flip_position *position)
{
    return position->trashed == 0 && cpz_flip_hand_count(&position->mover) == 0;
}

/* The lowest face of which `wanted` has more than `dice`, or 0. */
static int missing_face(const cpz_flip_dice *dice, const cpz_flip_dice *wanted)
{
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        if (wanted->count[face - 1] > dice->count[face - 1])
            return face;
    return 0;
}

size_t cpz_flip_list_change(cpz_flip_move moves[CPZ_FLIP_MAX_MOVES], const cpz_flip_dice *centre,
                            int face)
{
    size_t count = 0;
    for (size_t i = 0; i < CPZ_FLIP_MAX_MOVES && all_change[i].pips < face; i++)
        if (!missing_face(centre, &all_change[i].dice))
            moves[count++] = (cpz_flip_move){CPZ_FLIP_CHANGE, .change = all_change[i].dice};
    return count;
}

size_t cpz_flip_position_moves(const cpz_flip_position *position,
                               cpz_flip_move moves[CPZ_FLIP_MAX_MOVES])
{
    if (position->trashed)
        return cpz_flip_list_change(moves, &position->centre, position->trashed);
    if (cpz_flip_position_is_over(position))
        return 0;
    size_t count = 0;
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        if (has_face(&position->mover.unmarked, face))
            moves[count++] = (cpz_flip_move){CPZ_FLIP_FLIP, .face = (uint8_t)face};
    for (int face = 1; face <= CPZ_FLIP_FACES; face++) {
        if (has_face(&position->other.unmarked, face))
            moves[count++] = (cpz_flip_move){CPZ_FLIP_TRASH, .face = (uint8_t)face};
        if (has_face(&position->other.marked, face))
            moves[count++] = (cpz_flip_move){CPZ_FLIP_TRASH, .face = (uint8_t)face, .marked = true};
    }
    return count;
}

static void move_dice(cpz_flip_dice *to, cpz_flip_dice *from, cpz_flip_dice dice)
{
    for (int i = 0; i < CPZ_FLIP_FACES; i++) {
        to->count[i] = (uint8_t)(to->count[i] + dice.count[i]);
        from->count[i] = (uint8_t)(from->count[i] - dice.count[i]);
    }
}

cpz_flip_position cpz_flip_after(const cpz_flip_position *position, const cpz_flip_move *move)
{
    if (move->action == CPZ_FLIP_CHANGE) {
        cpz_flip_position next = {position->mover, position->other, position->centre, 0};
        move_dice(&next.mover.unmarked, &next.centre, move->change);
        return next;
    }
    cpz_flip_position next = {position->other, position->mover, position->centre, 0};
    if (move->action == CPZ_FLIP_FLIP) {
        next.other.unmarked.count[move->face - 1]--;
        next.other.marked.count[cpz_flip_opposite(move->face) - 1]++;
    } else {
        (move->marked ? &next.mover.marked : &next.mover.unmarked)->count[move->face - 1]--;
        next.centre.count[move->face - 1]++;
        next.trashed = move->face;
        move_dice(&next.other.unmarked, &next.other.marked, next.other.marked);
    }
    return next;
}

static cpz_status forbid(cpz_error *error, int code, const char *pattern, int first, int second)
{
    return CPZ_REFUSE(error, CPZ_ILLEGAL_MOVE, .code = code, .pattern = pattern,
                      .number = {first, second});
}

cpz_status cpz_flip_refuse_game_over(cpz_error *error)
{
    return forbid(error, CPZ_ERROR_FLIP_GAME_OVER, CPZ_PATTERN("the game is over"), 0, 0);
}

static cpz_status check_flip(const cpz_flip_hand *hand, int face, cpz_error *error)
{
    if (has_face(&hand->unmarked, face))
        return CPZ_OK;
    if (has_face(&hand->marked, face))
        return forbid(error, CPZ_ERROR_FLIP_MARKED_DIE,
                      CPZ_PATTERN("your {number0} is marked: trash a die before you flip it again"),
                      face, 0);
    return forbid(error, CPZ_ERROR_FLIP_NO_SUCH_DIE, CPZ_PATTERN("you have no {number0} to flip"),
                  face, 0);
}

static cpz_status check_trash(const cpz_flip_hand *hand, const cpz_flip_move *move,
                              cpz_error *error)
{
    if (has_face(move->marked ? &hand->marked : &hand->unmarked, move->face))
        return CPZ_OK;
    const char *pattern = CPZ_PATTERN("your opponent has no {number0} to trash");
    if (has_face(&hand->marked, move->face))
        pattern = CPZ_PATTERN("your opponent's {number0} is marked: write t{number0}'");
    else if (has_face(&hand->unmarked, move->face))
        pattern = CPZ_PATTERN("your opponent's {number0} is not marked: write t{number0}");
    return forbid(error, CPZ_ERROR_FLIP_NO_SUCH_DIE, pattern, move->face, 0);
}

static cpz_status check_change(const cpz_flip_position *position, const cpz_flip_dice *change,
                               cpz_error *error)
{
    if (!position->trashed)
        return forbid(error, CPZ_ERROR_FLIP_NO_CHANGE_OWED,
                      CPZ_PATTERN("no change is owed: flip or trash a die"), 0, 0);
    int missing = missing_face(&position->centre, change);
    if (missing)
        return forbid(error, CPZ_ERROR_FLIP_NOT_IN_CENTRE,
                      has_face(&position->centre, missing)
                          ? CPZ_PATTERN("the centre does not have that many {number0}s")
                          : CPZ_PATTERN("the centre has no {number0}"),
                      missing, 0);
    int pips = cpz_flip_dice_pips(change);
    if (pips >= position->trashed)
        return forbid(error, CPZ_ERROR_FLIP_TOO_MUCH_CHANGE,
                      CPZ_PATTERN("that change totals {number0}, and must be less than {number1}"),
                      pips, position->trashed);
    return CPZ_OK;
}

static cpz_status check_move(const cpz_flip_position *position, const cpz_flip_move *move,
                             cpz_error *error)
{
    if (cpz_flip_position_is_over(position))
        return cpz_flip_refuse_game_over(error);
    if (move->action == CPZ_FLIP_CHANGE)
        return check_change(position, &move->change, error);
    if (position->trashed)
        return forbid(error, CPZ_ERROR_FLIP_CHANGE_OWED,
                      CPZ_PATTERN("first take your change for the {number0}, or c- for none"),
                      position->trashed, 0);
    if (move->action == CPZ_FLIP_FLIP)
        return check_flip(&position->mover, move->face, error);
    if (move->action == CPZ_FLIP_TRASH)
        return check_trash(&position->other, move, error);
    return forbid(error, CPZ_ERROR_FLIP_NOT_A_MOVE,
                  CPZ_PATTERN("a move is a flip, a trash or change"), 0, 0);
}

cpz_status cpz_flip_position_apply(cpz_flip_position *position, const cpz_flip_move *move,
                                   cpz_error *error)
{
    if (!cpz_flip_position_is_valid(position))
        return CPZ_BAD_ARGUMENT;
    cpz_status status = check_move(position, move, error);
    if (status == CPZ_OK)
        *position = cpz_flip_after(position, move);
    return status;
}
