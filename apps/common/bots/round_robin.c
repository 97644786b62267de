/* Threads claim batches of games in order, and may finish them in any. A finished batch waits in
 * a ring until all before it are recorded, so memory is bounded by the ring. */
#include "bots/round_robin.h"

#include "cli/progress.h"
#include "os/interrupt.h"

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

typedef struct batch {
    size_t count;
    bool finished;
    played_game *games;
    char (*moves)[CPZ_GUERRA_GAME_TEXT_SIZE]; /* NULL with no log */
} batch;

typedef struct round_robin {
    tournament *event;
    const game_log *log;
    bool has_bots;
    uint64_t first_game; /* of this run */
    size_t batch_size;
    size_t ring_size;
    batch *ring;

    pthread_mutex_t lock; /* guards what follows, the scoreboard and the log */
    pthread_cond_t ring_moved;
    uint64_t batches_claimed;
    uint64_t batches_recorded;
    cli_exit status;
    cli_progress progress;
} round_robin;

/* NULL when there is no more to do. */
static batch *claim_batch(round_robin *run, uint64_t *first_game)
{
    while (run->status == CLI_DONE &&
           run->batches_claimed - run->batches_recorded == run->ring_size)
        pthread_cond_wait(&run->ring_moved, &run->lock);
    uint64_t total = tournament_length(run->event);
    *first_game = run->first_game + run->batches_claimed * run->batch_size;
    if (run->status != CLI_DONE || *first_game >= total)
        return NULL;
    batch *work = &run->ring[run->batches_claimed++ % run->ring_size];
    uint64_t left = total - *first_game;
    work->count = left < run->batch_size ? (size_t)left : run->batch_size;
    return work;
}

static bool is_walkover(round_robin *run, played_game *played)
{
    pthread_mutex_lock(&run->lock);
    bool is_out = tournament_walkover(run->event, played);
    pthread_mutex_unlock(&run->lock);
    return is_out;
}

static cli_exit play_batch(round_robin *run, referee *judge, batch *work, uint64_t first_game)
{
    const bool has_bots = run->has_bots;
    cli_exit status = os_interrupted() ? CLI_FAILED : CLI_DONE;
    for (size_t i = 0; status == CLI_DONE && i < work->count; i++) {
        played_game *played = &work->games[i];
        played->game = cpz_contest_schedule(judge->terms, first_game + i);
        if (!has_bots || !is_walkover(run, played))
            status = referee_play(judge, played, work->moves ? work->moves[i] : NULL);
    }
    return status;
}

static void announce_disqualifications(const tournament *event, const played_game *played)
{
    for (int seat = 0; seat < BOT_SEATS; seat++) {
        int player = played->game.players[seat];
        if (cpz_scoreboard_is_disqualified(event->board, player))
            cli_message(tr("%s keeps failing, and forfeits the rest of its games"),
                        event->entrants.players[player].name);
    }
}

static cli_exit record_batch(round_robin *run, batch *work)
{
    const game_log *log = run->log;
    for (size_t i = 0; i < work->count; i++) {
        played_game *played = &work->games[i];
        /* A thread that was ahead may have played a bot that is now known to be out. */
        bool was_not_due = run->has_bots && tournament_walkover(run->event, played);
        cli_exit status = tournament_add(run->event, played);
        if (status != CLI_DONE)
            return status;
        if (log)
            log->write(log->stream, played, was_not_due ? "" : work->moves[i]);
        if (!played->faults[0] && !played->faults[1])
            continue;
        if (!was_not_due && !run->event->terms.is_strict)
            announce_disqualifications(run->event, played);
        played_game_free(played);
    }
    bool is_written = !log || (fflush(log->stream) == 0 && !ferror(log->stream));
    return is_written ? CLI_DONE : cli_report_errno(log->name);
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
        cli_progress_update(&run->progress, run->event->games - run->first_game,
                            tournament_length(run->event) - run->first_game);
    }
}

static void *work_through_batches(void *shared)
{
    round_robin *run = shared;
    /* A copy, since another core writes what lies beside the tournament's own. */
    const cpz_contest_terms terms = run->event->terms;
    referee judge = {.terms = &terms, .entrants = &run->event->entrants, .pool = run->event->pool};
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
    if (run->has_bots) {
        run->batch_size = BATCH_WITH_BOTS;
        run->ring_size = (size_t)jobs * RING_GAMES_PER_JOB_WITH_BOTS / BATCH_WITH_BOTS;
    } else {
        uint64_t share = (tournament_length(run->event) - run->first_game) /
                         ((uint64_t)jobs * LEAST_BATCHES_PER_JOB);
        run->batch_size = share < LARGEST_BATCH ? (size_t)share + 1 : LARGEST_BATCH;
        run->ring_size = (size_t)jobs * RING_GAMES_PER_JOB / LARGEST_BATCH;
    }
    run->ring = calloc(run->ring_size, sizeof *run->ring);
    for (size_t i = 0; run->ring && i < run->ring_size; i++) {
        batch *work = &run->ring[i];
        work->games = calloc(run->batch_size, sizeof *work->games);
        work->moves = run->log ? calloc(run->batch_size, sizeof *work->moves) : NULL;
        if (!work->games || (run->log && !work->moves))
            return false;
    }
    return run->ring != NULL;
}

static void free_ring(round_robin *run)
{
    for (size_t i = 0; run->ring && i < run->ring_size; i++) {
        batch *work = &run->ring[i];
        for (size_t game = 0; game < work->count; game++)
            played_game_free(&work->games[game]);
        free(work->games);
        free(work->moves);
    }
    free(run->ring);
}

/* If the system gives fewer threads than were asked for, the rest do the work. */
static void work_on_threads(void *(*work)(void *), void *shared, int jobs)
{
    pthread_t threads[MAX_JOBS];
    int count = 0;
    while (count < jobs - 1 && os_start_thread(&threads[count], work, shared))
        count++;
    work(shared);
    while (count > 0)
        pthread_join(threads[--count], NULL);
}

cli_exit round_robin_play(tournament *event, const game_log *log, int jobs)
{
    round_robin run = {.event = event,
                       .log = log,
                       .has_bots = roster_count_bots(&event->entrants) > 0,
                       .first_game = event->games,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .ring_moved = PTHREAD_COND_INITIALIZER,
                       .progress = cli_progress_start(tr("games played"))};
    if (make_ring(&run, jobs))
        work_on_threads(work_through_batches, &run, jobs);
    else
        run.status = cli_report(NULL, CPZ_NO_MEMORY, NULL);
    cli_progress_erase();
    free_ring(&run);
    pool_destroy(event->pool);
    event->pool = NULL;
    return run.status;
}
