#include "net/address.h"

#include "cli/command.h"

#include <stdio.h>
#include <string.h>

static bool is_host(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] <= ' ' || (unsigned char)text[i] > '~' || strchr("[]/", text[i]))
            return false;
    return length > 0 && length < NET_HOST_SIZE;
}

bool net_address_parse(net_address *address, const char *text)
{
    bool bracketed = *text == '[';
    const char *host = text + bracketed;
    bool bare_ipv6 = strchr(host, ':') != strrchr(host, ':');
    size_t length = strcspn(host, bracketed ? "]" : bare_ipv6 ? "" : ":");
    if (!is_host(host, length) || (bracketed && host[length] != ']'))
        return false;

    const char *rest = host + length + bracketed;
    uint64_t port = address->port;
    if (*rest && (*rest != ':' || !cli_parse_number(rest + 1, &port) || port > UINT16_MAX))
        return false;
    memcpy(address->host, host, length);
    address->host[length] = '\0';
    address->port = (uint16_t)port;
    return true;
}

const char *net_address_format(char text[NET_ADDRESS_TEXT_SIZE], const net_address *address)
{
    snprintf(text, NET_ADDRESS_TEXT_SIZE, strchr(address->host, ':') ? "[%s]:%u" : "%s:%u",
             address->host, (unsigned)address->port);
    return text;
}
