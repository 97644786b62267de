#include "tournament/terms.h"

#include "cli/json.h"
#include "tournament/round_robin.h"

cli_exit terms_read(tournament *event, int *jobs, uint64_t games, const cli_arguments *arguments)
{
    *jobs = os_core_count() < MAX_JOBS ? os_core_count() : MAX_JOBS;
    event->move_time = DEFAULT_MOVE_TIME;
    if (!cli_number(arguments, "games", 1, MAX_GAMES, &games) ||
        !cli_seed(arguments, &event->plan.seed) ||
        !cli_integer(arguments, "jobs", 1, MAX_JOBS, jobs) ||
        !cli_integer(arguments, "move-time", 1, MAX_MOVE_TIME, &event->move_time))
        return CLI_FAILED;
    event->games_per_pairing = games + games % 2;
    if (cli_given(arguments, "json") && cli_given(arguments, "csv"))
        return cli_usage_error(arguments->command, "%s", tr("give --json or --csv, not both"));
    return cli_given(arguments, "json") && !cli_json_require() ? CLI_FAILED : CLI_DONE;
}
