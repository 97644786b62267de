#include "remote/opponent.h"

#include "cli/system.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    RECOVERY_NOTICE_SECONDS = 3
};

static_assert((int)FLIP_MAX_TARGET == (int)FLIP_PROTOCOL_MAX_TARGET, "every target can be offered");

static void send_on_link(void *link, const net_message *message)
{
    net_link_send(link, message);
}

bool flip_opponent_open(flip_opponent *opponent, const net_settings *settings,
                        const flip_peer_wishes *wishes)
{
    *opponent = (flip_opponent){.settings = *settings, .link = net_link_create(settings)};
    if (!opponent->link)
        return false;
    char name[CONSOLE_NAME_SIZE];
    console_clean_name(name, wishes->name ? wishes->name : "");
    const flip_protocol_setup setup = {.seat = (int)settings->role,
                                       .name = name,
                                       .dice = wishes->dice,
                                       .target = wishes->target,
                                       .send = send_on_link,
                                       .context = opponent->link};
    flip_protocol_start(&opponent->protocol, &setup);
    return true;
}

void flip_opponent_close(flip_opponent *opponent)
{
    net_link_destroy(opponent->link);
    opponent->link = NULL;
}

const char *flip_as_sentence(char sentence[CLI_CAUSE_SIZE], const char *cause)
{
    snprintf(sentence, CLI_CAUSE_SIZE, "%.*s.", CLI_CAUSE_SIZE - 2, cause);
    if (*sentence >= 'a' && *sentence <= 'z')
        *sentence = (char)(*sentence - 'a' + 'A');
    return sentence;
}

bool flip_opponent_has_left(const flip_opponent *opponent)
{
    return opponent->status.state == NET_CLOSED && opponent->protocol.fault.kind == FLIP_NO_FAULT;
}

static bool is_gone(const flip_opponent *opponent)
{
    return *opponent->ending;
}

static void note_ending(flip_opponent *opponent)
{
    if (opponent->protocol.fault.kind != FLIP_NO_FAULT)
        flip_word_fault(opponent->ending, &opponent->protocol.fault);
    else if (opponent->status.state == NET_FAILED)
        net_word_failure(opponent->ending, opponent->status.failure, &opponent->settings);
    /* A player who ends the match and leaves at once is not gone until that move has been seen. */
    else if (flip_opponent_has_left(opponent) && opponent->protocol.moves_waiting == 0)
        snprintf(opponent->ending, sizeof opponent->ending, "%s", tr("the other player has left"));
}

bool flip_opponent_pump(flip_opponent *opponent, int milliseconds)
{
    unsigned drops = opponent->status.drops;
    opponent->status = net_link_wait(opponent->link, milliseconds);
    if (opponent->status.drops != drops || opponent->status.state == NET_DROPPED)
        opponent->last_drop = cli_now();
    for (net_message message; net_link_receive(opponent->link, &message);)
        flip_protocol_receive(&opponent->protocol, &message);
    if (!is_gone(opponent))
        note_ending(opponent);
    return !is_gone(opponent);
}

static bool pump(void *context, int milliseconds)
{
    return flip_opponent_pump(context, milliseconds);
}

static const char *status(void *context)
{
    flip_opponent *opponent = context;
    if (is_gone(opponent))
        return flip_as_sentence(opponent->notice, opponent->ending);
    if (opponent->status.state == NET_DROPPED)
        return opponent->settings.role == NET_HOST
                   ? tr("Connection lost. Waiting for the guest to reconnect...")
                   : tr("Connection lost. Reconnecting...");
    if (opponent->status.drops > 0 && cli_now() - opponent->last_drop < RECOVERY_NOTICE_SECONDS)
        return tr("Reconnected. The match goes on.");
    return "";
}

static flip_peer_answer answer(const flip_opponent *opponent, bool ready)
{
    if (ready)
        return FLIP_PEER_READY;
    return is_gone(opponent) ? FLIP_PEER_GONE : FLIP_PEER_WAITING;
}

static flip_peer_answer next_roll(void *context, uint64_t *seed)
{
    flip_opponent *opponent = context;
    flip_secret fresh;
    net_random(&fresh, sizeof fresh);
    return answer(opponent, flip_protocol_roll(&opponent->protocol, seed, &fresh));
}

/* The screen's match and the protocol's are played by one engine, so only a defect parts them. */
static void note_disagreement(void *context, const char *move, const char *cause)
{
    flip_opponent *opponent = context;
    if (!is_gone(opponent))
        snprintf(opponent->ending, sizeof opponent->ending, tr("the match cannot go on at %s: %s"),
                 move, cause);
}

static void send_move(void *context, const char *text)
{
    flip_opponent *opponent = context;
    cpz_flip_move move;
    if (cpz_flip_move_parse(&move, text, strlen(text), NULL) != CPZ_OK ||
        !flip_protocol_move(&opponent->protocol, &move))
        note_disagreement(opponent, text, tr(cpz_status_text(CPZ_ILLEGAL_MOVE)));
}

static flip_peer_answer receive_move(void *context, char text[FLIP_PEER_MOVE_SIZE])
{
    flip_opponent *opponent = context;
    cpz_flip_move move;
    bool ready = flip_protocol_take_move(&opponent->protocol, &move);
    if (ready)
        cpz_flip_move_format(text, FLIP_PEER_MOVE_SIZE, &move);
    return answer(opponent, ready);
}

static flip_peer_answer rematch(void *context)
{
    flip_opponent *opponent = context;
    return answer(opponent, flip_protocol_rematch(&opponent->protocol));
}

static void leave(void *context)
{
    const flip_opponent *opponent = context;
    net_link_leave(opponent->link);
}

flip_peer flip_opponent_peer(flip_opponent *opponent)
{
    return (flip_peer){.context = opponent,
                       .pump = pump,
                       .status = status,
                       .next_roll = next_roll,
                       .send_move = send_move,
                       .receive_move = receive_move,
                       .refuse_move = note_disagreement,
                       .rematch = rematch,
                       .leave = leave};
}
