#include "json/flip.h"

json_t *answer_flip_analysis(const cpz_flip_position *position, const cpz_flip_analysis *analysis)
{
    json_t *moves = json_object();
    for (size_t i = 0; i < analysis->count; i++) {
        char name[CPZ_FLIP_MOVE_TEXT_SIZE];
        cpz_flip_move_format(name, sizeof name, &analysis->moves[i]);
        moves = answer_with(moves, name, json_integer(analysis->values[i]));
    }
    char text[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_position_format(text, sizeof text, position);
    return json_pack("{ss si so}", "position", text, "value", analysis->value, "moves", moves);
}
