/* Both sides run the same session, and send each other only their moves. A game goes
 *
 *     both:     C (the hash of a secret), then R (the secret), which together roll the dice
 *     in turn:  M t5, M c12, M f3 ...
 *
 * This is *commit and reveal*: neither can change its secret after seeing the other's. Each message
 * is checked against what is due, and the first that is wrong voids the match. */
#include "remote/protocol.h"

#include "net/numbers.h"

#include <cardpuzzle/text.h>

#include <assert.h>
#include <string.h>

enum {
    TERMS_SIZE = 1 + NET_NUMBER_SIZE
};

static_assert((int)FLIP_PROTOCOL_MAX_NAME < (int)NET_MAX_MESSAGE, "a name fits a message");

static int our_seat(const flip_protocol *protocol)
{
    return protocol->setup.seat;
}

static int their_seat(const flip_protocol *protocol)
{
    return !protocol->setup.seat;
}

static bool is_due(const flip_protocol *protocol, cpz_session_due due)
{
    return protocol->introduced && protocol->fault.kind == FLIP_NO_FAULT &&
           cpz_session_get_state(protocol->setup.session).due == due;
}

static void say(const flip_protocol *protocol, flip_message_kind kind, const void *body,
                size_t size)
{
    net_message message = {1 + size, {(uint8_t)kind}};
    memcpy(message.bytes + 1, body, size);
    protocol->setup.send(protocol->setup.context, &message);
}

static bool start_match(flip_protocol *protocol, int dice, uint32_t target)
{
    cpz_flip_match match;
    if (target > FLIP_PROTOCOL_MAX_TARGET ||
        cpz_flip_match_start(&match, dice, (int)target) != CPZ_OK)
        return false;
    protocol->terms.seed = cpz_session_get_snapshot(protocol->setup.session)->seed;
    cpz_flip_match_format(protocol->terms.opening, sizeof protocol->terms.opening, &match);
    protocol->has_terms =
        cpz_session_restore(protocol->setup.session, &protocol->terms, NULL) == CPZ_OK;
    return protocol->has_terms;
}

void flip_protocol_start(flip_protocol *protocol, const flip_protocol_setup *setup)
{
    *protocol = (flip_protocol){.setup = *setup};
    if (setup->seat == NET_HOST && start_match(protocol, setup->dice, (uint32_t)setup->target)) {
        uint8_t terms[TERMS_SIZE] = {(uint8_t)setup->dice};
        net_put_number(terms + 1, (uint32_t)setup->target);
        say(protocol, FLIP_MESSAGE_TERMS, terms, sizeof terms);
    }
    char *name = protocol->names[setup->seat];
    cpz_printable_format(name, sizeof *protocol->names, setup->name, strlen(setup->name));
    say(protocol, FLIP_MESSAGE_NAME, name, strlen(name));
}

static flip_fault_kind hear_terms(flip_protocol *protocol, const uint8_t *body, size_t size)
{
    if (protocol->has_terms)
        return FLIP_FAULT_UNTIMELY;
    if (size != TERMS_SIZE || !start_match(protocol, body[0], net_get_number(body + 1)))
        return FLIP_FAULT_MALFORMED;
    return FLIP_NO_FAULT;
}

static flip_fault_kind hear_name(flip_protocol *protocol, const char *name, size_t length)
{
    if (!protocol->has_terms || protocol->introduced)
        return FLIP_FAULT_UNTIMELY;
    if (length > FLIP_PROTOCOL_MAX_NAME)
        return FLIP_FAULT_MALFORMED;
    cpz_printable_format(protocol->names[their_seat(protocol)], sizeof *protocol->names, name,
                         length);
    protocol->introduced = true;
    return FLIP_NO_FAULT;
}

static bool both_committed(const flip_protocol *protocol)
{
    return protocol->committed[0] && protocol->committed[1];
}

/* Our secret goes out only once the other side is bound to its own. */
static void note_commitment(flip_protocol *protocol, int seat)
{
    protocol->committed[seat] = true;
    if (both_committed(protocol))
        say(protocol, FLIP_MESSAGE_REVEAL, &protocol->secrets[our_seat(protocol)],
            FLIP_SECRET_SIZE);
}

static flip_fault_kind hear_commitment(flip_protocol *protocol, const uint8_t *body, size_t size)
{
    if (!is_due(protocol, CPZ_SESSION_DEAL) || protocol->committed[their_seat(protocol)])
        return FLIP_FAULT_UNTIMELY;
    if (size != NET_HASH_SIZE)
        return FLIP_FAULT_MALFORMED;
    memcpy(protocol->their_commitment, body, size);
    note_commitment(protocol, their_seat(protocol));
    return FLIP_NO_FAULT;
}

