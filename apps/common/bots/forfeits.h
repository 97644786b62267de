/* Tells a person which games the bots forfeited, and why. */
#ifndef BOTS_FORFEITS_H
#define BOTS_FORFEITS_H

#include "bots/ledger.h"
#include "bots/roster.h"

#include <stdio.h>

/* Each player's forfeits by kind, with the first of each kind in full. */
void forfeits_report(FILE *stream, const ledger *book, const roster *entrants);

#endif
