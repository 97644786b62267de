#include "play/opponent.h"

#include "os/file.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOVE_TIME = 30000 /* milliseconds: the person can always leave sooner */
};

struct play_bot {
    roster entrants;
    bot running;
    bool is_in_game;
    console *ui;
    console_reply waiting; /* how the last look at the keys went */
};

/* Reads the player's files afresh. */
static cli_exit enter_one(roster *entrants, const char *player)
{
    roster_free(entrants);
    cli_exit status = roster_enter(entrants, &player, 1);
    const competitor *entrant = &entrants->players[0];
    if (status != CLI_DONE)
        return status;
    if (entrants->count > 1)
        return cli_fail(player, tr("this folder holds %d players; name one"), entrants->count);
    return entrant->kind == PLAYER_PYTHON && !entrant->command
               ? cli_fail(player, "%s", entrant->findings)
               : CLI_DONE;
}

/* A file is kept by its whole path, so that the match can be continued from any folder. */
cli_exit play_name_opponent(cpz_session_seating *seating, const play_game *game, const char *player)
{
    roster entrants = {.game = game->bots};
    char path[OS_PATH_SIZE];
    cli_exit status = enter_one(&entrants, player);
    if (status == CLI_DONE) {
        if (entrants.players[0].kind == PLAYER_PYTHON && os_make_absolute(path, player))
            player = path;
        console_clean_name(seating->names[1], entrants.players[0].name);
        if (snprintf(seating->player, CPZ_SESSION_PLAYER_SIZE, "%s", player) >=
            CPZ_SESSION_PLAYER_SIZE)
            status = cli_fail("--opponent", tr("it is over %d bytes long; put it in a script"),
                              CPZ_SESSION_PLAYER_SIZE - 1);
    }
    roster_free(&entrants);
    return status;
}

static bool is_built_in(const play_table *table)
{
    return play_state(table).seats[1] != CPZ_SESSION_OUTSIDE;
}

static const char *player_of(const play_table *table)
{
    return cpz_session_get_seating(table->session)->player;
}

console_reply play_confirm_opponent(const play_table *table)
{
    if (is_built_in(table))
        return CONSOLE_OK;
    char player[CPZ_SESSION_PLAYER_SIZE];
    char text[CONSOLE_PAGE_SIZE] = "";
    console_make_line(player, sizeof player, player_of(table));
    console_append(text, sizeof text, "%s\n%s", tr("This match runs a program on your computer:"),
                   player);
    const char *entries[] = {tr("Do not run it"), tr("Run it, and continue")};
    int choice = 0;
    console_reply reply = console_choose(
        table->ui, &choice, &(console_choices){tr("Continue"), text, entries, 2, NULL});
    return reply == CONSOLE_OK && choice == 0 ? CONSOLE_BACK : reply;
}

static cli_exit seat_bot(play_table *table)
{
    play_bot *self = table->bot = calloc(1, sizeof *self);
    if (!self)
        return cli_check(CPZ_NO_MEMORY);
    self->ui = table->ui;
    /* The person has agreed, on the command line or before continuing. */
    self->entrants =
        (roster){.game = table->game->bots, .move_time = MOVE_TIME, .has_consent = true};
    cli_exit status = enter_one(&self->entrants, player_of(table));
    return status == CLI_DONE ? cli_check(table->game->seat_bot(table->session, &self->running))
                              : status;
}

console_reply play_seat_opponent(play_table *table)
{
    cli_held held;
    cli_hold_messages(&held);
    cli_exit status = is_built_in(table) ? CLI_DONE : seat_bot(table);
    cli_release_messages(&held);
    if (status == CLI_DONE)
        return CONSOLE_OK;
    console_reply reply = console_tell(table->ui, tr("The opponent cannot play"), held.text);
    return reply == CONSOLE_OK ? CONSOLE_BACK : reply;
}

void play_dismiss_opponent(play_table *table)
{
    if (!table->bot)
        return;
    bot_dismiss(&table->bot->running);
    bot_stop(&table->bot->running, os_now() + 0.2);
    roster_free(&table->bot->entrants);
    free(table->bot);
    table->bot = NULL;
}

static bool keeps_waiting(void *context)
{
    play_bot *self = context;
    return (self->waiting = console_keep_alive(self->ui)) == CONSOLE_OK;
}

static cli_exit ask_bot(const play_table *table, char move[CPZ_SESSION_MOVE_SIZE])
{
    play_bot *self = table->bot;
    if (!self->running.process) {
        cli_exit status = bot_start(&self->running, &self->entrants, 0);
        if (status != CLI_DONE)
            return status;
        self->running.keeps_waiting = keeps_waiting;
        self->running.context = self;
        self->is_in_game = false;
        const char *findings = self->entrants.players[0].findings;
        if (findings && *findings)
            console_notice(table->ui, "%s", findings);
    }
    if (bot_greet(&self->running) != BOT_ANSWERED)
        return CLI_NO_ANSWER;
    if (!self->is_in_game)
        bot_begin_game(&self->running);
    self->is_in_game = true;
    return cpz_session_think(table->session, move) == CPZ_OK ? CLI_DONE : CLI_NO_ANSWER;
}

static console_reply offer_another_try(const play_table *table, const char *cause)
{
    console_phrase title = console_phrase_of(tr("%s has failed"), play_name(table, 1));
    const char *entries[] = {tr("Leave, and continue later"), tr("Try it again")};
    console_choices choices = {title.text,
                               tr("The match is saved. It can go on once the bot is mended."),
                               entries, 2, NULL};
    int choice = 0;
    console_reply reply = console_tell(table->ui, title.text, cause);
    if (reply == CONSOLE_OK)
        reply = console_choose(table->ui, &choice, &choices);
    return reply == CONSOLE_OK && choice == 0 ? CONSOLE_BACK : reply;
}

/* Until the person leaves, or the bot's files can be read again as they have been mended. */
static console_reply wait_for_mending(const play_table *table)
{
    char text[FAULT_TEXT_SIZE];
    console_reply reply =
        offer_another_try(table, fault_word(text, &table->bot->running.failure, table->game->bots));
    while (reply == CONSOLE_OK) {
        cli_held held;
        cli_hold_messages(&held);
        cli_exit status = enter_one(&table->bot->entrants, player_of(table));
        cli_release_messages(&held);
        if (status == CLI_DONE)
            break;
        reply = offer_another_try(table, held.text);
    }
    return reply;
}

console_reply play_think(play_table *table, char move[CPZ_SESSION_MOVE_SIZE])
{
    console_reply reply = console_keep_alive(table->ui);
    while (reply == CONSOLE_OK && !table->bot &&
           play_needs_more_time(table, cpz_session_think(table->session, move), &reply))
        continue;
    while (reply == CONSOLE_OK && table->bot) {
        cli_exit status = ask_bot(table, move);
        if (status != CLI_NO_ANSWER)
            return console_check(table->ui, status);
        if (table->bot->running.process)
            return table->bot->waiting == CONSOLE_BACK ? CONSOLE_BACK : CONSOLE_CLOSED;
        reply = wait_for_mending(table);
    }
    return reply;
}

void play_tell_opponent_end(play_table *table)
{
    if (table->bot && table->bot->is_in_game && !play_state(table).resigned) {
        table->game->tell_bot_end(table->session, &table->bot->running);
        table->bot->is_in_game = false;
    }
}
