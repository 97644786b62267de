#include "support/test.h"

#include "net/channel.h"

#include <string.h>

enum {
    PACKETS = 3,
    NOWHERE = -1
};

static const char secret[] = "a secret move";

static const net_settings usual[2] = {
    {.role = NET_HOST, .game = "test", .version = 1, .code = {"0123456789ABCDEF"}},
    {.role = NET_GUEST, .game = "test", .version = 1, .code = {"0123456789ABCDEF"}}};

/* Two channels that each send PACKETS packets, a byte at a time. The arrays are by role. */
typedef struct conversation {
    net_channel ends[2];
    net_buffer sent[2];
    uint32_t written[2];
    uint32_t read[2];
} conversation;

static void hear(conversation *talk, int role, uint8_t byte)
{
    net_channel *end = &talk->ends[role];
    net_packet packet;
    end->input.bytes[end->input.length++] = byte;
    while (net_channel_read(end, &packet)) {
        assert_int_equal(packet.number, talk->read[role]++);
        assert_int_equal(packet.received, 0x01020304);
        assert_int_equal(packet.body.length, sizeof secret);
        assert_memory_equal(packet.body.bytes, secret, sizeof secret);
    }
}

static bool pass_a_byte(conversation *talk, int role, int damaged_at)
{
    net_channel *end = &talk->ends[role];
    net_packet packet = {NET_PACKET_MESSAGE, talk->written[role], 0x01020304, {sizeof secret, {0}}};
    memcpy(packet.body.bytes, secret, sizeof secret);
    talk->written[role] += packet.number < PACKETS && net_channel_write(end, &packet);
    if (end->output.length == 0)
        return false;
    net_buffer *sent = &talk->sent[role];
    uint8_t damage = (int)sent->length == damaged_at ? (uint8_t)(1U << sent->length % 8) : 0;
    sent->bytes[sent->length++] = end->output.bytes[0];
    hear(talk, !role, end->output.bytes[0] ^ damage);
    net_buffer_drop(&end->output, 1);
    return true;
}

static conversation converse(const net_settings *guest, int damaged_role, int damaged_at)
{
    conversation talk = {.written = {0}};
    net_channel_start(&talk.ends[NET_HOST], &usual[NET_HOST]);
    net_channel_start(&talk.ends[NET_GUEST], guest);
    for (int idle = 0, role = 0; idle < 2; role = !role)
        idle = pass_a_byte(&talk, role, role == damaged_role ? damaged_at : NOWHERE) ? 0 : idle + 1;
    return talk;
}

static bool shows(const net_buffer *sent, const void *bytes, size_t size)
{
    for (size_t at = 0; at + size <= sent->length; at++)
        if (memcmp(sent->bytes + at, bytes, size) == 0)
            return true;
    return false;
}

TEST(packets_cross_unreadable_and_under_fresh_keys)
{
    conversation first = converse(&usual[NET_GUEST], NOWHERE, NOWHERE);
    conversation second = converse(&usual[NET_GUEST], NOWHERE, NOWHERE);
    for (int role = 0; role < 2; role++) {
        assert_int_equal(first.read[role], PACKETS);
        assert_true(shows(&first.sent[role], "test", 4));
        assert_false(shows(&first.sent[role], secret, 6));
        assert_false(shows(&first.sent[role], usual[role].code.symbols, 6));
        const uint8_t *key = first.sent[role].bytes + NET_GREETING_SIZE - NET_KEY_SIZE;
        assert_false(shows(&second.sent[role], key, 8));
    }
}

TEST(damage_to_any_byte_is_noticed)
{
    conversation clean = converse(&usual[NET_GUEST], NOWHERE, NOWHERE);
    for (int role = 0; role < 2; role++)
        for (int at = 0; at < (int)clean.sent[role].length; at++) {
            conversation talk = converse(&usual[NET_GUEST], role, at);
            assert_in_range(talk.read[!role], 0, PACKETS - 1);
            assert_true(talk.ends[0].failure.cause != NET_FINE ||
                        talk.ends[1].failure.cause != NET_FINE);
        }
}

TEST(a_recording_opens_nothing)
{
    conversation packeted = converse(&usual[NET_GUEST], NOWHERE, NOWHERE);
    for (int role = 0; role < 2; role++) {
        conversation replay = {.written = {0}};
        net_channel_start(&replay.ends[role], &usual[role]);
        for (size_t i = 0; i < packeted.sent[!role].length; i++)
            hear(&replay, role, packeted.sent[!role].bytes[i]);
        assert_int_equal(replay.read[role], 0);
        assert_int_equal(replay.ends[role].failure.cause,
                         role == NET_HOST ? NET_WRONG_CODE : NET_DAMAGED);
    }
}

TEST(a_wrong_code_is_told_and_gets_nothing_sealed)
{
    net_settings guest = usual[NET_GUEST];
    guest.code.symbols[NET_CODE_SYMBOLS - 1] = 'G';
    conversation talk = converse(&guest, NOWHERE, NOWHERE);
    assert_int_equal(talk.ends[NET_GUEST].failure.cause, NET_WRONG_CODE);
    assert_int_equal(talk.read[NET_HOST], 0);
    assert_int_equal(talk.sent[NET_HOST].length, NET_GREETING_SIZE + NET_STREAM_HEADER_SIZE);
}

TEST(another_version_and_another_game_are_told_apart)
{
    net_settings guest = usual[NET_GUEST];
    guest.version = 2;
    net_failure failure = converse(&guest, NOWHERE, NOWHERE).ends[NET_GUEST].failure;
    assert_int_equal(failure.cause, NET_OTHER_VERSION);
    assert_int_equal(failure.detail, 1);
    guest.game[0] = 'b';
    assert_int_equal(converse(&guest, NOWHERE, NOWHERE).ends[NET_GUEST].failure.cause,
                     NET_STRANGER);
}

TEST(a_browser_is_known_by_its_first_byte)
{
    conversation talk = {.written = {0}};
    net_channel_start(&talk.ends[NET_HOST], &usual[NET_HOST]);
    hear(&talk, NET_HOST, 'G');
    assert_int_equal(talk.ends[NET_HOST].failure.cause, NET_STRANGER);
    assert_int_equal(talk.ends[NET_HOST].output.length, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packets_cross_unreadable_and_under_fresh_keys),
        cmocka_unit_test(damage_to_any_byte_is_noticed),
        cmocka_unit_test(a_recording_opens_nothing),
        cmocka_unit_test(a_wrong_code_is_told_and_gets_nothing_sealed),
        cmocka_unit_test(another_version_and_another_game_are_told_apart),
        cmocka_unit_test(a_browser_is_known_by_its_first_byte),
    };
    return net_crypto_start() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
