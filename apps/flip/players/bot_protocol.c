#include "players/bot_protocol.h"

#include <cardpuzzle/flip_strategy.h>

#include <stdio.h>
#include <string.h>

const bot_game flip_bots = {
    .greeting = "flip 1",
    .built_in = cpz_flip_player_name,
    .built_in_names = TR_LATER("random, greedy, level1 to level5, or skill1 to skill20"),
    .signature = "play(position, moves)",
    .illegal_move = TR_LATER("It played an illegal move: '%s' is not one of those offered."),
    .what_to_return = TR_LATER("Return one of the moves as a string, such as moves[0]."),
};

/* The longest has 19 moves of at most six letters each, and so always fits. */
static const char *word_turn(char line[BOT_LINE_SIZE], const cpz_flip_position *position)
{
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    size_t count = cpz_flip_position_moves(position, moves);
    size_t length = strlen(memcpy(line, "turn ", sizeof "turn "));
    length += cpz_flip_position_format(line + length, BOT_LINE_SIZE - length, position);
    for (size_t i = 0; i < count; i++) {
        line[length++] = ' ';
        length += cpz_flip_move_format(line + length, BOT_LINE_SIZE - length, &moves[i]);
    }
    return line;
}

bot_reply flip_bot_ask_move(bot *player, const cpz_flip_position *position, cpz_flip_move *move)
{
    char line[BOT_LINE_SIZE];
    cpz_line reply;
    bot_reply result = bot_ask(player, word_turn(line, position), &reply);
    cpz_flip_position after = *position;
    if (result == BOT_ANSWERED &&
        (cpz_flip_move_parse(move, reply.text, reply.length, NULL) != CPZ_OK ||
         cpz_flip_position_apply(&after, move, NULL) != CPZ_OK))
        return bot_refuse_move(player, &reply);
    return result;
}

void flip_bot_tell_end(bot *player, bool has_won, int points)
{
    char line[BOT_LINE_SIZE];
    snprintf(line, sizeof line, "end %c%d", has_won ? '+' : '-', points);
    bot_tell(player, line);
}
