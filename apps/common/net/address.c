#include "net/address.h"

#include "cli/command.h"

#include <stdio.h>
#include <string.h>

static bool is_host(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] <= ' ' || (unsigned char)text[i] > '~' || strchr("[]/", text[i]))
            return false;
    return length > 0 && length < OS_HOST_SIZE;
}

/* The system would read a part such as 010 as octal. */
static void drop_leading_zeros(char *host)
{
    if (host[strspn(host, "0123456789.")])
        return;
    for (char *part = host; *part; part += *part == '.') {
        while (part[0] == '0' && part[1] && part[1] != '.')
            memmove(part, part + 1, strlen(part));
        part += strcspn(part, ".");
    }
}

bool net_address_parse(os_address *address, const char *text)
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
    drop_leading_zeros(address->host);
    address->port = (uint16_t)port;
    return true;
}

const char *net_address_format(char text[NET_ADDRESS_TEXT_SIZE], const os_address *address)
{
    snprintf(text, NET_ADDRESS_TEXT_SIZE, strchr(address->host, ':') ? "[%s]:%u" : "%s:%u",
             address->host, (unsigned)address->port);
    return text;
}
