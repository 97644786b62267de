#include "bots/referee.h"

#include "os/interrupt.h"

#include <stdio.h>

void played_game_set_fault(played_game *played, int seat, const fault *cause)
{
    played->faults[seat] = cause;
    played->game.forfeits[seat] = fault_as_forfeit(cause);
}

void played_game_free(played_game *played)
{
    for (int seat = 0; seat < BOT_SEATS; seat++) {
        if (played->faults[seat])
            fault_free(played->faults[seat]);
        played->faults[seat] = NULL;
    }
}

static cpz_status add_fault(played_game *played, int seat, const fault *cause)
{
    played_game_set_fault(played, seat, fault_copy(cause));
    return played->faults[seat] ? CPZ_OK : CPZ_NO_MEMORY;
}

/* Homework with no player to run fails at its start, for the reason that was found. */
static cpz_status forfeit_if_absent(const roster *entrants, played_game *played, int seat)
{
    const competitor *entrant = &entrants->players[played->game.players[seat]];
    if (entrant->kind != PLAYER_PYTHON || entrant->command)
        return CPZ_OK;
    fault cause = {.kind = FAULT_NO_PLAY_FUNCTION, .reply = "homework"};
    snprintf(cause.asked, sizeof cause.asked, "%s", entrants->game->greeting);
    snprintf(cause.errors, sizeof cause.errors, "%s", entrant->findings);
    return add_fault(played, seat, &cause);
}

/* One bot thinks at a time, so that a job needs one core and no bot can slow its opponent. */
static cpz_status play_with_bots(referee *self, played_game *played, bot *const bots[BOT_SEATS],
                                 char *text)
{
    const bot_game *rules = self->entrants->game;
    cpz_contest_strategy strategies[BOT_SEATS];
    bool have_started = true;
    for (int seat = 0; seat < BOT_SEATS; seat++) {
        strategies[seat] = bots[seat] ? rules->strategy_of(bots[seat])
                                      : self->strategies[played->game.players[seat]];
        have_started &= !bots[seat] || bot_greet(bots[seat]) == BOT_ANSWERED;
    }
    for (int seat = 0; have_started && seat < BOT_SEATS; seat++)
        if (bots[seat])
            bot_begin_game(bots[seat]);
    const cpz_contest_strategy *const seats[] = {&strategies[0], &strategies[1]};
    cpz_status status =
        have_started ? cpz_referee_play(self->judge, &played->game, seats, text, NULL) : CPZ_OK;
    status = status == CPZ_NO_ANSWER ? CPZ_OK : status;
    for (int seat = 0; status == CPZ_OK && seat < BOT_SEATS; seat++) {
        if (bots[seat] && !bots[seat]->process)
            status = add_fault(played, seat, &bots[seat]->failure);
        else if (bots[seat] && have_started)
            status = rules->tell_end(bots[seat], seat, &played->game, text);
    }
    return status;
}

static cli_exit borrow_and_play(referee *self, played_game *played, char *text)
{
    bot *bots[BOT_SEATS];
    cli_exit status = cli_check(forfeit_if_absent(self->entrants, played, 0));
    if (status == CLI_DONE)
        status = cli_check(forfeit_if_absent(self->entrants, played, 1));
    *text = '\0';
    if (status != CLI_DONE || played->faults[0] || played->faults[1] ||
        (status = pool_borrow(self->pool, bots, played->game.players,
                              (int)(played->game.number % 2))) != CLI_DONE)
        return status;
    status = cli_check(play_with_bots(self, played, bots, text));
    if (os_interrupted())
        status = CLI_FAILED;
    /* A bot left in mid-game must not be lent again. */
    for (int seat = 0; status != CLI_DONE && seat < BOT_SEATS; seat++)
        if (bots[seat])
            bot_stop(bots[seat], 0);
    pool_give_back(self->pool, bots);
    return status;
}

static cpz_status prepare(referee *self, const int players[BOT_SEATS])
{
    cpz_status status = self->judge ? CPZ_OK : cpz_referee_create(&self->judge, self->terms, NULL);
    for (int seat = 0; status == CPZ_OK && seat < BOT_SEATS; seat++) {
        int player = players[seat];
        const competitor *entrant = &self->entrants->players[player];
        if (self->has_strategy[player] || entrant->kind != PLAYER_BUILT_IN)
            continue;
        status = cpz_referee_built_in(self->judge, &self->strategies[player], entrant->source);
        self->has_strategy[player] = status == CPZ_OK;
    }
    return status;
}

cli_exit referee_play(referee *self, played_game *played, char *text)
{
    const int *players = played->game.players;
    cpz_status status = prepare(self, players);
    if (status != CPZ_OK)
        return cli_check(status);
    if (!self->has_strategy[players[0]] || !self->has_strategy[players[1]])
        return borrow_and_play(self, played, text ? text : (char[CPZ_GUERRA_GAME_TEXT_SIZE]){0});
    const cpz_contest_strategy *const seats[] = {&self->strategies[players[0]],
                                                 &self->strategies[players[1]]};
    return cli_check(cpz_referee_play(self->judge, &played->game, seats, text, NULL));
}

void referee_free(referee *self)
{
    cpz_referee_destroy(self->judge);
}
