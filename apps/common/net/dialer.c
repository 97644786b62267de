/* Retries with a growing pause, going round the host's addresses. If a name gives ::1 and
 * 127.0.0.1, and the first refuses while the second says "wrong code", the user is told of the
 * code. Before the first welcome it gives up soon; afterwards only the endpoint's patience ends it.
 */
#include "net/dialer.h"

#include <errno.h>

enum {
    /* A refusal is not sealed, and damage on the way can look like one; so it must repeat. */
    REFUSALS_BELIEVED = 4,
    FIRST_CONTACT_SECONDS = 9,
    LONGEST_PAUSE_STEPS = 10
};

static const double pause_step = 0.1;

void net_dialer_open(net_dialer *dialer, const net_settings *settings,
                     const os_addresses *addresses, double now)
{
    *dialer = (net_dialer){.settings = settings,
                           .addresses = *addresses,
                           .join = {.kind = NET_PACKET_JOIN, .body.length = NET_IDENTITY_SIZE},
                           .started = now};
    net_random(dialer->join.body.bytes, NET_IDENTITY_SIZE);
}

void net_dialer_close(net_dialer *dialer)
{
    net_connection_destroy(dialer->call);
    dialer->call = NULL;
}

static bool is_refusal(net_cause cause)
{
    return cause == NET_STRANGER || cause == NET_OTHER_VERSION || cause == NET_WRONG_CODE;
}

/* Of a name's addresses, the one that got furthest explains the failure. */
static int progress_of(net_failure failure)
{
    if (failure.cause == NET_FINE)
        return 0;
    if (failure.cause == NET_UNREACHABLE)
        return failure.detail == ECONNREFUSED ? 2 : 1;
    return is_refusal(failure.cause) ? 4 : 3;
}

static void judge_first_contact(net_dialer *dialer, net_failure failure, double now)
{
    if (progress_of(failure) >= progress_of(dialer->best))
        dialer->best = failure;
    dialer->refusals += is_refusal(failure.cause);
    bool all_tried = dialer->calls % dialer->addresses.count == 0;
    if (all_tried &&
        (dialer->best.cause == NET_UNREACHABLE || dialer->refusals >= REFUSALS_BELIEVED ||
         now - dialer->started > (double)FIRST_CONTACT_SECONDS))
        dialer->failure = dialer->best;
}

static void hang_up(net_dialer *dialer, net_failure failure, double now)
{
    net_dialer_close(dialer);
    dialer->address = (dialer->address + 1) % dialer->addresses.count;
    int rounds = dialer->calls++ / dialer->addresses.count;
    if (dialer->calls % dialer->addresses.count == 0)
        dialer->next_call =
            now + pause_step * (rounds < LONGEST_PAUSE_STEPS ? rounds : LONGEST_PAUSE_STEPS);

    if (failure.cause == NET_SEAT_TAKEN || failure.cause == NET_MISBEHAVED)
        dialer->failure = failure;
    else if (!dialer->seated)
        judge_first_contact(dialer, failure, now);
}

static void dial(net_dialer *dialer, double now)
{
    os_socket socket = os_connect(&dialer->addresses.each[dialer->address]);
    dialer->call = net_connection_create(socket, dialer->settings, now);
    dialer->join_sent = false;
    if (!dialer->call)
        hang_up(dialer, (net_failure){NET_UNREACHABLE, errno}, now);
}

static net_connection *converse(net_dialer *dialer, double now)
{
    net_connection *call = dialer->call;
    net_packet reply;
    if (!net_connection_read(call, &reply, now)) {
        dialer->join_sent = dialer->join_sent || net_channel_write(&call->channel, &dialer->join);
        net_connection_flush(call);
        net_failure failure = net_connection_failure(call, now);
        if (failure.cause != NET_FINE)
            hang_up(dialer, failure, now);
        return NULL;
    }
    if (reply.kind != NET_PACKET_WELCOME) {
        net_cause cause = reply.kind == NET_PACKET_TAKEN ? NET_SEAT_TAKEN : NET_MISBEHAVED;
        hang_up(dialer, (net_failure){cause, 0}, now);
        return NULL;
    }
    dialer->call = NULL;
    dialer->calls = 0;
    dialer->seated = true;
    return call;
}

net_connection *net_dialer_step(net_dialer *dialer, double now)
{
    net_connection *welcomed = dialer->call ? converse(dialer, now) : NULL;
    while (!welcomed && !dialer->call && dialer->failure.cause == NET_FINE &&
           now >= dialer->next_call)
        dial(dialer, now);
    return welcomed;
}
