/* A bounded queue of callers, each with a handshake of its own, so that none can block another. A
 * port scanner that connects and says nothing holds one place of 128 for 5 seconds, while the guest
 * goes through beside it. */
#include "net/lobby.h"

#include <errno.h>
#include <string.h>

enum {
    /* Few enough that a flood cannot push a caller out between two looks at it. */
    ADMISSIONS_A_STEP = 16
};

net_failure net_lobby_open(net_lobby *lobby, const net_settings *settings,
                           const os_addresses *addresses)
{
    *lobby = (net_lobby){.settings = settings, .listener = OS_NO_SOCKET};
    for (int i = 0; i < addresses->count; i++) {
        lobby->listener = os_listen(&addresses->each[i]);
        if (lobby->listener != OS_NO_SOCKET)
            return (net_failure){NET_FINE, 0};
        if (errno == EADDRINUSE)
            break;
    }
    return (net_failure){NET_CANNOT_LISTEN, errno};
}

static net_connection *release(net_lobby *lobby, int place)
{
    net_connection *caller = lobby->callers[place];
    lobby->caller_count--;
    for (int i = place; i < lobby->caller_count; i++)
        lobby->callers[i] = lobby->callers[i + 1];
    return caller;
}

void net_lobby_close(net_lobby *lobby)
{
    while (lobby->caller_count > 0)
        net_connection_destroy(release(lobby, 0));
    os_close_socket(&lobby->listener);
}

int net_lobby_watch(const net_lobby *lobby, os_watch watches[NET_LOBBY_WATCHES])
{
    int count = 0;
    for (; count < lobby->caller_count; count++)
        watches[count] = net_connection_watch(lobby->callers[count]);
    if (!lobby->out_of_sockets)
        watches[count++] = (os_watch){lobby->listener, false};
    return count;
}

/* Drops the oldest caller at the most crowded stage, so that a flood mostly pushes out its own. */
static void make_room(net_lobby *lobby)
{
    int crowds[NET_STAGE_PACKETS + 1] = {0};
    int worst = 0;
    for (int i = 0; i < lobby->caller_count; i++)
        crowds[lobby->callers[i]->channel.stage]++;
    for (int i = 1; i < lobby->caller_count; i++)
        if (crowds[lobby->callers[i]->channel.stage] > crowds[lobby->callers[worst]->channel.stage])
            worst = i;
    net_connection_destroy(release(lobby, worst));
}

static void admit(net_lobby *lobby, double now)
{
    for (int i = 0; i < ADMISSIONS_A_STEP; i++) {
        os_socket socket = os_accept(lobby->listener);
        bool exhausted = socket == OS_NO_SOCKET && (errno == EMFILE || errno == ENFILE);
        lobby->out_of_sockets = exhausted && lobby->caller_count == 0;
        net_connection *caller = net_connection_create(socket, lobby->settings, now);
        if (caller ? lobby->caller_count == NET_MAX_CALLERS : exhausted && !lobby->out_of_sockets)
            make_room(lobby);
        if (!caller)
            return;
        lobby->callers[lobby->caller_count++] = caller;
    }
}

/* The guest is known again by its identity. */
static bool answer(net_lobby *lobby, net_connection *caller, const net_packet *join)
{
    if (join->kind != NET_PACKET_JOIN || join->body.length != NET_IDENTITY_SIZE)
        return false;
    if (!lobby->is_taken)
        memcpy(lobby->guest, join->body.bytes, NET_IDENTITY_SIZE);
    bool is_guest = memcmp(lobby->guest, join->body.bytes, NET_IDENTITY_SIZE) == 0;
    net_packet reply = {.kind = is_guest ? NET_PACKET_WELCOME : NET_PACKET_TAKEN};
    return net_channel_write(&caller->channel, &reply) && is_guest;
}

net_connection *net_lobby_step(net_lobby *lobby, double now)
{
    admit(lobby, now);
    for (int i = 0; i < lobby->caller_count;) {
        net_connection *caller = lobby->callers[i];
        net_packet join;
        bool spoke = net_connection_read(caller, &join, now);
        if (spoke && answer(lobby, caller, &join))
            return release(lobby, i);
        net_connection_flush(caller);
        if (spoke || net_connection_failure(caller, now).cause != NET_FINE)
            net_connection_destroy(release(lobby, i));
        else
            i++;
    }
    return NULL;
}
