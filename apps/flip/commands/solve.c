#include "cli/progress.h"
#include "commands/commands.h"

#include <cardpuzzle/flip_solver.h>

#include <stdio.h>

static cli_exit solve(const cli_arguments *arguments)
{
    int dice = CPZ_FLIP_DICE;
    if (!cli_integer(arguments, "dice", 1, CPZ_FLIP_DICE, &dice))
        return CLI_FAILED;
    cli_progress progress = cli_progress_start(tr("families of openings solved"));
    cpz_options watched = CPZ_OPTIONS_INIT;
    watched.progress = cli_progress_update;
    watched.progress_context = &progress;
    cpz_flip_chance chance;
    cpz_status status = cpz_flip_solve(&chance, dice, &watched);
    cli_progress_erase();
    if (status != CPZ_OK)
        return cli_report(NULL, status, NULL);
    printf(tr_plural("With %d die each and perfect play, the first player's chance is",
                     "With %d dice each and perfect play, the first player's chance is", dice),
           dice);
    printf("\n%ju/%ju (%.2f%%)\n", (uintmax_t)chance.numerator, (uintmax_t)chance.denominator,
           100 * (double)chance.numerator / (double)chance.denominator);
    return CLI_DONE;
}

static const cli_option options[] = {
    {"dice", "N", TR_LATER("the dice that each player rolls, 1 to 5 (default: 5)"), 0},
    {0},
};

const cli_command flip_solve_command = {
    "solve",
    NULL,
    TR_LATER("Solves every opening, and gives the first player's exact chance of winning."),
    options,
    TR_LATER("Examples:\n"
             "  flip solve\n"
             "  flip solve --dice 3\n"),
    solve,
};
