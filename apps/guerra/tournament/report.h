/* A finished tournament, for people and for programs. `standings` comes from cpz_rating_rank. */
#ifndef TOURNAMENT_REPORT_H
#define TOURNAMENT_REPORT_H

#include "cli/json.h"
#include "tournament/tournament.h"

#include <stdio.h>

void report_standings(const tournament *event, const cpz_rating_standing *standings);

/* Standings, the neighbours that cannot be told apart, and the cross table. */
void report_tables(const tournament *event, const cpz_rating_standing *standings);

void report_csv(FILE *stream, const tournament *event, const cpz_rating_standing *standings);
json_t *report_json(const tournament *event, const cpz_rating_standing *standings);

#endif
