/* A finished tournament, for people and for programs. `standings` comes from cpz_rating_rank. */
#ifndef TOURNAMENT_REPORT_H
#define TOURNAMENT_REPORT_H

#include "tournament/tournament.h"

#include <stdio.h>

/* Standings, the neighbours that cannot be told apart, and the cross table. */
void report_tables(const tournament *event, const cpz_rating_standing *standings);

void report_csv(const tournament *event, const cpz_rating_standing *standings);
cli_exit report_json(const tournament *event, const cpz_rating_standing *standings);

#endif
