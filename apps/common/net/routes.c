#include "net/routes.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

static bool is_ipv6(const net_endpoint *endpoint)
{
    return endpoint->any.sa_family == AF_INET6;
}

static uint16_t port_of(const net_endpoint *endpoint)
{
    return ntohs(is_ipv6(endpoint) ? endpoint->ipv6.sin6_port : endpoint->ipv4.sin_port);
}

static bool is_wildcard(const net_endpoint *endpoint)
{
    return is_ipv6(endpoint) ? IN6_IS_ADDR_UNSPECIFIED(&endpoint->ipv6.sin6_addr)
                             : endpoint->ipv4.sin_addr.s_addr == htonl(INADDR_ANY);
}

static void add_route(net_routes *routes, const net_endpoint *endpoint, uint16_t port)
{
    net_address *route = &routes->each[routes->count++];
    const void *number = &endpoint->ipv4.sin_addr;
    if (is_ipv6(endpoint))
        number = &endpoint->ipv6.sin6_addr;
    inet_ntop(endpoint->any.sa_family, number, route->host, sizeof route->host);
    route->port = port;
}

static void add_interfaces(net_routes *routes, const struct ifaddrs *interfaces, int family,
                           uint16_t port)
{
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != family ||
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        net_endpoint own = {.ipv6 = {0}};
        memcpy(&own, each->ifa_addr, family == AF_INET6 ? sizeof own.ipv6 : sizeof own.ipv4);
        /* A link-local address is of no use without the name of the guest's own interface. */
        bool link_local = family == AF_INET6 && IN6_IS_ADDR_LINKLOCAL(&own.ipv6.sin6_addr);
        if (!link_local && routes->count < NET_MAX_ROUTES)
            add_route(routes, &own, port);
    }
}

void net_routes_to(net_routes *routes, const net_endpoint *endpoint)
{
    uint16_t port = port_of(endpoint);
    struct ifaddrs *interfaces;
    routes->count = 0;
    if (!is_wildcard(endpoint)) {
        add_route(routes, endpoint, port);
    } else if (getifaddrs(&interfaces) == 0) {
        add_interfaces(routes, interfaces, AF_INET, port);
        if (is_ipv6(endpoint))
            add_interfaces(routes, interfaces, AF_INET6, port);
        freeifaddrs(interfaces);
    }
    if (routes->count == 0)
        routes->each[routes->count++] = (net_address){"127.0.0.1", port};
}
