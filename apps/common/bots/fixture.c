#include "bots/fixture.h"

#include <cardpuzzle/random.h>

fixture fixture_of(uint64_t seed, uint64_t number, int one, int other)
{
    int leg = (int)(number % 2);
    cpz_random random;
    cpz_random_seed(&random, seed, number / 2);
    return (fixture){{leg ? other : one, leg ? one : other}, leg, cpz_random_next(&random)};
}

bool pair_begin_game(bot_pair *pair)
{
    for (int seat = 0; seat < BOT_SEATS; seat++)
        if (pair->bots[seat])
            pair->replies[seat] = bot_greet(pair->bots[seat]);
    for (int seat = 0; pair_has_answered(pair) && seat < BOT_SEATS; seat++)
        if (pair->bots[seat])
            bot_begin_game(pair->bots[seat]);
    return pair_has_answered(pair);
}

cli_exit pair_end_game(const bot_pair *pair, bot_pool *pool, outcome *result, cli_exit status)
{
    if (pair->replies[0] == BOT_INTERRUPTED || pair->replies[1] == BOT_INTERRUPTED)
        status = CLI_FAILED;
    for (int seat = 0; status == CLI_DONE && seat < BOT_SEATS; seat++)
        if (pair->replies[seat] == BOT_FAILED &&
            !(result->faults[seat] = fault_copy(&pair->bots[seat]->failure)))
            status = cli_check(CPZ_NO_MEMORY);
    if (outcome_is_forfeit(result))
        *result = outcome_by_forfeit(result->faults[0], result->faults[1]);
    /* A bot left in mid-game must not be lent again. */
    for (int seat = 0; status != CLI_DONE && seat < BOT_SEATS; seat++)
        if (pair->bots[seat])
            bot_stop(pair->bots[seat], 0);
    pool_give_back(pool, pair->bots);
    return status;
}
