/* The sockets' types, for ../socket.c. */
#ifndef OS_WINDOWS_NETWORK_H
#define OS_WINDOWS_NETWORK_H

#include "os/socket.h"

#define FD_SETSIZE OS_MOST_WATCHES
#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET os_descriptor;

#endif
