#include "remote/match.h"

#include "play/thinking.h"
#include "terminal/screen.h"

#include <assert.h>

static_assert((int)FLIP_MAX_TARGET == (int)FLIP_PROTOCOL_MAX_TARGET, "every target can be offered");

typedef struct remote_table {
    flip_table table; /* first, so that Flip's own functions can be given a remote_table */
    flip_opponent *opponent;
    bool finished; /* the match is over, so its result stays up even if the opponent leaves */
} remote_table;

static bool pump(remote_table *remote, int milliseconds)
{
    bool present = flip_opponent_pump(remote->opponent, milliseconds);
    console_set_status(remote->table.session.ui,
                       present ? flip_opponent_link_news(remote->opponent) : "");
    return present;
}

static bool watch(void *context)
{
    remote_table *remote = context;
    return pump(remote, 0) || remote->finished;
}

/* One round of waiting for the opponent. Look first at what has come: it may precede a goodbye. */
static console_reply wait_a_little(remote_table *remote)
{
    if (flip_opponent_is_gone(remote->opponent))
        return CONSOLE_INTERRUPTED;
    pump(remote, FLIP_PUMP_MILLISECONDS);
    console_reply reply = console_poll(remote->table.session.ui);
    return reply == CONSOLE_INTERRUPTED ? CONSOLE_OK : reply;
}

static void show_waiting(const remote_table *remote, const char *text)
{
    const console_session *session = &remote->table.session;
    const char *name = console_session_name(session, 1 - remote->table.near_seat);
    console_show_waiting(session->ui, console_phrase_of(tr("Waiting for %s"), name).text, text);
}

static console_reply deal(void *context, char opening[CONSOLE_OPENING_SIZE], bool first)
{
    remote_table *remote = context;
    console_reply reply = CONSOLE_OK;
    flip_secret fresh;
    uint64_t seed = 0;
    if (console_is_full_screen(remote->table.session.ui))
        show_waiting(remote, tr("The dice are rolled when both sides are ready."));
    net_random(&fresh, sizeof fresh);
    while (reply == CONSOLE_OK && !flip_protocol_roll(&remote->opponent->protocol, &seed, &fresh))
        reply = wait_a_little(remote);
    if (reply != CONSOLE_OK)
        return reply;
    cpz_random random;
    cpz_random_seed(&random, seed, 0);
    return flip_table_roll(&remote->table, opening, first, &random);
}

static console_reply compute_move(void *context, char move[CONSOLE_MOVE_SIZE])
{
    remote_table *remote = context;
    console_reply reply = CONSOLE_OK;
    cpz_flip_move received;
    if (remote->table.match.turn == remote->table.near_seat) {
        reply = console_keep_alive(remote->table.session.ui);
        return reply == CONSOLE_OK ? flip_compute_move(context, move) : reply;
    }
    while (reply == CONSOLE_OK && !flip_protocol_take_move(&remote->opponent->protocol, &received))
        reply = wait_a_little(remote);
    if (reply == CONSOLE_OK)
        cpz_flip_move_format(move, CONSOLE_MOVE_SIZE, &received);
    return reply;
}

/* The protocol refuses a move that the table took only after a fault, which the next pump tells. */
static cpz_status apply(void *context, const char *move, cpz_error *error)
{
    remote_table *remote = context;
    const flip_table *table = &remote->table;
    bool local = table->match.turn == table->near_seat;
    cpz_status status = flip_game.apply(context, move, error);
    if (status == CPZ_OK && local)
        flip_protocol_move(&remote->opponent->protocol, &table->steps[table->step_count - 1].move);
    remote->finished = flip_game.standing(context).match_over;
    return status;
}

static bool agrees_on_rematch(remote_table *remote)
{
    console *ui = remote->table.session.ui;
    const char *entries[] = {tr("Yes, play again"), tr("No, leave")};
    int choice = 0;
    if (!pump(remote, 0) ||
        console_choose(ui, &choice, &(console_choices){tr("A rematch?"), NULL, entries, 2}) !=
            CONSOLE_OK ||
        choice != 0)
        return false;
    show_waiting(remote, tr("You have asked for a rematch."));
    console_reply reply = CONSOLE_OK;
    while (reply == CONSOLE_OK && !flip_protocol_rematch(&remote->opponent->protocol))
        reply = wait_a_little(remote);
    if (reply == CONSOLE_INTERRUPTED)
        console_tell(ui, tr("No rematch"), console_as_sentence(remote->opponent->ending).text);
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

static console_reply play_match(remote_table *remote)
{
    console_session *session = &remote->table.session;
    remote->finished = false;
    remote->table.match = (cpz_flip_match){0};
    session->match.opening[0] = '\0';
    for (;;) {
        console_reply reply = console_session_play(session);
        if (reply != CONSOLE_BACK || remote->finished || !console_is_full_screen(session->ui))
            return reply;
        if ((reply = confirm_leaving(session->ui)) != CONSOLE_OK)
            return reply;
    }
}

static void name_seats(console_match *match, const flip_protocol *protocol)
{
    const char *host = protocol->names[NET_HOST];
    const char *guest = protocol->names[NET_GUEST];
    console_clean_name(match->names[NET_HOST], *host ? host : tr("Host"));
    console_clean_name(match->names[NET_GUEST], *guest ? guest : tr("Guest"));
}

console_reply flip_play_remote(console *ui, flip_outcome *outcome, flip_opponent *opponent,
                               const flip_meeting *meeting)
{
    console_game game = flip_game;
    game.deal = deal;
    game.compute_move = compute_move;
    game.apply = apply;

    remote_table remote = {.opponent = opponent};
    flip_table *table = &remote.table;
    console_session *session = &table->session;
    flip_table_init(table, opponent->protocol.match.dice, opponent->protocol.match.target);
    table->near_seat = (int)meeting->role;
    table->automatic = meeting->automatic;
    session->ui = ui;
    session->game = &game;
    session->match.seed = meeting->seed;
    session->has_person[table->near_seat] = !meeting->automatic;
    name_seats(&session->match, &opponent->protocol);

    console_reply reply;
    console_watch(ui, watch, &remote);
    do
        reply = play_match(&remote);
    while (reply == CONSOLE_OK && !meeting->automatic && agrees_on_rematch(&remote));
    console_watch(ui, NULL, NULL);
    console_set_status(ui, "");

    outcome->finished = remote.finished;
    for (int seat = 0; seat < CONSOLE_SEATS; seat++)
        outcome->points[seat] = table->match.score[seat];
    flip_table_release(table);
    return reply;
}
