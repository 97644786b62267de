#include "support/test.h"

#include "remote/protocol.h"

#include <string.h>

enum {
    QUEUE_SIZE = 16,
    MOST_STEPS = 100000
};

typedef struct side {
    flip_protocol protocol;
    cpz_session *session;
    int matches;
    cpz_random random;
    net_message queue[QUEUE_SIZE];
    int sent;
    int delivered;
} side;

static void enqueue(void *context, const net_message *message)
{
    side *sender = context;
    assert_true(sender->sent - sender->delivered < QUEUE_SIZE);
    sender->queue[sender->sent++ % QUEUE_SIZE] = *message;
}

static const net_message *last_sent(const side *sender)
{
    return &sender->queue[(sender->sent - 1) % QUEUE_SIZE];
}

static void deliver(side sides[2], int seat)
{
    side *sender = &sides[seat];
    if (sender->delivered < sender->sent && flip_protocol_is_ready(&sides[!seat].protocol, true))
        flip_protocol_receive(&sides[!seat].protocol,
                              &sender->queue[sender->delivered++ % QUEUE_SIZE]);
}

static void deliver_all(side sides[2])
{
    for (int i = 0; i < 2 * QUEUE_SIZE; i++)
        deliver(sides, i % 2);
}

static cpz_session *sessions[2];

static void start(side sides[2], uint64_t seed, int dice, int target)
{
    for (int seat = 0; seat < 2; seat++) {
        cpz_session_destroy(sessions[seat]);
        assert_ok(cpz_session_create_flip(&sessions[seat], 0, 1, 1, NULL));
        assert_ok(cpz_session_seat(sessions[seat], !seat, "outside"));
        sides[seat] = (side){.session = sessions[seat]};
        cpz_random_seed(&sides[seat].random, seed, (uint64_t)seat);
        const flip_protocol_setup setup = {
            seat,    seat ? "Luis" : "Ana", seat ? 0 : dice, seat ? 0 : target, sessions[seat],
            enqueue, &sides[seat]};
        flip_protocol_start(&sides[seat].protocol, &setup);
    }
}

static void roll(side *player)
{
    flip_secret fresh;
    for (int i = 0; i < FLIP_SECRET_SIZE; i++)
        fresh.bytes[i] = (uint8_t)cpz_random_next(&player->random);
    if (!flip_protocol_take_news(&player->protocol))
        flip_protocol_offer_roll(&player->protocol, &fresh);
}

static cpz_session_due due_for(const side *player)
{
    return cpz_session_get_state(player->session).due;
}

static void move(side *player)
{
    cpz_flip_match match = cpz_session_flip_match(player->session);
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    char text[CPZ_FLIP_MOVE_TEXT_SIZE];
    uint32_t count = (uint32_t)cpz_flip_position_moves(&match.position, moves);
    size_t length =
        cpz_flip_move_format(text, sizeof text, &moves[cpz_random_below(&player->random, count)]);
    assert_ok(cpz_session_move(player->session, text, length, NULL));
    flip_protocol_tell_move(&player->protocol, text);
}

static bool is_done(const side *player, int rematches)
{
    return player->matches == rematches && due_for(player) == CPZ_SESSION_OVER;
}

static void act(side *player)
{
    if (flip_protocol_take_news(&player->protocol))
        player->matches += due_for(player) == CPZ_SESSION_DEAL &&
                           cpz_session_get_state(player->session).moves == 0;
    else if (due_for(player) == CPZ_SESSION_DEAL)
        roll(player);
    else if (due_for(player) == CPZ_SESSION_PERSON)
        move(player);
    else
        flip_protocol_ask_rematch(&player->protocol);
}

static void assert_same_match(const side sides[2])
{
    char texts[2][CPZ_SESSION_TEXT_SIZE];
    for (int seat = 0; seat < 2; seat++)
        cpz_session_format(texts[seat], sizeof texts[seat], sides[seat].session);
    assert_string_equal(texts[0], texts[1]);
}

static void play_out(side sides[2], uint64_t seed, int rematches)
{
    cpz_random order;
    cpz_random_seed(&order, seed, 2);
    for (int i = 0; i < MOST_STEPS; i++) {
        if (is_done(&sides[0], rematches) && is_done(&sides[1], rematches))
            return;
        int seat = (int)cpz_random_below(&order, 2);
        if (cpz_random_below(&order, 2))
            deliver(sides, seat);
        else if (sides[seat].protocol.introduced && !is_done(&sides[seat], rematches))
            act(&sides[seat]);
    }
    fail_msg("the match of seed %d is stuck", (int)seed);
}

