#include "bots/launch.h"

#include <errno.h>
#include <string.h>

cli_exit launcher_init(launcher *tools, const roster *entrants, int move_time)
{
    *tools = (launcher){.game = entrants->game, .move_time = move_time};
    /* Python would otherwise order a set of cards differently in each process, and keep a reply in
     * its buffer. */
    os_set_variable("PYTHONHASHSEED", "0");
    os_set_variable("PYTHONUNBUFFERED", "1");
    if (roster_count_kind(entrants, PLAYER_PYTHON) == 0 || os_find_python(tools->python))
        return CLI_DONE;
    return cli_fail(NULL, tr("a .py player needs python3, which is not on the PATH"));
}

/* Without PYTHONSAFEPATH, Python 3.13 imports linecache.py from the current folder as it starts. */
cli_exit launcher_start(const launcher *tools, os_process **process, const competitor *entrant)
{
    *process = entrant->kind == PLAYER_PYTHON
                   ? os_process_start((const char *[]){tools->python, "-B", "-c", python_start,
                                                       entrant->source, NULL},
                                      "PYTHONSAFEPATH")
                   : os_process_start_shell(entrant->source + strlen(COMMAND_PREFIX));
    if (*process)
        return CLI_DONE;
    cli_message(tr("the system cannot run another bot: %s"), cli_system_cause(errno));
    return CLI_LIMIT;
}