static flip_fault_kind hear_reveal(flip_protocol *protocol, const uint8_t *body, size_t size)
{
    if (!both_committed(protocol))
        return FLIP_FAULT_UNTIMELY;
    if (size != FLIP_SECRET_SIZE)
        return FLIP_FAULT_FALSE_REVEAL;
    flip_secret *secret = &protocol->secrets[their_seat(protocol)];
    uint8_t commitment[NET_HASH_SIZE];
    memcpy(secret->bytes, body, size);
    flip_roll_commit(commitment, secret, their_seat(protocol), protocol->rolls);
    if (memcmp(commitment, protocol->their_commitment, sizeof commitment) != 0)
        return FLIP_FAULT_FALSE_REVEAL;

    protocol->has_news =
        cpz_session_deal_with(protocol->setup.session, flip_roll_seed(protocol->secrets)) == CPZ_OK;
    protocol->rolls++;
    protocol->committed[0] = protocol->committed[1] = false;
    return FLIP_NO_FAULT;
}

static flip_fault_kind hear_move(flip_protocol *protocol, const char *text, size_t length)
{
    flip_fault *fault = &protocol->fault;
    cpz_flip_move move;
    cpz_printable_format(fault->move, sizeof fault->move, text, length);
    if (!is_due(protocol, CPZ_SESSION_OUTSIDE))
        return FLIP_FAULT_OUT_OF_TURN;
    /* The session would also take a resignation, which this version of the protocol lacks. */
    if (cpz_flip_move_parse(&move, text, length, &fault->error) != CPZ_OK ||
        cpz_session_move(protocol->setup.session, text, length, &fault->error) != CPZ_OK)
        return FLIP_FAULT_ILLEGAL_MOVE;
    protocol->has_news = true;
    return FLIP_NO_FAULT;
}

static void note_wish(flip_protocol *protocol, int seat)
{
    protocol->wants_rematch[seat] = true;
    if (!protocol->wants_rematch[!seat])
        return;
    protocol->wants_rematch[0] = protocol->wants_rematch[1] = false;
    protocol->has_news =
        cpz_session_restore(protocol->setup.session, &protocol->terms, NULL) == CPZ_OK;
}

static flip_fault_kind hear_wish(flip_protocol *protocol, size_t size)
{
    if (!is_due(protocol, CPZ_SESSION_OVER) || protocol->wants_rematch[their_seat(protocol)])
        return FLIP_FAULT_UNTIMELY;
    if (size != 0)
        return FLIP_FAULT_MALFORMED;
    note_wish(protocol, their_seat(protocol));
    return FLIP_NO_FAULT;
}

static flip_fault_kind hear(flip_protocol *protocol, const net_message *message)
{
    if (message->length == 0)
        return FLIP_FAULT_MALFORMED;
    const uint8_t *body = message->bytes + 1;
    size_t size = message->length - 1;
    switch (message->bytes[0]) {
    case FLIP_MESSAGE_TERMS:
        return hear_terms(protocol, body, size);
    case FLIP_MESSAGE_NAME:
        return hear_name(protocol, (const char *)body, size);
    case FLIP_MESSAGE_COMMIT:
        return hear_commitment(protocol, body, size);
    case FLIP_MESSAGE_REVEAL:
        return hear_reveal(protocol, body, size);
    case FLIP_MESSAGE_MOVE:
        return hear_move(protocol, (const char *)body, size);
    case FLIP_MESSAGE_AGAIN:
        return hear_wish(protocol, size);
    case FLIP_MESSAGE_FAULT:
        return FLIP_FAULT_ALLEGED;
    default:
        return FLIP_FAULT_MALFORMED;
    }
}

void flip_protocol_receive(flip_protocol *protocol, const net_message *message)
{
    if (protocol->fault.kind != FLIP_NO_FAULT)
        return;
    flip_fault_kind kind = hear(protocol, message);
    protocol->fault.kind = kind;
    if (kind != FLIP_NO_FAULT && kind != FLIP_FAULT_ALLEGED)
        say(protocol, FLIP_MESSAGE_FAULT, "", 0);
}

bool flip_protocol_is_ready(const flip_protocol *protocol, bool awaits)
{
    return !protocol->has_news && (awaits || !is_due(protocol, CPZ_SESSION_OUTSIDE));
}

bool flip_protocol_take_news(flip_protocol *protocol)
{
    bool had_news = protocol->has_news;
    protocol->has_news = false;
    return had_news;
}

void flip_protocol_offer_roll(flip_protocol *protocol, const flip_secret *fresh)
{
    int seat = our_seat(protocol);
    if (!is_due(protocol, CPZ_SESSION_DEAL) || protocol->committed[seat])
        return;
    uint8_t commitment[NET_HASH_SIZE];
    protocol->secrets[seat] = *fresh;
    flip_roll_commit(commitment, fresh, seat, protocol->rolls);
    say(protocol, FLIP_MESSAGE_COMMIT, commitment, sizeof commitment);
    note_commitment(protocol, seat);
}

void flip_protocol_tell_move(const flip_protocol *protocol, const char *move)
{
    if (protocol->fault.kind == FLIP_NO_FAULT)
        say(protocol, FLIP_MESSAGE_MOVE, move, strlen(move));
}

void flip_protocol_ask_rematch(flip_protocol *protocol)
{
    if (is_due(protocol, CPZ_SESSION_OVER) && !protocol->wants_rematch[our_seat(protocol)]) {
        say(protocol, FLIP_MESSAGE_AGAIN, "", 0);
        note_wish(protocol, our_seat(protocol));
    }
}
