/* The plain reasons, found by reachability over time. A *sighting* is a move that certainly takes a
 * given card, and a *leg* is the card's way from one sighting to the next. Start from the place
 * where the first leaves it, go through the moves in between, and add each place to which a hidden
 * move could carry it. If the source of the second is never added, the two cannot both be so:
 *
 *     Lil -KH:Danny              {on its way to Danny}
 *     Danny +??:Lil              {on its way to Danny, Danny's hand}
 *     Shady -KH:discard          Shady's hand was never reached
 */
#include "core/bits.h"
#include "core/refusal.h"
#include "tracker/evidence.h"
#include "tracker/findings.h"
#include "tracker/notation.h"

/* Whether a move can take a card. */
typedef enum carriage {
    CANNOT_TAKE,
    BARRED, /* a hidden move of Lil's for which only fallen signals name the card */
    MAY_TAKE
} carriage;

/* A move of the log, or the start of the game if `move` is NO_INDEX. */
typedef struct position {
    uint32_t move, turn;
    uint32_t nth; /* how many hidden moves of its turn come before it */
} position;

typedef struct card_trace {
    const evidence *against;
    uint32_t most_barriers;
    cpz_card card;
    uint64_t steps;
} card_trace;

static position start_of_turn(const game_log *log, uint32_t turn)
{
    return (position){log->turns[turn].first_move, turn, 0};
}

static bool step_forward(card_trace *trace, position *at)
{
    const game_log *log = trace->against->log;
    trace->steps++;
    if (at->move != NO_INDEX)
        at->nth += move_is_hidden(log->moves[at->move]);
    at->move++;
    for (; at->turn < trace->against->end_turn; at->turn++, at->nth = 0) {
        if (at->move < log->turns[at->turn].end_move)
            return true;
    }
    return false;
}

static bool step_back(card_trace *trace, position *at)
{
    const game_log *log = trace->against->log;
    trace->steps++;
    if (at->move-- == 0) {
        *at = (position){NO_INDEX, 0, 0};
        return false;
    }
    while (at->move < log->turns[at->turn].first_move)
        at->nth = log->turns[--at->turn].hidden_count;
    at->nth -= move_is_hidden(log->moves[at->move]);
    return true;
}

static const log_signal *supposed_in(const evidence *against, uint32_t turn)
{
    const log_signal *supposed = against->candidates.supposed;
    return supposed && supposed->turn == turn ? supposed : NULL;
}

/* The card of a move as written or supposed. */
static cpz_card stated_card(const evidence *against, position at)
{
    const game_log *log = against->log;
    const log_signal *supposed = supposed_in(against, at.turn);
    if (supposed && move_is_hidden(log->moves[at.move]))
        return log->signal_moves[supposed->first_move + at.nth].card;
    return log->moves[at.move].card;
}

/* Whether a move is written with the card, or all its candidate signals name it. */
static bool is_sighting(card_trace *trace, position at)
{
    const game_log *log = trace->against->log;
    const log_turn *turn = &log->turns[at.turn];
    cpz_card stated = stated_card(trace->against, at);
    if (stated != CPZ_NO_CARD)
        return stated == trace->card;
    bool named = false;
    for (uint32_t s = turn->first_signal; s < turn->end_signal; s++, trace->steps++) {
        if (!is_candidate(log, trace->against->candidates, s))
            continue;
        if (moves_of_signal(log, s)[at.nth].card != trace->card)
            return false;
        named = true;
    }
    return named;
}

/* For a move that is no sighting. */
static carriage carriage_at(card_trace *trace, position at)
{
    const game_log *log = trace->against->log;
    const log_turn *turn = &log->turns[at.turn];
    if (stated_card(trace->against, at) != CPZ_NO_CARD)
        return CANNOT_TAKE;
    trace->steps += turn->end_signal - turn->first_signal;
    cpz_card_set card = cpz_bit(trace->card);
    cpz_card_set named = signalled_cards(log, trace->against->candidates, turn, at.nth);
    /* An opponent's turn has no signals; one of Lil's with none left is no evidence. */
    if (!named || (named & card))
        return MAY_TAKE;
    return signalled_cards(log, (signal_filter){0}, turn, at.nth) & card ? BARRED : CANNOT_TAKE;
}

