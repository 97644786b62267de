/* The plain reasons, found by reachability over time. A *sighting* is a move that certainly takes a
 * given card, and a *leg* is the card's way from one sighting to the next. Start from the place
 * where the first leaves it, go through the moves in between, and add each place to which a hidden
 * move could carry it. If the source of the second is never added, the two cannot both be so:
 *
 *     Lil -KH:Danny              {on its way to Danny}
 *     Danny +??:Lil              {on its way to Danny, Danny's hand}
 *     Shady -KH:discard          Shady's hand was never reached
 */
#include "core/refusal.h"
#include "tracker/evidence.h"

#include <cardpuzzle/tracker.h>

#include <string.h>

typedef struct card_trace {
    const evidence *against;
    const log_turn *turn;                  /* the one being judged */
    cpz_card_set supposed, supposed_twice; /* the cards of its supposed signal */
    uint32_t most_barriers;
    cpz_card card;
    uint64_t steps;
} card_trace;

/* Two moves. NO_INDEX for `start` is the start of the game. */
typedef struct card_leg {
    uint32_t start, end;
} card_leg;

/* Which of a leg's moves is being judged. */
typedef enum leg_subject {
    ITS_END,
    ITS_START,
    A_MOVE_BETWEEN /* which could have carried the card, and takes another */
} leg_subject;

static uint64_t line_of_move(const game_log *log, uint32_t move)
{
    return log->turns[cpz_log_turn_of(log, move)].line;
}

static bool is_supposed(const card_trace *trace, uint32_t move)
{
    return trace->against->candidates.supposed && move >= trace->turn->first_move &&
           move < trace->turn->end_move && move_is_hidden(trace->against->log->moves[move]);
}

/* The line that shows a sighting's card. */
static uint64_t naming_line(const card_trace *trace, uint32_t move)
{
    const evidence *against = trace->against;
    uint32_t signal = against->cards[move].signal;
    if (is_supposed(trace, move))
        return against->candidates.supposed->line;
    return signal == NO_INDEX ? line_of_move(against->log, move)
                              : against->log->signals[signal].line;
}

/* If several candidates name the card, their turn's line stands for them all. */
static cpz_status cite_sighting(const card_trace *trace, uint32_t move)
{
    const evidence *against = trace->against;
    cpz_status status = cpz_cite_line(against, naming_line(trace, move));
    if (status == CPZ_OK && against->cards[move].has_rivals && !is_supposed(trace, move))
        status = cpz_cite_line(against, line_of_move(against->log, move));
    return status;
}

/* CPZ_NO_ANSWER if no run of hidden moves joins the leg's ends. Barriers past the first few are let
 * through, and `citing` lists the turns of the others. */
static cpz_status travel(card_trace *trace, card_leg leg, bool citing)
{
    const game_log *log = trace->against->log;
    int origin = leg.start == NO_INDEX ? DECK : log->moves[leg.start].to;
    int goal = log->moves[leg.end].from;
    if (origin == PILE || (goal == DECK && origin != DECK))
        return CPZ_NO_ANSWER;
    uint64_t places = cpz_bit(origin);
    uint32_t barriers = 0;
    for (uint32_t at = leg.start + 1; !(places & cpz_bit(goal)); at++) {
        if (at == leg.end)
            return CPZ_NO_ANSWER;
        card_move move = log->moves[at];
        const move_cards *cards = &trace->against->cards[at];
        if (!(cards->named >> trace->card & places >> move.from & ~places >> move.to & 1))
            continue;
        bool allowed = cards->assumed >> trace->card & 1;
        if (!allowed && is_supposed(trace, at))
            continue;
        if (allowed || barriers++ >= trace->most_barriers) {
            places |= cpz_bit(move.to);
        } else if (citing) {
            cpz_status status = cpz_cite_line(trace->against, line_of_move(log, at));
            if (status != CPZ_OK)
                return status;
        }
    }
    return CPZ_OK;
}

/* Cites, in order, the sightings that are not the subject and the turns that bar the way. */
static cpz_status cite_leg(card_trace *trace, card_leg leg, leg_subject subject)
{
    cpz_status status = CPZ_OK;
    if (subject != ITS_START && leg.start != NO_INDEX)
        status = cite_sighting(trace, leg.start);
    if (status == CPZ_OK)
        status = travel(trace, leg, true);
    if (status != CPZ_NO_ANSWER)
        return status;
    return subject == ITS_END ? CPZ_OK : cite_sighting(trace, leg.end);
}

static finding word_leg(const card_trace *trace, card_leg leg, leg_subject subject)
{
    const game_log *log = trace->against->log;
    uint32_t sighting = subject == ITS_END ? leg.start : leg.end;
    const card_move *seen = sighting == NO_INDEX ? NULL : &log->moves[sighting];
    card_move end = log->moves[leg.end];
    finding found = {.code = CPZ_ERROR_TRACKER_LEFT_BEHIND,
                     .pattern = CPZ_PATTERN(
                         "then {text0} could not reach {text1}, who has it on line {number0}")};
    if (subject == ITS_END)
        found = cpz_word_arrival(end, seen, seen && leg.start >= trace->turn->first_move);
    else if (subject == ITS_START)
        found = cpz_word_departure(end);
    found.card = trace->card;
    found.player = (uint8_t)(seen ? move_actor(*seen) : end.gives ? end.from : end.partner);
    found.line = seen ? (uint32_t)naming_line(trace, sighting) : 0;
    return found;
}

static bool may_be_in_block(const card_trace *trace, uint32_t move)
{
    return trace->against->cards[move - move % BLOCK_MOVES].in_block >> trace->card & 1;
}

