#include "players/referee.h"

#include <string.h>

void referee_seed(referee *self, uint64_t seed)
{
    cpz_random_seed(&self->rolls, seed, 0);
    for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        cpz_random_seed(&self->choices[seat], seed, (uint64_t)seat + 1);
}

cli_exit referee_roll(referee *self, cpz_flip_match *match, int dice)
{
    cpz_status status = cpz_flip_match_start(match, dice, CPZ_FLIP_TARGET);
    return cli_check(status == CPZ_OK ? cpz_flip_match_roll(match, &self->rolls) : status);
}

/* A player that meets itself takes both seats, so that there is no second solver. */
static cpz_status find_strategy(referee *self, cpz_flip_strategy *strategy, int index)
{
    const competitor *players = self->entrants->players;
    int first = 0;
    while (strcmp(players[first].source, players[index].source) != 0)
        first++;
    cpz_flip_player **player = &self->built_in[first];
    cpz_status status =
        *player ? CPZ_OK : cpz_flip_player_create(player, players[first].source, NULL);
    if (status == CPZ_OK)
        *strategy = cpz_flip_player_strategy(*player);
    return status;
}

static cpz_status play_out(referee *self, bot_pair *pair, cpz_flip_match *match,
                           const fixture *game)
{
    cpz_flip_strategy strategies[CPZ_FLIP_SEATS];
    cpz_status status = CPZ_OK;
    for (int seat = 0; status == CPZ_OK && seat < CPZ_FLIP_SEATS; seat++)
        if (!pair->bots[seat])
            status = find_strategy(self, &strategies[seat], game->players[seat]);
    if (status != CPZ_OK || !pair_begin_game(pair))
        return status;

    while (status == CPZ_OK && cpz_flip_match_phase(match) == CPZ_FLIP_MOVE_DUE) {
        const int seat = match->turn;
        const cpz_flip_view view = cpz_flip_match_view(match);
        cpz_flip_move move;
        if (pair->bots[seat])
            pair->replies[seat] = flip_bot_ask_move(pair->bots[seat], &view.position, &move);
        else
            status = cpz_flip_strategy_move(&strategies[seat], &move, &view,
                                            &self->choices[seat ^ game->leg]);
        if (!pair_has_answered(pair))
            break;
        if (status == CPZ_OK)
            status = cpz_flip_match_apply(match, &move, NULL);
    }
    /* The seat to move has lost, by the rules or by its fault. */
    for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        if (pair->bots[seat] && pair->replies[seat] == BOT_ANSWERED)
            flip_bot_tell_end(pair->bots[seat], seat != match->turn, match->score[!match->turn]);
    return status;
}

cli_exit referee_play(referee *self, outcome *result, cpz_flip_match *match, const fixture *game)
{
    bot_pair pair = {0};
    *result = (outcome){0};
    cli_exit status = pool_borrow(self->pool, pair.bots, game->players, game->leg);
    if (status != CLI_DONE)
        return status;
    status = cli_check(play_out(self, &pair, match, game));
    result->winner = !match->turn;
    return pair_end_game(&pair, self->pool, result, status);
}

void referee_free(referee *self)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        cpz_flip_player_destroy(self->built_in[i]);
}
