#include "tournament/launch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool find_on_path(char path[CLI_PATH_SIZE], const char *program)
{
    const char *rest = getenv("PATH");
    for (rest = rest ? rest : "/usr/local/bin:/usr/bin:/bin"; *rest; rest += *rest == ':') {
        int length = (int)strcspn(rest, ":");
        struct stat facts;
        snprintf(path, CLI_PATH_SIZE, "%.*s%s%s", length, rest, length > 0 ? "/" : "", program);
        if (stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && access(path, X_OK) == 0)
            return true;
        rest += length;
    }
    return false;
}

cli_exit launcher_init(launcher *tools, const roster *entrants)
{
    /* Python would otherwise order a set of cards differently in each process. */
    setenv("PYTHONHASHSEED", "0", 1);
    if (roster_count_kind(entrants, PLAYER_PYTHON) == 0 || find_on_path(tools->python, "python3"))
        return CLI_DONE;
    cli_message("%s", tr("a .py player needs python3, which is not on the PATH"));
    return CLI_FAILED;
}

bool launcher_start(const launcher *tools, kept_program *program, const competitor *entrant)
{
    if (entrant->kind == PLAYER_PYTHON)
        return kept_start(program, (const char *[]){tools->python, "-B", "-c", python_runner,
                                                    entrant->source, NULL});
    return kept_start(
        program, (const char *[]){"/bin/sh", "-c", entrant->source + strlen(COMMAND_PREFIX), NULL});
}
