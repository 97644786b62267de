/* Threads claim batches of games in order, and may finish them in any. A finished batch waits in
 * a ring until all before it are recorded, so memory is bounded by the ring. */
#include "tournament/round_robin.h"

#include "cli/progress.h"
#include "os/interrupt.h"
#include "tournament/referee.h"

#include <stdlib.h>

enum {
    /* Built-in players are so quick that locking for each game would show. */
    LARGEST_BATCH = 512,
    LEAST_BATCHES_PER_JOB = 16,
    /* A bot gets one pair at a time, so that one that hangs is soon found out. */
    BATCH_WITH_BOTS = 2,
    RING_GAMES_PER_JOB = 8192,
    RING_GAMES_PER_JOB_WITH_BOTS = 512
};

typedef struct played_game {
    int players[CPZ_GUERRA_SEATS];
    outcome result;
} played_game;

typedef struct batch {
    size_t count;
    bool finished;
    played_game *games;
    char (*moves)[CPZ_GUERRA_GAME_TEXT_SIZE]; /* NULL with no results file */
} batch;

typedef struct round_robin {
    tournament *event;
    bot_pool *pool;
    results_file *results;
    uint64_t first_game; /* of this run */
    size_t batch_size;
    size_t ring_size;
    batch *ring;

    pthread_mutex_t lock; /* guards what follows, the ledger and the results file */
    pthread_cond_t ring_moved;
    uint64_t batches_claimed;
    uint64_t batches_recorded;
    cli_exit status;
    cli_progress progress;
} round_robin;

static uint64_t first_game_of(const round_robin *run, uint64_t batch_number)
{
    return run->first_game + batch_number * run->batch_size;
}

/* NULL when there is no more to do. */
static batch *claim_batch(round_robin *run, uint64_t *first_game)
{
    while (run->status == CLI_DONE &&
           run->batches_claimed - run->batches_recorded == run->ring_size)
        pthread_cond_wait(&run->ring_moved, &run->lock);
    uint64_t total = tournament_games(run->event);
    *first_game = first_game_of(run, run->batches_claimed);
    if (run->status != CLI_DONE || *first_game >= total)
        return NULL;
    batch *work = &run->ring[run->batches_claimed++ % run->ring_size];
    uint64_t left = total - *first_game;
    work->count = left < run->batch_size ? (size_t)left : run->batch_size;
    return work;
}

static cli_exit play_batch(const round_robin *run, referee *judge, batch *work, uint64_t first_game)
{
    /* A copy, since the plan lies beside the ledger, which another core may be writing. */
    const schedule plan = run->event->plan;
    cli_exit status = os_interrupted() ? CLI_FAILED : CLI_DONE;
    for (size_t i = 0; status == CLI_DONE && i < work->count; i++) {
        fixture game = schedule_fixture(&plan, first_game + i);
        played_game *played = &work->games[i];
        *played = (played_game){.players = {game.players[0], game.players[1]}};
        bool has_bot = !judge->built_in[game.players[0]] || !judge->built_in[game.players[1]];
        if (!has_bot || !ledger_walkover(&run->event->book, &played->result, game.players))
            status =
                referee_play(judge, &played->result, work->moves ? work->moves[i] : NULL, &game);
    }
    return status;
}

static void announce_disqualifications(const tournament *event, const played_game *played)
{
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        const fault *cause = played->result.faults[seat];
        int index = played->players[seat];
        if (cause && cause->kind != FAULT_DISQUALIFIED && event->book.conducts[index].disqualified)
            cli_message(tr("%s keeps failing, and forfeits the rest of its games"),
                        event->entrants.players[index].name);
    }
}

static cli_exit record_batch(round_robin *run, batch *work)
{
    ledger *book = &run->event->book;
    for (size_t i = 0; i < work->count; i++) {
        played_game *played = &work->games[i];
        /* A thread that was ahead may have played a bot that is now known to be out. */
        bool walkover = ledger_walkover(book, &played->result, played->players);
        cli_exit status = ledger_add(book, played->players, &played->result);
        if (status != CLI_DONE)
            return status;
        if (run->results)
            results_write_game(run->results->stream, book->games, played->players, &played->result,
                               walkover ? "" : work->moves[i]);
        if (outcome_is_forfeit(&played->result) && !book->is_strict)
            announce_disqualifications(run->event, played);
        outcome_free(&played->result);
    }
    return run->results ? results_file_flush(run->results) : CLI_DONE;
}

