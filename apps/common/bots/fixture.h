/* A game between two players, of whom either may be a bot: who plays, and who has forfeited. */
#ifndef BOTS_FIXTURE_H
#define BOTS_FIXTURE_H

#include "bots/outcome.h"
#include "bots/pool.h"

enum {
    MAX_GAMES = 1000000000 /* for each pairing */
};

/* One game to be played. */
typedef struct fixture {
    int players[BOT_SEATS]; /* by seat, as places in the roster */
    int leg;                /* 0 for the first game of a pair, 1 for the second */
    uint64_t deal_seed;
} fixture;

/* Game `number`, from 0, of a pairing: each deal is played twice, with the seats swapped. */
fixture fixture_of(uint64_t seed, uint64_t number, int one, int other);

/* The bots of a game in play. */
typedef struct bot_pair {
    bot *bots[BOT_SEATS];         /* from pool_borrow */
    bot_reply replies[BOT_SEATS]; /* each seat's latest */
} bot_pair;

static inline bool pair_has_answered(const bot_pair *pair)
{
    return pair->replies[0] == BOT_ANSWERED && pair->replies[1] == BOT_ANSWERED;
}

/* False if either fails to start. */
bool pair_begin_game(bot_pair *pair);

/* Gives the bots back, and turns `result` into a forfeit if one has failed. It returns `status`, or
 * fails without a word after an interrupt. */
cli_exit pair_end_game(const bot_pair *pair, bot_pool *pool, outcome *result, cli_exit status);

#endif
