/* Each line is a message to an honest side, which the first byte seats. A fuzzer cannot guess a
 * hash, so the line `c` is a true commitment, `r` its reveal, and `m` a legal move. */
#include "target.h"

#include "remote/protocol.h"

#include <string.h>

static const flip_secret secret = {{1}};

static void discard(void *context, const net_message *message)
{
    const flip_protocol *protocol = context;
    REQUIRE(protocol->fault.kind == FLIP_NO_FAULT || message->bytes[0] == FLIP_MESSAGE_FAULT);
}

static bool last_legal_move(cpz_flip_move *move, const flip_protocol *protocol)
{
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    cpz_flip_match match = cpz_session_flip_match(protocol->setup.session);
    size_t count = cpz_flip_position_moves(&match.position, moves);
    if (count > 0)
        *move = moves[count - 1];
    return count > 0;
}

static void expand(net_message *message, const flip_protocol *protocol)
{
    cpz_flip_move move;
    if (message->bytes[0] == 'c') {
        *message = (net_message){1 + NET_HASH_SIZE, {FLIP_MESSAGE_COMMIT}};
        flip_roll_commit(message->bytes + 1, &secret, !protocol->setup.seat, protocol->rolls);
    } else if (message->bytes[0] == 'r') {
        *message = (net_message){1 + FLIP_SECRET_SIZE, {FLIP_MESSAGE_REVEAL}};
        memcpy(message->bytes + 1, &secret, sizeof secret);
    } else if (message->bytes[0] == 'm' && last_legal_move(&move, protocol)) {
        message->bytes[0] = FLIP_MESSAGE_MOVE;
        message->length =
            1 + cpz_flip_move_format((char *)message->bytes + 1, CPZ_FLIP_MOVE_TEXT_SIZE, &move);
    }
}

static void play_our_part(flip_protocol *protocol)
{
    cpz_session *session = protocol->setup.session;
    cpz_flip_move move;
    char text[CPZ_FLIP_MOVE_TEXT_SIZE];
    while (cpz_session_get_state(session).due == CPZ_SESSION_PERSON &&
           last_legal_move(&move, protocol)) {
        REQUIRE(cpz_session_move(session, text, cpz_flip_move_format(text, sizeof text, &move),
                                 NULL) == CPZ_OK);
        flip_protocol_tell_move(protocol, text);
    }
    flip_protocol_ask_rematch(protocol);
    flip_protocol_take_news(protocol);
    flip_protocol_offer_roll(protocol, &secret);
}

static void require_text(const char *text)
{
    for (; *text; text++)
        REQUIRE((uint8_t)*text >= ' ' && *text != '\177');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    REQUIRE(net_crypto_start());
    flip_protocol protocol;
    flip_protocol_setup setup = {size > 0 && data[0] % 2, "Ana", 1, 2, NULL, discard, &protocol};
    REQUIRE(cpz_session_create_flip(&setup.session, 0, 1, 1, NULL) == CPZ_OK);
    REQUIRE(cpz_session_seat(setup.session, !setup.seat, "outside") == CPZ_OK);
    flip_protocol_start(&protocol, &setup);
    for (size_t at = 1; at < size; at++) {
        net_message message = {0};
        while (at < size && data[at] != '\n' && message.length < NET_MAX_MESSAGE)
            message.bytes[message.length++] = data[at++];
        expand(&message, &protocol);
        if (!flip_protocol_is_ready(&protocol, true))
            play_our_part(&protocol);
        flip_protocol_receive(&protocol, &message);
        /* A line that ends in + finds our side slow, so that messages pile up. */
        if (data[at - 1] != '+')
            play_our_part(&protocol);
    }
    cli_held report;
    require_text(protocol.names[!setup.seat]);
    cli_hold_messages(&report);
    flip_report_fault(&protocol.fault);
    cli_release_messages(&report);
    require_text(report.text);
    cpz_session_destroy(setup.session);
    return 0;
}
