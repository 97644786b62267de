#include "remote/opponent.h"

#include "cli/system.h"

#include <stdio.h>

enum {
    RECOVERY_NOTICE_SECONDS = 3
};

static void send_on_link(void *link, const net_message *message)
{
    net_link_send(link, message);
}

bool flip_opponent_open(flip_opponent *opponent, const net_settings *settings,
                        const flip_wishes *wishes)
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

bool flip_opponent_has_left(const flip_opponent *opponent)
{
    return opponent->status.state == NET_CLOSED && opponent->protocol.fault.kind == FLIP_NO_FAULT;
}

bool flip_opponent_is_gone(const flip_opponent *opponent)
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
    if (!flip_opponent_is_gone(opponent))
        note_ending(opponent);
    return !flip_opponent_is_gone(opponent);
}

const char *flip_opponent_link_news(const flip_opponent *opponent)
{
    if (opponent->status.state == NET_DROPPED)
        return opponent->settings.role == NET_HOST
                   ? tr("Connection lost. Waiting for the guest to reconnect...")
                   : tr("Connection lost. Reconnecting...");
    if (opponent->status.drops > 0 && cli_now() - opponent->last_drop < RECOVERY_NOTICE_SECONDS)
        return tr("Reconnected. The match goes on.");
    return "";
}
