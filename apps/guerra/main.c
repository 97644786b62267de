#include "cli/command.h"
#include "deck.h"
#include "tournament/commands.h"

#include <stddef.h>

static cli_exit play(const cli_arguments *arguments)
{
    return cli_usage_error(arguments->command, "the game is not built yet");
}

static const cli_command guerra_play_command = {"guerra", NULL, "Plays the game.", NULL, "", play};

int main(int argc, char **argv)
{
    /* clang-format off */
    static const cli_command *const commands[] = {
        &guerra_play_command,
        &guerra_tournament_command,
        &guerra_check_command,
        &guerra_replay_command,
        &guerra_deck_command,
        NULL,
    };
    /* clang-format on */
    return cli_main(argc, argv, commands, cli_catalogue);
}
