/* An ephemeral Diffie-Hellman exchange, authenticated by a shared secret: the join code.
 *
 *     guest: greeting, with a fresh public key
 *     host:  greeting, with its own
 *     guest: stream header, and a first sealed packet
 *     host:  stream header, or 24 zeros if that packet did not open
 *
 * Each side hashes the exchanged keys with the code and both greetings. So only a holder of the
 * code can seal (encrypt and sign) a packet that the other can open. docs/network.md has the bytes.
 */
#include "net/channel.h"

#include "net/numbers.h"

#include <assert.h>
#include <string.h>

static const uint8_t magic[] = {'C', 'P', 'Z', 'L'};

/* A host sends this in place of its stream header to a guest with the wrong code. */
static const uint8_t refusal[NET_STREAM_HEADER_SIZE];

enum {
    /* Places in a greeting. */
    GAME_AT = sizeof magic,
    OLDEST_AT = GAME_AT + NET_GAME_SIZE,
    NEWEST_AT = OLDEST_AT + 1,
    KEY_AT = NEWEST_AT + 1,
    /* Places in a packet. */
    NUMBER_AT = 1,
    RECEIVED_AT = NUMBER_AT + NET_NUMBER_SIZE,
    BODY_AT = RECEIVED_AT + NET_NUMBER_SIZE,
    /* A packet's length, then its complement: damage to the length shows without a wait. */
    PREFIX_SIZE = 2
};

static_assert(BODY_AT + NET_MAX_MESSAGE <= UINT8_MAX, "a packet's length fits a byte");

void net_buffer_drop(net_buffer *buffer, size_t length)
{
    buffer->length -= length;
    memmove(buffer->bytes, buffer->bytes + length, buffer->length);
}

static void append(net_buffer *buffer, const uint8_t *bytes, size_t length)
{
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
}

static bool is_host(const net_channel *channel)
{
    return channel->settings->role == NET_HOST;
}

static bool fail(net_channel *channel, net_cause cause, int detail)
{
    channel->failure = (net_failure){cause, detail};
    return false;
}

static void greet(net_channel *channel)
{
    uint8_t *greeting = channel->greetings[channel->settings->role];
    net_key_pair_create(&channel->keys);
    memcpy(greeting + KEY_AT, channel->keys.public_key, NET_KEY_SIZE);
    append(&channel->output, greeting, NET_GREETING_SIZE);
}

void net_channel_start(net_channel *channel, const net_settings *settings)
{
    *channel = (net_channel){.settings = settings};
    uint8_t *greeting = channel->greetings[settings->role];
    memcpy(greeting, magic, sizeof magic);
    memcpy(greeting + GAME_AT, settings->game, NET_GAME_SIZE);
    greeting[OLDEST_AT] = greeting[NEWEST_AT] = settings->version;
    if (!is_host(channel))
        greet(channel);
}

/* Ties a key from the exchange to the code and to every byte of both greetings. */
static void bind_key(const net_channel *channel, uint8_t key[NET_KEY_SIZE])
{
    uint8_t context[NET_CODE_SYMBOLS + sizeof channel->greetings];
    uint8_t bound[NET_HASH_SIZE];
    memcpy(context, channel->settings->code.symbols, NET_CODE_SYMBOLS);
    memcpy(context + NET_CODE_SYMBOLS, channel->greetings, sizeof channel->greetings);
    net_hash(bound, context, sizeof context, key);
    memcpy(key, bound, NET_KEY_SIZE);
    net_wipe(bound, sizeof bound);
}

static bool agree_on_keys(net_channel *channel, const uint8_t *their_key)
{
    uint8_t sending_key[NET_KEY_SIZE];
    if (!net_exchange(channel->receiving_key, sending_key, &channel->keys, their_key,
                      is_host(channel)))
        return fail(channel, NET_STRANGER, 0);
    bind_key(channel, channel->receiving_key);
    bind_key(channel, sending_key);
    net_stream_start_sealing(&channel->sending, channel->header, sending_key);
    net_wipe(sending_key, sizeof sending_key);
    net_wipe(&channel->keys, sizeof channel->keys);
    return true;
}

