#include "tournament/commands.h"

#include "bots/check.h"
#include "tournament/referee.h"

static cli_exit play(void *judge, outcome *result, const fixture *game)
{
    return referee_play(judge, result, NULL, game);
}

static cli_exit run_check(const cli_arguments *arguments)
{
    roster entrants = {.game = &guerra_bots};
    referee judge = {.entrants = &entrants};
    cli_exit status = check_run(arguments, &entrants, &judge.pool, play, &judge);
    referee_free(&judge);
    return status;
}

const cli_command guerra_check_command = {
    "check",
    TR_LATER("PLAYER..."),
    TR_LATER("Plays a few games with a bot, and says what is wrong with it."),
    check_options,
    TR_LATER("A PLAYER is as in guerra tournament. The exit status is 1 if a bot fails.\n"
             "\n"
             "Examples:\n"
             "  guerra check mybot.py\n"
             "  guerra check cmd:./mybot --games 1000\n"),
    run_check,
};
