#include "tournament/protocol.h"

#include <cardpuzzle/guerra_strategy.h>

#include <stdio.h>
#include <string.h>

const bot_game guerra_bots = {
    .greeting = "guerra 1",
    .built_in = cpz_guerra_player_name,
    .built_in_names = TR_LATER("random, lowest, middle, highest, counter, champion or guarded"),
    .signature = "play(hand, view)",
    .illegal_move = TR_LATER("It played an illegal card: '%s' is not in its hand."),
    .what_to_return = TR_LATER("Return one card of the hand as a string, such as hand[0:2]."),
};

/* This runs for every move, where snprintf would be most of our own time. */
static char *append_cards(char *end, const cpz_guerra_deck *cards)
{
    *end++ = ' ';
    return end + cpz_guerra_deck_format(end, CPZ_GUERRA_DECK_TEXT_SIZE, cards);
}

static const char *word_turn(char line[BOT_LINE_SIZE], const cpz_guerra_view *view)
{
    char *end = (char *)memcpy(line, "turn ", sizeof "turn ") + strlen("turn ");
    if (view->deck_size >= 10)
        *end++ = (char)('0' + view->deck_size / 10);
    *end++ = (char)('0' + view->deck_size % 10);
    end = append_cards(end, &view->hand);
    end = append_cards(end, &view->my_pile);
    append_cards(end, &view->their_pile);
    return line;
}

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

bot_reply protocol_ask_move(bot *player, const cpz_guerra_view *view, cpz_guerra_move *move)
{
    char line[BOT_LINE_SIZE];
    cpz_line reply;
    tell_shown(player, view);
    /* The four cards are face down, so no pick is better than another. */
    if (view->phase == CPZ_GUERRA_PICK && player->entrant->kind == PLAYER_PYTHON) {
        *move = (cpz_guerra_move){.pick = 1};
        return BOT_ANSWERED;
    }
    bot_reply result =
        bot_ask(player, view->phase == CPZ_GUERRA_PICK ? "pick" : word_turn(line, view), &reply);
    if (result == BOT_ANSWERED && !protocol_read_move(&reply, view, move))
        return bot_refuse_move(player, &reply);
    return result;
}

void protocol_tell_end(bot *player, const cpz_guerra_view *view)
{
    char line[BOT_LINE_SIZE];
    tell_shown(player, view);
    snprintf(line, sizeof line, "end %d %d", view->my_pile.count, view->their_pile.count);
    bot_tell(player, line);
}
