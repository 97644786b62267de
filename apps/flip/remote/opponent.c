#include "remote/opponent.h"

#include "cli/language.h"
#include "os/system.h"

enum {
    RECOVERY_NOTICE_SECONDS = 3
};

static void send_on_link(void *link, const net_message *message)
{
    net_link_send(link, message);
}

cli_exit flip_opponent_open(flip_opponent *opponent, const net_settings *settings,
                            flip_protocol_setup setup)
{
    *opponent = (flip_opponent){.settings = *settings};
    cli_exit status = net_link_create(&opponent->link, settings);
    setup.send = send_on_link;
    setup.context = opponent->link;
    if (status == CLI_DONE)
        flip_protocol_start(&opponent->protocol, &setup);
    return status;
}

/* False once there is no message left. */
static bool take_messages(flip_opponent *opponent, bool awaits)
{
    for (net_message message; flip_protocol_is_ready(&opponent->protocol, awaits);) {
        if (!net_link_receive(opponent->link, &message))
            return false;
        flip_protocol_receive(&opponent->protocol, &message);
    }
    return true;
}

bool flip_opponent_pump(flip_opponent *opponent, bool awaits)
{
    unsigned drops = opponent->status.drops;
    bool may_wait = !take_messages(opponent, awaits) && awaits;
    opponent->status = net_link_wait(opponent->link, may_wait ? FLIP_PUMP_MILLISECONDS : 0);
    if (opponent->status.drops != drops || opponent->status.state == NET_DROPPED)
        opponent->last_drop = os_now();
    /* A player who ends the match and leaves at once is not gone until that move has been seen. */
    bool is_silent = opponent->status.they_left || net_has_ended(&opponent->status);
    opponent->is_gone = (!take_messages(opponent, awaits) && is_silent) ||
                        opponent->protocol.fault.kind != FLIP_NO_FAULT;
    return !opponent->is_gone;
}

cli_exit flip_opponent_report(const flip_opponent *opponent)
{
    if (opponent->protocol.fault.kind != FLIP_NO_FAULT)
        return flip_report_fault(&opponent->protocol.fault);
    if (opponent->status.state == NET_FAILED && !opponent->status.they_left)
        return net_report(opponent->status.failure, &opponent->settings);
    cli_message(tr("the other player has left"));
    return CLI_NO_ANSWER;
}

const char *flip_opponent_link_news(const flip_opponent *opponent)
{
    if (opponent->status.state == NET_DROPPED)
        return opponent->settings.role == NET_HOST
                   ? tr("Connection lost. Waiting for the guest to reconnect...")
                   : tr("Connection lost. Reconnecting...");
    if (opponent->status.drops > 0 &&
        os_now() - opponent->last_drop < (double)RECOVERY_NOTICE_SECONDS)
        return tr("Reconnected. The match goes on.");
    return "";
}
