#include "net/lookup.h"

#include "net/thread.h"

#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef NET_STATIC_GLIBC
#include <nss.h>
#endif

/* The thread owns its question, and shares nothing with the asker but a pair of sockets. */
typedef struct question {
    net_address address;
    int reply_to;
} question;

typedef struct answer {
    int error;
    net_endpoints endpoints;
} answer;

static void list_wildcards(net_endpoints *endpoints, uint16_t port)
{
    endpoints->each[0].ipv6.sin6_family = AF_INET6;
    endpoints->each[0].ipv6.sin6_port = htons(port);
    endpoints->each[1].ipv4.sin_family = AF_INET;
    endpoints->each[1].ipv4.sin_port = htons(port);
    endpoints->count = 2;
}

static int resolve(net_endpoints *endpoints, const net_address *address)
{
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%u", (unsigned)address->port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int error = getaddrinfo(address->host, port, &hints, &found);
    if (error != 0)
        return error;
    for (const struct addrinfo *each = found; each; each = each->ai_next)
        if (endpoints->count < NET_MAX_ENDPOINTS && each->ai_addrlen <= sizeof(net_endpoint))
            memcpy(&endpoints->each[endpoints->count++], each->ai_addr, each->ai_addrlen);
    freeaddrinfo(found);
    return 0;
}

static void *look_up(void *context)
{
    question asked = *(question *)context;
    free(context);
    answer found;
    memset(&found, 0, sizeof found);
    if (*asked.address.host)
        found.error = resolve(&found.endpoints, &asked.address);
    else
        list_wildcards(&found.endpoints, asked.address.port);
    send(asked.reply_to, &found, sizeof found, MSG_NOSIGNAL);
    net_socket_close(&asked.reply_to);
    return NULL;
}

/* Static glibc has the hosts file and DNS built in. It would load any other source of names from
 * the machine's own glibc, which crashes it unless the two versions match. */
static void choose_sources(void)
{
#ifdef NET_STATIC_GLIBC
    __nss_configure_lookup("hosts", "files dns");
#endif
}

int net_lookup_start(const net_address *address)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_sources);
    int ends[2];
    if (!net_socket_pair(ends))
        return -1;
    pthread_t thread;
    question *asked = malloc(sizeof *asked);
    if (asked)
        *asked = (question){*address, ends[1]};
    if (asked && net_thread_start(&thread, look_up, asked)) {
        pthread_detach(thread);
        return ends[0];
    }
    free(asked);
    net_socket_close(&ends[0]);
    net_socket_close(&ends[1]);
    return -1;
}

bool net_lookup_finish(int lookup, net_endpoints *endpoints, net_failure *failure)
{
    answer found;
    ssize_t length = recv(lookup, &found, sizeof found, 0);
    if (length < 0)
        return false;
    if (length != (ssize_t)sizeof found)
        *failure = (net_failure){NET_UNKNOWN_HOST, EAI_FAIL};
    else if (found.endpoints.count == 0)
        *failure = (net_failure){NET_UNKNOWN_HOST, found.error};
    else
        *endpoints = found.endpoints;
    return true;
}
