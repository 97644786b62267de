#include "players/bot_protocol.h"

#include <cardpuzzle/flip_strategy.h>

#include <stdio.h>
#include <string.h>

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

static cpz_status ask(void *player, cpz_flip_move *move, const cpz_flip_view *view,
                      cpz_random *random)
{
    (void)random;
    char line[BOT_LINE_SIZE];
    cpz_line reply;
    cpz_flip_position after = view->position;
    if (bot_ask(player, word_turn(line, &view->position), &reply) != BOT_ANSWERED)
        return CPZ_NO_ANSWER;
    if (cpz_flip_move_parse(move, reply.text, reply.length, NULL) == CPZ_OK &&
        cpz_flip_position_apply(&after, move, NULL) == CPZ_OK)
        return CPZ_OK;
    bot_refuse_move(player, &reply);
    return CPZ_NO_ANSWER;
}

void flip_bot_tell_end(bot *player, bool has_won, int points)
{
    char line[BOT_LINE_SIZE];
    snprintf(line, sizeof line, "end %c%d", has_won ? '+' : '-', points);
    bot_tell(player, line);
}

static cpz_contest_strategy strategy_of(bot *player)
{
    return (cpz_contest_strategy){.flip = {player, ask}};
}

static cpz_status tell_end(bot *player, int seat, const cpz_contest_game *game, const char *text)
{
    (void)text;
    flip_bot_tell_end(player, game->winner == seat, game->points[game->winner]);
    return CPZ_OK;
}

const bot_game flip_bots = {
    .greeting = "flip 1",
    .built_in = cpz_flip_player_name,
    .built_in_names = TR_LATER("random, greedy, level1 to level5, or skill1 to skill20"),
    .signature = "play(position, moves)",
    .illegal_move = TR_LATER("It played an illegal move: '%s' is not one of those offered."),
    .what_to_return = TR_LATER("Return one of the moves as a string, such as moves[0]."),
    .rules = CPZ_CONTEST_FLIP,
    .strategy_of = strategy_of,
    .tell_end = tell_end,
};
