#include "os/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef OS_STATIC_GLIBC
#include <nss.h>

/* Static glibc has the hosts file and DNS built in. It would load any other source of names from
 * the machine's own glibc, which crashes it unless the two versions match. */
__attribute__((constructor)) static void choose_sources_of_names(void)
{
    __nss_configure_lookup("hosts", "files dns");
}
#endif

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

static void add(os_addresses *list, const struct sockaddr *number, uint16_t port)
{
    os_address address = {.port = port};
    socklen_t size =
        number->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in);
    if (list->count < OS_MOST_ADDRESSES &&
        getnameinfo(number, size, address.host, OS_HOST_SIZE, NULL, 0, NI_NUMERICHOST) == 0)
        list->each[list->count++] = address;
}

bool os_look_up(os_addresses *found, const os_address *name)
{
    struct addrinfo *first = resolve(name, 0);
    found->count = 0;
    for (const struct addrinfo *each = first; each; each = each->ai_next)
        add(found, each->ai_addr, name->port);
    if (first)
        freeaddrinfo(first);
    return found->count > 0;
}

void os_close_socket(os_socket *socket)
{
    int cause = errno;
    if (*socket != OS_NO_SOCKET)
        close((int)*socket);
    *socket = OS_NO_SOCKET;
    errno = cause;
}

static void set_option(int descriptor, int level, int option, int value)
{
    setsockopt(descriptor, level, option, &value, sizeof value);
}

static int prepare(int descriptor)
{
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    }
    return descriptor;
}

static bool start_listening(int descriptor, const struct addrinfo *place)
{
    set_option(descriptor, SOL_SOCKET, SO_REUSEADDR, 1);
    if (place->ai_family == AF_INET6)
        set_option(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    return bind(descriptor, place->ai_addr, place->ai_addrlen) == 0 &&
           listen(descriptor, SOMAXCONN) == 0;
}

static bool start_calling(int descriptor, const struct addrinfo *place)
{
    return connect(descriptor, place->ai_addr, place->ai_addrlen) == 0 || errno == EINPROGRESS;
}

static os_socket open_socket(const os_address *address, bool (*start)(int, const struct addrinfo *))
{
    struct addrinfo *place = resolve(address, AI_NUMERICHOST);
    if (!place)
        return OS_NO_SOCKET;
    os_socket opened = prepare(socket(place->ai_family, SOCK_STREAM, 0));
    if (opened != OS_NO_SOCKET && !start((int)opened, place))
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
    return prepare(accept((int)listener, NULL, NULL));
}

bool os_pair_sockets(os_socket ends[2])
{
    int made[2] = {OS_NO_SOCKET, OS_NO_SOCKET};
    bool paired = socketpair(AF_UNIX, SOCK_STREAM, 0, made) == 0;
    ends[0] = prepare(paired ? made[0] : OS_NO_SOCKET);
    ends[1] = prepare(paired ? made[1] : OS_NO_SOCKET);
    return paired;
}

static void add_interfaces(os_addresses *list, int family, uint16_t port)
{
    struct ifaddrs *first;
    if (getifaddrs(&first) != 0)
        return;
    for (const struct ifaddrs *each = first; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != family ||
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        /* A link-local address is of no use without the name of the caller's own interface. */
        const struct sockaddr_in6 *ipv6 = (const void *)each->ifa_addr;
        if (family == AF_INET || !IN6_IS_ADDR_LINKLOCAL(&ipv6->sin6_addr))
            add(list, each->ifa_addr, port);
    }
    freeifaddrs(first);
}

void os_listener_addresses(os_addresses *found, os_socket listener)
{
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } own = {.ipv6 = {0}};
    getsockname((int)listener, &own.any, &(socklen_t){sizeof own});
    bool ipv6 = own.any.sa_family == AF_INET6;
    uint16_t port = ntohs(ipv6 ? own.ipv6.sin6_port : own.ipv4.sin_port);
    found->count = 0;
    if (ipv6 ? !IN6_IS_ADDR_UNSPECIFIED(&own.ipv6.sin6_addr) : own.ipv4.sin_addr.s_addr != 0) {
        add(found, &own.any, port);
    } else {
        add_interfaces(found, AF_INET, port);
        if (ipv6)
            add_interfaces(found, AF_INET6, port);
    }
    if (found->count == 0)
        *found = (os_addresses){1, {{"127.0.0.1", port}}};
}

/* The BSDs say ENOTCONN while a call is still being put through. */
static ptrdiff_t moved(ssize_t length)
{
    if (length >= 0)
        return length;
    if (errno == ECONNRESET)
        errno = EPIPE;
    return errno == EAGAIN || errno == EINTR || errno == ENOTCONN ? 0 : -1;
}

ptrdiff_t os_receive(os_socket socket, void *bytes, size_t size)
{
    ssize_t length = recv((int)socket, bytes, size, 0);
    if (length == 0)
        errno = EPIPE;
    return length == 0 ? -1 : moved(length);
}

ptrdiff_t os_send(os_socket socket, const void *bytes, size_t size)
{
    return moved(send((int)socket, bytes, size, MSG_NOSIGNAL));
}

void os_wait_for_sockets(const os_watch *watches, int count, int milliseconds)
{
    struct pollfd polled[OS_MOST_WATCHES];
    for (int i = 0; i < count; i++)
        polled[i] = (struct pollfd){.fd = (int)watches[i].socket,
                                    .events = watches[i].has_output ? POLLIN | POLLOUT : POLLIN};
    poll(polled, (nfds_t)count, milliseconds);
}
