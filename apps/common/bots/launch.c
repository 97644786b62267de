#include "bots/launch.h"

#include "bots/python.h"
#include "os/file.h"

#include <errno.h>
#include <string.h>

cli_exit launcher_init(launcher *tools, const roster *entrants, int move_time)
{
    *tools = (launcher){.game = entrants->game, .move_time = move_time};
    /* Python would otherwise order a set of cards differently in each process, and keep a reply in
     * its buffer. */
    os_set_variable("PYTHONHASHSEED", "0");
    os_set_variable("PYTHONUNBUFFERED", "1");
    return roster_count_kind(entrants, PLAYER_PYTHON) == 0 ? CLI_DONE : python_unpack();
}

static os_process *start_python(const launcher *tools, const competitor *entrant)
{
    const char *words[MOST_SANDBOX_WORDS + 16] = {0};
    const char **next = words;
    const char *path = entrant->copy ? entrant->copy : entrant->source;
    char folder[OS_PATH_SIZE];
    char inside[OS_PATH_SIZE];
    if (tools->sandbox_length > 0) {
        snprintf(folder, sizeof folder, "%.*s", (int)(os_file_name(path) - path), path);
        snprintf(inside, sizeof inside, "/own/%s", os_file_name(path));
        const char *const last[] = {"--ro-bind", folder, "/own", "--remount-ro", "/"};
        for (int i = 0; i < tools->sandbox_length; i++)
            *next++ = tools->sandbox[i];
        for (size_t i = 0; i < sizeof last / sizeof *last; i++)
            *next++ = last[i];
        path = inside;
    }
    *next++ = python_program;
    *next++ = "-B";
    *next++ = python_archive;
    *next++ = "legacy.main";
    if (tools->scratch)
        *next++ = tools->sandbox_length > 0 ? "/tmp" : tools->scratch;
    *next = path;
    return os_process_start(words);
}

cli_exit launcher_start(const launcher *tools, os_process **process, const competitor *entrant)
{
    *process = entrant->command ? os_process_start(entrant->command)
               : entrant->kind == PLAYER_PYTHON
                   ? start_python(tools, entrant)
                   : os_process_start_shell(entrant->source + strlen(COMMAND_PREFIX));
    if (*process)
        return CLI_DONE;
    cli_message(tr("the system cannot run another bot: %s"), cli_system_cause(errno));
    return CLI_LIMIT;
}
