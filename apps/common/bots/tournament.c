#include "bots/tournament.h"

#include <stdlib.h>

cli_exit tournament_open(tournament *event)
{
    event->terms.rules = event->entrants.game->rules;
    event->terms.players = event->entrants.count;
    event->faults = calloc((size_t)event->entrants.count, sizeof *event->faults);
    cli_exit status = cli_check(
        event->faults ? cpz_scoreboard_create(&event->board, &event->terms, NULL) : CPZ_NO_MEMORY);
    return status == CLI_DONE ? pool_create(&event->pool, &event->entrants) : status;
}

void tournament_free(tournament *event)
{
    pool_destroy(event->pool);
    for (int i = 0; event->faults && i < event->entrants.count; i++)
        for (int kind = 0; kind < FAULT_KINDS; kind++)
            fault_free(event->faults[i][kind].first);
    free(event->faults);
    cpz_scoreboard_destroy(event->board);
    roster_free(&event->entrants);
}

uint64_t tournament_length(const tournament *event)
{
    return event->games_per_pairing * (cpz_contest_round_size(&event->terms) / 2);
}

cli_exit tournament_add(tournament *event, const played_game *played)
{
    cpz_scoreboard_add(event->board, &played->game);
    event->games++;
    for (int seat = 0; seat < BOT_SEATS; seat++) {
        const fault *cause = played->faults[seat];
        if (!cause)
            continue;
        fault_summary *summary = &event->faults[played->game.players[seat]][cause->kind];
        if (summary->count++ == 0)
            *summary = (fault_summary){1, event->games, fault_copy(cause)};
        if (!summary->first)
            return cli_check(CPZ_NO_MEMORY);
    }
    return CLI_DONE;
}

bool tournament_walkover(const tournament *event, played_game *played)
{
    const bool is_out[] = {cpz_scoreboard_is_disqualified(event->board, played->game.players[0]),
                           cpz_scoreboard_is_disqualified(event->board, played->game.players[1])};
    if (!is_out[0] && !is_out[1])
        return false;
    played_game_free(played);
    for (int seat = 0; seat < BOT_SEATS; seat++) {
        played->game.points[seat] = 0;
        played_game_set_fault(played, seat, is_out[seat] ? &fault_disqualified : NULL);
    }
    return true;
}

static void print_summary(FILE *stream, const char *name, const fault_summary *summary,
                          const bot_game *game)
{
    uintmax_t count = summary->count;
    if (summary->first->kind == FAULT_DISQUALIFIED) {
        fprintf(stream,
                tr_plural("%s kept failing, and forfeited its last %ju game unplayed.\n",
                          "%s kept failing, and forfeited its last %ju games unplayed.\n", count),
                name, count);
        return;
    }
    fprintf(stream,
            tr_plural("%s forfeited %ju game; it was game %ju:\n",
                      "%s forfeited %ju games; the first was game %ju:\n", count),
            name, count, (uintmax_t)summary->first_game);
    fputs(fault_word((char[FAULT_TEXT_SIZE]){0}, summary->first, game), stream);
}

void tournament_print_forfeits(FILE *stream, const tournament *event)
{
    const roster *entrants = &event->entrants;
    for (int i = 0; i < entrants->count; i++) {
        for (int kind = 0, shown = 0; kind < FAULT_KINDS; kind++) {
            if (event->faults[i][kind].count == 0)
                continue;
            if (shown++ == 0)
                fputc('\n', stream);
            print_summary(stream, entrants->players[i].name, &event->faults[i][kind],
                          entrants->game);
        }
    }
}
