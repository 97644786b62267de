/* A proof by contradiction against one signal: suppose that it is true, and show that some move
 * then cannot be made. The *evidence* is what the proof may use (the turns up to some point, less
 * the signals that earlier proofs have *eliminated*), and where it puts its sentence and the lines
 * that it cites. For example:
 *
 *     5  Lil +??
 *     6  * +KH
 *     7  * +QH
 *     8  Rocky +KH
 *
 * Suppose line 6. Then KH has left the deck, and Rocky cannot draw it: the proof cites line 8. Line
 * 6 is now eliminated, so a later proof may take it that Lil drew QH.
 */
#ifndef CPZ_TRACKER_EVIDENCE_H
#define CPZ_TRACKER_EVIDENCE_H

#include "tracker/candidates.h"
#include "tracker/findings.h"

typedef struct line_list {
    uint64_t *lines;
    size_t count, room;
} line_list;

/* What the log says of the card that a move takes. */
typedef struct move_cards {
    cpz_card_set allowed; /* by the move as written, or by its turn's candidates */
    cpz_card_set named;   /* the same, had no signal been eliminated */
    cpz_card_set assumed; /* `allowed`, or the card of the supposed signal */
    uint32_t signal;      /* the candidate that is the last to be eliminated, or NO_INDEX */
    bool has_rivals;      /* whether there are other candidates */
    cpz_card_set
        in_block; /* in a block's first move: at least the cards ever assumed alone in it */
    /* The cards that sightings.c has traced from here without finding fault, and under what terms.
     */
    cpz_card_set cleared[3];
    uint32_t terms[3];
} move_cards;

/* A search for a card skips the blocks of this many moves that do not have it. */
enum {
    BLOCK_MOVES = 16
};

static inline void assume_cards(move_cards *cards, uint32_t move, cpz_card_set assumed)
{
    cards[move].assumed = assumed;
    if ((assumed & (assumed - 1)) == 0)
        cards[move - move % BLOCK_MOVES].in_block |= assumed;
}

typedef struct evidence {
    const game_log *log;
    uint32_t end_turn; /* later turns are not looked at */
    signal_filter candidates;
    move_cards *cards; /* by move; it may still allow what was just eliminated */
    finding *found;
    line_list *cited; /* may be NULL */
} evidence;

/* A *barrier* is a hidden move of Lil's that could have carried a card on its way, had the signals
 * that name it there not been eliminated. Each costs a reason a line, so those with few are sought
 * first. */
enum {
    BREVITIES = 3
};

static inline uint32_t most_barriers_at(int brevity)
{
    static const uint32_t most[BREVITIES] = {0, 3, UINT32_MAX};
    return most[brevity];
}

/* sightings.c. Follows one card from the last time that it shows to the next, and returns
 * CPZ_NO_ANSWER if some card of the turn, as written or as the supposed signal names it, has no way
 * to make its move. */
CPZ_CHECKED cpz_status cpz_trace_cards(const evidence *against, uint32_t turn);

/* The same, passing over the reasons that need more barriers. */
CPZ_CHECKED cpz_status cpz_trace_cards_within(const evidence *against, uint32_t turn,
                                              uint32_t most_barriers);

/* evidence.c. Brings a turn's `cards` up to date with the candidates, none being supposed. */
void cpz_list_move_cards(const evidence *against, uint32_t turn);

/* Keeps the list ascending and free of repeats. */
CPZ_CHECKED cpz_status cpz_cite_line(const evidence *against, uint64_t line);

#endif