/* The line that shows a move's card. Of several candidates that all name it, that is the last to
 * fall, and `*shared` is set. */
static uint64_t naming_line(const evidence *against, position at, bool *shared)
{
    const game_log *log = against->log;
    const log_turn *turn = &log->turns[at.turn];
    const uint32_t *rank = against->candidates.rank;
    uint32_t best = NO_INDEX;
    for (uint32_t s = turn->first_signal; s < turn->end_signal; s++) {
        if (!move_is_hidden(log->moves[at.move]) || !is_candidate(log, against->candidates, s))
            continue;
        *shared = best != NO_INDEX;
        if (best == NO_INDEX || rank[s] > rank[best])
            best = s;
    }
    return best == NO_INDEX ? turn->line : log->signals[best].line;
}

/* A turn's own line stands for all its candidates. */
static cpz_status cite_sighting(const evidence *against, position at)
{
    bool shared = false;
    cpz_status status = cpz_cite_line(against, naming_line(against, at, &shared));
    return status == CPZ_OK && shared ? cpz_cite_line(against, against->log->turns[at.turn].line) : status;
}

/* Two moves in a row that take the card. */
typedef struct card_leg {
    position start, end;
} card_leg;

/* CPZ_NO_ANSWER if no run of hidden moves joins them. Barriers past the first few are let through,
 * and `citing` lists the turns of the others. */
static cpz_status travel(card_trace *trace, card_leg leg, bool citing)
{
    const game_log *log = trace->against->log;
    int origin = leg.start.move == NO_INDEX ? DECK : log->moves[leg.start.move].to;
    int goal = log->moves[leg.end.move].from;
    if (origin == PILE || (goal == DECK && origin != DECK))
        return CPZ_NO_ANSWER;
    uint64_t places = cpz_bit(origin);
    uint32_t barriers = 0;
    position at = leg.start;
    while (!(places & cpz_bit(goal))) {
        if (!step_forward(trace, &at) || at.move == leg.end.move)
            return CPZ_NO_ANSWER;
        card_move move = log->moves[at.move];
        if (!(places & cpz_bit(move.from)) || (places & cpz_bit(move.to)))
            continue;
        carriage can = carriage_at(trace, at);
        if (can == MAY_TAKE || (can == BARRED && barriers++ >= trace->most_barriers)) {
            places |= cpz_bit(move.to);
        } else if (can == BARRED && citing) {
            cpz_status status = cpz_cite_line(trace->against, log->turns[at.turn].line);
            if (status != CPZ_OK)
                return status;
        }
    }
    return CPZ_OK;
}

/* Which of a leg's moves is being judged. */
typedef enum leg_subject {
    ITS_END,
    ITS_START,
    A_MOVE_BETWEEN /* which could have carried the card, and takes another */
} leg_subject;

/* Cites, in order, the sightings that are not the subject and the turns that bar the way. */
static cpz_status cite_leg(card_trace *trace, card_leg leg, leg_subject subject)
{
    const evidence *against = trace->against;
    cpz_status status = CPZ_OK;
    if (subject != ITS_START && leg.start.move != NO_INDEX)
        status = cite_sighting(against, leg.start);
    if (status == CPZ_OK)
        status = travel(trace, leg, true);
    if (status != CPZ_NO_ANSWER)
        return status;
    return subject == ITS_END ? CPZ_OK : cite_sighting(against, leg.end);
}

