/* Serves cardpuzzle/games.py, and is not shown in --help. It reads one request, as a word list:
 *
 *   play SEED ROUNDS FIRST-ROUND SAME-DEALS MOVE-TIME JOBS COUNT PLAYER... COUNT PAIRING...
 *   rank SAME-DEALS COUNT PAIRS...
 *
 * A PLAYER is a built-in name or a command, and then an empty word. The answer to `play` is the
 * `game` lines of a results file. The answer to `rank` is a line for each standing. */
#include "tournament/commands.h"

#include "bots/word_list.h"
#include "os/file.h"
#include "tournament/round_robin.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static cli_exit refuse(void)
{
    return cli_check(CPZ_BAD_INPUT);
}

static cli_exit play(word_list *request)
{
    tournament event = {.entrants.game = &guerra_bots};
    event.plan.seed = word_list_take_number(request, 0, UINT64_MAX);
    event.games_per_pairing = 2 * word_list_take_number(request, 1, MAX_GAMES);
    uint64_t first_round = word_list_take_number(request, 0, MAX_GAMES);
    event.plan.same_deals = word_list_take_number(request, 0, 1);
    event.move_time = (int)word_list_take_number(request, 1, MAX_MOVE_TIME);
    int jobs = (int)word_list_take_number(request, 1, MAX_JOBS);
    int count = (int)word_list_take_number(request, 1, MAX_PLAYERS);
    char **commands[MAX_PLAYERS] = {0};
    for (int i = 0; i < count && (commands[i] = word_list_take_command(request)); i++) {
        competitor *added = roster_add(
            &event.entrants, commands[i][1] ? PLAYER_PYTHON : PLAYER_BUILT_IN, commands[i][0], "");
        if (added)
            added->command = (const char *const *)commands[i];
    }
    event.plan.pairing_count =
        (int)word_list_take_number(request, 1, (uint64_t)count * MAX_PLAYERS);
    event.plan.pairings = calloc((size_t)event.plan.pairing_count, sizeof *event.plan.pairings);
    for (int i = 0; event.plan.pairings && i < 2 * event.plan.pairing_count; i++)
        event.plan.pairings[i / 2][i % 2] =
            (int)word_list_take_number(request, 0, (uint64_t)count - 1);
    cli_exit status = request->is_broken || event.entrants.count < count || !event.plan.pairings
                          ? refuse()
                          : ledger_init(&event.book, count);
    event.book.is_strict = true;
    event.book.games = 2 * first_round * (uint64_t)event.plan.pairing_count;
    launcher tools = {.game = &guerra_bots, .move_time = event.move_time, .has_time_bank = true};
    os_set_variable("PYTHONHASHSEED", "0");
    os_set_variable("PYTHONUNBUFFERED", "1");
    bot_pool *pool = NULL;
    if (status == CLI_DONE)
        status = pool_create(&pool, &event.entrants, &tools);
    if (status == CLI_DONE)
        status = round_robin_play(&event, pool, &(results_file){"-", stdout, true}, jobs);
    pool_destroy(pool);
    tournament_free(&event);
    for (int i = 0; i < count; i++)
        free((void *)commands[i]);
    return status;
}

static cli_exit rank(word_list *request)
{
    cpz_rating_standing standings[MAX_PLAYERS];
    bool same_deals = word_list_take_number(request, 0, 1);
    size_t count = (size_t)word_list_take_number(request, 2, MAX_PLAYERS);
    cpz_rating_pairs *pairs = calloc(count * count, sizeof *pairs);
    for (size_t i = 0; pairs && i < count * count; i++)
        for (size_t points = 0; points < sizeof pairs->count / sizeof *pairs->count; points++)
            pairs[i].count[points] = word_list_take_number(request, 0, MAX_GAMES);
    cli_exit status = request->is_broken
                          ? refuse()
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
