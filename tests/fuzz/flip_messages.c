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
    size_t count = cpz_flip_position_moves(&protocol->match.position, moves);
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
    uint64_t seed;
    cpz_flip_move move;
    flip_protocol_roll(protocol, &seed, &secret);
    while (flip_protocol_take_move(protocol, &move))
        continue;
    while (last_legal_move(&move, protocol) && flip_protocol_move(protocol, &move))
        continue;
    flip_protocol_rematch(protocol);
    flip_protocol_roll(protocol, &seed, &secret);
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
    const flip_protocol_setup setup = {size > 0 && data[0] % 2, "Ana", 1, 2, discard, &protocol};
    flip_protocol_start(&protocol, &setup);
    for (size_t at = 1; at < size; at++) {
        net_message message = {0};
        while (at < size && data[at] != '\n' && message.length < NET_MAX_MESSAGE)
            message.bytes[message.length++] = data[at++];
        expand(&message, &protocol);
        flip_protocol_receive(&protocol, &message);
        REQUIRE(protocol.moves_waiting <= 2);
        /* A line that ends in + finds our side slow, so that messages pile up. */
        if (data[at - 1] != '+')
            play_our_part(&protocol);
    }
    char text[CLI_CAUSE_SIZE];
    require_text(protocol.names[!setup.seat]);
    if (protocol.fault.kind != FLIP_NO_FAULT)
        require_text(flip_word_fault(text, &protocol.fault));
    return 0;
}
