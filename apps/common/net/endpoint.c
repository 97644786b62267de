/* A state machine over three parts. The host's lobby, or the guest's dialer, makes a connection.
 * The mailbox fills it with packets, and remembers them for the next one. A usual life is
 *
 *     WAITING -> CONNECTED -> DROPPED -> CONNECTED -> CLOSED
 *
 * and one that stays DROPPED past its patience is FAILED. */
#include "net/endpoint.h"

enum {
    HEARTBEAT_SECONDS = 1,
    /* A peer that never stops talking must not keep the step from ending. */
    PACKETS_A_STEP = 4 * NET_WINDOW
};

static bool is_host(const net_endpoint *endpoint)
{
    return endpoint->settings.role == NET_HOST;
}

void net_endpoint_close(net_endpoint *endpoint)
{
    net_lobby_close(&endpoint->lobby);
    net_dialer_close(&endpoint->dialer);
    net_connection_destroy(endpoint->connection);
    endpoint->connection = NULL;
}

static void end(net_endpoint *endpoint, net_failure failure)
{
    net_endpoint_close(endpoint);
    endpoint->status.state = failure.cause == NET_FINE ? NET_CLOSED : NET_FAILED;
    endpoint->status.failure = failure;
}

void net_endpoint_prepare(net_endpoint *endpoint, const net_settings *settings)
{
    *endpoint = (net_endpoint){.settings = *settings, .lobby.listener = OS_NO_SOCKET};
}

void net_endpoint_open(net_endpoint *endpoint, const os_addresses *addresses, net_failure failure,
                       double now)
{
    if (failure.cause == NET_FINE && is_host(endpoint))
        failure = net_lobby_open(&endpoint->lobby, &endpoint->settings, addresses);
    endpoint->status.state = NET_WAITING;
    if (failure.cause != NET_FINE)
        end(endpoint, failure);
    else if (is_host(endpoint))
        os_listener_addresses(&endpoint->status.routes, endpoint->lobby.listener);
    else
        net_dialer_open(&endpoint->dialer, &endpoint->settings, addresses, now);
}

int net_endpoint_watch(const net_endpoint *endpoint, os_watch watches[NET_ENDPOINT_WATCHES])
{
    int count = 0;
    if (is_host(endpoint))
        count = net_lobby_watch(&endpoint->lobby, watches);
    else if (endpoint->dialer.call)
        watches[count++] = net_connection_watch(endpoint->dialer.call);
    if (endpoint->connection)
        watches[count++] = net_connection_watch(endpoint->connection);
    return count;
}

static void drop(net_endpoint *endpoint, double now)
{
    net_connection_destroy(endpoint->connection);
    endpoint->connection = NULL;
    /* A call that fails before the guest has spoken leaves the seat as it was. */
    if (is_host(endpoint) && !endpoint->lobby.is_taken) {
        endpoint->status.state = NET_WAITING;
        endpoint->status.met = false;
        endpoint->mailbox.confirmed = 0;
        return;
    }
    endpoint->dropped_at = now;
    endpoint->status.state = NET_DROPPED;
    endpoint->status.drops++;
}

/* The guest may be back before the host has noticed that it was gone. */
static void adopt(net_endpoint *endpoint, net_connection *connection, double now)
{
    if (endpoint->connection)
        drop(endpoint, now);
    endpoint->connection = connection;
    /* A heartbeat at once tells the other side what it need not send again. */
    endpoint->last_sent = now - 2 * HEARTBEAT_SECONDS;
    endpoint->status.state = NET_CONNECTED;
    endpoint->status.met = true;
    net_mailbox_rewind(&endpoint->mailbox);
}

static void transmit(net_endpoint *endpoint, double now)
{
    net_mailbox *mailbox = &endpoint->mailbox;
    for (;;) {
        net_packet packet = net_mailbox_next(mailbox);
        bool is_due =
            net_mailbox_has_news(mailbox) || now - endpoint->last_sent >= (double)HEARTBEAT_SECONDS;
        if (!is_due || !net_channel_write(&endpoint->connection->channel, &packet))
            break;
        net_mailbox_transmitted(mailbox, &packet);
        endpoint->last_sent = now;
    }
    net_connection_flush(endpoint->connection);
}

static void converse(net_endpoint *endpoint, double now)
{
    net_packet packet;
    bool lawful = true;
    for (int i = 0; lawful && i < PACKETS_A_STEP; i++) {
        if (!net_connection_read(endpoint->connection, &packet, now))
            break;
        lawful = net_mailbox_accept(&endpoint->mailbox, &packet);
    }
    endpoint->lobby.is_taken = endpoint->lobby.is_taken || endpoint->mailbox.arrived > 0;
    transmit(endpoint, now);
    net_cause cause = net_connection_failure(endpoint->connection, now).cause;
    bool overflowed = endpoint->mailbox.refused && !endpoint->mailbox.they_left;
    if (!lawful || overflowed || cause == NET_MISBEHAVED)
        end(endpoint, (net_failure){NET_MISBEHAVED, 0});
    else if (net_mailbox_closed(&endpoint->mailbox))
        end(endpoint, (net_failure){NET_FINE, 0});
    else if (cause != NET_FINE)
        drop(endpoint, now);
}

static void seek_connection(net_endpoint *endpoint, double now)
{
    net_connection *connection = NULL;
    if (is_host(endpoint))
        connection = net_lobby_step(&endpoint->lobby, now);
    else if (!endpoint->connection)
        connection = net_dialer_step(&endpoint->dialer, now);

    if (connection) {
        adopt(endpoint, connection, now);
        converse(endpoint, now);
    } else if (endpoint->dialer.failure.cause != NET_FINE) {
        end(endpoint, endpoint->dialer.failure);
    } else if (endpoint->status.state == NET_DROPPED &&
               now - endpoint->dropped_at > endpoint->settings.patience) {
        end(endpoint, (net_failure){NET_GAVE_UP, 0});
    }
}

void net_endpoint_step(net_endpoint *endpoint, double now)
{
    if (endpoint->connection)
        converse(endpoint, now);
    if (!net_has_ended(&endpoint->status))
        seek_connection(endpoint, now);
}