/* CPZ_OK if the card can travel the leg; otherwise CPZ_NO_ANSWER, with the reason. */
static cpz_status judge_leg(card_trace *trace, card_leg leg, leg_subject subject)
{
    if (travel(trace, leg, false) == CPZ_OK)
        return CPZ_OK;
    cpz_status status = cite_leg(trace, leg, subject);
    if (status != CPZ_OK)
        return status;
    const evidence *against = trace->against;
    const card_move *moves = against->log->moves;
    position sighting = subject == ITS_END ? leg.start : leg.end;
    const card_move *seen = sighting.move == NO_INDEX ? NULL : &moves[sighting.move];
    finding found = {CPZ_ERROR_TRACKER_LEFT_BEHIND,
                     CPZ_PATTERN("if it were true, {text0} could not reach {text1}, who has it on line {number0}")};
    if (subject == ITS_END)
        found = cpz_word_arrival(moves[leg.end.move], seen, leg.start.turn == leg.end.turn);
    else if (subject == ITS_START)
        found = cpz_word_departure(moves[leg.end.move]);
    short_text card = cpz_card_text(trace->card);
    card_move end = moves[leg.end.move];
    const char *player = cpz_actor_name(seen ? move_actor(*seen) : end.gives ? end.from : end.partner);
    bool shared;
    return CPZ_REFUSE(against->cause, CPZ_NO_ANSWER, .code = found.code, .pattern = found.pattern,
                      .text = {cpz_span_of(card.text), cpz_span_of(player)},
                      .number = {seen ? (int64_t)naming_line(against, sighting, &shared) : 0});
}

/* Stretches a leg from a move to the card's sightings on the side or sides that are in question. */
static cpz_status trace_move(card_trace *trace, card_leg leg, leg_subject subject)
{
    while (subject != ITS_START && step_back(trace, &leg.start) && !is_sighting(trace, leg.start))
        continue;
    while (subject != ITS_END) {
        if (!step_forward(trace, &leg.end))
            return CPZ_OK;
        if (is_sighting(trace, leg.end))
            break;
    }
    /* No move between could have helped a card that is discarded, or yet to be drawn. */
    const card_move *moves = trace->against->log->moves;
    if (subject == A_MOVE_BETWEEN &&
        (moves[leg.end.move].from == DECK ||
         (leg.start.move != NO_INDEX && moves[leg.start.move].to == PILE)))
        return CPZ_OK;
    return judge_leg(trace, leg, subject);
}

/* The cards that the other signals name for a hidden move. */
static cpz_card_set rival_cards(card_trace *trace, position at)
{
    const game_log *log = trace->against->log;
    const log_turn *turn = &log->turns[at.turn];
    signal_filter others = trace->against->candidates;
    others.supposed = NULL;
    trace->steps += turn->end_signal - turn->first_signal;
    return signalled_cards(log, others, turn, at.nth) & ~cpz_bit(stated_card(trace->against, at));
}

static cpz_status trace_turn(const evidence *against, uint32_t turn, leg_subject subject,
                             uint32_t most_barriers)
{
    const game_log *log = against->log;
    bool of_signal = supposed_in(against, turn) != NULL;
    card_trace trace = {.against = against, .most_barriers = most_barriers};
    cpz_status status = CPZ_OK;
    for (position at = start_of_turn(log, turn);
         status == CPZ_OK && at.move < log->turns[turn].end_move; step_forward(&trace, &at)) {
        if (move_is_hidden(log->moves[at.move]) != of_signal)
            continue;
        cpz_card_set cards =
            subject == A_MOVE_BETWEEN ? rival_cards(&trace, at) : cpz_bit(stated_card(against, at));
        while (cards && status == CPZ_OK) {
            trace.card = (cpz_card)cpz_take_lowest_bit(&cards);
            status = trace_move(&trace, (card_leg){at, at}, subject);
        }
        cpz_status spent = cpz_budget_spend(log->budget, 1 + trace.steps / 16);
        status = spent != CPZ_OK ? spent : status;
        trace.steps = 0;
    }
    return status;
}

cpz_status cpz_trace_cards_within(const evidence *against, uint32_t turn, uint32_t most_barriers)
{
    /* The plainest reasons come first: those that look back. */
    leg_subject last = supposed_in(against, turn) ? A_MOVE_BETWEEN : ITS_START;
    cpz_status status = CPZ_OK;
    for (leg_subject subject = ITS_END; status == CPZ_OK && subject <= last; subject++)
        status = trace_turn(against, turn, subject, most_barriers);
    return status;
}

cpz_status cpz_trace_cards(const evidence *against, uint32_t turn)
{
    cpz_status status = CPZ_OK;
    for (int brevity = 0; status == CPZ_OK && brevity < BREVITIES; brevity++)
        status = cpz_trace_cards_within(against, turn, most_barriers_at(brevity));
    return status;
}
