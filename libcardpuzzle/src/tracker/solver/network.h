/* The solver's state, shared by the files of this directory. */
#ifndef CPZ_TRACKER_SOLVER_NETWORK_H
#define CPZ_TRACKER_SOLVER_NETWORK_H

#include "core/bits.h"
#include "tracker/solver/solver.h"

/* Slots are numbered: each place's first stretch, three for each move, and one for each signal,
 * which holds card 0 if the signal is chosen. A *side* is a slot's HOLDS or LACKS set. */
enum {
    HOLDS = 0,
    LACKS = 1
};

enum {
    CARRIED,      /* the card that the move takes */
    SOURCE_AFTER, /* what it leaves behind */
    TARGET_AFTER, /* what it makes of its target */
    SLOTS_PER_MOVE
};

/* What a prover assumes at its floor: that Shady starts without card 0, as is always so. */
#define FLOOR_CLAIM opposite(0)

typedef struct slot_side {
    cpz_card_set cards;     /* what is known, on the present guesses */
    cpz_card_set witnessed; /* what has been so in some solution */
    uint32_t last_event;    /* 0 if all of `cards` is proven */
    uint32_t first_watch;   /* 0 if no clause waits for news here */
} slot_side;

typedef struct network_move {
    uint32_t before[PLACES]; /* each place's stretch as the move is made */
    uint32_t next[2];        /* the next move that touches its source, and its target */
    uint32_t turn;
    uint8_t from, to;
    uint8_t sizes[SLOTS_PER_MOVE];
    cpz_card last_card; /* what it took when last decided */
    bool signalled;
    bool queued;
} network_move;

typedef enum cause_kind {
    GIVEN,     /* a fact, an assumption or a guess */
    SAME_CARD, /* the same card is in the sides `first` and `second` */
    COUNTED,   /* the other side of the slot is full */
    CLAUSE     /* the clause at `first` */
} cause_kind;

typedef struct event_cause {
    cause_kind kind;
    uint32_t first, second;
} event_cause;

/* Some cards joined a side. */
typedef struct event {
    cpz_card_set cards;
    cpz_card_set marked; /* while a dead end is analysed */
    uint32_t side;
    uint32_t earlier; /* the side's event before this one */
    uint32_t level;
    event_cause cause;
} event;

/* How far the guesses have got, in moves from where the search began. */
typedef struct frontier {
    uint32_t signals, cards;
} frontier;

/* An assumption or a guess, and all that followed from it. */
typedef struct search_level {
    uint32_t first_event;
    claim decision;
    frontier reached;
} search_level;

typedef struct word_list {
    uint32_t *words;
    uint32_t count;
    size_t room;
} word_list;

struct log_solver {
    cpz_budget *budget;
    cpz_status failure; /* a limit, a cancel or lack of memory, which is final */
    const game_log *log;
    uint32_t first_move, move_count; /* `moves` counts from the excerpt's start */
    uint32_t first_signal, signal_count;
    uint32_t move_room, signal_room; /* the slots are numbered for this many */
    uint32_t end_turn;
    uint8_t sizes[PLACES]; /* after the last move */

    slot_side *sides;
    network_move *moves;
    uint32_t first_touch[PLACES];
    uint32_t last_stretch[PLACES];
    uint32_t *queue; /* a ring of the moves to look at again */
    uint32_t queue_start, queue_length;

    event *events; /* from 1; proven ones are dropped once they are passed on */
    uint32_t event_count, events_passed_on;
    size_t event_room;
    search_level *levels;
    uint32_t level;
    size_t level_room;

    word_list clauses;
    uint32_t first_learned;
    uint32_t clause_allowance; /* the words of learned clauses at which to forget some */

    bool stuck; /* at a dead end: the claims of `conflict` hold, and cannot all */
    bool solved;
    bool impossible;    /* with no guess made */
    word_list conflict; /* later, the clause that is learned from it */
    word_list grounds;
    word_list marked_events;
    word_list recent; /* the claims of the latest dead ends */

    uint32_t floor;   /* 1 in a prover, which deduces at that level so that no cause is forgotten */
    int most_counted; /* the most cards that a deduction by counting may rest on */
    uint32_t origin;  /* the move at which guessing begins */
    frontier reached;
    signal_preference preference;
    uint64_t work;          /* the steps of all searches */
    uint64_t next_shortage; /* the work at which to look for one */
};

static inline uint32_t side_of(uint32_t slot, int sense)
{
    return slot * 2 + (uint32_t)sense;
}

static inline claim claim_of(uint32_t side, int card)
{
    return side << CLAIM_CARD_BITS | (uint32_t)card;
}

static inline uint32_t claim_side(claim statement)
{
    return statement >> CLAIM_CARD_BITS;
}

static inline int claim_card(claim statement)
{
    return (int)(statement & ((1U << CLAIM_CARD_BITS) - 1));
}

static inline uint32_t move_slot(uint32_t move, int part)
{
    return PLACES + move * SLOTS_PER_MOVE + (uint32_t)part;
}

/* The move that made a slot, or NO_INDEX for a first stretch or a signal. */
static inline uint32_t slot_move(const log_solver *solver, uint32_t slot)
{
    bool of_move = slot >= PLACES && slot < move_slot(solver->move_room, CARRIED);
    return of_move ? (slot - PLACES) / SLOTS_PER_MOVE : NO_INDEX;
}

