/* A sliding window with cumulative acknowledgements, as in TCP, but it outlasts a connection.
 *
 * Each side numbers what it sends from 0, and keeps it until it is confirmed. Every packet says how
 * many its sender has received, which confirms them all. Say that we send 0, 1 and 2, hear
 * "received 1", and lose the connection: on the next one we send 1 and 2 again, and the other side
 * drops any that it already has.
 *
 * A goodbye is numbered like a message, and is answered with a goodbye. Each side closes once its
 * own is confirmed, since it then knows that the other has had all its confirmations too. */
#include "net/mailbox.h"

static uint32_t unconfirmed(const net_mailbox *mailbox)
{
    return mailbox->posted - mailbox->confirmed;
}

static uint32_t received(const net_mailbox *mailbox)
{
    return mailbox->arrived + mailbox->they_left;
}

static void post(net_mailbox *mailbox, net_packet packet)
{
    packet.number = mailbox->posted++;
    mailbox->outbox[packet.number % NET_WINDOW] = packet;
}

bool net_mailbox_post(net_mailbox *mailbox, const net_message *message)
{
    /* The last place is kept for the goodbye. */
    if (mailbox->we_left || unconfirmed(mailbox) == NET_WINDOW - 1) {
        mailbox->refused = true;
        return false;
    }
    post(mailbox, (net_packet){.kind = NET_PACKET_MESSAGE, .body = *message});
    return true;
}

void net_mailbox_post_goodbye(net_mailbox *mailbox)
{
    if (!mailbox->we_left)
        post(mailbox, (net_packet){.kind = NET_PACKET_GOODBYE});
    mailbox->we_left = true;
}

bool net_mailbox_take(net_mailbox *mailbox, net_message *message)
{
    if (mailbox->taken == mailbox->arrived)
        return false;
    *message = mailbox->inbox[mailbox->taken++ % NET_WINDOW];
    return true;
}

bool net_mailbox_delivered(const net_mailbox *mailbox)
{
    return !mailbox->refused && unconfirmed(mailbox) <= (mailbox->we_left ? 1U : 0U);
}

bool net_mailbox_closed(const net_mailbox *mailbox)
{
    return mailbox->we_left && unconfirmed(mailbox) == 0;
}

bool net_mailbox_has_news(const net_mailbox *mailbox)
{
    return mailbox->transmitted != mailbox->posted || mailbox->owes_confirmation;
}

net_packet net_mailbox_next(const net_mailbox *mailbox)
{
    net_packet packet = {.kind = NET_PACKET_HEARTBEAT};
    if (mailbox->transmitted != mailbox->posted)
        packet = mailbox->outbox[mailbox->transmitted % NET_WINDOW];
    packet.received = received(mailbox);
    return packet;
}

void net_mailbox_transmitted(net_mailbox *mailbox, const net_packet *packet)
{
    mailbox->transmitted += packet->kind != NET_PACKET_HEARTBEAT;
    mailbox->owes_confirmation = false;
}

void net_mailbox_rewind(net_mailbox *mailbox)
{
    mailbox->transmitted = mailbox->confirmed;
}

static bool confirm(net_mailbox *mailbox, uint32_t count)
{
    uint32_t newly = count - mailbox->confirmed;
    if (newly > unconfirmed(mailbox))
        return false;
    if (newly > mailbox->transmitted - mailbox->confirmed)
        mailbox->transmitted = count;
    mailbox->confirmed = count;
    return true;
}

bool net_mailbox_accept(net_mailbox *mailbox, const net_packet *packet)
{
    if (!confirm(mailbox, packet->received))
        return false;
    if (packet->kind != NET_PACKET_MESSAGE && packet->kind != NET_PACKET_GOODBYE)
        return packet->kind == NET_PACKET_HEARTBEAT;

    /* A packet that comes again is dropped unread, so a new connection takes nothing back. */
    uint32_t age = received(mailbox) - packet->number;
    if (age > 0)
        return age <= NET_WINDOW;
    if (mailbox->they_left || mailbox->arrived - mailbox->taken == NET_WINDOW)
        return false;
    mailbox->owes_confirmation = true;
    mailbox->they_left = packet->kind == NET_PACKET_GOODBYE;
    if (mailbox->they_left)
        net_mailbox_post_goodbye(mailbox);
    else
        mailbox->inbox[mailbox->arrived++ % NET_WINDOW] = packet->body;
    return true;
}
