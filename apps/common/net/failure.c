#include "net/failure.h"

#include "cli/language.h"

#include <errno.h>

static const char *listening_cause(int number)
{
    switch (number) {
    case EADDRINUSE:
        return tr("the port is in use; choose another with --port, or a free one with --port 0");
    case EADDRNOTAVAIL:
        return tr("this machine does not have that address");
    default:
        return cli_system_cause(number);
    }
}

static const char *connecting_cause(int number)
{
    switch (number) {
    case ECONNREFUSED:
        return tr("connection refused; check the port, and that the host is waiting");
    case ENETUNREACH:
    case EHOSTUNREACH:
        return tr("there is no route to that address");
    default:
        return cli_system_cause(number);
    }
}

static const char *cause_at_address(net_failure failure)
{
    switch (failure.cause) {
    case NET_UNREACHABLE:
        return connecting_cause(failure.detail);
    case NET_SILENT:
        return tr("no answer; check the address, and any firewall or router before the host");
    case NET_STRANGER:
        return tr("what answers there is not a host of this game");
    case NET_WRONG_CODE:
        return tr("wrong join code; check it against the host's screen");
    case NET_SEAT_TAKEN:
        return tr("the seat is taken; ask the host to start a new match");
    case NET_DAMAGED:
        return tr("what the host sends is damaged on the way");
    default:
        return tr("the other end closes the connection without an answer");
    }
}

cli_exit net_report(net_failure failure, const net_settings *settings)
{
    const os_address *address = &settings->address;
    char place[NET_ADDRESS_TEXT_SIZE];
    net_address_format(place, address);
    switch (failure.cause) {
    case NET_SYSTEM_ERROR:
        return cli_fail(NULL, tr("cannot use the network: %s"), cli_system_cause(failure.detail));
    case NET_UNKNOWN_HOST:
        return cli_fail(
            NULL,
            failure.detail == EAGAIN
                ? tr("unknown host '%s': no name server answers; try its numeric address")
                : tr("unknown host '%s'; check the spelling, or use its numeric address"),
            address->host);
    case NET_CANNOT_LISTEN:
        return cli_fail(NULL, tr("cannot listen on %s%s: %s"), *address->host ? "" : "*", place,
                        listening_cause(failure.detail));
    case NET_OTHER_VERSION:
        return cli_fail(NULL,
                        tr("cannot join %s: the host speaks protocol version %d and this program "
                           "version %d; update the older one"),
                        place, failure.detail, settings->version);
    case NET_MISBEHAVED:
        return cli_fail(NULL, tr("the other side broke the rules of the connection"));
    case NET_GAVE_UP:
        return cli_fail(NULL, tr("the connection was lost, and did not come back within %.0f s"),
                        settings->patience);
    default:
        return cli_fail(NULL, tr("cannot join %s: %s"), place, cause_at_address(failure));
    }
}
