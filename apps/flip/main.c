#include "cli/command.h"
#include "commands/commands.h"

#include <stddef.h>

static cli_exit play(const cli_arguments *arguments)
{
    return cli_usage_error(arguments->command, "the game is not built yet");
}

static const cli_command flip_play_command = {"flip", NULL, "Plays the game.", NULL, "", play};

int main(int argc, char **argv)
{
    /* clang-format off */
    static const cli_command *const commands[] = {
        &flip_play_command,
        &flip_analyze_command,
        &flip_solve_command,
        &flip_duel_command,
        NULL,
    };
    /* clang-format on */
    return cli_main(argc, argv, commands, cli_catalogue);
}
