#include "play/loop.h"

#include "play/opponent.h"
#include "terminal/dialogue.h"

#include <stdio.h>
#include <string.h>

static const play_front *front_of(const play_table *table)
{
    return console_is_full_screen(table->ui) ? table->game->screen : table->game->dialogue;
}

static void save(const play_table *table)
{
    if (table->store)
        play_store_note(table->store, table->session);
}

static console_reply undo(play_table *table)
{
    cpz_error error;
    if (cpz_session_undo(table->session, &error) != CPZ_OK) {
        console_refuse_for(table->ui, &error);
        return CONSOLE_OK;
    }
    table->hint.kind = CPZ_REMARK_NONE;
    save(table);
    console_notice(table->ui, "%s", tr("Your last move is taken back."));
    return CONSOLE_OK;
}

static console_reply advise(play_table *table)
{
    cpz_error error;
    cpz_status status;
    console_reply reply = CONSOLE_OK;
    do
        status = cpz_session_advise(table->session, &table->hint, play_language(), &error);
    while (status != CPZ_ILLEGAL_MOVE && play_needs_more_time(table, status, &reply));
    if (status == CPZ_ILLEGAL_MOVE)
        console_refuse_for(table->ui, &error);
    if (status == CPZ_OK)
        save(table);
    return reply;
}

static console_reply give_hint(play_table *table)
{
    console_reply reply = advise(table);
    if (reply != CONSOLE_OK || !table->hint.kind)
        return reply;
    console_notice(table->ui, "%s", table->hint.verdict);
    if (table->hint.line.count > 0 && !console_is_full_screen(table->ui))
        console_say(table->ui, "%s\n%s", table->hint.why,
                    tr("Type l to step through the line of play."));
    return CONSOLE_OK;
}

console_reply play_judge(const play_table *table, cpz_remark *remark, const char *move)
{
    console_reply reply;
    while (play_needs_more_time(table,
                                cpz_session_judge(table->session, remark, move, strlen(move),
                                                  table->coach, play_language(), NULL),
                                &reply))
        continue;
    /* A warning is help, and a puzzle's answer counts, even if the person then leaves. */
    if (reply == CONSOLE_OK && remark->kind)
        save(table);
    return reply;
}

static console_reply ask_with_coach(play_table *table, char move[CPZ_SESSION_MOVE_SIZE])
{
    cpz_remark remark;
    bool insists = true;
    console_reply reply =
        play_state(table).practice == CPZ_SESSION_GUIDED ? advise(table) : CONSOLE_OK;
    if (reply == CONSOLE_OK && (reply = play_ask(table, move)) == CONSOLE_OK && move[0] &&
        (reply = play_judge(table, &remark, move)) == CONSOLE_OK &&
        remark.kind == CPZ_REMARK_WARNING)
        reply = table->game->warn(table, &remark, &insists);
    if (!insists)
        move[0] = '\0';
    return reply;
}

static console_reply make_move(play_table *table, const char *move, cpz_session_state before)
{
    cpz_status status = cpz_session_move(table->session, move, strlen(move), NULL);
    if (status != CPZ_OK)
        return console_check(table->ui, cli_check(status));
    table->hint.kind = CPZ_REMARK_NONE;
    table->handed_over = false;
    console_reply reply = table->peer ? table->peer->tell(table->peer->context, move) : CONSOLE_OK;
    if (reply != CONSOLE_OK)
        return reply;
    if (play_state(table).due >= CPZ_SESSION_DEAL)
        play_tell_opponent_end(table);
    /* Each save waits for the disk, and a forced move is made again when the game is continued. */
    if (!before.forced || play_state(table).due >= CPZ_SESSION_DEAL)
        save(table);
    if (table->store && play_state(table).due >= CPZ_SESSION_DEAL)
        play_store_refresh(table->store);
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
        return give_hint(table);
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
    reply = now.due == CPZ_SESSION_PERSON ? ask_with_coach(table, move) : play_think(table, move);
    return reply == CONSOLE_OK && move[0] ? make_move(table, move, now) : reply;
}

static console_reply play_game_out(play_table *table)
{
    table->hint.kind = CPZ_REMARK_NONE;
    table->handed_over = false;
    console_notice(table->ui, "%s", "");
    console_reply reply = front_of(table)->show_start(table);
    while (reply == CONSOLE_OK && play_state(table).due < CPZ_SESSION_DEAL)
        reply = take_turn(table, play_state(table));
    return reply == CONSOLE_OK ? front_of(table)->show_end(table) : reply;
}

console_reply play_look_back(play_table *table)
{
    table->is_looking_back = true;
    console_reply reply = front_of(table)->show_end(table);
    table->is_looking_back = false;
    return reply;
}

static console_reply deal(play_table *table)
{
    if (table->peer)
        return table->peer->await(table->peer->context);
    const char *given = table->opening;
    play_store_refresh(table->store);
    cpz_status status = cpz_profile_follow(table->store->profile, table->session);
    if (status == CPZ_OK)
        status = given ? cpz_session_deal_from(table->session, given, strlen(given), NULL)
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
