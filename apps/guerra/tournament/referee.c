#include "tournament/referee.h"

#include <errno.h>
#include <string.h>

typedef struct table {
    cpz_guerra_game *game;
    bot *bots[CPZ_GUERRA_SEATS]; /* NULL for a built-in player */
    cpz_guerra_strategy strategies[CPZ_GUERRA_SEATS];
    cpz_random generators[CPZ_GUERRA_SEATS];
    bot_reply replies[CPZ_GUERRA_SEATS]; /* each seat's latest */
} table;

static int cause_of(cpz_status status)
{
    return status == CPZ_OK ? 0 : status == CPZ_NO_MEMORY ? ENOMEM : EINVAL;
}

static bool both_answered(const table *play)
{
    return play->replies[0] == BOT_ANSWERED && play->replies[1] == BOT_ANSWERED;
}

static bool begin(table *play)
{
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        if (play->bots[seat])
            play->replies[seat] = bot_greet(play->bots[seat]);
    for (int seat = 0; both_answered(play) && seat < CPZ_GUERRA_SEATS; seat++)
        if (play->bots[seat])
            bot_begin_game(play->bots[seat]);
    return both_answered(play);
}

/* One bot thinks at a time, so that a job needs one core and no bot can slow its opponent. Both
 * are asked even if the first fails, so that the seat does not decide who forfeits. */
static cpz_status play_step(table *play)
{
    cpz_guerra_move moves[CPZ_GUERRA_SEATS] = {0};
    cpz_status status = CPZ_OK;
    for (int seat = 0; status == CPZ_OK && seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_guerra_view view;
        cpz_guerra_game_view(play->game, &view, seat);
        if (play->bots[seat])
            play->replies[seat] = bot_ask_move(play->bots[seat], &view, &moves[seat]);
        else
            status = cpz_guerra_strategy_move(&play->strategies[seat], &moves[seat], &view,
                                              &play->generators[seat]);
    }
    for (int seat = 0; status == CPZ_OK && both_answered(play) && seat < CPZ_GUERRA_SEATS; seat++) {
        char line[PROTOCOL_LINE_SIZE];
        status = cpz_guerra_game_apply(play->game, seat, &moves[seat], NULL);
        if (play->bots[seat] && moves[seat].pick == 0)
            bot_tell(play->bots[seat],
                     protocol_shown(line, moves[seat].card, moves[1 - seat].card));
    }
    return status;
}

static cpz_status play_out(table *play, cpz_guerra_result *score)
{
    cpz_status status = CPZ_OK;
    if (!begin(play))
        return status;
    do {
        status = play_step(play);
        cpz_guerra_game_result(play->game, score);
    } while (status == CPZ_OK && both_answered(play) && !score->over);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        char line[PROTOCOL_LINE_SIZE];
        if (play->bots[seat] && play->replies[seat] == BOT_ANSWERED)
            bot_tell(play->bots[seat],
                     protocol_end(line, score->pile_sizes[seat], score->pile_sizes[1 - seat]));
    }
    return status;
}

static int judge(const table *play, outcome *result, const cpz_guerra_result *score)
{
    if (play->replies[0] == BOT_INTERRUPTED || play->replies[1] == BOT_INTERRUPTED)
        return EINTR;
    result->winner = score->winner;
    if (both_answered(play))
        return 0;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (play->replies[seat] == BOT_ANSWERED)
            continue;
        result->faults[seat] = fault_copy(&play->bots[seat]->failure);
        if (!result->faults[seat])
            return ENOMEM;
    }
    *result = outcome_by_forfeit(result->faults[0], result->faults[1]);
    return 0;
}

/* Deals and draws as cpz_guerra_play does, so that both ways give the same game. */
static int play_by_steps(table *play, outcome *result, char *moves, uint64_t seed)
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
    return status == CPZ_OK ? judge(play, result, &score) : cause_of(status);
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

static void take_note(referee *self, const bot *contestant)
{
    if (contestant->slowest_move > self->slowest_move)
        self->slowest_move = contestant->slowest_move;
    if (contestant->errors_length > 0)
        memcpy(self->last_errors, contestant->failure.errors, contestant->errors_length + 1);
}

int referee_play(referee *self, outcome *result, char moves[CPZ_GUERRA_GAME_TEXT_SIZE],
                 const fixture *game)
{
    *result = (outcome){0};
    const int *players = game->players;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_status status = prepare_built_in(self, players[seat]);
        if (status != CPZ_OK)
            return cause_of(status);
    }
    const cpz_guerra_strategy strategies[] = {self->strategies[players[0]],
                                              self->strategies[players[1]]};
    if (!moves && self->built_in[players[0]] && self->built_in[players[1]]) {
        cpz_guerra_result score;
        cpz_status status = cpz_guerra_play(&score, strategies, game->deal_seed, NULL);
        result->winner = status == CPZ_OK ? score.winner : CPZ_GUERRA_NOBODY;
        return cause_of(status);
    }

    table play = {.strategies = {strategies[0], strategies[1]}};
    if (!pool_borrow(self->pool, play.bots, players, game->leg))
        return errno;
    int cause = play_by_steps(&play, result, moves, game->deal_seed);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        /* A bot left in mid-game must not be lent again. */
        if (play.bots[seat] && cause != 0)
            bot_stop(play.bots[seat], 0);
        else if (play.bots[seat])
            take_note(self, play.bots[seat]);
    }
    pool_give_back(self->pool, play.bots);
    return cause;
}

void referee_free(referee *self)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        cpz_guerra_player_destroy(self->built_in[i]);
}

cli_exit referee_report(int cause)
{
    if (cause == 0)
        return CLI_DONE;
    if (cause == EINTR)
        return CLI_FAILED;
    if (cause == ENOMEM)
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    cli_message(tr("the system cannot run another bot: %s"), cli_system_cause(cause));
    return CLI_LIMIT;
}
