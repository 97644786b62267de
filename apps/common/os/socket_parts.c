#include "os/socket_parts.h"

void os_add_address(os_addresses *list, const struct sockaddr *number, uint16_t port)
{
    os_address address = {.port = port};
    socklen_t size =
        number->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in);
    if (list->count < OS_MOST_ADDRESSES &&
        getnameinfo(number, size, address.host, OS_HOST_SIZE, NULL, 0, NI_NUMERICHOST) == 0)
        list->each[list->count++] = address;
}

void os_set_socket_option(os_socket socket, int level, int option, int value)
{
    setsockopt((os_descriptor)socket, level, option, (const void *)&value, sizeof value);
}
