#include "players/commands.h"

#include "bots/check.h"
#include "players/referee.h"

static cli_exit play(void *judge, outcome *result, const fixture *game)
{
    cpz_flip_match match;
    referee_seed(judge, game->deal_seed);
    cli_exit status = referee_roll(judge, &match, CPZ_FLIP_DICE);
    return status == CLI_DONE ? referee_play(judge, result, &match, game) : status;
}

static cli_exit run_check(const cli_arguments *arguments)
{
    roster entrants = {.game = &flip_bots};
    referee judge = {.entrants = &entrants};
    cli_exit status = check_run(arguments, &entrants, &judge.pool, play, &judge);
    referee_free(&judge);
    return status;
}

const cli_command flip_check_command = {
    "check",
    TR_LATER("PLAYER..."),
    TR_LATER("Plays a few games with a bot, and says what is wrong with it."),
    check_options,
    TR_LATER("A PLAYER is as in flip duel. The exit status is 1 if a bot fails.\n"
             "\n"
             "Examples:\n"
             "  flip check mybot.py\n"
             "  flip check cmd:./mybot --games 1000\n"),
    run_check,
};
