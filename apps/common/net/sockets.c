#include "net/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <unistd.h>

void net_socket_close(int *descriptor)
{
    int cause = errno;
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
    errno = cause;
}

/* The copy never takes the place of a closed standard stream, where output would land in it. */
static int prepare(int original)
{
    int descriptor = original < 0 ? -1 : fcntl(original, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    net_socket_close(&original);
    if (descriptor >= 0 && fcntl(descriptor, F_SETFL, O_NONBLOCK) != 0)
        net_socket_close(&descriptor);
    return descriptor;
}

static void set_option(int descriptor, int level, int option, int value)
{
    setsockopt(descriptor, level, option, &value, sizeof value);
}

static socklen_t size_of(const net_endpoint *endpoint)
{
    return endpoint->any.sa_family == AF_INET6 ? sizeof endpoint->ipv6 : sizeof endpoint->ipv4;
}

int net_socket_listen(const net_endpoint *endpoint)
{
    int listener = prepare(socket(endpoint->any.sa_family, SOCK_STREAM, 0));
    if (listener < 0)
        return -1;
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    if (endpoint->any.sa_family == AF_INET6)
        set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(listener, &endpoint->any, size_of(endpoint)) != 0 || listen(listener, SOMAXCONN) != 0)
        net_socket_close(&listener);
    return listener;
}

int net_socket_accept(int listener)
{
    int descriptor = prepare(accept(listener, NULL, NULL));
    if (descriptor >= 0)
        set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    return descriptor;
}

int net_socket_connect(const net_endpoint *endpoint)
{
    int descriptor = prepare(socket(endpoint->any.sa_family, SOCK_STREAM, 0));
    if (descriptor < 0)
        return -1;
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    if (connect(descriptor, &endpoint->any, size_of(endpoint)) != 0 && errno != EINPROGRESS)
        net_socket_close(&descriptor);
    return descriptor;
}

bool net_socket_pair(int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        ends[0] = ends[1] = -1;
        return false;
    }
    ends[0] = prepare(ends[0]);
    ends[1] = prepare(ends[1]);
    if (ends[0] >= 0 && ends[1] >= 0)
        return true;
    net_socket_close(&ends[0]);
    net_socket_close(&ends[1]);
    return false;
}

net_endpoint net_socket_endpoint(int listener)
{
    net_endpoint endpoint = {.ipv6 = {0}};
    socklen_t size = sizeof endpoint;
    getsockname(listener, &endpoint.any, &size);
    return endpoint;
}
