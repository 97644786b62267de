/* The number of games is fixed beforehand. Stopping as soon as someone led would crown luck. */
#include "class/classroom.h"

#include <string.h>

enum {
    /* The whole play-off has as many games as this many pairings of the league, within limits. */
    LEAGUE_PAIRINGS = 100,
    LEAST_GAMES = 2000,
    MOST_GAMES_PER_PAIRING = 10000
};

static bool overlap(const cpz_rating_standing *ahead, const cpz_rating_standing *behind)
{
    return ahead->score - behind->score <= ahead->margin + behind->margin;
}

/* The leader and those whose margins reach the leader's. One stands for all that are alike. */
static int choose_finalists(const classroom *room, int finalists[MOST_FINALISTS])
{
    int count = 0;
    for (int i = 0; i < room->league.entrants.count && count < MOST_FINALISTS; i++) {
        const cpz_rating_standing *row = &room->standings[i];
        if (room->first_alike[row->player] == row->player && overlap(&room->standings[0], row))
            finalists[count++] = row->player;
    }
    return count;
}

static uint64_t games_per_pairing(uint64_t league_games, int finalists)
{
    uint64_t all = LEAGUE_PAIRINGS * league_games;
    uint64_t each =
        (all > LEAST_GAMES ? all : LEAST_GAMES) / (uint64_t)(finalists * (finalists - 1) / 2);
    each = each < MOST_GAMES_PER_PAIRING ? each - each % 2 : MOST_GAMES_PER_PAIRING;
    return each > league_games ? each : league_games;
}

/* The finalists go first, in the play-off's order, and the rest keep theirs. */
static void rank_again(classroom *room, const int *finalists, int finalist_count)
{
    cpz_rating_standing before[MAX_PLAYERS];
    bool is_placed[MAX_PLAYERS] = {false};
    const cpz_rating_standing *final = room->play_off_standings;
    int count = room->league.entrants.count;
    int placed = 0;
    memcpy(before, room->standings, sizeof before);
    for (int place = 0, rank = 1; place < finalist_count; place++) {
        bool shares_first = rank == 1 && place > 0 && final[place - 1].level_with_next &&
                            overlap(final, &final[place]);
        if (shares_first)
            room->is_settled = false;
        else if (place > 0 && final[place].rank != final[place - 1].rank)
            rank = placed + 1;
        for (int i = 0; i < count; i++) {
            if (room->first_alike[before[i].player] != finalists[final[place].player])
                continue;
            is_placed[i] = true;
            before[i].rank = rank;
            before[i].level_with_next = true;
            room->standings[placed++] = before[i];
        }
        room->standings[placed - 1].level_with_next = final[place].level_with_next;
    }
    for (int i = 0, first = placed; i < count; i++) {
        if (is_placed[i])
            continue;
        cpz_rating_standing *row = &room->standings[placed++];
        *row = before[i];
        row->rank = placed > first + 1 && row->score == row[-1].score ? row[-1].rank : placed;
    }
}

cli_exit play_off_play(classroom *room)
{
    int finalists[MOST_FINALISTS];
    int count = choose_finalists(room, finalists);
    tournament *event = &room->play_off;
    room->is_settled = true;
    if (count < 2)
        return CLI_DONE;
    event->entrants.game = &guerra_bots;
    event->move_time = room->league.move_time;
    event->games_per_pairing = games_per_pairing(room->league.games_per_pairing, count);
    event->plan.seed = room->league.plan.seed + 1;
    cli_exit status = CLI_DONE;
    for (int i = 0; status == CLI_DONE && i < count; i++)
        status = classroom_enter(event, &room->league.entrants.players[finalists[i]]);
    if (status == CLI_DONE)
        status = classroom_play(room, event, "play-off.txt", false);
    if (status == CLI_DONE)
        status =
            cli_check(cpz_rating_rank(room->play_off_standings, event->book.pairs, count, false));
    if (status == CLI_DONE)
        rank_again(room, finalists, count);
    return status;
}
