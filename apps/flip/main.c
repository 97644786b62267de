#include "cli/command.h"
#include "commands/commands.h"
#include "console/commands.h"
#include "players/commands.h"
#include "remote/commands.h"

#include <stddef.h>

int main(int argc, char **argv)
{
    /* clang-format off */
    static const cli_command *const commands[] = {
        &flip_play_command,
        &flip_puzzle_command,
        &flip_analyze_command,
        &flip_solve_command,
        &flip_duel_command,
        &flip_check_command,
        &flip_host_command,
        &flip_join_command,
        &flip_stats_command,
        &flip_export_command,
        &flip_import_command,
        NULL,
    };
    /* clang-format on */
    return cli_main(argc, argv, commands, cli_catalogue);
}