static inline cpz_card_set known(const log_solver *solver, uint32_t slot, int sense)
{
    return solver->sides[side_of(slot, sense)].cards;
}

static inline cpz_card_set may_hold(const log_solver *solver, uint32_t slot)
{
    return WHOLE_DECK & ~known(solver, slot, LACKS);
}

static inline bool is_true(const log_solver *solver, claim statement)
{
    return solver->sides[claim_side(statement)].cards >> claim_card(statement) & 1;
}

static inline bool is_false(const log_solver *solver, claim statement)
{
    return is_true(solver, opposite(statement));
}

/* The event that made a claim true, or NULL if it is proven. */
static inline event *event_of(const log_solver *solver, claim statement)
{
    uint32_t at = solver->sides[claim_side(statement)].last_event;
    while (at && !(solver->events[at].cards >> claim_card(statement) & 1))
        at = solver->events[at].earlier;
    return at ? &solver->events[at] : NULL;
}

/* The signal that a slot stands for, if it belongs to no move and no first stretch. */
static inline uint32_t slot_signal(const log_solver *solver, uint32_t slot)
{
    return solver->first_signal + slot - move_slot(solver->move_room, CARRIED);
}

/* In a prover, what stands for a turn's signals wherever one of their clauses is used. */
static inline claim signals_premise(const log_solver *solver, uint32_t turn)
{
    return cpz_solver_chooses(solver, solver->log->turns[turn].first_signal) + 1;
}

static inline bool is_halted(const log_solver *solver)
{
    return solver->stuck || solver->failure != CPZ_OK;
}

static inline void spend(log_solver *solver, uint64_t steps)
{
    solver->work += steps;
    if (solver->failure == CPZ_OK)
        solver->failure = cpz_budget_spend(solver->budget, steps);
}

static inline void get_stuck(log_solver *solver)
{
    solver->stuck = true;
    solver->conflict.count = 0;
}

static inline uint32_t dequeue(log_solver *solver)
{
    uint32_t move = solver->queue[solver->queue_start++];
    if (solver->queue_start == solver->move_count)
        solver->queue_start = 0;
    solver->queue_length--;
    solver->moves[move].queued = false;
    return move;
}

/* claims.c. The move at which a claim applies. */
uint32_t cpz_solver_moment_of(const log_solver *solver, claim statement);

/* lists.c. Lack of memory sets `failure`, and leaves the list as it was. */
bool cpz_list_reserve(log_solver *solver, word_list *list, uint32_t count);
void cpz_list_release(log_solver *solver, word_list *list);

static inline void list_push(log_solver *solver, word_list *list, uint32_t word)
{
    if (list->count < list->room || cpz_list_reserve(solver, list, list->count + 1))
        list->words[list->count++] = word;
}

static inline void list_push_claims(log_solver *solver, word_list *list, uint32_t side,
                                    cpz_card_set cards)
{
    while (cards)
        list_push(solver, list, claim_of(side, cpz_take_lowest_bit(&cards)));
}

/* trail.c */
void cpz_solver_add_event(log_solver *solver, uint32_t side, cpz_card_set cards, event_cause cause);
/* Assumes or guesses a claim that is not false. */
void cpz_solver_open_level(log_solver *solver, claim decision);
void cpz_solver_backtrack(log_solver *solver, uint32_t level);

/* Adds to `list` the claims that made `statement` follow. */
void cpz_solver_list_grounds(log_solver *solver, word_list *list, claim statement,
                             event_cause cause);

static inline void imply(log_solver *solver, uint32_t side, cpz_card_set cards, event_cause cause)
{
    cards &= ~solver->sides[side].cards;
    if (cards)
        cpz_solver_add_event(solver, side, cards, cause);
}

static inline void imply_claim(log_solver *solver, claim statement, event_cause cause)
{
    imply(solver, claim_side(statement), cpz_bit(claim_card(statement)), cause);
}

/* The cards of a side that rest on guesses. */
cpz_card_set cpz_solver_guessed(const log_solver *solver, uint32_t side);

/* clauses.c. A clause says that at least one of its claims holds. */
enum {
    CLAUSE_LENGTH,
    CLAUSE_GLUE,       /* how many levels it spanned when it was learned; the fewer the better */
    CLAUSE_NEXT_WATCH, /* two words, for its first two claims */
    CLAUSE_CLAIMS = CLAUSE_NEXT_WATCH + 2
};

/* With no guess made: drops the false claims from `claims`, and keeps or applies what is left. */
void cpz_solver_require(log_solver *solver, claim *claims, uint32_t count, uint32_t glue);

/* Keeps a clause, all false but its first claim, and makes that one true. */
void cpz_solver_assert_clause(log_solver *solver, const claim *claims, uint32_t count,
                              uint32_t glue);
void cpz_solver_wake_clauses(log_solver *solver, uint32_t side, cpz_card_set cards);
void cpz_solver_forget_clauses(log_solver *solver);

/* propagation.c */
void cpz_solver_pass_on_events(log_solver *solver);
void cpz_solver_propagate(log_solver *solver);
void cpz_solver_sweep(log_solver *solver, uint32_t first_move);

/* learning.c. Leaves a dead end with a new clause, or finds the log impossible. */
void cpz_solver_learn(log_solver *solver);

/* decisions.c. False if every hidden move has its card. */
bool cpz_solver_next_guess(log_solver *solver, claim *guess);

/* shortage.c. If it finds one, the solver is stuck. */
void cpz_solver_find_shortage(log_solver *solver);

#endif
