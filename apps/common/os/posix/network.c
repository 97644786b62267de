#include "os/socket_parts.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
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

bool os_socket_succeeded(bool result)
{
    return result;
}

void os_prepare_socket(os_socket socket)
{
    fcntl((int)socket, F_SETFD, FD_CLOEXEC);
    fcntl((int)socket, F_SETFL, O_NONBLOCK);
}

void os_allow_port_reuse(os_socket socket)
{
    os_set_socket_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
}

void os_close_socket(os_socket *socket)
{
    int cause = errno;
    if (*socket != OS_NO_SOCKET)
        close((int)*socket);
    *socket = OS_NO_SOCKET;
    errno = cause;
}

bool os_pair_sockets(os_socket ends[2])
{
    int made[2];
    bool paired = socketpair(AF_UNIX, SOCK_STREAM, 0, made) == 0;
    for (int i = 0; i < 2; i++) {
        ends[i] = paired ? made[i] : OS_NO_SOCKET;
        if (paired)
            os_prepare_socket(ends[i]);
    }
    return paired;
}

void os_add_interfaces(os_addresses *list, int family, uint16_t port)
{
    struct ifaddrs *first;
    if (getifaddrs(&first) != 0)
        return;
    for (const struct ifaddrs *each = first; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != family ||
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        const struct sockaddr_in6 *ipv6 = (const void *)each->ifa_addr;
        if (family == AF_INET || !IN6_IS_ADDR_LINKLOCAL(&ipv6->sin6_addr))
            os_add_address(list, each->ifa_addr, port);
    }
    freeifaddrs(first);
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
