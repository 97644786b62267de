/* A finished tournament, for people and for programs. `standings` comes from ratings_rank. */
#ifndef TOURNAMENT_REPORT_H
#define TOURNAMENT_REPORT_H

#include "tournament/tournament.h"

/* Standings, the neighbours that cannot be told apart, and the cross table. */
void report_tables(const tournament *event, const standing *standings);

/* Each player's forfeits by kind, with the first of each kind in full. */
void report_forfeits(FILE *stream, const tournament *event);

void report_csv(const tournament *event, const standing *standings);
cli_exit report_json(const tournament *event, const standing *standings);

#endif
