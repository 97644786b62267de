#include "support/test.h"

#include "net/mailbox.h"
#include "net/numbers.h"

#include <cardpuzzle/random.h>

enum {
    WIRE_SIZE = 8
};

/* The reference is a pair of counters: message n must be the nth taken. */
typedef struct side {
    net_mailbox mailbox;
    uint32_t posted;
    uint32_t taken;
    net_packet wire[WIRE_SIZE]; /* on its way to the other side */
    uint32_t written;
    uint32_t read;
} side;

static net_message numbered(uint32_t number)
{
    net_message message = {NET_NUMBER_SIZE, {0}};
    net_put_number(message.bytes, number);
    return message;
}

static void transmit(side *sender)
{
    if (sender->written - sender->read == WIRE_SIZE)
        return;
    net_packet packet = net_mailbox_next(&sender->mailbox);
    sender->wire[sender->written++ % WIRE_SIZE] = packet;
    net_mailbox_transmitted(&sender->mailbox, &packet);
}

static void deliver(side *sender, side *receiver)
{
    if (sender->read == sender->written)
        return;
    assert_true(net_mailbox_accept(&receiver->mailbox, &sender->wire[sender->read++ % WIRE_SIZE]));
    for (net_message message; net_mailbox_take(&receiver->mailbox, &message);)
        assert_int_equal(net_get_number(message.bytes), receiver->taken++);
}

static void cut(side *end)
{
    end->read = end->written;
    net_mailbox_rewind(&end->mailbox);
}

static void act_at_random(side sides[2], cpz_random *random)
{
    uint32_t role = cpz_random_below(random, 2);
    uint32_t action = cpz_random_below(random, 40);
    net_message message = numbered(sides[role].posted);
    if (action == 0) {
        cut(&sides[0]);
        cut(&sides[1]);
    } else if (action < 8 && !sides[role].mailbox.we_left) {
        sides[role].posted += net_mailbox_post(&sides[role].mailbox, &message);
    } else if (action < 24) {
        transmit(&sides[role]);
    } else {
        deliver(&sides[role], &sides[!role]);
    }
}

TEST(every_message_arrives_once_and_in_order_whatever_is_cut)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        cpz_random random;
        cpz_random_seed(&random, seed, 0);
        uint32_t first = seed % 2 ? UINT32_MAX - 50 : 0;
        side sides[2] = {{.mailbox = {.posted = first,
                                      .transmitted = first,
                                      .confirmed = first,
                                      .arrived = first,
                                      .taken = first}}};
        sides[1] = sides[0];
        for (int i = 0; i < 3000; i++)
            act_at_random(sides, &random);
        net_mailbox_post_goodbye(&sides[0].mailbox);
        for (int i = 0; i < 100000 && !net_mailbox_closed(&sides[1].mailbox); i++)
            act_at_random(sides, &random);
        assert_true(net_mailbox_closed(&sides[0].mailbox) && net_mailbox_closed(&sides[1].mailbox));
        assert_true(net_mailbox_delivered(&sides[0].mailbox));
        assert_true(sides[0].posted > 100);
        assert_int_equal(sides[1].taken, sides[0].posted);
    }
}

TEST(a_message_sent_again_cannot_be_changed)
{
    net_mailbox mailbox = {.posted = 0};
    net_message message;
    assert_true(net_mailbox_accept(&mailbox, &(net_packet){NET_PACKET_MESSAGE, 0, 0, numbered(1)}));
    assert_true(net_mailbox_accept(&mailbox, &(net_packet){NET_PACKET_MESSAGE, 0, 0, numbered(2)}));
    assert_true(net_mailbox_take(&mailbox, &message));
    assert_int_equal(net_get_number(message.bytes), 1);
    assert_false(net_mailbox_take(&mailbox, &message));
}

TEST(packets_that_break_the_rules_are_refused)
{
    net_mailbox mailbox = {.posted = 0};
    assert_false(net_mailbox_accept(&mailbox, &(net_packet){.kind = NET_PACKET_JOIN}));
    assert_false(
        net_mailbox_accept(&mailbox, &(net_packet){.kind = NET_PACKET_HEARTBEAT, .received = 1}));
    net_packet packet = {.kind = NET_PACKET_MESSAGE, .number = 1};
    assert_false(net_mailbox_accept(&mailbox, &packet));
    for (packet.number = 0; packet.number < NET_WINDOW; packet.number++)
        assert_true(net_mailbox_accept(&mailbox, &packet));
    assert_false(net_mailbox_accept(&mailbox, &packet));
}

TEST(a_full_outbox_still_takes_a_goodbye)
{
    net_mailbox mailbox = {.posted = 0};
    const net_message message = numbered(0);
    for (int i = 0; i < NET_WINDOW - 1; i++)
        assert_true(net_mailbox_post(&mailbox, &message));
    assert_false(net_mailbox_post(&mailbox, &message));
    net_mailbox_post_goodbye(&mailbox);
    assert_false(net_mailbox_delivered(&mailbox));
    assert_int_equal(net_mailbox_next(&mailbox).kind, NET_PACKET_MESSAGE);
}

TEST(a_message_after_their_goodbye_is_never_delivered)
{
    net_mailbox mailbox = {.posted = 0};
    const net_message message = numbered(0);
    assert_true(net_mailbox_accept(&mailbox, &(net_packet){.kind = NET_PACKET_GOODBYE}));
    assert_true(net_mailbox_delivered(&mailbox));
    assert_false(net_mailbox_post(&mailbox, &message));
    assert_false(net_mailbox_delivered(&mailbox));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_arrives_once_and_in_order_whatever_is_cut),
        cmocka_unit_test(a_message_sent_again_cannot_be_changed),
        cmocka_unit_test(packets_that_break_the_rules_are_refused),
        cmocka_unit_test(a_full_outbox_still_takes_a_goodbye),
        cmocka_unit_test(a_message_after_their_goodbye_is_never_delivered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
