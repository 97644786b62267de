/* The one game loop: both games, both fronts, and every kind of opponent go through it. */
#include "play/opponent.h"

#include <stdio.h>
#include <string.h>

static const play_front *front_of(const play_table *table)
{
    return console_is_full_screen(table->ui) ? table->game->screen : table->game->dialogue;
}

static void save(play_table *table)
{
    if (table->store)
        play_store_match(table->store, &table->seating, table->session);
}

static console_reply undo(play_table *table)
{
    cpz_error error;
    if (cpz_session_undo(table->session, &error) != CPZ_OK) {
        console_refuse_for(table->ui, &error);
        return CONSOLE_OK;
    }
    table->hint[0] = '\0';
    save(table);
    console_notice(table->ui, "%s", tr("Your last move is taken back."));
    return CONSOLE_OK;
}

static console_reply hint(play_table *table)
{
    const cpz_session_snapshot *match = cpz_session_get_snapshot(table->session);
    bool was_helped = match->game_helped;
    cpz_error error;
    if (!play_state(table).offers_hints &&
        cpz_session_hint(table->session, table->hint, &error) != CPZ_OK) {
        console_refuse_for(table->ui, &error);
        return CONSOLE_OK;
    }
    console_reply reply = table->game->give_hint(table);
    if (match->game_helped != was_helped)
        save(table);
    return reply;
}

static console_reply make_move(play_table *table, const char *move, cpz_session_state before)
{
    cpz_status status = cpz_session_move(table->session, move, strlen(move), NULL);
    if (status != CPZ_OK)
        return console_check(table->ui, cli_check(status));
    table->hint[0] = '\0';
    table->handed_over = false;
    if (table->peer)
        table->peer->tell(table->peer->context, move);
    if (play_state(table).due >= CPZ_SESSION_DEAL)
        play_tell_opponent_end(table);
    /* Each save waits for the disk, and a forced move is made again when the game is continued. */
    if (!before.forced || play_state(table).due >= CPZ_SESSION_DEAL)
        save(table);
    return play_state(table).resigned ? CONSOLE_OK : front_of(table)->show_move(table, before.seat);
}

console_reply play_ask(play_table *table, char move[CPZ_SESSION_MOVE_SIZE])
{
    play_answer answer = {PLAY_MOVE, ""};
    console_reply reply = front_of(table)->ask(table, &answer);
    move[0] = '\0';
    if (reply != CONSOLE_OK)
        return reply;
    switch (answer.request) {
    case PLAY_HINT:
        return hint(table);
    case PLAY_UNDO:
        return undo(table);
    case PLAY_RULES:
        return table->game->show_rules(table);
    default:
        memcpy(move, answer.move, sizeof answer.move);
        return CONSOLE_OK;
    }
}

static console_reply take_turn(play_table *table, cpz_session_state now)
{
    char move[CPZ_SESSION_MOVE_SIZE];
    console_reply reply;
    if (now.due == CPZ_SESSION_OUTSIDE) {
        reply = table->peer->await(table->peer->context);
        return reply == CONSOLE_OK ? front_of(table)->show_move(table, now.seat) : reply;
    }
    if (now.forced)
        return make_move(table, now.forced, now);
    reply = now.due == CPZ_SESSION_PERSON ? play_ask(table, move) : play_think(table, move);
    if (reply == CONSOLE_OK && now.due == CPZ_SESSION_PERSON && table->coach && move[0]) {
        reply = table->game->coach(table, move);
        /* A warning is help, even if the person then leaves. */
        if (reply != CONSOLE_OK || !move[0])
            save(table);
    }
    return reply == CONSOLE_OK && move[0] ? make_move(table, move, now) : reply;
}

static console_reply play_game_out(play_table *table)
{
    table->hint[0] = '\0';
    table->handed_over = false;
    console_notice(table->ui, "%s", "");
    console_reply reply = front_of(table)->show_start(table);
    while (reply == CONSOLE_OK && play_state(table).due < CPZ_SESSION_DEAL)
        reply = take_turn(table, play_state(table));
    return reply == CONSOLE_OK ? front_of(table)->show_end(table) : reply;
}

static console_reply deal(play_table *table)
{
    if (table->peer)
        return table->peer->await(table->peer->context);
    console_reply reply = play_follow_person(table);
    if (reply != CONSOLE_OK)
        return reply;
    const char *given = table->opening;
    cpz_status status = given ? cpz_session_deal_from(table->session, given, strlen(given), NULL)
                              : cpz_session_deal(table->session);
    table->opening = NULL;
    if (status == CPZ_OK)
        save(table);
    return console_check(table->ui, cli_check(status));
}

console_reply play_match(play_table *table)
{
    /* A match that was left between two games shows that game's end again. */
    bool is_dealt = play_state(table).due != CPZ_SESSION_DEAL || play_state(table).moves > 0;
    console_reply reply = is_dealt ? CONSOLE_OK : deal(table);
    while (reply == CONSOLE_OK && (reply = play_game_out(table)) == CONSOLE_OK &&
           play_state(table).due != CPZ_SESSION_OVER)
        reply = deal(table);
    return reply;
}
