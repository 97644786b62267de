#include "remote/match.h"

#include "console/game.h"
#include "os/interrupt.h"
#include "os/system.h"
#include "play/loop.h"

#include <assert.h>
#include <string.h>

static_assert((int)FLIP_MAX_TARGET == (int)FLIP_PROTOCOL_MAX_TARGET, "every target can be offered");

enum {
    CONFIRMATION_SECONDS = 2 /* on a sound line, a confirmation takes no longer */
};

typedef struct remote {
    play_table *table;
    flip_opponent *opponent;
    /* The match is not over until they have confirmed the move of ours that ended it. */
    bool is_unconfirmed;
    bool is_overdue;
} remote;

static bool is_over(const remote *match)
{
    return play_state(match->table).due == CPZ_SESSION_OVER && !match->is_unconfirmed;
}

static bool pump(const remote *match, bool awaits)
{
    bool present = flip_opponent_pump(match->opponent, awaits);
    const char *news = match->is_overdue
                           ? tr("Waiting for the last move to reach the other player...")
                           : flip_opponent_link_news(match->opponent);
    console_set_status(match->table->ui, present ? news : "");
    return present;
}

/* A finished match's result stays up even if the opponent leaves. */
static bool watch(void *match)
{
    return pump(match, false) || is_over(match);
}

static void show_waiting(const play_table *table, const char *text)
{
    const char *name = play_name(table, !table->near_seat);
    console_show_waiting(table->ui, console_phrase_of(tr("Waiting for %s"), name).text, text);
}

static console_reply await(void *context)
{
    const remote *match = context;
    flip_protocol *protocol = &match->opponent->protocol;
    if (play_state(match->table).due == CPZ_SESSION_DEAL && !protocol->has_news) {
        flip_secret fresh;
        if (console_is_full_screen(match->table->ui))
            show_waiting(match->table, tr("The dice are rolled when both sides are ready."));
        net_random(&fresh, sizeof fresh);
        flip_protocol_offer_roll(protocol, &fresh);
    }
    for (;;) {
        bool present = pump(match, true);
        if (flip_protocol_take_news(protocol))
            return CONSOLE_OK;
        console_reply reply = present ? console_poll(match->table->ui) : CONSOLE_INTERRUPTED;
        if (reply != CONSOLE_OK)
            return reply;
    }
}

/* What is typed ahead is for the result's screen, so keys count only once the wait is shown. */
static console_reply await_confirmation(remote *match)
{
    double started = os_now();
    console_reply reply = CONSOLE_OK;
    match->is_unconfirmed = true;
    while (match->is_unconfirmed && reply == CONSOLE_OK) {
        net_link_wait(match->opponent->link, FLIP_PUMP_MILLISECONDS);
        match->is_overdue = os_now() - started > (double)CONFIRMATION_SECONDS;
        if (!pump(match, false))
            reply = CONSOLE_INTERRUPTED;
        else if (match->is_overdue || os_interrupted())
            reply = console_poll(match->table->ui);
        match->is_unconfirmed = !match->opponent->status.delivered;
    }
    match->is_overdue = false;
    return match->is_unconfirmed ? reply : CONSOLE_OK;
}

static console_reply tell(void *context, const char *move)
{
    remote *match = context;
    flip_protocol_tell_move(&match->opponent->protocol, move);
    return is_over(match) ? await_confirmation(match) : CONSOLE_OK;
}

static bool agrees_on_rematch(remote *match)
{
    console *ui = match->table->ui;
    const char *entries[] = {tr("Yes, play again"), tr("No, leave")};
    int choice = 0;
    if (!pump(match, false) ||
        console_choose(ui, &choice, &(console_choices){tr("A rematch?"), NULL, entries, 2, NULL}) !=
            CONSOLE_OK ||
        choice != 0)
        return false;
    show_waiting(match->table, tr("You have asked for a rematch."));
    flip_protocol_ask_rematch(&match->opponent->protocol);
    console_reply reply = await(match);
    if (reply == CONSOLE_INTERRUPTED) {
        cli_held why;
        cli_hold_messages(&why);
        flip_opponent_report(match->opponent);
        cli_release_messages(&why);
        console_tell(ui, tr("No rematch"), console_as_sentence(why.text).text);
    }
    return reply == CONSOLE_OK;
}

