/* The bytes of a connection. From a stranger they open no packet. Sealed by a holder of the code,
 * as packets that each follow their length, they keep the mailbox within its bounds. */
#include "target.h"

#include "net/channel.h"
#include "net/mailbox.h"

#include <string.h>

static const net_settings settings[2] = {
    {.role = NET_HOST, .game = "flip", .version = 1, .code = {"0123456789ABCDEF"}},
    {.role = NET_GUEST, .game = "flip", .version = 1, .code = {"0123456789ABCDEF"}}};

static void hear_a_stranger(net_role role, const uint8_t *data, size_t size)
{
    net_channel channel;
    net_packet packet;
    net_channel_start(&channel, &settings[role]);
    for (size_t i = 0; i < size && channel.failure.cause == NET_FINE; i++) {
        REQUIRE(channel.input.length < NET_BUFFER_SIZE);
        channel.input.bytes[channel.input.length++] = data[i];
        REQUIRE(!net_channel_read(&channel, &packet));
    }
    REQUIRE(channel.output.length <= NET_GREETING_SIZE + NET_STREAM_HEADER_SIZE);
}

static void shake_hands(net_channel ends[2])
{
    net_packet packet;
    for (int role = 0; role < 2; role++)
        net_channel_start(&ends[role], &settings[role]);
    for (int turn = 0; turn < 3; turn++) {
        net_channel *listener = &ends[turn % 2];
        listener->input = ends[!(turn % 2)].output;
        ends[!(turn % 2)].output.length = 0;
        REQUIRE(!net_channel_read(listener, &packet));
    }
    REQUIRE(ends[NET_HOST].stage == NET_STAGE_PROOF);
}

static void hear_the_guest(net_channel *host, net_stream *guest, const uint8_t *data, size_t size)
{
    static net_mailbox mailbox;
    mailbox = (net_mailbox){.posted = 0};
    for (int i = 0; i < 3; i++)
        REQUIRE(net_mailbox_post(&mailbox, &(net_message){0}));
    for (size_t at = 0; at < size && at + data[at] < size; at += 1U + data[at]) {
        host->input = (net_buffer){2U + data[at] + NET_SEAL_SIZE, {data[at], (uint8_t)~data[at]}};
        net_stream_seal(guest, host->input.bytes + 2, data + at + 1, data[at]);
        net_packet packet;
        if (!net_channel_read(host, &packet)) {
            REQUIRE(host->failure.cause == NET_MISBEHAVED);
            return;
        }
        REQUIRE(packet.body.length <= NET_MAX_MESSAGE);
        if (!net_mailbox_accept(&mailbox, &packet))
            return;
        REQUIRE(mailbox.arrived <= NET_WINDOW);
        REQUIRE(mailbox.confirmed <= mailbox.transmitted && mailbox.transmitted <= mailbox.posted);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static net_channel acquainted[2];
    REQUIRE(net_crypto_start());
    if (!acquainted[NET_HOST].settings)
        shake_hands(acquainted);
    hear_a_stranger(NET_HOST, data, size);
    hear_a_stranger(NET_GUEST, data, size);
    net_channel host = acquainted[NET_HOST];
    net_stream guest = acquainted[NET_GUEST].sending;
    hear_the_guest(&host, &guest, data, size);
    return 0;
}
