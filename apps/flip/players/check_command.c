#include "players/commands.h"

#include "bots/check.h"
#include "players/bot_protocol.h"

static cli_exit run_check(const cli_arguments *arguments)
{
    return check_run(arguments, &flip_bots);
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