/* CONSOLE_BACK if they mean it: q lies next to the number keys, and this match is not saved. */
static console_reply confirm_leaving(console *ui)
{
    int key;
    canvas *picture = console_begin_screen(ui, tr("Leave the match?"), "");
    canvas_centre(picture, (canvas_place){CANVAS_ROWS / 2 - 1, 0, CANVAS_COLUMNS}, CANVAS_STRONG,
                  tr("It cannot be continued later. Press q again to leave."));
    console_draw_enter_key(ui, tr("play on"));
    console_draw_quit_key(ui);
    console_reply reply = console_wait_raw_key(ui, &key);
    return reply == CONSOLE_OK && (key == 'q' || key == 'Q') ? CONSOLE_BACK : reply;
}

static console_reply play_until_left(const remote *match)
{
    console *ui = match->table->ui;
    for (;;) {
        console_reply reply = play_match(match->table);
        if (reply != CONSOLE_BACK || is_over(match) || match->is_unconfirmed ||
            !console_is_full_screen(ui) || (reply = confirm_leaving(ui)) != CONSOLE_OK)
            return reply;
    }
}

static cpz_status name_seats(play_table *table, const flip_protocol *protocol)
{
    const char *host = protocol->names[NET_HOST];
    const char *guest = protocol->names[NET_GUEST];
    cpz_session_seating seating = {0};
    console_clean_name(seating.names[NET_HOST], *host ? host : tr("Host"));
    console_clean_name(seating.names[NET_GUEST], *guest ? guest : tr("Guest"));
    if (strcmp(seating.names[NET_HOST], seating.names[NET_GUEST]) == 0) {
        console_phrase name = console_phrase_of("%s", seating.names[NET_HOST]);
        name.text[console_fitting_length(name.text, CONSOLE_NAME_COLUMNS / 2)] = '\0';
        for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++)
            console_clean_name(
                seating.names[seat],
                console_phrase_of("%s (%s)", name.text, seat == NET_HOST ? tr("host") : tr("guest"))
                    .text);
    }
    return play_take_session(table, table->session, &seating);
}

cli_exit flip_play_remote(play_table *table, flip_opponent *opponent, bool automatic,
                          console_phrase *final_score)
{
    remote match = {.table = table, .opponent = opponent};
    const play_peer peer = {&match, await, tell};
    cpz_status named = name_seats(table, &opponent->protocol);
    if (named != CPZ_OK)
        return cli_check(named);
    table->peer = &peer;

    console_reply reply;
    cpz_flip_match end;
    console_watch(table->ui, watch, &match);
    do {
        reply = play_until_left(&match);
        end = cpz_session_flip_match(table->session);
        if (is_over(&match))
            *final_score = console_phrase_of(tr("Final score: host %d, guest %d"),
                                             end.score[NET_HOST], end.score[NET_GUEST]);
    } while (reply == CONSOLE_OK && !automatic && agrees_on_rematch(&match));
    console_watch(table->ui, NULL, NULL);
    console_set_status(table->ui, "");
    table->peer = NULL;

    bool is_cut_short = reply == CONSOLE_INTERRUPTED && !is_over(&match);
    cli_exit status = is_cut_short ? flip_opponent_report(opponent) : CLI_DONE;
    if (match.is_unconfirmed)
        cli_message(
            tr("the match is not finished: the last move may not have reached the other player"));
    else if (status == CLI_NO_ANSWER)
        cli_message(tr("the score was: host %d, guest %d"), end.score[NET_HOST],
                    end.score[NET_GUEST]);
    return status;
}
