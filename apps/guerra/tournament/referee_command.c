/* Serves cardpuzzle/games.py, and is not shown in --help. It reads one request, as a word list:
 *
 *   play SEED ROUNDS FIRST-ROUND SAME-DEALS MOVE-TIME JOBS COUNT PLAYER... COUNT PAIRING...
 *   rank SAME-DEALS COUNT PAIRS...
 *
 * A PLAYER is a built-in name or a command, and then an empty word. The answer to `play` is the
 * `game` lines of a results file. The answer to `rank` is a line for each standing. */
#include "tournament/commands.h"

#include "bots/round_robin.h"
#include "bots/word_list.h"
#include "os/file.h"
#include "tournament/protocol.h"
#include "tournament/results_format.h"

#include <stdlib.h>
#include <string.h>

static void take_players(roster *entrants, word_list *request)
{
    for (uint64_t left = word_list_take_number(request, 2, MAX_PLAYERS); left > 0; left--) {
        char **words = word_list_take_command(request);
        competitor *added =
            words ? roster_add(entrants, words[1] ? PLAYER_PYTHON : PLAYER_BUILT_IN, words[0])
                  : NULL;
        request->is_broken |= !added;
        if (added) {
            added->command = words;
            added->has_time_bank = true;
        } else {
            free((void *)words);
        }
    }
}

static cli_exit play(word_list *request)
{
    tournament event = {.entrants.game = &guerra_bots, .terms.is_strict = true};
    cpz_contest_terms *terms = &event.terms;
    terms->seed = word_list_take_number(request, 0, UINT64_MAX);
    event.games_per_pairing = 2 * word_list_take_number(request, 1, MAX_GAMES);
    uint64_t first_round = word_list_take_number(request, 0, event.games_per_pairing / 2);
    terms->same_deals = word_list_take_number(request, 0, 1);
    event.entrants.move_time = (int)word_list_take_number(request, 1, MAX_MOVE_TIME);
    int jobs = (int)word_list_take_number(request, 1, MAX_JOBS);
    take_players(&event.entrants, request);
    terms->pairing_count =
        (size_t)word_list_take_number(request, 1, (uint64_t)MAX_PLAYERS * MAX_PLAYERS);
    int *pairings = calloc(2 * terms->pairing_count, sizeof *pairings);
    for (size_t i = 0; pairings && i < 2 * terms->pairing_count; i++)
        pairings[i] = (int)word_list_take_number(request, 0, MAX_PLAYERS);
    terms->pairings = pairings;
    event.games = first_round * cpz_contest_round_size(terms);
    cli_exit status = request->is_broken ? cli_check(CPZ_BAD_INPUT) : tournament_open(&event);
    if (status == CLI_DONE)
        status =
            round_robin_play(&event, &(game_log){"<stdout>", stdout, results_write_game}, jobs);
    tournament_free(&event);
    free(pairings);
    return status;
}

static cli_exit rank(word_list *request)
{
    cpz_rating_standing standings[MAX_PLAYERS] = {{0}};
    bool same_deals = word_list_take_number(request, 0, 1);
    size_t count = (size_t)word_list_take_number(request, 2, MAX_PLAYERS);
    cpz_rating_pairs *pairs = calloc(count * count, sizeof *pairs);
    for (size_t i = 0; pairs && i < count * count; i++)
        for (size_t points = 0; points < sizeof pairs->count / sizeof *pairs->count; points++)
            pairs[i].count[points] = word_list_take_number(request, 0, MAX_GAMES);
    cli_exit status = request->is_broken
                          ? cli_check(CPZ_BAD_INPUT)
                          : cli_check(cpz_rating_rank(standings, pairs, (int)count, same_deals));
    for (const cpz_rating_standing *row = standings; status == CLI_DONE && row < standings + count;
         row++)
        printf("%d %d %.17g %.17g %.17g %d\n", row->player, row->rank, row->score, row->margin,
               row->elo, row->level_with_next);
    free(pairs);
    return status;
}

static cli_exit serve(const cli_arguments *arguments)
{
    (void)arguments;
    word_list request = {0};
    char piece[BUFSIZ];
    for (ptrdiff_t count; (count = os_read(stdin, piece, sizeof piece, -1)) > 0;)
        word_list_add(&request, piece, (size_t)count);
    cli_exit status =
        strcmp(word_list_take(&request), "rank") == 0 ? rank(&request) : play(&request);
    free(request.bytes);
    return status;
}

const cli_command guerra_referee_command = {.name = "referee", .summary = "", .run = serve};
