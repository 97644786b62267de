/* Every pairing plays the same deals, so players that choose alike get the same results. But an
 * opponent with a memory, or with luck of its own, may still treat them differently. So all that
 * are alike take the results of the first of them. */
#include "class/classroom.h"

#include <stdlib.h>
#include <string.h>

/* The commonest of its faults, or the one that ends a player's league at once. */
static const fault *main_fault(const conduct *habits)
{
    const fault_summary *worst = &habits->faults[0];
    for (int kind = 0; kind < FAULT_DISQUALIFIED; kind++)
        if (habits->faults[kind].count > (kind == FAULT_TOO_SLOW ? 0 : worst->count))
            worst = &habits->faults[kind];
    return worst->first;
}

/* They chose alike in the trial, mirrored each other on every deal, and never failed. */
static bool are_alike(const classroom *room, const tournament *played, const int *entry_of, int one,
                      int other)
{
    const ledger *book = &played->book;
    const cpz_rating_pairs *pairs =
        &book->pairs[ledger_place(book, entry_of[one], entry_of[other])];
    return strcmp(room->students[room->student_of[one]].choices,
                  room->students[room->student_of[other]].choices) == 0 &&
           2 * pairs->count[2] == played->games_per_pairing &&
           ledger_total(book, entry_of[one]).forfeits +
                   ledger_total(book, entry_of[other]).forfeits ==
               0;
}

/* `entry_of` gives each player's number among those who began. */
static void copy_results(classroom *room, tournament *played, const int *entry_of)
{
    ledger *book = &room->league.book;
    int *first = room->first_alike;
    for (int one = 0; one < book->player_count; one++) {
        first[one] = 0;
        while (first[one] < one && (first[first[one]] != first[one] ||
                                    !are_alike(room, played, entry_of, one, first[one])))
            first[one]++;
    }
    for (int one = 0; one < book->player_count; one++) {
        for (int other = 0; other < book->player_count; other++) {
            int from =
                first[one] == first[other]
                    ? ledger_place(&played->book, entry_of[one], entry_of[other])
                    : ledger_place(&played->book, entry_of[first[one]], entry_of[first[other]]);
            book->counts[ledger_place(book, one, other)] = played->book.counts[from];
            book->pairs[ledger_place(book, one, other)] = played->book.pairs[from];
        }
        fault_summary *faults = played->book.conducts[entry_of[one]].faults;
        memcpy(book->conducts[one].faults, faults, FAULT_KINDS * sizeof *faults);
        memset(faults, 0, FAULT_KINDS * sizeof *faults);
    }
}

/* A player that was disqualified is left out, and its games count for nobody. */
static cli_exit keep_finishers(classroom *room, tournament *played)
{
    int entry_of[MAX_PLAYERS] = {0};
    tournament *league = &room->league;
    cli_exit status = CLI_DONE;
    for (int i = 0, entry = 0; status == CLI_DONE && i < room->count; i++) {
        student *pupil = &room->students[i];
        if (student_is_left_out(pupil))
            continue;
        const conduct *habits = &played->book.conducts[entry++];
        if (habits->disqualified) {
            pupil->failure = fault_copy(main_fault(habits));
            status = cli_check(pupil->failure ? CPZ_OK : CPZ_NO_MEMORY);
            continue;
        }
        pupil->player = league->entrants.count;
        entry_of[pupil->player] = entry - 1;
        room->student_of[pupil->player] = i;
        status = classroom_enter(league, &room->everyone.players[i]);
    }
    league->plan.seed = played->plan.seed;
    if (status == CLI_DONE &&
        (status = ledger_init(&league->book, league->entrants.count)) == CLI_DONE)
        copy_results(room, played, entry_of);
    return status;
}

cli_exit league_play(classroom *room)
{
    tournament played = room->league;
    cli_exit status = CLI_DONE;
    for (int i = 0; status == CLI_DONE && i < room->count; i++)
        if (!student_is_left_out(&room->students[i]))
            status = classroom_enter(&played, &room->everyone.players[i]);
    if (status == CLI_DONE)
        status = classroom_play(room, &played, "results.txt", true);
    if (status == CLI_DONE)
        status = keep_finishers(room, &played);
    tournament_free(&played);

    int count = room->league.entrants.count;
    room->standings[0] = (cpz_rating_standing){.rank = 1, .score = 0.5, .margin = 1, .elo = 1500};
    if (status != CLI_DONE || count < 2)
        return status;
    return cli_check(cpz_rating_rank(room->standings, room->league.book.pairs, count, true));
}
