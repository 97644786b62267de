/* Runs an endpoint on a worker thread, behind one lock. The user's thread only queues and takes
 * messages. Each wakes the other by the self-pipe trick: to send, it queues the message and writes
 * a byte to a socket that the worker waits on among its others. */
#include "net/link.h"

#include "os/system.h"

#include <errno.h>
#include <stdlib.h>

enum {
    TICK_MILLISECONDS = 100
};

/* Each thread rings at its own end of a pair of sockets, to wake the other. */
enum {
    USER_END,
    WORKER_END
};

struct net_link {
    pthread_t worker;
    os_socket bell[2];
    pthread_mutex_t lock; /* guards the rest */
    bool stopping;
    net_endpoint endpoint;
};

static void ring(os_socket end)
{
    os_send(end, "", 1);
}

static void silence(os_socket end)
{
    char rings[64];
    while (os_receive(end, rings, sizeof rings) == (ptrdiff_t)sizeof rings)
        continue;
}

static net_status status_of(const net_endpoint *endpoint)
{
    net_status status = endpoint->status;
    status.delivered = net_mailbox_delivered(&endpoint->mailbox);
    status.they_left = endpoint->mailbox.they_left;
    return status;
}

/* Takes a step, and tells whether the user should hear of it. */
static bool step(net_endpoint *endpoint)
{
    net_status before = status_of(endpoint);
    uint32_t arrived = endpoint->mailbox.arrived;
    net_endpoint_step(endpoint, os_now());
    net_status after = status_of(endpoint);
    return before.state != after.state || before.drops != after.drops ||
           before.delivered != after.delivered || before.they_left != after.they_left ||
           arrived != endpoint->mailbox.arrived;
}

static void dispose(net_link *link)
{
    net_endpoint_close(&link->endpoint);
    os_close_socket(&link->bell[USER_END]);
    os_close_socket(&link->bell[WORKER_END]);
    pthread_mutex_destroy(&link->lock);
    free(link);
}

/* False if the link was given up meanwhile. A lookup cannot be stopped, so nobody waited for it. */
static bool look_up_and_open(net_link *link)
{
    const os_address *address = &link->endpoint.settings.address;
    os_addresses found = {2, {{"::", address->port}, {"0.0.0.0", address->port}}};
    bool is_known = !*address->host || os_look_up(&found, address);
    net_failure failure = {is_known ? NET_FINE : NET_UNKNOWN_HOST, errno};
    pthread_mutex_lock(&link->lock);
    bool is_wanted = !link->stopping;
    if (is_wanted)
        net_endpoint_open(&link->endpoint, &found, failure, os_now());
    pthread_mutex_unlock(&link->lock);
    return is_wanted;
}

static void *work(void *context)
{
    net_link *link = context;
    if (!look_up_and_open(link)) {
        dispose(link);
        return NULL;
    }
    ring(link->bell[WORKER_END]);
    for (bool done = false; !done;) {
        os_watch watches[1 + NET_ENDPOINT_WATCHES] = {{link->bell[WORKER_END], false}};
        silence(link->bell[WORKER_END]);
        pthread_mutex_lock(&link->lock);
        bool news = step(&link->endpoint);
        int count = 1 + net_endpoint_watch(&link->endpoint, watches + 1);
        done = link->stopping || net_has_ended(&link->endpoint.status);
        pthread_mutex_unlock(&link->lock);
        if (news || done)
            ring(link->bell[WORKER_END]);
        if (!done)
            os_wait_for_sockets(watches, count, TICK_MILLISECONDS);
    }
    return NULL;
}

cli_exit net_link_create(net_link **made, const net_settings *settings)
{
    net_link *link = *made = calloc(1, sizeof *link);
    if (!link)
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    pthread_mutex_init(&link->lock, NULL);
    net_endpoint_prepare(&link->endpoint, settings);
    if (os_pair_sockets(link->bell) && os_start_thread(&link->worker, work, link))
        return CLI_DONE;
    cli_exit status = net_report((net_failure){NET_SYSTEM_ERROR, errno}, settings);
    dispose(link);
    return status;
}

void net_link_destroy(net_link *link)
{
    pthread_mutex_lock(&link->lock);
    link->stopping = true;
    bool disposes_of_itself = link->endpoint.status.state == NET_STARTING;
    if (disposes_of_itself)
        pthread_detach(link->worker);
    pthread_mutex_unlock(&link->lock);
    if (disposes_of_itself)
        return;
    ring(link->bell[USER_END]);
    pthread_join(link->worker, NULL);
    dispose(link);
}

net_status net_link_wait(net_link *link, int milliseconds)
{
    os_wait_for_sockets(&(os_watch){link->bell[USER_END], false}, 1, milliseconds);
    silence(link->bell[USER_END]);
    pthread_mutex_lock(&link->lock);
    net_status status = status_of(&link->endpoint);
    pthread_mutex_unlock(&link->lock);
    return status;
}

bool net_link_receive(net_link *link, net_message *message)
{
    pthread_mutex_lock(&link->lock);
    bool taken = net_mailbox_take(&link->endpoint.mailbox, message);
    pthread_mutex_unlock(&link->lock);
    return taken;
}

void net_link_send(net_link *link, const net_message *message)
{
    pthread_mutex_lock(&link->lock);
    net_mailbox_post(&link->endpoint.mailbox, message);
    pthread_mutex_unlock(&link->lock);
    ring(link->bell[USER_END]);
}

void net_link_leave(net_link *link)
{
    pthread_mutex_lock(&link->lock);
    net_mailbox_post_goodbye(&link->endpoint.mailbox);
    pthread_mutex_unlock(&link->lock);
    ring(link->bell[USER_END]);
}