/* The first after `move`; at least `end_move` if there is none. */
static uint32_t next_sighting(const card_trace *trace, uint32_t move, uint32_t end_move)
{
    while (++move < end_move && trace->against->cards[move].assumed != cpz_bit(trace->card)) {
        while ((move + 1) % BLOCK_MOVES == 0 && move + 1 < end_move &&
               !may_be_in_block(trace, move + 1))
            move += BLOCK_MOVES;
    }
    return move;
}

/* The last before `move`, or NO_INDEX. */
static uint32_t last_sighting(const card_trace *trace, uint32_t move)
{
    while (move-- > 0 && trace->against->cards[move].assumed != cpz_bit(trace->card)) {
        while (move % BLOCK_MOVES == 0 && move > 0 && !may_be_in_block(trace, move - 1))
            move -= BLOCK_MOVES;
    }
    return move;
}

/* Stretches a leg from a move to the card's sightings on the side or sides that are in question.
 * CPZ_OK if the card can travel it; otherwise CPZ_NO_ANSWER, with the reason. */
static cpz_status trace_move(card_trace *trace, uint32_t move, leg_subject subject)
{
    const evidence *against = trace->against;
    const card_move *moves = against->log->moves;
    uint32_t end_move = against->log->turns[against->end_turn - 1].end_move;
    card_leg leg = {move, subject == ITS_END ? move : next_sighting(trace, move, end_move)};
    if (leg.end >= end_move)
        return CPZ_OK;
    if (subject != ITS_START)
        leg.start = last_sighting(trace, move);
    trace->steps += leg.end - leg.start;
    /* No move between could have helped a card that is discarded, or yet to be drawn. */
    if (subject == A_MOVE_BETWEEN &&
        (moves[leg.end].from == DECK || (leg.start != NO_INDEX && moves[leg.start].to == PILE)))
        return CPZ_OK;
    if (travel(trace, leg, false) == CPZ_OK)
        return CPZ_OK;
    *against->found = word_leg(trace, leg, subject);
    cpz_status status = cite_leg(trace, leg, subject);
    return status == CPZ_OK ? CPZ_NO_ANSWER : status;
}

static cpz_status trace_turn(card_trace *trace, leg_subject subject)
{
    const evidence *against = trace->against;
    bool of_signal = against->candidates.supposed != NULL;
    const uint32_t terms[] = {against->end_turn, against->candidates.eliminated,
                              trace->most_barriers};
    cpz_status status = CPZ_OK;
    for (uint32_t i = trace->turn->first_move; status == CPZ_OK && i < trace->turn->end_move; i++) {
        if (move_is_hidden(against->log->moves[i]) != of_signal)
            continue;
        move_cards *own = &against->cards[i];
        if (memcmp(own->terms, terms, sizeof terms) != 0) {
            memcpy(own->terms, terms, sizeof terms);
            memset(own->cleared, 0, sizeof own->cleared);
        }
        /* A card fares alike under all the signals that have it nowhere else. */
        cpz_card_set alike = ~trace->supposed_twice & (own->assumed | ~trace->supposed);
        cpz_card_set cards =
            subject == A_MOVE_BETWEEN ? own->allowed & ~own->assumed : own->assumed;
        cards &= ~(own->cleared[subject] & alike);
        while (cards && status == CPZ_OK) {
            trace->card = (cpz_card)cpz_take_lowest_bit(&cards);
            status = trace_move(trace, i, subject);
            own->cleared[subject] |= status == CPZ_OK ? cpz_bit(trace->card) & alike : 0;
        }
        cpz_status spent = cpz_budget_spend(against->log->budget, 1 + trace->steps / 32);
        status = spent != CPZ_OK ? spent : status;
        trace->steps = 0;
    }
    return status;
}

/* Makes the turn's hidden moves take the cards of a signal, or with NULL any that they allow. */
static void assume(card_trace *trace, const log_signal *signal)
{
    const game_log *log = trace->against->log;
    move_cards *cards = trace->against->cards;
    uint32_t nth = 0;
    for (uint32_t i = trace->turn->first_move; i < trace->turn->end_move; i++) {
        cpz_card_set named = 0;
        if (signal && move_is_hidden(log->moves[i]))
            named = cpz_bit(log->signal_moves[signal->first_move + nth++].card);
        trace->supposed_twice |= trace->supposed & named;
        trace->supposed |= named;
        assume_cards(cards, i, named ? named : cards[i].allowed);
    }
}

cpz_status cpz_trace_cards_within(const evidence *against, uint32_t turn, uint32_t most_barriers)
{
    card_trace trace = {
        .against = against, .turn = &against->log->turns[turn], .most_barriers = most_barriers};
    assume(&trace, against->candidates.supposed);
    /* The plainest reasons come first: those that look back. */
    leg_subject last = against->candidates.supposed ? A_MOVE_BETWEEN : ITS_START;
    cpz_status status = CPZ_OK;
    for (leg_subject subject = ITS_END; status == CPZ_OK && subject <= last; subject++)
        status = trace_turn(&trace, subject);
    assume(&trace, NULL);
    return status;
}

cpz_status cpz_trace_cards(const evidence *against, uint32_t turn)
{
    /* Most that are tried here have no plain reason, which one try with every barrier shows. */
    evidence quiet = *against;
    quiet.cited = NULL;
    cpz_status status = cpz_trace_cards_within(&quiet, turn, most_barriers_at(BREVITIES - 1));
    if (status != CPZ_NO_ANSWER)
        return status;
    status = CPZ_OK;
    for (int brevity = 0; status == CPZ_OK && brevity < BREVITIES; brevity++)
        status = cpz_trace_cards_within(against, turn, most_barriers_at(brevity));
    return status;
}
