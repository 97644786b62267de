#include "net/connection.h"

#include "net/sockets.h"

#include <errno.h>
#include <stdlib.h>

net_connection *net_connection_create(int socket, const net_settings *settings, double now)
{
    net_connection *connection = socket < 0 ? NULL : calloc(1, sizeof *connection);
    if (!connection) {
        net_socket_close(&socket);
        return NULL;
    }
    connection->socket = socket;
    connection->heard = now;
    net_channel_start(&connection->channel, settings);
    return connection;
}

void net_connection_destroy(net_connection *connection)
{
    if (!connection)
        return;
    net_socket_close(&connection->socket);
    net_wipe(connection, sizeof *connection);
    free(connection);
}

struct pollfd net_connection_watch(const net_connection *connection)
{
    short events = connection->channel.output.length > 0 ? POLLIN | POLLOUT : POLLIN;
    return (struct pollfd){.fd = connection->socket, .events = events};
}

static bool is_cut(int number)
{
    return number == ECONNRESET || number == EPIPE;
}

static bool must_wait(int number)
{
    return number == EAGAIN || number == EINTR || number == ENOTCONN;
}

/* A failed connect is reported once, to whichever of recv and send comes first. */
static void note_error(net_connection *connection, int number)
{
    if (connection->broken.cause == NET_FINE && !must_wait(number))
        connection->broken = (net_failure){is_cut(number) ? NET_CUT : NET_UNREACHABLE, number};
}

static bool receive(net_connection *connection)
{
    net_buffer *input = &connection->channel.input;
    ssize_t length =
        recv(connection->socket, input->bytes + input->length, NET_BUFFER_SIZE - input->length, 0);
    if (length <= 0) {
        note_error(connection, length == 0 ? EPIPE : errno);
        return false;
    }
    input->length += (size_t)length;
    return true;
}

bool net_connection_read(net_connection *connection, net_record *record, double now)
{
    net_channel *channel = &connection->channel;
    net_stage stage = channel->stage;
    bool whole = net_channel_read(channel, record);
    while (!whole && channel->failure.cause == NET_FINE && receive(connection))
        whole = net_channel_read(channel, record);
    if (whole || channel->stage != stage)
        connection->heard = now;
    return whole;
}

void net_connection_flush(net_connection *connection)
{
    net_buffer *output = &connection->channel.output;
    if (output->length == 0)
        return;
    ssize_t length = send(connection->socket, output->bytes, output->length, MSG_NOSIGNAL);
    /* A cut is left for the reader to find, after the last words that came before it. */
    if (length >= 0)
        net_buffer_drop(output, (size_t)length);
    else if (!is_cut(errno))
        note_error(connection, errno);
}

net_failure net_connection_failure(const net_connection *connection, double now)
{
    if (connection->channel.failure.cause != NET_FINE)
        return connection->channel.failure;
    if (connection->broken.cause == NET_FINE && now - connection->heard > NET_SILENCE_SECONDS)
        return (net_failure){NET_SILENT, 0};
    return connection->broken;
}
