/* socket.c is written once, since every system has BSD's calls. Each network.c adds what differs.
 */
#ifndef OS_SOCKET_PARTS_H
#define OS_SOCKET_PARTS_H

#include "network.h" /* of posix/ or windows/ */
#include "os/socket.h"

/* From socket_parts.c, for both. */
void os_add_address(os_addresses *list, const struct sockaddr *number, uint16_t port);
void os_set_socket_option(os_socket socket, int level, int option, int value);

/* From network.c. The first passes on a socket call's result, with a failure's cause in errno. */
bool os_socket_succeeded(bool result);
/* Makes a new socket one that never blocks and that no child inherits. */
void os_prepare_socket(os_socket socket);
/* Lets a listener have a port that another has just left. */
void os_allow_port_reuse(os_socket socket);
/* Leaves out loopback, and IPv6's link-local addresses: a caller would need to name an interface.
 */
void os_add_interfaces(os_addresses *list, int family, uint16_t port);

#endif
