#include "class/command.h"
#include "cli/command.h"
#include "console/commands.h"
#include "deck.h"
#include "tournament/commands.h"

#include <stddef.h>

int main(int argc, char **argv)
{
    /* clang-format off */
    static const cli_command *const commands[] = {
        &guerra_play_command,
        &guerra_class_command,
        &guerra_tournament_command,
        &guerra_check_command,
        &guerra_replay_command,
        &guerra_deck_command,
        &guerra_stats_command,
        &guerra_export_command,
        &guerra_import_command,
        &guerra_referee_command,
        NULL,
    };
    /* clang-format on */
    return cli_main(argc, argv, commands, cli_catalogue);
}
