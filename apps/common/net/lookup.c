#include "net/lookup.h"

#include "os/system.h"

#include <errno.h>
#include <stdlib.h>

/* The thread owns its question, and shares nothing with the asker but a pair of sockets. */
typedef struct question {
    os_address address;
    os_socket reply_to;
} question;

typedef struct answer {
    int error;
    os_addresses found;
} answer;

static void *look_up(void *context)
{
    question asked = *(question *)context;
    free(context);
    uint16_t port = asked.address.port;
    answer reply = {.found = {2, {{"::", port}, {"0.0.0.0", port}}}};
    if (*asked.address.host && !os_look_up(&reply.found, &asked.address))
        reply.error = errno;
    os_send(asked.reply_to, &reply, sizeof reply);
    os_close_socket(&asked.reply_to);
    return NULL;
}

os_socket net_lookup_start(const os_address *address)
{
    os_socket ends[2];
    pthread_t thread;
    question *asked = os_pair_sockets(ends) ? malloc(sizeof *asked) : NULL;
    if (asked)
        *asked = (question){*address, ends[1]};
    if (asked && os_start_thread(&thread, look_up, asked)) {
        pthread_detach(thread);
        return ends[0];
    }
    free(asked);
    os_close_socket(&ends[0]);
    os_close_socket(&ends[1]);
    return OS_NO_SOCKET;
}

bool net_lookup_finish(os_socket lookup, os_addresses *addresses, net_setback *setback)
{
    answer reply = {0};
    ptrdiff_t length = os_receive(lookup, &reply, sizeof reply);
    *addresses = reply.found;
    if (length != 0 && (length != (ptrdiff_t)sizeof reply || reply.found.count == 0))
        *setback = (net_setback){NET_UNKNOWN_HOST, reply.error};
    return length != 0;
}
