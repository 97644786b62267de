#include "play/peer.h"

#include "play/thinking.h"

#include <string.h>

enum {
    PUMP_MILLISECONDS = 50
};

typedef struct remote_table {
    flip_table table; /* first, so that Flip's own functions can be given a remote_table */
    const flip_peer *peer;
    bool finished; /* the match is over, so its result stays up even if the peer leaves */
} remote_table;

static bool pump(remote_table *remote, int milliseconds)
{
    const flip_peer *peer = remote->peer;
    bool present = peer->pump(peer->context, milliseconds);
    console_set_status(remote->table.session.ui, present ? peer->status(peer->context) : "");
    return present;
}

static bool watch(void *context)
{
    remote_table *remote = context;
    return pump(remote, 0) || remote->finished;
}

typedef flip_peer_answer (*question)(const flip_peer *peer, void *answer);

/* A peer that has gone may have sent moves first, so only its answer says that it is lost. */
static console_reply await(remote_table *remote, question ask, void *answer)
{
    flip_peer_answer state;
    while ((state = ask(remote->peer, answer)) == FLIP_PEER_WAITING) {
        pump(remote, PUMP_MILLISECONDS);
        console_reply reply = console_poll(remote->table.session.ui);
        if (reply != CONSOLE_OK && reply != CONSOLE_INTERRUPTED)
            return reply;
    }
    return state == FLIP_PEER_READY ? CONSOLE_OK : CONSOLE_INTERRUPTED;
}

static flip_peer_answer ask_for_roll(const flip_peer *peer, void *seed)
{
    return peer->next_roll(peer->context, seed);
}

static flip_peer_answer ask_for_move(const flip_peer *peer, void *move)
{
    return peer->receive_move(peer->context, move);
}

static flip_peer_answer ask_for_rematch(const flip_peer *peer, void *unused)
{
    (void)unused;
    return peer->rematch(peer->context);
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
    uint64_t seed;
    if (console_is_full_screen(remote->table.session.ui))
        show_waiting(remote, tr("The dice are rolled when both sides are ready."));
    console_reply reply = await(remote, ask_for_roll, &seed);
    if (reply != CONSOLE_OK)
        return reply;
    cpz_random random;
    cpz_random_seed(&random, seed, 0);
    return flip_table_roll(&remote->table, opening, first, &random);
}

static console_reply compute_move(void *context, char move[CONSOLE_MOVE_SIZE])
{
    remote_table *remote = context;
    cpz_flip_position trial = remote->table.match.position;
    char text[FLIP_PEER_MOVE_SIZE];
    char cause[CLI_CAUSE_SIZE];
    cpz_flip_move received;
    cpz_error error;
    if (remote->table.match.turn == remote->table.near_seat) {
        console_reply reply = console_keep_alive(remote->table.session.ui);
        return reply == CONSOLE_OK ? flip_compute_move(context, move) : reply;
    }
    console_reply reply = await(remote, ask_for_move, text);
    if (reply != CONSOLE_OK)
        return reply;
    if (cpz_flip_move_parse(&received, text, strlen(text), &error) != CPZ_OK ||
        cpz_flip_position_apply(&trial, &received, &error) != CPZ_OK) {
        remote->peer->refuse_move(remote->peer->context, text, cli_word_error(cause, &error));
        return CONSOLE_INTERRUPTED;
    }
    cpz_flip_move_format(move, CONSOLE_MOVE_SIZE, &received);
    return CONSOLE_OK;
}

static cpz_status apply(void *context, const char *move, cpz_error *error)
{
    remote_table *remote = context;
    bool local = remote->table.match.turn == remote->table.near_seat;
    cpz_status status = flip_game.apply(context, move, error);
    if (status == CPZ_OK && local)
        remote->peer->send_move(remote->peer->context, move);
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
    console_reply reply = await(remote, ask_for_rematch, NULL);
    if (reply == CONSOLE_INTERRUPTED)
        console_tell(ui, tr("No rematch"), remote->peer->status(remote->peer->context));
    return reply == CONSOLE_OK;
}

static flip_peer_ending ending_for(console_reply reply)
{
    if (reply == CONSOLE_NO_MEMORY)
        return FLIP_PEER_FAILED;
    return reply == CONSOLE_INTERRUPTED ? FLIP_PEER_LOST : FLIP_PEER_LOCAL_LEFT;
}

flip_peer_result flip_play_peer(console *ui, const flip_peer *peer, const flip_peer_terms *terms)
{
    console_game game = flip_game;
    game.deal = deal;
    game.compute_move = compute_move;
    game.apply = apply;

    remote_table remote = {.peer = peer};
    flip_table *table = &remote.table;
    console_session *session = &table->session;
    flip_table_init(table, terms->dice, terms->target);
    table->near_seat = terms->local_seat;
    table->automatic = terms->automatic;
    session->ui = ui;
    session->game = &game;
    session->match.seed = terms->seed;
    session->has_person[terms->local_seat] = !terms->automatic;
    for (int seat = 0; seat < CONSOLE_SEATS; seat++)
        console_clean_name(session->match.names[seat], terms->names[seat]);

    console_reply reply;
    console_watch(ui, watch, &remote);
    do {
        remote.finished = false;
        table->match = (cpz_flip_match){0};
        session->match.opening[0] = '\0';
        reply = console_session_play(session);
    } while (reply == CONSOLE_OK && !terms->automatic && agrees_on_rematch(&remote));
    console_watch(ui, NULL, NULL);
    console_set_status(ui, "");
    peer->leave(peer->context);

    flip_table_release(table);
    return (flip_peer_result){remote.finished ? FLIP_PEER_FINISHED : ending_for(reply),
                              {table->match.score[0], table->match.score[1]}};
}