static bool read_greeting(net_channel *channel)
{
    const net_settings *settings = channel->settings;
    const uint8_t *theirs = channel->input.bytes;
    size_t length = channel->input.length;
    if (memcmp(theirs, magic, length < sizeof magic ? length : sizeof magic) != 0)
        return fail(channel, NET_STRANGER, 0);
    if (length < NET_GREETING_SIZE)
        return false;

    /* A host answers another game or version too, so that the guest can say what is wrong. */
    if (is_host(channel))
        greet(channel);
    if (memcmp(theirs + GAME_AT, settings->game, NET_GAME_SIZE) != 0)
        return fail(channel, NET_STRANGER, 0);
    if (settings->version < theirs[OLDEST_AT] || settings->version > theirs[NEWEST_AT])
        return fail(channel, NET_OTHER_VERSION, theirs[NEWEST_AT]);
    memcpy(channel->greetings[!settings->role], theirs, NET_GREETING_SIZE);
    if (!agree_on_keys(channel, theirs + KEY_AT))
        return false;
    if (!is_host(channel))
        append(&channel->output, channel->header, NET_STREAM_HEADER_SIZE);
    net_buffer_drop(&channel->input, NET_GREETING_SIZE);
    channel->stage = NET_STAGE_HEADER;
    return true;
}

static bool read_header(net_channel *channel)
{
    if (channel->input.length < NET_STREAM_HEADER_SIZE)
        return false;
    if (!is_host(channel) && memcmp(channel->input.bytes, refusal, sizeof refusal) == 0)
        return fail(channel, NET_WRONG_CODE, 0);
    net_stream_start_opening(&channel->receiving, channel->input.bytes, channel->receiving_key);
    net_wipe(channel->receiving_key, NET_KEY_SIZE);
    net_buffer_drop(&channel->input, NET_STREAM_HEADER_SIZE);
    channel->stage = NET_STAGE_PROOF;
    return true;
}

static bool read_packet(net_channel *channel, net_packet *packet)
{
    const uint8_t *input = channel->input.bytes;
    if (channel->input.length < PREFIX_SIZE)
        return false;
    size_t length = input[0];
    if (length + input[1] != UINT8_MAX)
        return fail(channel, NET_DAMAGED, 0);
    if (channel->input.length < PREFIX_SIZE + length + NET_SEAL_SIZE)
        return false;

    uint8_t text[UINT8_MAX];
    bool awaits_guest = is_host(channel) && channel->stage == NET_STAGE_PROOF;
    bool opened = net_stream_open(&channel->receiving, text, input + PREFIX_SIZE, length);
    if (awaits_guest)
        append(&channel->output, opened ? channel->header : refusal, NET_STREAM_HEADER_SIZE);
    if (!opened)
        return fail(channel, awaits_guest ? NET_WRONG_CODE : NET_DAMAGED, 0);
    if (length < BODY_AT || length > BODY_AT + NET_MAX_MESSAGE)
        return fail(channel, NET_MISBEHAVED, 0);

    *packet = (net_packet){.kind = text[0],
                           .number = net_get_number(text + NUMBER_AT),
                           .received = net_get_number(text + RECEIVED_AT),
                           .body.length = length - BODY_AT};
    memcpy(packet->body.bytes, text + BODY_AT, packet->body.length);
    net_buffer_drop(&channel->input, PREFIX_SIZE + length + NET_SEAL_SIZE);
    channel->stage = NET_STAGE_PACKETS;
    return true;
}

bool net_channel_read(net_channel *channel, net_packet *packet)
{
    return channel->failure.cause == NET_FINE &&
           (channel->stage != NET_STAGE_GREETING || read_greeting(channel)) &&
           (channel->stage != NET_STAGE_HEADER || read_header(channel)) &&
           read_packet(channel, packet);
}

bool net_channel_write(net_channel *channel, const net_packet *packet)
{
    /* A host seals nothing for a stranger, who could test guesses at the code against it. */
    net_stage first_stage = is_host(channel) ? NET_STAGE_PACKETS : NET_STAGE_HEADER;
    size_t length = BODY_AT + packet->body.length;
    size_t sealed_length = PREFIX_SIZE + length + NET_SEAL_SIZE;
    if (channel->failure.cause != NET_FINE || channel->stage < first_stage ||
        channel->output.length + sealed_length > NET_BUFFER_SIZE)
        return false;

    uint8_t text[UINT8_MAX] = {packet->kind};
    net_put_number(text + NUMBER_AT, packet->number);
    net_put_number(text + RECEIVED_AT, packet->received);
    memcpy(text + BODY_AT, packet->body.bytes, packet->body.length);
    uint8_t *output = channel->output.bytes + channel->output.length;
    output[0] = (uint8_t)length;
    output[1] = (uint8_t)(UINT8_MAX - length);
    net_stream_seal(&channel->sending, output + PREFIX_SIZE, text, length);
    channel->output.length += sealed_length;
    return true;
}
