/* Endpoints on loopback sockets, under a clock that only the test moves. */
#include "support/test.h"

#include "net/link.h"

#include <string.h>
#include <sys/socket.h>

enum {
    PATIENCE = 30,
    MOST_ROUNDS = 20000
};

typedef struct meeting {
    net_endpoint host;
    net_endpoint guest;
    double now;
} meeting;

static void step(net_endpoint *endpoint, double now)
{
    os_watch watches[NET_ENDPOINT_WATCHES];
    int count = net_endpoint_watch(endpoint, watches);
    if (count > 0)
        os_wait_for_sockets(watches, count, 1);
    net_endpoint_step(endpoint, now);
}

/* Steps `endpoint`, and `other` unless it is NULL, until the first is in `state`. */
static void run_until(net_endpoint *endpoint, net_state state, net_endpoint *other, double now)
{
    for (int i = 0; i < MOST_ROUNDS && endpoint->status.state != state; i++) {
        if (other)
            step(other, now);
        step(endpoint, now);
    }
    assert_int_equal(endpoint->status.state, state);
}

static void open_endpoint(net_endpoint *endpoint, const net_settings *settings)
{
    net_endpoint_prepare(endpoint, settings);
    net_endpoint_open(endpoint, &(os_addresses){1, {settings->address}}, (net_failure){NET_FINE, 0},
                      0);
}

static void open_guest(net_endpoint *guest, const net_endpoint *host)
{
    net_settings settings = host->settings;
    settings.role = NET_GUEST;
    settings.address = host->status.routes.each[0];
    open_endpoint(guest, &settings);
}

static int meet(void **state)
{
    static const net_settings settings = {NET_HOST,         "test",  1, {"0123456789ABCDEF"},
                                          {"127.0.0.1", 0}, PATIENCE};
    meeting *both = *state = calloc(1, sizeof *both);
    assert_non_null(both);
    open_endpoint(&both->host, &settings);
    open_guest(&both->guest, &both->host);
    run_until(&both->guest, NET_CONNECTED, &both->host, 0);
    return 0;
}

static int part(void **state)
{
    meeting *both = *state;
    net_endpoint_close(&both->host);
    net_endpoint_close(&both->guest);
    free(both);
    return 0;
}

static void expect_message(meeting *both, uint8_t byte)
{
    net_message message = {0};
    for (int i = 0; i < MOST_ROUNDS && !net_mailbox_take(&both->host.mailbox, &message); i++) {
        step(&both->guest, both->now);
        step(&both->host, both->now);
    }
    assert_int_equal(message.length, 1);
    assert_int_equal(message.bytes[0], byte);
}

static void a_long_thought_drops_nobody(void **state)
{
    meeting *both = *state;
    for (int second = 1; second <= 4 * PATIENCE; second++)
        for (int i = 0; i < MOST_ROUNDS && (both->host.connection->heard < second ||
                                            both->guest.connection->heard < second);
             i++) {
            step(&both->host, second);
            step(&both->guest, second);
            assert_int_equal(both->host.status.drops + both->guest.status.drops, 0);
        }
    assert_true(both->host.connection->heard == 4 * PATIENCE);
}

static void silence_is_noticed_and_the_guest_comes_back(void **state)
{
    meeting *both = *state;
    assert_true(net_mailbox_post(&both->guest.mailbox, &(net_message){1, {41}}));
    expect_message(both, 41);
    step(&both->guest, 0);
    step(&both->guest, (double)NET_SILENCE_SECONDS - 0.5);
    assert_int_equal(both->guest.status.state, NET_CONNECTED);
    both->now = (double)NET_SILENCE_SECONDS + 0.5;
    step(&both->guest, both->now);
    assert_int_equal(both->guest.status.state, NET_DROPPED);

    assert_true(net_mailbox_post(&both->guest.mailbox, &(net_message){1, {42}}));
    expect_message(both, 42);
    assert_int_equal(both->guest.status.state, NET_CONNECTED);
    assert_int_equal(both->host.status.drops, 1);
}

static void patience_runs_out(void **state)
{
    meeting *both = *state;
    assert_true(net_mailbox_post(&both->guest.mailbox, &(net_message){1, {5}}));
    expect_message(both, 5);
    net_endpoint_close(&both->guest);
    run_until(&both->host, NET_DROPPED, NULL, 0);
    step(&both->host, PATIENCE - 1);
    assert_int_equal(both->host.status.state, NET_DROPPED);
    step(&both->host, PATIENCE + 1);
    assert_int_equal(both->host.status.failure.cause, NET_GAVE_UP);
}

static void a_second_holder_of_the_code_finds_the_seat_taken(void **state)
{
    static net_endpoint second;
    meeting *both = *state;
    assert_true(net_mailbox_post(&both->guest.mailbox, &(net_message){1, {5}}));
    expect_message(both, 5);
    open_guest(&second, &both->host);
    run_until(&second, NET_FAILED, &both->host, 0);
    assert_int_equal(second.status.failure.cause, NET_SEAT_TAKEN);
    assert_int_equal(both->host.status.drops, 0);
}

static void a_call_that_fails_leaves_the_seat_free(void **state)
{
    meeting *both = *state;
    net_endpoint_close(&both->guest);
    run_until(&both->host, NET_WAITING, NULL, 0);
    step(&both->host, 2 * PATIENCE);
    open_guest(&both->guest, &both->host);
    both->now = 2 * PATIENCE;
    assert_true(net_mailbox_post(&both->guest.mailbox, &(net_message){1, {5}}));
    expect_message(both, 5);
    assert_int_equal(both->host.status.drops, 0);
}

