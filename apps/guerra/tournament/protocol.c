#include "tournament/protocol.h"

#include "tournament/turn_line.h"

#include <cardpuzzle/guerra_strategy.h>

#include <stdio.h>
#include <string.h>

static void tell_shown(bot *player, const cpz_guerra_view *view)
{
    for (int *turn = &player->moves_told; *turn < view->my_plays.count; ++*turn) {
        char line[] = "shown .. ..";
        cpz_guerra_card_format(line + 6, CPZ_GUERRA_CARD_TEXT_SIZE, view->my_plays.cards[*turn]);
        cpz_guerra_card_format(line + 9, CPZ_GUERRA_CARD_TEXT_SIZE, view->their_plays.cards[*turn]);
        line[8] = ' ';
        bot_tell(player, line);
    }
}

bool protocol_read_move(const cpz_line *reply, const cpz_guerra_view *view, cpz_guerra_move *move)
{
    if (cpz_guerra_move_parse(move, reply->text, reply->length, NULL) != CPZ_OK)
        return false;
    cpz_guerra_move legal[CPZ_GUERRA_MAX_MOVES];
    for (size_t i = cpz_guerra_view_moves(view, legal); i-- > 0;)
        if (legal[i].pick == move->pick && (move->pick != 0 || legal[i].card == move->card))
            return true;
    return false;
}

static cpz_status ask(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                      cpz_random *random)
{
    (void)random;
    bot *player = context;
    bool is_pick = view->phase == CPZ_GUERRA_PICK;
    char line[TURN_LINE_SIZE];
    cpz_line reply;
    tell_shown(player, view);
    if (is_pick && player->entrant->kind == PLAYER_PYTHON) {
        *move = (cpz_guerra_move){.pick = PYTHON_BOTS_PICK};
        return CPZ_OK;
    }
    turn_line_format(line, view);
    if (bot_ask(player, is_pick ? "pick" : line, &reply) != BOT_ANSWERED)
        return CPZ_NO_ANSWER;
    if (protocol_read_move(&reply, view, move))
        return CPZ_OK;
    bot_refuse_move(player, &reply);
    return CPZ_NO_ANSWER;
}

void protocol_tell_end(bot *player, const cpz_guerra_view *view)
{
    char line[BOT_LINE_SIZE];
    tell_shown(player, view);
    snprintf(line, sizeof line, "end %d %d", view->my_pile.count, view->their_pile.count);
    bot_tell(player, line);
}

static cpz_contest_strategy strategy_of(bot *player)
{
    return (cpz_contest_strategy){.guerra = {player, ask, ask}};
}

static cpz_status tell_end(bot *player, int seat, const cpz_contest_game *game, const char *text)
{
    (void)game;
    cpz_guerra_game *ended;
    cpz_guerra_view view;
    cpz_status status = cpz_guerra_game_parse(&ended, text, strlen(text), NULL, NULL);
    if (status == CPZ_OK && (status = cpz_guerra_game_view(ended, &view, seat)) == CPZ_OK)
        protocol_tell_end(player, &view);
    cpz_guerra_game_destroy(ended);
    return status;
}

const bot_game guerra_bots = {
    .greeting = "guerra 1",
    .built_in = cpz_guerra_player_name,
    .built_in_names = TR_LATER("random, lowest, middle, highest, counter, champion or guarded"),
    .signature = "play(hand, view)",
    .illegal_move = TR_LATER("It played an illegal card: '%s' is not in its hand."),
    .what_to_return = TR_LATER("Return one card of the hand as a string, such as hand[0:2]."),
    .rules = CPZ_CONTEST_GUERRA,
    .strategy_of = strategy_of,
    .tell_end = tell_end,
};
