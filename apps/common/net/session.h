/* The life of a link, from the name lookup through each connection to the goodbye. No call
 * blocks; link.c drives it from a thread. */
#ifndef NET_SESSION_H
#define NET_SESSION_H

#include "net/dialer.h"
#include "net/link.h"
#include "net/lobby.h"
#include "net/mailbox.h"

enum {
    NET_SESSION_WATCHES = NET_LOBBY_WATCHES + 1
};

typedef struct net_session {
    net_settings settings;
    net_status status;
    net_mailbox mailbox;
    bool overflowed; /* a message did not fit the mailbox */

    int lookup; /* -1 once it has answered */
    net_lobby lobby;
    net_dialer dialer;
    net_connection *connection; /* or NULL */
    double spoke;
    double dropped;
} net_session;

/* The session must not move afterwards. A failure shows in its status. */
void net_session_open(net_session *session, const net_settings *settings);
void net_session_close(net_session *session);

/* Fills in what to poll, and returns the count. */
int net_session_watch(const net_session *session, struct pollfd watches[NET_SESSION_WATCHES]);

/* Does all that can be done now. Call it when a watch is ready, and several times a second. */
void net_session_step(net_session *session, double now);

#endif
