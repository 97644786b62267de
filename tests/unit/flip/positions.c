#include "flip/positions.h"

cpz_flip_position position_of(const char *text)
{
    cpz_flip_position position;
    assert_ok(cpz_flip_position_parse(&position, text, strlen(text), NULL));
    return position;
}

cpz_flip_move move_of(const char *text)
{
    cpz_flip_move move;
    assert_ok(cpz_flip_move_parse(&move, text, strlen(text), NULL));
    return move;
}

const char *position_text(const cpz_flip_position *position)
{
    static char text[CPZ_FLIP_POSITION_TEXT_SIZE];
    assert_true(cpz_flip_position_format(text, sizeof text, position) < sizeof text);
    return text;
}

const char *move_text(const cpz_flip_move *move)
{
    static char text[CPZ_FLIP_MOVE_TEXT_SIZE];
    assert_true(cpz_flip_move_format(text, sizeof text, move) < sizeof text);
    return text;
}

const char *error_text(const cpz_error *error)
{
    static char text[256];
    assert_true(cpz_error_format(text, sizeof text, error) < sizeof text);
    return text;
}

cpz_flip_position random_position(cpz_random *random, int in_hands, int in_centre)
{
    cpz_flip_position position = {0};
    for (int i = 0; i < in_hands; i++) {
        cpz_flip_hand *hand =
            i > 0 && cpz_random_below(random, 2) ? &position.mover : &position.other;
        cpz_flip_dice *dice = cpz_random_below(random, 3) ? &hand->unmarked : &hand->marked;
        dice->count[cpz_random_below(random, CPZ_FLIP_FACES)]++;
    }
    for (int i = 0; i < in_centre; i++) {
        uint32_t face = 1 + cpz_random_below(random, CPZ_FLIP_FACES);
        position.centre.count[face - 1]++;
        if (i == 0 && cpz_random_below(random, 2))
            position.trashed = (uint8_t)face;
    }
    return position;
}
