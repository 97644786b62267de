#include "net/connection.h"

#include <errno.h>
#include <stdlib.h>

net_connection *net_connection_create(os_socket socket, const net_settings *settings, double now)
{
    net_connection *connection = socket == OS_NO_SOCKET ? NULL : calloc(1, sizeof *connection);
    if (!connection) {
        os_close_socket(&socket);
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
    os_close_socket(&connection->socket);
    net_wipe(connection, sizeof *connection);
    free(connection);
}

os_watch net_connection_watch(const net_connection *connection)
{
    return (os_watch){connection->socket, connection->channel.output.length > 0};
}

/* A failed call is reported once, to whichever of receiving and sending comes first. */
static void note_error(net_connection *connection)
{
    if (connection->broken.cause == NET_FINE)
        connection->broken = (net_failure){errno == EPIPE ? NET_CUT : NET_UNREACHABLE, errno};
}

static bool receive(net_connection *connection)
{
    net_buffer *input = &connection->channel.input;
    ptrdiff_t length = os_receive(connection->socket, input->bytes + input->length,
                                  NET_BUFFER_SIZE - input->length);
    if (length < 0)
        note_error(connection);
    else
        input->length += (size_t)length;
    return length > 0;
}

bool net_connection_read(net_connection *connection, net_packet *packet, double now)
{
    net_channel *channel = &connection->channel;
    net_stage stage = channel->stage;
    bool whole = net_channel_read(channel, packet);
    while (!whole && channel->failure.cause == NET_FINE && receive(connection))
        whole = net_channel_read(channel, packet);
    if (whole || channel->stage != stage)
        connection->heard = now;
    return whole;
}

void net_connection_flush(net_connection *connection)
{
    net_buffer *output = &connection->channel.output;
    if (output->length == 0)
        return;
    ptrdiff_t length = os_send(connection->socket, output->bytes, output->length);
    /* A cut is left for the reader to find, after the last words that came before it. */
    if (length >= 0)
        net_buffer_drop(output, (size_t)length);
    else if (errno != EPIPE)
        note_error(connection);
}

net_failure net_connection_failure(const net_connection *connection, double now)
{
    if (connection->channel.failure.cause != NET_FINE)
        return connection->channel.failure;
    if (connection->broken.cause == NET_FINE &&
        now - connection->heard > (double)NET_SILENCE_SECONDS)
        return (net_failure){NET_SILENT, 0};
    return connection->broken;
}
