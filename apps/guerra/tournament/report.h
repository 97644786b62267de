/* A finished tournament, for people and for programs. `standings` comes from the scoreboard. */
#ifndef TOURNAMENT_REPORT_H
#define TOURNAMENT_REPORT_H

#include "bots/tournament.h"
#include "cli/json.h"

/* Standings, the neighbours that cannot be told apart, and the cross table. */
void report_tables(const tournament *event, const cpz_rating_standing *standings);

void report_csv(const tournament *event, const cpz_rating_standing *standings);
json_t *report_json(const tournament *event, const cpz_rating_standing *standings);

#endif