static void a_flood_at_a_later_stage_does_not_push_a_newcomer_out(void **state)
{
    meeting *both = *state;
    net_lobby *lobby = &both->host.lobby;
    os_socket strays[NET_MAX_CALLERS + 1];
    const net_connection *newcomer = NULL;
    for (size_t i = 0; i < COUNT_OF(strays); i++) {
        strays[i] = os_connect(&both->host.status.routes.each[0]);
        step(&both->host, 0);
        if (i == NET_MAX_CALLERS - 1)
            newcomer = lobby->callers[i];
        else if (i < NET_MAX_CALLERS)
            lobby->callers[i]->channel.stage = NET_STAGE_HEADER;
    }
    assert_ptr_equal(lobby->callers[NET_MAX_CALLERS - 2], newcomer);
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        os_close_socket(&strays[i]);
}

static void a_full_lobby_lets_the_guest_back_and_empties_itself(void **state)
{
    meeting *both = *state;
    const os_address door = both->host.status.routes.each[0];
    os_socket strays[NET_MAX_CALLERS + 20];
    for (size_t i = 0; i < COUNT_OF(strays); i++) {
        strays[i] = os_connect(&door);
        step(&both->host, 0);
    }
    assert_int_equal(both->host.lobby.caller_count, NET_MAX_CALLERS);
    shutdown((int)both->guest.connection->socket, SHUT_RDWR);
    assert_true(net_mailbox_post(&both->guest.mailbox, &(net_message){1, {7}}));
    expect_message(both, 7);
    step(&both->host, NET_SILENCE_SECONDS + 1);
    assert_int_equal(both->host.lobby.caller_count, 0);
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        os_close_socket(&strays[i]);
}

static void a_goodbye_follows_the_last_message(void **state)
{
    meeting *both = *state;
    assert_true(net_mailbox_post(&both->guest.mailbox, &(net_message){1, {9}}));
    net_mailbox_post_goodbye(&both->guest.mailbox);
    run_until(&both->guest, NET_CLOSED, &both->host, 0);
    assert_true(both->host.mailbox.they_left);
    run_until(&both->host, NET_CLOSED, NULL, 0);
    expect_message(both, 9);
}

static void the_answer_to_a_goodbye_goes_again_if_it_is_lost(void **state)
{
    meeting *both = *state;
    assert_true(net_mailbox_post(&both->guest.mailbox, &(net_message){1, {9}}));
    net_mailbox_post_goodbye(&both->guest.mailbox);
    step(&both->guest, 0);
    for (int i = 0; i < MOST_ROUNDS && !both->host.mailbox.they_left; i++)
        step(&both->host, 0);
    os_close_socket(&both->guest.connection->socket);
    assert_false(net_mailbox_delivered(&both->guest.mailbox));
    run_until(&both->guest, NET_CLOSED, &both->host, 0);
    assert_true(net_mailbox_delivered(&both->guest.mailbox));
    assert_int_equal(both->guest.status.drops, 1);
    run_until(&both->host, NET_CLOSED, NULL, 0);
}

/* A socket that is not bound has the same address as a listener on all, and lets nobody in. */
static void a_wildcard_is_offered_as_addresses_that_can_be_typed(void **state)
{
    (void)state;
    const int families[] = {AF_INET, AF_INET6};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        os_socket unbound = socket(families[i], SOCK_STREAM, 0);
        os_addresses routes;
        os_listener_addresses(&routes, unbound);
        os_close_socket(&unbound);
        assert_true(routes.count > 0);
        for (const os_address *each = routes.each; each < routes.each + routes.count; each++) {
            assert_string_not_equal(each->host, "::");
            assert_string_not_equal(each->host, "0.0.0.0");
            assert_int_not_equal(strncmp(each->host, "fe80", 4), 0);
        }
    }
}

/* At once, it is most often still looking its address up. The sanitizers judge who frees it. */
static void a_link_can_be_given_up_at_any_moment(void **state)
{
    meeting *both = *state;
    for (int i = 0; i < 40; i++) {
        net_link *link;
        assert_int_equal(net_link_create(&link, &both->host.settings), CLI_DONE);
        while (i % 2 && net_link_wait(link, 10).state == NET_STARTING)
            continue;
        assert_int_equal(net_link_wait(link, 0).failure.cause, NET_FINE);
        net_link_destroy(link);
    }
}

int main(void)
{
#define MEETING_TEST(name) cmocka_unit_test_setup_teardown(name, meet, part)
    const struct CMUnitTest tests[] = {
        MEETING_TEST(a_long_thought_drops_nobody),
        MEETING_TEST(silence_is_noticed_and_the_guest_comes_back),
        MEETING_TEST(patience_runs_out),
        MEETING_TEST(a_second_holder_of_the_code_finds_the_seat_taken),
        MEETING_TEST(a_call_that_fails_leaves_the_seat_free),
        MEETING_TEST(a_flood_at_a_later_stage_does_not_push_a_newcomer_out),
        MEETING_TEST(a_full_lobby_lets_the_guest_back_and_empties_itself),
        MEETING_TEST(a_link_can_be_given_up_at_any_moment),
        MEETING_TEST(a_goodbye_follows_the_last_message),
        MEETING_TEST(the_answer_to_a_goodbye_goes_again_if_it_is_lost),
        cmocka_unit_test(a_wildcard_is_offered_as_addresses_that_can_be_typed),
    };
    return net_crypto_start() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
