#include "bots/pool.h"

#include <stdlib.h>
#include <string.h>

#define SECONDS_TO_QUIT 1.0

enum {
    LEGS = 2,
    USUAL_CAPACITY = 128
};

typedef struct slot {
    int player;
    int leg;
    bool lent;
} slot;

struct bot_pool {
    const roster *entrants;
    int capacity;
    int most_copies; /* of one player, for one leg */
    slot *slots;
    bot *bots;        /* one for each slot */
    bot_notes *notes; /* for each player */
    pthread_mutex_t lock;
    pthread_cond_t given_back;
};

static void choose_sizes(bot_pool *pool)
{
    int one_each = LEGS * roster_count_bots(pool->entrants);
    int room = os_process_room(one_each > USUAL_CAPACITY ? one_each : USUAL_CAPACITY);
    pool->capacity = room > BOT_SEATS ? room : BOT_SEATS;
    pool->most_copies = one_each > 0 && one_each < pool->capacity ? pool->capacity / one_each : 1;
}

static void free_pool(bot_pool *pool)
{
    free(pool->slots);
    free(pool->bots);
    free(pool->notes);
    free(pool);
}

cli_exit pool_create(bot_pool **pool, const roster *entrants)
{
    *pool = NULL;
    bot_pool *made = malloc(sizeof *made);
    if (!made)
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    *made = (bot_pool){.entrants = entrants};
    choose_sizes(made);
    made->slots = calloc((size_t)made->capacity, sizeof *made->slots);
    made->bots = calloc((size_t)made->capacity, sizeof *made->bots);
    made->notes = calloc((size_t)entrants->count, sizeof *made->notes);
    if (!made->slots || !made->bots || !made->notes) {
        free_pool(made);
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    }
    for (int i = 0; i < made->capacity; i++)
        made->slots[i].player = NO_PLAYER;
    pthread_mutex_init(&made->lock, NULL);
    pthread_cond_init(&made->given_back, NULL);
    *pool = made;
    return CLI_DONE;
}

static void end_bots(bot *bots, int count)
{
    for (int i = 0; i < count; i++)
        bot_dismiss(&bots[i]);
    double deadline = os_now() + SECONDS_TO_QUIT;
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

/* The player's own idle slot, or else an empty one. Another's is taken only when there are more
 * players than slots, and then always the last, so that the rest keep theirs; but never the
 * opponent's, which would then wait for it for ever. */
static slot *find_slot(bot_pool *pool, int wanted, int opponent, int leg)
{
    int copies = 0;
    slot *anothers = NULL;
    for (slot *place = pool->slots; place < pool->slots + pool->capacity; place++) {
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
static bool reserve(bot_pool *pool, slot *places[BOT_SEATS], const int players[BOT_SEATS], int leg)
{
    places[0] = places[1] = NULL;
    for (int seat = 0; seat < BOT_SEATS; seat++) {
        if (!needs_process(pool, players[seat]))
            continue;
        places[seat] = find_slot(pool, players[seat], players[1 - seat], leg);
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
static cli_exit occupy(bot_pool *pool, slot *place, bot *occupant, int wanted, int leg)
{
    if (place->player != wanted || place->leg != leg)
        end_bots(occupant, 1);
    place->player = wanted;
    place->leg = leg;
    return occupant->process ? CLI_DONE : bot_start(occupant, pool->entrants, wanted);
}

cli_exit pool_borrow(bot_pool *pool, bot *bots[BOT_SEATS], const int players[BOT_SEATS], int leg)
{
    bots[0] = bots[1] = NULL;
    if (!needs_process(pool, players[0]) && !needs_process(pool, players[1]))
        return CLI_DONE;
    slot *places[BOT_SEATS];
    cli_exit status = CLI_DONE;
    pthread_mutex_lock(&pool->lock);
    while (!reserve(pool, places, players, leg))
        pthread_cond_wait(&pool->given_back, &pool->lock);
    for (int seat = 0; seat < BOT_SEATS; seat++) {
        if (!places[seat])
            continue;
        bots[seat] = &pool->bots[places[seat] - pool->slots];
        if (status == CLI_DONE)
            status = occupy(pool, places[seat], bots[seat], players[seat], leg);
    }
    pthread_mutex_unlock(&pool->lock);
    if (status != CLI_DONE)
        pool_give_back(pool, bots);
    return status;
}

static void take_back(bot_pool *pool, const bot *lent)
{
    slot *place = &pool->slots[lent - pool->bots];
    place->lent = false;
    bot_notes *notes = &pool->notes[place->player];
    if (!lent->process)
        return;
    if (lent->slowest_move > notes->slowest_move)
        notes->slowest_move = lent->slowest_move;
    if (lent->errors_length > 0)
        memcpy(notes->last_errors, lent->failure.errors, lent->errors_length + 1);
}

void pool_give_back(bot_pool *pool, bot *const bots[BOT_SEATS])
{
    if (!bots[0] && !bots[1])
        return;
    pthread_mutex_lock(&pool->lock);
    for (int seat = 0; seat < BOT_SEATS; seat++)
        if (bots[seat])
            take_back(pool, bots[seat]);
    pthread_cond_broadcast(&pool->given_back);
    pthread_mutex_unlock(&pool->lock);
}

const bot_notes *pool_notes(const bot_pool *pool, int player)
{
    return &pool->notes[player];
}