TEST(both_sides_play_the_same_matches_in_any_order_of_events)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        side sides[2];
        start(sides, seed, 1 + (int)(seed % 5), 20);
        play_out(sides, seed, 2);
        assert_same_match(sides);
        for (int seat = 0; seat < 2; seat++) {
            assert_int_equal(sides[seat].protocol.fault.kind, FLIP_NO_FAULT);
            assert_string_equal(sides[seat].protocol.names[0], "Ana");
            assert_string_equal(sides[seat].protocol.names[1], "Luis");
        }
    }
}

static void reach_first_move(side sides[2])
{
    for (int i = 0; i < 2; i++) {
        deliver_all(sides);
        roll(&sides[0]);
        roll(&sides[1]);
    }
    assert_true(due_for(&sides[0]) < CPZ_SESSION_DEAL);
}

TEST(a_side_that_keeps_one_secret_cannot_tilt_the_dice)
{
    enum {
        ROLLS = 3000
    };
    for (int stubborn = 0; stubborn < 2; stubborn++) {
        int faces[CPZ_FLIP_FACES] = {0};
        for (uint64_t seed = 0; seed < ROLLS; seed++) {
            side sides[2];
            start(sides, seed, 1, 50);
            cpz_random_seed(&sides[stubborn].random, 0, 9);
            reach_first_move(sides);
            cpz_flip_step step;
            assert_ok(cpz_session_flip_step(sides[0].session, &step, 0));
            faces[cpz_flip_hand_pips(&step.hands[stubborn]) - 1]++;
        }
        for (int face = 0; face < CPZ_FLIP_FACES; face++)
            assert_in_range(faces[face], ROLLS / 6 - 80, ROLLS / 6 + 80);
    }
}

TEST(a_secret_is_kept_until_the_other_side_commits)
{
    side sides[2];
    start(sides, 1, 5, 50);
    deliver_all(sides);
    int sent = sides[0].sent;
    for (int i = 0; i < 5; i++) {
        roll(&sides[0]);
        deliver_all(sides);
    }
    assert_int_equal(sides[0].sent, sent + 1);
    assert_int_equal(last_sent(&sides[0])->bytes[0], FLIP_MESSAGE_COMMIT);
}

static void tell(side *listener, const char *text)
{
    net_message message = {strlen(text), {0}};
    memcpy(message.bytes, text, message.length);
    flip_protocol_receive(&listener->protocol, &message);
}

static void assert_fault(side sides[2], int finder, flip_fault_kind kind, const char *words)
{
    cli_held report;
    assert_int_equal(sides[finder].protocol.fault.kind, kind);
    cli_hold_messages(&report);
    flip_report_fault(&sides[finder].protocol.fault);
    cli_release_messages(&report);
    assert_non_null(strstr(report.text, words));
    int sent = sides[finder].sent;
    roll(&sides[finder]);
    tell(&sides[finder], "?");
    assert_int_equal(sides[finder].sent, sent);
    flip_protocol_receive(&sides[!finder].protocol, last_sent(&sides[finder]));
    assert_int_equal(sides[!finder].protocol.fault.kind, FLIP_FAULT_ALLEGED);
}

TEST(a_reveal_with_any_byte_changed_is_false)
{
    for (int at = 1; at <= FLIP_SECRET_SIZE; at++) {
        side sides[2];
        start(sides, 1, 5, 50);
        deliver_all(sides);
        roll(&sides[0]);
        deliver_all(sides);
        roll(&sides[1]);
        sides[1].queue[(sides[1].sent - 1) % QUEUE_SIZE].bytes[at] ^= 1;
        deliver(sides, 1);
        deliver(sides, 1);
        assert_fault(sides, 0, FLIP_FAULT_FALSE_REVEAL, "false reveal");
        assert_int_equal(due_for(&sides[0]), CPZ_SESSION_DEAL);
    }
}

TEST(echoing_the_other_side_is_a_false_reveal)
{
    side sides[2];
    start(sides, 1, 5, 50);
    deliver_all(sides);
    roll(&sides[0]);
    for (int i = 0; i < 2; i++)
        flip_protocol_receive(&sides[0].protocol, last_sent(&sides[0]));
    assert_fault(sides, 0, FLIP_FAULT_FALSE_REVEAL, "false reveal");
}