static void record_finished_batches(round_robin *run)
{
    while (run->status == CLI_DONE) {
        batch *oldest = &run->ring[run->batches_recorded % run->ring_size];
        if (!oldest->finished)
            break;
        run->status = record_batch(run, oldest);
        oldest->finished = false;
        run->batches_recorded++;
        cli_progress_update(&run->progress, run->event->book.games - run->first_game,
                            tournament_games(run->event) - run->first_game);
    }
}

static void *work_through_batches(void *shared)
{
    round_robin *run = shared;
    referee judge = {.entrants = &run->event->entrants, .pool = run->pool};
    uint64_t first_game;
    pthread_mutex_lock(&run->lock);
    for (batch *work; (work = claim_batch(run, &first_game)) != NULL;) {
        pthread_mutex_unlock(&run->lock);
        cli_exit status = play_batch(run, &judge, work, first_game);
        pthread_mutex_lock(&run->lock);
        work->finished = status == CLI_DONE;
        if (run->status == CLI_DONE)
            run->status = status;
        record_finished_batches(run);
        pthread_cond_broadcast(&run->ring_moved);
    }
    pthread_mutex_unlock(&run->lock);
    referee_free(&judge);
    return NULL;
}

static bool make_ring(round_robin *run, int jobs)
{
    const roster *entrants = &run->event->entrants;
    if (roster_count_kind(entrants, PLAYER_BUILT_IN) < entrants->count) {
        run->batch_size = BATCH_WITH_BOTS;
        run->ring_size = (size_t)jobs * RING_GAMES_PER_JOB_WITH_BOTS / BATCH_WITH_BOTS;
    } else {
        uint64_t share = (tournament_games(run->event) - run->first_game) /
                         ((uint64_t)jobs * LEAST_BATCHES_PER_JOB);
        run->batch_size = share < LARGEST_BATCH ? (size_t)share + 1 : LARGEST_BATCH;
        run->ring_size = (size_t)jobs * RING_GAMES_PER_JOB / LARGEST_BATCH;
    }
    run->ring = calloc(run->ring_size, sizeof *run->ring);
    for (size_t i = 0; run->ring && i < run->ring_size; i++) {
        batch *work = &run->ring[i];
        work->games = calloc(run->batch_size, sizeof *work->games);
        work->moves = run->results ? calloc(run->batch_size, sizeof *work->moves) : NULL;
        if (!work->games || (run->results && !work->moves))
            return false;
    }
    return run->ring != NULL;
}

static void free_ring(round_robin *run)
{
    for (size_t i = 0; run->ring && i < run->ring_size; i++) {
        batch *work = &run->ring[i];
        for (size_t game = 0; game < work->count; game++)
            outcome_free(&work->games[game].result);
        free(work->games);
        free(work->moves);
    }
    free(run->ring);
}

void work_on_threads(void *(*work)(void *), void *shared, int jobs)
{
    pthread_t threads[MAX_JOBS];
    int count = 0;
    while (count < jobs - 1 && os_start_thread(&threads[count], work, shared))
        count++;
    work(shared);
    while (count > 0)
        pthread_join(threads[--count], NULL);
}

cli_exit round_robin_play(tournament *event, bot_pool *pool, results_file *results, int jobs)
{
    round_robin run = {.event = event,
                       .pool = pool,
                       .results = results,
                       .first_game = event->book.games,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .ring_moved = PTHREAD_COND_INITIALIZER,
                       .progress = cli_progress_start(tr("games played"))};
    if (make_ring(&run, jobs))
        work_on_threads(work_through_batches, &run, jobs);
    else
        run.status = cli_report(NULL, CPZ_NO_MEMORY, NULL);
    cli_progress_erase();
    free_ring(&run);
    return run.status;
}
