/* The score to expect from a position, by backward induction in a simpler game: one in which each
 * card that is drawn, and each that the opponent plays, is of any rank with equal chance. */
#ifndef CPZ_GUERRA_OUTLOOK_H
#define CPZ_GUERRA_OUTLOOK_H

#include "guerra/cards.h"

#include <cardpuzzle/guerra.h>

enum {
    CPZ_GUERRA_WON = 1 << 15,  /* a draw is half of it */
    CPZ_GUERRA_SAFE_LEAD = 13, /* too few cards are left to undo it */
    CPZ_GUERRA_LEADS = 2 * CPZ_GUERRA_SAFE_LEAD + 1
};

/* Scores by the two cards kept, then by cpz_guerra_lead_index. */
typedef struct cpz_guerra_scores {
    uint16_t of[CPZ_GUERRA_PAIRS][CPZ_GUERRA_LEADS];
} cpz_guerra_scores;

/* Both go by the size of the decks when the turn's cards were shown. */
typedef struct cpz_guerra_outlook {
    cpz_guerra_scores settled[CPZ_GUERRA_MAX_TURNS]; /* the turn is counted in the lead */
    cpz_guerra_scores tied[CPZ_GUERRA_MAX_TURNS];    /* its tiebreak is still to come */
} cpz_guerra_outlook;

void cpz_guerra_outlook_build(cpz_guerra_outlook *outlook);

/* A lead is counted in pairs of cards, so a plain turn moves it by one. */
static inline int cpz_guerra_lead_index(int lead)
{
    return cpz_guerra_greatest(0,
                               cpz_guerra_least(lead + CPZ_GUERRA_SAFE_LEAD, CPZ_GUERRA_LEADS - 1));
}

#endif