TEST(a_second_commitment_is_refused)
{
    side sides[2];
    start(sides, 1, 5, 50);
    deliver_all(sides);
    tell(&sides[0], "C0123456789abcdef0123456789abcdef");
    assert_int_equal(sides[0].protocol.fault.kind, FLIP_NO_FAULT);
    tell(&sides[0], "Cfedcba9876543210fedcba9876543210");
    assert_fault(sides, 0, FLIP_FAULT_UNTIMELY, "out of order");
}

TEST(each_wrong_message_in_a_game_ends_the_match)
{
    static const struct {
        const char *message;
        bool from_mover;
        flip_fault_kind kind;
        const char *words;
    } cases[] = {{"Mc-", true, FLIP_FAULT_ILLEGAL_MOVE, "illegal move, c-: "},
                 {"Mt3'", true, FLIP_FAULT_ILLEGAL_MOVE, "illegal move, t3': "},
                 {"M\033[2J", true, FLIP_FAULT_ILLEGAL_MOVE, "illegal move, ?[2J: "},
                 {"Mresign", true, FLIP_FAULT_ILLEGAL_MOVE, "illegal move, resign: "},
                 {"Mf1", false, FLIP_FAULT_OUT_OF_TURN, "f1: it is not their turn"},
                 {"C0123456789abcdef0123456789abcdef", true, FLIP_FAULT_UNTIMELY, "out of order"},
                 {"R0123456789abcdef0123456789abcdef", true, FLIP_FAULT_UNTIMELY, "out of order"},
                 {"T\1\1\1\1\1", true, FLIP_FAULT_UNTIMELY, "out of order"},
                 {"NEva", true, FLIP_FAULT_UNTIMELY, "out of order"},
                 {"A", true, FLIP_FAULT_UNTIMELY, "out of order"},
                 {"Z", true, FLIP_FAULT_MALFORMED, "malformed"},
                 {"", true, FLIP_FAULT_MALFORMED, "malformed"}};
    for (size_t i = 0; i < 4 * COUNT_OF(cases); i++) {
        side sides[2];
        start(sides, i, 5, 50);
        reach_first_move(sides);
        size_t row = i % COUNT_OF(cases);
        int finder = cpz_session_get_state(sides[0].session).seat != cases[row].from_mover;
        tell(&sides[finder], cases[row].message);
        assert_fault(sides, finder, cases[row].kind, cases[row].words);
        assert_same_match(sides);
    }
}

TEST(terms_out_of_range_are_refused)
{
    static const net_message cases[] = {{6, {'T', 0, 0, 0, 0, 50}},   {6, {'T', 6, 0, 0, 0, 50}},
                                        {6, {'T', 5, 0, 0, 0, 0}},    {6, {'T', 5, 0, 0, 3, 233}},
                                        {6, {'T', 5, 255, 0, 0, 50}}, {7, {'T', 5, 0, 0, 0, 50}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        side sides[2];
        start(sides, 1, 5, 50);
        flip_protocol_receive(&sides[1].protocol, &cases[i]);
        assert_fault(sides, 1, FLIP_FAULT_MALFORMED, "malformed");
    }
}

TEST(a_name_is_bounded_and_stays_text)
{
    side sides[2];
    start(sides, 1, 5, 50);
    tell(&sides[0], "NI\u00f1aki\033[2J\n\377");
    assert_string_equal(sides[0].protocol.names[1], "I\u00f1aki?[2J??");

    char too_long[FLIP_PROTOCOL_MAX_NAME + 3] = "";
    memset(too_long, 'N', sizeof too_long - 1);
    start(sides, 1, 5, 50);
    tell(&sides[0], too_long);
    assert_fault(sides, 0, FLIP_FAULT_MALFORMED, "malformed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_sides_play_the_same_matches_in_any_order_of_events),
        cmocka_unit_test(a_side_that_keeps_one_secret_cannot_tilt_the_dice),
        cmocka_unit_test(a_secret_is_kept_until_the_other_side_commits),
        cmocka_unit_test(a_reveal_with_any_byte_changed_is_false),
        cmocka_unit_test(echoing_the_other_side_is_a_false_reveal),
        cmocka_unit_test(a_second_commitment_is_refused),
        cmocka_unit_test(each_wrong_message_in_a_game_ends_the_match),
        cmocka_unit_test(terms_out_of_range_are_refused),
        cmocka_unit_test(a_name_is_bounded_and_stays_text),
    };
    int failures = net_crypto_start() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    cpz_session_destroy(sessions[0]);
    cpz_session_destroy(sessions[1]);
    return failures;
}
