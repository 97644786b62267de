#include "net/link.h"

#include "cli/system.h"
#include "net/session.h"
#include "net/thread.h"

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
    int bell[2];
    pthread_mutex_t lock; /* guards the rest */
    bool stopping;
    net_session session;
};

static void ring(int end)
{
    send(end, "", 1, MSG_NOSIGNAL);
}

static void silence(int end)
{
    char rings[64];
    while (recv(end, rings, sizeof rings, 0) == (ssize_t)sizeof rings)
        continue;
}

/* Takes a step, and tells whether the user should hear of it. */
static bool step(net_session *session)
{
    net_state state = session->status.state;
    unsigned drops = session->status.drops;
    uint32_t arrived = session->mailbox.arrived;
    net_session_step(session, cli_now());
    return state != session->status.state || drops != session->status.drops ||
           arrived != session->mailbox.arrived;
}

static void *work(void *context)
{
    net_link *link = context;
    for (bool done = false; !done;) {
        struct pollfd watches[1 + NET_SESSION_WATCHES] = {{link->bell[WORKER_END], POLLIN, 0}};
        silence(link->bell[WORKER_END]);
        pthread_mutex_lock(&link->lock);
        bool news = step(&link->session);
        int count = 1 + net_session_watch(&link->session, watches + 1);
        done = link->stopping || net_has_ended(&link->session.status);
        pthread_mutex_unlock(&link->lock);
        if (news || done)
            ring(link->bell[WORKER_END]);
        if (!done)
            poll(watches, (nfds_t)count, TICK_MILLISECONDS);
    }
    return NULL;
}

static void dispose(net_link *link)
{
    net_session_close(&link->session);
    net_socket_close(&link->bell[USER_END]);
    net_socket_close(&link->bell[WORKER_END]);
    pthread_mutex_destroy(&link->lock);
    free(link);
}

net_link *net_link_create(const net_settings *settings)
{
    net_link *link = calloc(1, sizeof *link);
    if (!link)
        return NULL;
    pthread_mutex_init(&link->lock, NULL);
    net_session_open(&link->session, settings);
    if (net_socket_pair(link->bell) && net_thread_start(&link->worker, work, link))
        return link;
    dispose(link);
    return NULL;
}

void net_link_destroy(net_link *link)
{
    if (!link)
        return;
    pthread_mutex_lock(&link->lock);
    link->stopping = true;
    pthread_mutex_unlock(&link->lock);
    ring(link->bell[USER_END]);
    pthread_join(link->worker, NULL);
    dispose(link);
}

net_status net_link_wait(net_link *link, int milliseconds)
{
    poll(&(struct pollfd){.fd = link->bell[USER_END], .events = POLLIN}, 1, milliseconds);
    silence(link->bell[USER_END]);
    pthread_mutex_lock(&link->lock);
    net_status status = link->session.status;
    status.delivered = net_mailbox_delivered(&link->session.mailbox);
    pthread_mutex_unlock(&link->lock);
    return status;
}

bool net_link_receive(net_link *link, net_message *message)
{
    pthread_mutex_lock(&link->lock);
    bool taken = net_mailbox_take(&link->session.mailbox, message);
    pthread_mutex_unlock(&link->lock);
    return taken;
}

void net_link_send(net_link *link, const net_message *message)
{
    pthread_mutex_lock(&link->lock);
    link->session.overflowed |= !net_mailbox_post(&link->session.mailbox, message);
    pthread_mutex_unlock(&link->lock);
    ring(link->bell[USER_END]);
}

void net_link_leave(net_link *link)
{
    pthread_mutex_lock(&link->lock);
    net_mailbox_post_goodbye(&link->session.mailbox);
    pthread_mutex_unlock(&link->lock);
    ring(link->bell[USER_END]);
}
