#include "net/session.h"

#include "net/lookup.h"

#include <errno.h>

enum {
    BEAT_SECONDS = 1,
    /* A peer that never stops talking must not keep the step from ending. */
    RECORDS_A_STEP = 4 * NET_WINDOW
};

static bool is_host(const net_session *session)
{
    return session->settings.role == NET_HOST;
}

void net_session_close(net_session *session)
{
    net_socket_close(&session->lookup);
    net_lobby_close(&session->lobby);
    net_dialer_close(&session->dialer);
    net_connection_destroy(session->connection);
    session->connection = NULL;
}

static void end(net_session *session, net_failure failure)
{
    net_session_close(session);
    session->status.state = failure.cause == NET_FINE ? NET_CLOSED : NET_FAILED;
    session->status.failure = failure;
}

void net_session_open(net_session *session, const net_settings *settings)
{
    *session = (net_session){.settings = *settings, .lobby.listener = -1};
    session->lookup = net_lookup_start(&settings->address);
    if (session->lookup < 0)
        end(session, (net_failure){NET_SYSTEM_ERROR, errno});
}

int net_session_watch(const net_session *session, struct pollfd watches[NET_SESSION_WATCHES])
{
    int count = 0;
    if (session->lookup >= 0)
        watches[count++] = (struct pollfd){.fd = session->lookup, .events = POLLIN};
    else if (is_host(session))
        count = net_lobby_watch(&session->lobby, watches);
    else if (session->dialer.call)
        watches[count++] = net_connection_watch(session->dialer.call);
    if (session->connection)
        watches[count++] = net_connection_watch(session->connection);
    return count;
}

static void open_door(net_session *session, double now)
{
    net_endpoints endpoints;
    net_failure failure = {NET_FINE, 0};
    if (!net_lookup_finish(session->lookup, &endpoints, &failure))
        return;
    net_socket_close(&session->lookup);
    if (failure.cause == NET_FINE && is_host(session))
        failure = net_lobby_open(&session->lobby, &session->settings, &endpoints);
    if (failure.cause != NET_FINE) {
        end(session, failure);
        return;
    }
    if (is_host(session)) {
        net_endpoint bound = net_socket_endpoint(session->lobby.listener);
        net_routes_to(&session->status.routes, &bound);
    } else {
        net_dialer_open(&session->dialer, &session->settings, &endpoints, now);
    }
    session->status.state = NET_WAITING;
}

static void drop(net_session *session, double now)
{
    net_connection_destroy(session->connection);
    session->connection = NULL;
    session->dropped = now;
    session->status.state = NET_DROPPED;
    session->status.drops++;
}

/* The guest may be back before the host has noticed that it was gone. */
static void adopt(net_session *session, net_connection *connection, double now)
{
    if (session->connection)
        drop(session, now);
    session->connection = connection;
    /* A beat at once tells the other side what it need not send again. */
    session->spoke = now - 2 * BEAT_SECONDS;
    session->status.state = NET_CONNECTED;
    session->status.met = true;
    net_mailbox_rewind(&session->mailbox);
}

static void transmit(net_session *session, double now)
{
    net_mailbox *mailbox = &session->mailbox;
    bool beat_due = mailbox->they_left || now - session->spoke >= BEAT_SECONDS;
    for (;; beat_due = false) {
        net_record record = net_mailbox_next(mailbox);
        if ((record.kind == NET_RECORD_BEAT && !beat_due) ||
            !net_channel_write(&session->connection->channel, &record))
            break;
        net_mailbox_transmitted(mailbox, &record);
        session->spoke = now;
    }
    net_connection_flush(session->connection);
}

static void converse(net_session *session, double now)
{
    net_record record;
    bool lawful = true;
    for (int i = 0; lawful && i < RECORDS_A_STEP; i++) {
        if (!net_connection_read(session->connection, &record, now))
            break;
        lawful = net_mailbox_accept(&session->mailbox, &record);
    }
    transmit(session, now);
    net_cause cause = net_connection_failure(session->connection, now).cause;
    if (!lawful || session->overflowed || cause == NET_MISBEHAVED)
        end(session, (net_failure){NET_MISBEHAVED, 0});
    else if (net_mailbox_closed(&session->mailbox))
        end(session, (net_failure){NET_FINE, 0});
    else if (cause != NET_FINE)
        drop(session, now);
}

static void seek_connection(net_session *session, double now)
{
    net_connection *connection = NULL;
    if (is_host(session))
        connection = net_lobby_step(&session->lobby, now);
    else if (!session->connection)
        connection = net_dialer_step(&session->dialer, now);

    if (connection) {
        adopt(session, connection, now);
        converse(session, now);
    } else if (session->dialer.failure.cause != NET_FINE) {
        end(session, session->dialer.failure);
    } else if (session->status.state == NET_DROPPED &&
               now - session->dropped > session->settings.patience) {
        end(session, (net_failure){NET_GAVE_UP, 0});
    }
}

void net_session_step(net_session *session, double now)
{
    if (session->status.state == NET_STARTING)
        open_door(session, now);
    if (session->connection)
        converse(session, now);
    if (session->status.state != NET_STARTING && !net_has_ended(&session->status))
        seek_connection(session, now);
}
