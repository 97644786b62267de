/* TCP sockets that never block. A call that fails sets errno, to its POSIX name on every system. */
#ifndef OS_SOCKET_H
#define OS_SOCKET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    OS_NO_SOCKET = -1,
    OS_HOST_SIZE = 256,
    OS_MOST_ADDRESSES = 8,
    OS_MOST_WATCHES = 256
};

typedef intptr_t os_socket;

typedef struct os_address {
    char host[OS_HOST_SIZE]; /* a name or a number, with no brackets */
    uint16_t port;
} os_address;

/* Each has a number for its host, and the likeliest to work comes first. */
typedef struct os_addresses {
    int count;
    os_address each[OS_MOST_ADDRESSES];
} os_addresses;

typedef struct os_watch {
    os_socket socket;
    bool has_output; /* so that room to send ends the wait too */
} os_watch;

/* The one call that blocks, and cannot be stopped. EAGAIN means that no name server answered. */
bool os_look_up(os_addresses *found, const os_address *name);

/* These take a host's number, and give OS_NO_SOCKET on failure. Listening on :: takes IPv4 too. A
 * call may be refused at once, or with the first receive. */
os_socket os_listen(const os_address *address);
os_socket os_accept(os_socket listener);
os_socket os_connect(const os_address *address);

/* Two sockets joined to each other, by which threads can wake one another. */
bool os_pair_sockets(os_socket ends[2]);

/* Where others can call a listener: its own address or, if it listens on all, this machine's. */
void os_listener_addresses(os_addresses *found, os_socket listener);

/* How many bytes moved, which is 0 if none can yet; or -1, with EPIPE if the other end is gone. */
ptrdiff_t os_receive(os_socket socket, void *bytes, size_t size);
ptrdiff_t os_send(os_socket socket, const void *bytes, size_t size);

/* Waits at most so long for one of the sockets to have news. There is at least one. */
void os_wait_for_sockets(const os_watch *watches, int count, int milliseconds);

/* Closes it, unless it is OS_NO_SOCKET, which it then becomes. It keeps errno. */
void os_close_socket(os_socket *socket);

#endif
