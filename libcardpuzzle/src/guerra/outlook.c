/* Dynamic programming from the last turn back. A state is the decks' size, the two cards kept and
 * the lead. With empty decks its score is a win, a draw or a loss. Before that, it is the mean over
 * the 13 ranks that may be drawn of the best card to play. A 10 beats 9 ranks, ties with 1 and
 * loses to 3, so playing it scores (9 won + tied + 3 lost) / 13, each from the next turn's table.
 */
#include "guerra/outlook.h"

enum {
    /* Two cards of a deck have the same rank once in this many times. */
    TIE_ODDS = 17
};

static int32_t final_score(int lead)
{
    return lead > 0 ? CPZ_GUERRA_WON : lead == 0 ? CPZ_GUERRA_WON / 2 : 0;
}

/* Neither seat can sway a tiebreak, so it is a fair toss for a growing stake. */
static int32_t tie_score(const cpz_guerra_outlook *outlook, int deck_size, int pair, int lead,
                         int stake)
{
    if (deck_size < CPZ_GUERRA_LOT_SIZE)
        return final_score(lead);
    deck_size -= CPZ_GUERRA_LOT_SIZE;
    stake += CPZ_GUERRA_LOT_SIZE;
    const uint16_t *scores = outlook->settled[deck_size].of[pair];
    int32_t won_and_lost =
        scores[cpz_guerra_lead_index(lead + stake)] + scores[cpz_guerra_lead_index(lead - stake)];
    int32_t tied_again = tie_score(outlook, deck_size, pair, lead, stake);
    return ((TIE_ODDS - 1) / 2 * won_and_lost + tied_again + TIE_ODDS / 2) / TIE_ODDS;
}

/* The scores of the three ends of a turn, for one lead and each pair that may be kept. */
typedef struct turn_ends {
    int32_t won[CPZ_GUERRA_PAIRS], tied[CPZ_GUERRA_PAIRS], lost[CPZ_GUERRA_PAIRS];
} turn_ends;

/* Summed over the opponent's ranks. */
static int32_t score_of_play(const turn_ends *ends, int played, int kept, int other_kept)
{
    int pair = cpz_guerra_pair(kept, other_kept);
    return played * ends->won[pair] + ends->tied[pair] +
           (CPZ_RANKS - 1 - played) * ends->lost[pair];
}

static uint16_t score_before_draw(const turn_ends *ends, int low, int high)
{
    const int32_t cases = CPZ_RANKS * CPZ_RANKS;
    int32_t sum = 0;
    for (int drawn = 0; drawn < CPZ_RANKS; drawn++) {
        int32_t best_of_kept = cpz_guerra_greatest(score_of_play(ends, low, high, drawn),
                                                   score_of_play(ends, high, low, drawn));
        sum += cpz_guerra_greatest(best_of_kept, score_of_play(ends, drawn, low, high));
    }
    return (uint16_t)((sum + cases / 2) / cases);
}

/* Fills the scores of one lead from those of the next turn. */
static void step_back(cpz_guerra_outlook *outlook, int deck_size, int lead)
{
    const cpz_guerra_scores *next = &outlook->settled[deck_size - 1];
    int index = cpz_guerra_lead_index(lead);
    turn_ends ends;
    for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++) {
        ends.won[pair] = next->of[pair][cpz_guerra_lead_index(lead + 1)];
        ends.tied[pair] = outlook->tied[deck_size - 1].of[pair][index];
        ends.lost[pair] = next->of[pair][cpz_guerra_lead_index(lead - 1)];
    }
    for (int high = 0; high < CPZ_RANKS; high++)
        for (int low = 0; low <= high; low++)
            outlook->settled[deck_size].of[cpz_guerra_pair(low, high)][index] =
                score_before_draw(&ends, low, high);
}

void cpz_guerra_outlook_build(cpz_guerra_outlook *outlook)
{
    for (int deck_size = 0; deck_size < CPZ_GUERRA_MAX_TURNS; deck_size++) {
        for (int lead = -CPZ_GUERRA_SAFE_LEAD; lead <= CPZ_GUERRA_SAFE_LEAD; lead++) {
            int index = cpz_guerra_lead_index(lead);
            for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++) {
                if (deck_size == 0)
                    outlook->settled[0].of[pair][index] = (uint16_t)final_score(lead);
                outlook->tied[deck_size].of[pair][index] =
                    (uint16_t)tie_score(outlook, deck_size, pair, lead, 1);
            }
            if (deck_size > 0)
                step_back(outlook, deck_size, lead);
        }
    }
}
