#include "tournament/pool.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

#define SECONDS_TO_QUIT 1.0

enum {
    LEGS = 2,
    USUAL_CAPACITY = 128,
    OUR_OWN_DESCRIPTORS = 16,
    PROCESSES_FOR_A_BOT = 3 /* itself, its keeper, and one left to the user's other work */
};

typedef struct berth {
    int player;
    int leg;
    bool lent;
} berth;

struct bot_pool {
    const roster *entrants;
    launcher tools;
    int move_time;
    int capacity;
    int most_copies; /* of one player, for one leg */
    berth *berths;
    bot *bots; /* one for each berth */
    pthread_mutex_t lock;
    pthread_cond_t given_back;
};

static int within_limit(int wanted, rlim_t limit, rlim_t reserved, rlim_t each)
{
    if (limit >= reserved + each * (rlim_t)wanted)
        return wanted;
    int allowed = limit > reserved ? (int)((limit - reserved) / each) : 0;
    return allowed > CPZ_GUERRA_SEATS ? allowed : CPZ_GUERRA_SEATS;
}

static void choose_sizes(bot_pool *pool)
{
    int one_each =
        LEGS * (pool->entrants->count - roster_count_kind(pool->entrants, PLAYER_BUILT_IN));
    int capacity = one_each > USUAL_CAPACITY ? one_each : USUAL_CAPACITY;
    struct rlimit files = {.rlim_cur = RLIM_INFINITY};
    struct rlimit processes = files;
    getrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NPROC, &processes);
    capacity = within_limit(capacity, files.rlim_cur, OUR_OWN_DESCRIPTORS, KEPT_DESCRIPTORS);
    pool->capacity = within_limit(capacity, processes.rlim_cur, 0, PROCESSES_FOR_A_BOT);
    pool->most_copies = one_each > 0 && one_each < pool->capacity ? pool->capacity / one_each : 1;
}

static void free_pool(bot_pool *pool)
{
    free(pool->berths);
    free(pool->bots);
    free(pool);
}

cli_exit pool_create(bot_pool **pool, const roster *entrants, int move_time)
{
    *pool = NULL;
    bot_pool *made = malloc(sizeof *made);
    if (!made)
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    *made = (bot_pool){.entrants = entrants, .move_time = move_time};
    choose_sizes(made);
    made->berths = calloc((size_t)made->capacity, sizeof *made->berths);
    made->bots = calloc((size_t)made->capacity, sizeof *made->bots);
    if (!made->berths || !made->bots) {
        free_pool(made);
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    }
    if (launcher_init(&made->tools, entrants) != CLI_DONE) {
        free_pool(made);
        return CLI_FAILED;
    }
    for (int i = 0; i < made->capacity; i++)
        made->berths[i].player = NO_PLAYER;
    pthread_mutex_init(&made->lock, NULL);
    pthread_cond_init(&made->given_back, NULL);
    *pool = made;
    return CLI_DONE;
}

static void end_bots(bot *bots, int count)
{
    for (int i = 0; i < count; i++)
        bot_dismiss(&bots[i]);
    double deadline = cli_now() + SECONDS_TO_QUIT;
    for (int i = 0; i < count; i++)
        bot_stop(&bots[i], deadline);
}

void pool_destroy(bot_pool *pool)
{
    if (!pool)
        return;
    end_bots(pool->bots, pool->capacity);
    pthread_cond_destroy(&pool->given_back);
    pthread_mutex_destroy(&pool->lock);
    free_pool(pool);
}

/* The player's own idle berth, or else an empty one. Another's is taken only when there are more
 * players than berths, and then always the last, so that the rest keep theirs; but never the
 * opponent's, which would then wait for it for ever. */
static berth *find_berth(bot_pool *pool, int wanted, int opponent, int leg)
{
    int copies = 0;
    berth *anothers = NULL;
    for (berth *place = pool->berths; place < pool->berths + pool->capacity; place++) {
        bool is_own = place->player == wanted && place->leg == leg;
        copies += is_own;
        if (place->lent)
            continue;
        if (is_own)
            return place;
        if (place->player == NO_PLAYER)
            return copies < pool->most_copies ? place : NULL;
        if (place->player != opponent || place->leg != leg)
            anothers = place;
    }
    return copies == 0 ? anothers : NULL;
}

static bool needs_process(const bot_pool *pool, int wanted)
{
    return wanted != NO_PLAYER && pool->entrants->players[wanted].kind != PLAYER_BUILT_IN;
}

/* Both or neither, so that two threads never each hold what the other waits for. */
static bool reserve(bot_pool *pool, berth *places[CPZ_GUERRA_SEATS],
                    const int players[CPZ_GUERRA_SEATS], int leg)
{
    places[0] = places[1] = NULL;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (!needs_process(pool, players[seat]))
            continue;
        places[seat] = find_berth(pool, players[seat], players[1 - seat], leg);
        if (!places[seat]) {
            if (places[0])
                places[0]->lent = false;
            return false;
        }
        places[seat]->lent = true;
    }
    return true;
}

/* Under the lock, so that only one start at a time holds spare descriptors. */
static bool occupy(bot_pool *pool, berth *place, bot *occupant, int wanted, int leg)
{
    if (place->player != wanted || place->leg != leg)
        end_bots(occupant, 1);
    place->player = wanted;
    place->leg = leg;
    return bot_is_running(occupant) ||
           bot_start(occupant, &pool->tools, &pool->entrants->players[wanted], pool->move_time);
}

bool pool_borrow(bot_pool *pool, bot *bots[CPZ_GUERRA_SEATS], const int players[CPZ_GUERRA_SEATS],
                 int leg)
{
    bots[0] = bots[1] = NULL;
    if (!needs_process(pool, players[0]) && !needs_process(pool, players[1]))
        return true;
    berth *places[CPZ_GUERRA_SEATS];
    int cause = 0;
    pthread_mutex_lock(&pool->lock);
    while (!reserve(pool, places, players, leg))
        pthread_cond_wait(&pool->given_back, &pool->lock);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        if (!places[seat])
            continue;
        bots[seat] = &pool->bots[places[seat] - pool->berths];
        if (!occupy(pool, places[seat], bots[seat], players[seat], leg))
            cause = errno;
    }
    pthread_mutex_unlock(&pool->lock);
    if (cause != 0)
        pool_give_back(pool, bots);
    errno = cause;
    return cause == 0;
}

void pool_give_back(bot_pool *pool, bot *const bots[CPZ_GUERRA_SEATS])
{
    if (!bots[0] && !bots[1])
        return;
    pthread_mutex_lock(&pool->lock);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        if (bots[seat])
            pool->berths[bots[seat] - pool->bots].lent = false;
    pthread_cond_broadcast(&pool->given_back);
    pthread_mutex_unlock(&pool->lock);
}
