#include "net/station.h"

enum {
    BEAT_SECONDS = 1,
    /* A peer that never stops talking must not keep the step from ending. */
    PACKETS_A_STEP = 4 * NET_WINDOW
};

static bool is_host(const net_station *station)
{
    return station->settings.role == NET_HOST;
}

void net_station_close(net_station *station)
{
    net_lobby_close(&station->lobby);
    net_dialer_close(&station->dialer);
    net_connection_destroy(station->connection);
    station->connection = NULL;
}

static void end(net_station *station, net_setback setback)
{
    net_station_close(station);
    station->status.state = setback.cause == NET_FINE ? NET_CLOSED : NET_FAILED;
    station->status.setback = setback;
}

void net_station_prepare(net_station *station, const net_settings *settings)
{
    *station = (net_station){.settings = *settings, .lobby.listener = OS_NO_SOCKET};
}

void net_station_open(net_station *station, const os_addresses *addresses, net_setback setback,
                      double now)
{
    if (setback.cause == NET_FINE && is_host(station))
        setback = net_lobby_open(&station->lobby, &station->settings, addresses);
    station->status.state = NET_WAITING;
    if (setback.cause != NET_FINE)
        end(station, setback);
    else if (is_host(station))
        os_listener_addresses(&station->status.routes, station->lobby.listener);
    else
        net_dialer_open(&station->dialer, &station->settings, addresses, now);
}

int net_station_watch(const net_station *station, os_watch watches[NET_STATION_WATCHES])
{
    int count = 0;
    if (is_host(station))
        count = net_lobby_watch(&station->lobby, watches);
    else if (station->dialer.call)
        watches[count++] = net_connection_watch(station->dialer.call);
    if (station->connection)
        watches[count++] = net_connection_watch(station->connection);
    return count;
}

static void drop(net_station *station, double now)
{
    net_connection_destroy(station->connection);
    station->connection = NULL;
    /* A call that fails before the guest has spoken leaves the seat as it was. */
    if (is_host(station) && !station->lobby.is_taken) {
        station->status.state = NET_WAITING;
        station->status.met = false;
        station->mailbox.confirmed = 0;
        return;
    }
    station->dropped = now;
    station->status.state = NET_DROPPED;
    station->status.drops++;
}

/* The guest may be back before the host has noticed that it was gone. */
static void adopt(net_station *station, net_connection *connection, double now)
{
    if (station->connection)
        drop(station, now);
    station->connection = connection;
    /* A beat at once tells the other side what it need not send again. */
    station->spoke = now - 2 * BEAT_SECONDS;
    station->status.state = NET_CONNECTED;
    station->status.met = true;
    net_mailbox_rewind(&station->mailbox);
}

static void transmit(net_station *station, double now)
{
    net_mailbox *mailbox = &station->mailbox;
    bool beat_due = mailbox->they_left || now - station->spoke >= (double)BEAT_SECONDS;
    for (;; beat_due = false) {
        net_packet packet = net_mailbox_next(mailbox);
        if ((packet.kind == NET_PACKET_BEAT && !beat_due) ||
            !net_channel_write(&station->connection->channel, &packet))
            break;
        net_mailbox_transmitted(mailbox, &packet);
        station->spoke = now;
    }
    net_connection_flush(station->connection);
}

static void converse(net_station *station, double now)
{
    net_packet packet;
    bool lawful = true;
    for (int i = 0; lawful && i < PACKETS_A_STEP; i++) {
        if (!net_connection_read(station->connection, &packet, now))
            break;
        lawful = net_mailbox_accept(&station->mailbox, &packet);
    }
    station->lobby.is_taken = station->lobby.is_taken || station->mailbox.arrived > 0;
    transmit(station, now);
    net_cause cause = net_connection_setback(station->connection, now).cause;
    if (!lawful || station->overflowed || cause == NET_MISBEHAVED)
        end(station, (net_setback){NET_MISBEHAVED, 0});
    else if (net_mailbox_closed(&station->mailbox))
        end(station, (net_setback){NET_FINE, 0});
    else if (cause != NET_FINE)
        drop(station, now);
}

static void seek_connection(net_station *station, double now)
{
    net_connection *connection = NULL;
    if (is_host(station))
        connection = net_lobby_step(&station->lobby, now);
    else if (!station->connection)
        connection = net_dialer_step(&station->dialer, now);

    if (connection) {
        adopt(station, connection, now);
        converse(station, now);
    } else if (station->dialer.setback.cause != NET_FINE) {
        end(station, station->dialer.setback);
    } else if (station->status.state == NET_DROPPED &&
               now - station->dropped > station->settings.patience) {
        end(station, (net_setback){NET_GAVE_UP, 0});
    }
}

void net_station_step(net_station *station, double now)
{
    if (station->connection)
        converse(station, now);
    if (!net_has_ended(&station->status))
        seek_connection(station, now);
}
