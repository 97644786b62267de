/* Guesses how much work a count will be, so as to start it from the easier end. */
#ifndef CPZ_ORDER_EFFORT_H
#define CPZ_ORDER_EFFORT_H

#include "order/kernel/tally.h"

/* In no particular unit, from `probes` random probes. The same arguments give the same guess. */
double cpz_piece_effort(const cpz_piece *piece, uint64_t probes);

#endif
