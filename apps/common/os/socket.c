#include "os/socket_parts.h"

#include <errno.h>
#include <stdio.h>

static struct addrinfo *resolve(const os_address *address, int flags)
{
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%u", (unsigned)address->port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV | flags};
    struct addrinfo *found;
    int error = getaddrinfo(address->host, port, &hints, &found);
    errno = error == EAI_AGAIN ? EAGAIN : EADDRNOTAVAIL;
    return error == 0 ? found : NULL;
}

bool os_look_up(os_addresses *found, const os_address *name)
{
    struct addrinfo *first = resolve(name, 0);
    found->count = 0;
    for (const struct addrinfo *each = first; each; each = each->ai_next)
        os_add_address(found, each->ai_addr, name->port);
    if (first)
        freeaddrinfo(first);
    return found->count > 0;
}

static os_socket prepare(os_socket socket)
{
    if (os_socket_succeeded(socket != OS_NO_SOCKET)) {
        os_prepare_socket(socket);
        os_set_socket_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    }
    return socket;
}

static bool start_listening(os_socket socket, const struct addrinfo *place)
{
    os_allow_port_reuse(socket);
    if (place->ai_family == AF_INET6)
        os_set_socket_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    return os_socket_succeeded(
        bind((os_descriptor)socket, place->ai_addr, (socklen_t)place->ai_addrlen) == 0 &&
        listen((os_descriptor)socket, SOMAXCONN) == 0);
}

static bool start_calling(os_socket socket, const struct addrinfo *place)
{
    int result = connect((os_descriptor)socket, place->ai_addr, (socklen_t)place->ai_addrlen);
    return os_socket_succeeded(result == 0) || errno == EINPROGRESS;
}

static os_socket open_socket(const os_address *address,
                             bool (*start)(os_socket, const struct addrinfo *))
{
    struct addrinfo *place = resolve(address, AI_NUMERICHOST);
    if (!place)
        return OS_NO_SOCKET;
    os_socket opened = prepare((os_socket)socket(place->ai_family, SOCK_STREAM, 0));
    if (opened != OS_NO_SOCKET && !start(opened, place))
        os_close_socket(&opened);
    int cause = errno;
    freeaddrinfo(place);
    errno = cause;
    return opened;
}

os_socket os_listen(const os_address *address)
{
    return open_socket(address, start_listening);
}

os_socket os_connect(const os_address *address)
{
    return open_socket(address, start_calling);
}

os_socket os_accept(os_socket listener)
{
    return prepare((os_socket)accept((os_descriptor)listener, NULL, NULL));
}

void os_listener_addresses(os_addresses *found, os_socket listener)
{
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } own = {.ipv6 = {0}};
    getsockname((os_descriptor)listener, &own.any, &(socklen_t){sizeof own});
    bool ipv6 = own.any.sa_family == AF_INET6;
    uint16_t port = ntohs(ipv6 ? own.ipv6.sin6_port : own.ipv4.sin_port);
    found->count = 0;
    if (ipv6 ? !IN6_IS_ADDR_UNSPECIFIED(&own.ipv6.sin6_addr) : own.ipv4.sin_addr.s_addr != 0) {
        os_add_address(found, &own.any, port);
    } else {
        os_add_interfaces(found, AF_INET, port);
        if (ipv6)
            os_add_interfaces(found, AF_INET6, port);
    }
    if (found->count == 0)
        *found = (os_addresses){1, {{"127.0.0.1", port}}};
}
