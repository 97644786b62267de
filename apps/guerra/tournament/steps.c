#include "tournament/steps.h"

#include "cli/language.h"

#include <string.h>

/* `text` starts with two moves with a comma between. False if one of them was never made. */
static bool apply_step(cpz_guerra_game *game, const char *text)
{
    cpz_guerra_move moves[CPZ_GUERRA_SEATS];
    size_t length = strcspn(text, " ");
    size_t first = strcspn(text, ",");
    return cpz_guerra_move_parse(&moves[0], text, first, NULL) == CPZ_OK &&
           cpz_guerra_move_parse(&moves[1], text + first + 1, length - first - 1, NULL) == CPZ_OK &&
           cpz_guerra_game_apply(game, 0, &moves[0], NULL) == CPZ_OK &&
           cpz_guerra_game_apply(game, 1, &moves[1], NULL) == CPZ_OK;
}

static void describe(game_step *step, const cpz_guerra_game *game,
                     const cpz_guerra_view before[CPZ_GUERRA_SEATS])
{
    cpz_guerra_game_last_turn(game, &step->turn);
    cpz_guerra_game_result(game, &step->score);
    step->number++;
    step->is_pick = before[0].phase != CPZ_GUERRA_CHOOSE;
    step->card_count = step->is_pick ? CPZ_GUERRA_LOT_SIZE : CPZ_GUERRA_HAND_SIZE;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (step->is_pick) {
            const cpz_guerra_tiebreak *round = &step->turn.tiebreaks[step->turn.tiebreak_count - 1];
            step->cards[seat] = round->lots[seat];
            step->chosen[seat] = round->picked[seat] - 1;
        } else {
            const cpz_card *hand = before[seat].hand.cards;
            const cpz_card *played = memchr(hand, step->turn.shown[seat], CPZ_GUERRA_HAND_SIZE);
            step->cards[seat] = hand;
            step->chosen[seat] = (int)(played - hand);
        }
    }
}

cli_exit steps_replay(cpz_guerra_result *score, uint64_t deal_seed, const char *moves,
                      step_visitor visit, void *context)
{
    cpz_guerra_deck deal;
    cpz_guerra_game *game;
    cpz_guerra_deck_deal(&deal, deal_seed);
    cpz_status status = cpz_guerra_game_create(&game, &deal, NULL, NULL);
    if (status != CPZ_OK)
        return cli_check(status);
    game_step step = {0};
    for (const char *rest = moves; (rest = strchr(rest, ' ')) != NULL;) {
        cpz_guerra_view before[CPZ_GUERRA_SEATS];
        for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
            cpz_guerra_game_view(game, &before[seat], seat);
        if (!apply_step(game, ++rest))
            break;
        describe(&step, game, before);
        visit(context, &step);
    }
    cpz_guerra_game_result(game, score);
    cpz_guerra_game_destroy(game);
    return CLI_DONE;
}

console_phrase step_word(const game_step *step, const char *const names[CPZ_GUERRA_SEATS])
{
    if (step->turn.winner != CPZ_GUERRA_NOBODY)
        return console_phrase_of(tr("%s takes %d"), names[step->turn.winner], step->turn.stake);
    if (step->score.over)
        return console_phrase_of(tr("tie; nobody takes the %d"), step->turn.stake);
    return console_phrase_of("%s", tr("tie; each lays four"));
}
