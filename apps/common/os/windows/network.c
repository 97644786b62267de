#include "os/socket_parts.h"

#include <errno.h>
#include <iphlpapi.h>
#include <limits.h>
#include <stdlib.h>

enum {
    ADAPTERS_SIZE = 1 << 18
};

static int cause_of(int error)
{
    switch (error) {
    case WSAEWOULDBLOCK:
        return EINPROGRESS;
    case WSAECONNRESET:
    case WSAECONNABORTED:
    case WSAESHUTDOWN:
        return EPIPE;
    case WSAEACCES:
        return EACCES;
    case WSAEMFILE:
        return EMFILE;
    case WSAEADDRINUSE:
        return EADDRINUSE;
    case WSAEADDRNOTAVAIL:
    case WSAEAFNOSUPPORT:
        return EADDRNOTAVAIL;
    case WSAECONNREFUSED:
        return ECONNREFUSED;
    case WSAENETDOWN:
    case WSAENETUNREACH:
    case WSAEHOSTUNREACH:
    case WSAETIMEDOUT:
        return EHOSTUNREACH;
    default:
        return EIO;
    }
}

bool os_socket_succeeded(bool result)
{
    if (!result)
        errno = cause_of(WSAGetLastError());
    return result;
}

/* Children inherit only what process.c lists. */
void os_prepare_socket(os_socket socket)
{
    ioctlsocket((SOCKET)socket, (long)FIONBIO, &(u_long){1});
}

/* That is how it is here already, and SO_REUSEADDR would take a port that is still in use. */
void os_allow_port_reuse(os_socket socket)
{
    (void)socket;
}

void os_close_socket(os_socket *socket)
{
    if (*socket != OS_NO_SOCKET)
        closesocket((SOCKET)*socket);
    *socket = OS_NO_SOCKET;
}

void os_add_interfaces(os_addresses *list, int family, uint16_t port)
{
    IP_ADAPTER_ADDRESSES *first = malloc(ADAPTERS_SIZE);
    bool known = first && GetAdaptersAddresses((ULONG)family, GAA_FLAG_SKIP_DNS_SERVER, NULL, first,
                                               &(ULONG){ADAPTERS_SIZE}) == NO_ERROR;
    for (const IP_ADAPTER_ADDRESSES *adapter = first; known && adapter; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
            continue;
        for (const IP_ADAPTER_UNICAST_ADDRESS *each = adapter->FirstUnicastAddress; each;
             each = each->Next) {
            const struct sockaddr_in6 *ipv6 = (const void *)each->Address.lpSockaddr;
            if (family == AF_INET || !IN6_IS_ADDR_LINKLOCAL(&ipv6->sin6_addr))
                os_add_address(list, each->Address.lpSockaddr, port);
        }
    }
    free(first);
}

/* Why a call failed is kept by the socket. Receiving and sending only say that it is not connected,
 * as they also do while the call is being put through. */
static ptrdiff_t stalled(os_socket socket, int error)
{
    int kept = 0;
    if (error != WSAEWOULDBLOCK)
        getsockopt((SOCKET)socket, SOL_SOCKET, SO_ERROR, (char *)&kept, &(int){sizeof kept});
    error = kept ? kept : error;
    errno = cause_of(error);
    return error == WSAENOTCONN || error == WSAEWOULDBLOCK ? 0 : -1;
}

ptrdiff_t os_receive(os_socket socket, void *bytes, size_t size)
{
    int length = recv((SOCKET)socket, bytes, size < INT_MAX ? (int)size : INT_MAX, 0);
    return length > 0 ? length : stalled(socket, length == 0 ? WSAESHUTDOWN : WSAGetLastError());
}

ptrdiff_t os_send(os_socket socket, const void *bytes, size_t size)
{
    int length = send((SOCKET)socket, bytes, size < INT_MAX ? (int)size : INT_MAX, 0);
    return length >= 0 ? length : stalled(socket, WSAGetLastError());
}

/* WSAPoll misses a failed call on older systems, and select does not. */
void os_wait_for_sockets(const os_watch *watches, int count, int milliseconds)
{
    fd_set readers = {0};
    fd_set writers = {0};
    for (int i = 0; i < count; i++) {
        if (watches[i].socket == OS_NO_SOCKET)
            continue;
        readers.fd_array[readers.fd_count++] = (SOCKET)watches[i].socket;
        if (watches[i].has_output)
            writers.fd_array[writers.fd_count++] = (SOCKET)watches[i].socket;
    }
    fd_set failures = readers;
    struct timeval limit = {milliseconds / 1000, milliseconds % 1000 * 1000};
    select(0, &readers, &writers, &failures, milliseconds < 0 ? NULL : &limit);
}
