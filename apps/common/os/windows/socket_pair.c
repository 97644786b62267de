#include "os/socket_parts.h"

#include <errno.h>

enum {
    PAIRING_MILLISECONDS = 5000
};

static bool are_joined(os_socket caller, os_socket answerer)
{
    struct sockaddr_in own;
    struct sockaddr_in peer;
    return getsockname((SOCKET)caller, (struct sockaddr *)&own, &(int){sizeof own}) == 0 &&
           getpeername((SOCKET)answerer, (struct sockaddr *)&peer, &(int){sizeof peer}) == 0 &&
           own.sin_port == peer.sin_port && own.sin_addr.s_addr == peer.sin_addr.s_addr;
}

/* There is no socketpair, so we call ourselves, and make sure that no one else got in first. */
bool os_pair_sockets(os_socket ends[2])
{
    os_addresses own;
    os_socket listener = os_listen(&(os_address){.host = "127.0.0.1"});
    ends[0] = ends[1] = OS_NO_SOCKET;
    if (listener == OS_NO_SOCKET)
        return false;
    os_listener_addresses(&own, listener);
    ends[0] = os_connect(&own.each[0]);
    if (ends[0] != OS_NO_SOCKET) {
        os_wait_for_sockets(&(os_watch){.socket = listener}, 1, PAIRING_MILLISECONDS);
        os_wait_for_sockets(&(os_watch){ends[0], true}, 1, PAIRING_MILLISECONDS);
        ends[1] = os_accept(listener);
        errno = ECONNREFUSED;
    }
    os_close_socket(&listener);
    if (are_joined(ends[0], ends[1]))
        return true;
    os_close_socket(&ends[0]);
    os_close_socket(&ends[1]);
    return false;
}
