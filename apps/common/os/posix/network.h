/* The sockets' types, for ../socket.c. */
#ifndef OS_POSIX_NETWORK_H
#define OS_POSIX_NETWORK_H

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

typedef int os_descriptor;

#endif
