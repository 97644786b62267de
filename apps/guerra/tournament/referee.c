#include "tournament/referee.h"

typedef struct bout {
    cpz_guerra_game *game;
    bot_pair pair;
    cpz_guerra_strategy strategies[CPZ_GUERRA_SEATS];
    cpz_random generators[CPZ_GUERRA_SEATS];
} bout;

/* One bot thinks at a time, so that a job needs one core and no bot can slow its opponent. Both
 * are asked even if the first fails, so that the seat does not decide who forfeits. */
static cpz_status play_step(bout *play)
{
    cpz_guerra_move moves[CPZ_GUERRA_SEATS] = {0};
    cpz_status status = CPZ_OK;
    for (int seat = 0; status == CPZ_OK && seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_guerra_view view;
        cpz_guerra_game_view(play->game, &view, seat);
        if (play->pair.bots[seat])
            play->pair.replies[seat] =
                protocol_ask_move(play->pair.bots[seat], &view, &moves[seat]);
        else
            status = cpz_guerra_strategy_move(&play->strategies[seat], &moves[seat], &view,
                                              &play->generators[seat]);
    }
    for (int seat = 0;
         status == CPZ_OK && pair_has_answered(&play->pair) && seat < CPZ_GUERRA_SEATS; seat++)
        status = cpz_guerra_game_apply(play->game, seat, &moves[seat], NULL);
    return status;
}

static cpz_status play_out(bout *play, cpz_guerra_result *score)
{
    cpz_status status = CPZ_OK;
    if (!pair_begin_game(&play->pair))
        return status;
    do {
        status = play_step(play);
        cpz_guerra_game_result(play->game, score);
    } while (status == CPZ_OK && pair_has_answered(&play->pair) && !score->over);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_guerra_view view;
        cpz_guerra_game_view(play->game, &view, seat);
        if (play->pair.bots[seat] && play->pair.replies[seat] == BOT_ANSWERED)
            protocol_tell_end(play->pair.bots[seat], &view);
    }
    return status;
}

/* Deals and draws as cpz_guerra_play does, so that both ways give the same game. */
static cpz_status play_by_steps(bout *play, outcome *result, char *moves, uint64_t seed)
{
    cpz_guerra_deck deal;
    cpz_guerra_deck_deal(&deal, seed);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        cpz_random_seed(&play->generators[seat], seed, (uint64_t)seat + 1);
    cpz_guerra_result score = {0};
    cpz_status status = cpz_guerra_game_create(&play->game, &deal, NULL, NULL);
    if (status == CPZ_OK)
        status = play_out(play, &score);
    if (status == CPZ_OK && moves)
        cpz_guerra_game_format(moves, CPZ_GUERRA_GAME_TEXT_SIZE, play->game);
    cpz_guerra_game_destroy(play->game);
    result->winner = score.winner;
    return status;
}

static cpz_status prepare_built_in(referee *self, int index)
{
    const competitor *entrant = &self->entrants->players[index];
    if (self->built_in[index] || entrant->kind != PLAYER_BUILT_IN)
        return CPZ_OK;
    cpz_status status = cpz_guerra_player_create(&self->built_in[index], entrant->source, NULL);
    if (status == CPZ_OK)
        self->strategies[index] = cpz_guerra_player_strategy(self->built_in[index]);
    return status;
}

cli_exit referee_play(referee *self, outcome *result, char moves[CPZ_GUERRA_GAME_TEXT_SIZE],
                      const fixture *game)
{
    *result = (outcome){0};
    const int *players = game->players;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_status status = prepare_built_in(self, players[seat]);
        if (status != CPZ_OK)
            return cli_check(status);
    }
    const cpz_guerra_strategy strategies[] = {self->strategies[players[0]],
                                              self->strategies[players[1]]};
    if (!moves && self->built_in[players[0]] && self->built_in[players[1]]) {
        cpz_guerra_result score;
        cpz_status status = cpz_guerra_play(&score, strategies, game->deal_seed, NULL);
        result->winner = status == CPZ_OK ? score.winner : CPZ_GUERRA_NOBODY;
        return cli_check(status);
    }

    bout play = {.strategies = {strategies[0], strategies[1]}};
    cli_exit status = pool_borrow(self->pool, play.pair.bots, players, game->leg);
    if (status != CLI_DONE)
        return status;
    status = cli_check(play_by_steps(&play, result, moves, game->deal_seed));
    return pair_end_game(&play.pair, self->pool, result, status);
}

void referee_free(referee *self)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        cpz_guerra_player_destroy(self->built_in[i]);
}
