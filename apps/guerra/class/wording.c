#include "class/wording.h"

#include <string.h>

diagnosis wording_of_refusal(const char *code)
{
    /* runner/unpacking.py has the limits. */
    static const char *const causes[][2] = {
        {"no-python-file",
         TR_LATER("It holds no Python file of up to 4 MiB. Of archives, only zips are opened.")},
        {"link", TR_LATER("It is a link, and links are not followed.")},
        {"zip-too-big", TR_LATER("The zip holds more than 200 MiB or 10,000 files.")},
        {"too-deep", TR_LATER("It has more than 4 zips or 20 folders one inside another.")},
        {"zip-points-outside", TR_LATER("The zip has a path that points outside its folder.")},
        {"class-too-big", TR_LATER("It unpacks to more than 1 GiB or 100,000 files.")},
        {"unreadable",
         TR_LATER(
             "It cannot be read: it is damaged, locked, or neither a folder nor an ordinary zip.")},
    };
    size_t row = 0;
    while (row + 1 < sizeof causes / sizeof *causes && strcmp(causes[row][0], code) != 0)
        row++;
    return (diagnosis){.code = causes[row][0],
                       .cause = console_phrase_of("%s", tr(causes[row][1])),
                       .hint = tr("Hand in the .py file itself.")};
}

diagnosis wording_of_left_out(const student *pupil)
{
    return pupil->failure ? diagnose(pupil->failure, &guerra_bots)
                          : wording_of_refusal(pupil->refusal);
}

console_phrase wording_with_line(const diagnosis *found)
{
    return found->line > 0 ? console_phrase_of(tr("%s (%s, line %d)"), found->cause.text,
                                               found->file.text, found->line)
                           : found->cause;
}

console_phrase wording_of_terms(const classroom *room)
{
    return console_phrase_of(tr("Playing: %d of %d. Games for each pairing: %ju. Seed: %ju."),
                             room->league.entrants.count, room->count,
                             (uintmax_t)room->league.games_per_pairing,
                             (uintmax_t)room->league.plan.seed);
}

console_phrase wording_of_winner(const classroom *room)
{
    const roster *players = &room->league.entrants;
    int first = 0;
    while (first < players->count && room->standings[first].rank == 1)
        first++;
    if (first == 0)
        return console_phrase_of("%s", tr("Nobody wins: no file has a player that works."));
    if (first == 1)
        return console_phrase_of(players->count == 1 ? tr("%s wins, with nobody to play against.")
                                                     : tr("%s wins."),
                                 players->players[room->standings[0].player].name);
    return console_phrase_of(
        room->is_settled ? tr("%d students share first place: their players always choose alike.")
                         : tr("%d students share first place: the games cannot tell them apart."),
        first);
}

console_phrase wording_of_play_off(const classroom *room)
{
    return console_phrase_of(
        room->is_settled ? tr("The best %d different players were too close to call. A play-off of "
                              "%ju games for each pairing settled it.")
                         : tr("The best %d different players were too close to call. A play-off of "
                              "%ju games for each pairing did not settle it."),
        room->play_off.entrants.count, (uintmax_t)room->play_off.games_per_pairing);
}
