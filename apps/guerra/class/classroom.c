#include "class/classroom.h"

#include "tournament/round_robin.h"

#include <errno.h>
#include <stdlib.h>

cli_exit classroom_path(char path[OS_PATH_SIZE], const classroom *room, const char *name)
{
    if (snprintf(path, OS_PATH_SIZE, "%s/%s", room->folder, name) < OS_PATH_SIZE)
        return CLI_DONE;
    errno = ENAMETOOLONG;
    return cli_report_errno(room->folder);
}

cli_exit classroom_enter(tournament *event, const competitor *entrant)
{
    competitor *added = roster_add(&event->entrants, entrant->kind, entrant->source, entrant->name);
    if (!added)
        return cli_check(CPZ_NO_MEMORY);
    added->copy = entrant->copy;
    added->fingerprint = entrant->fingerprint;
    return CLI_DONE;
}

static cli_exit set_aside(const char *path)
{
    char old[OS_PATH_SIZE + sizeof ".old"];
    snprintf(old, sizeof old, "%s.old", path);
    remove(old);
    if (rename(path, old) != 0)
        return cli_report_errno(path);
    cli_message(tr("the files or the options have changed, so play starts again; the earlier games "
                   "are in %s"),
                old);
    return CLI_DONE;
}

static cli_exit play_from(const classroom *room, tournament *event, const char *path,
                          bool seed_is_given)
{
    results_file results;
    bot_pool *pool = NULL;
    cli_exit status = results_file_open(&results, path, event, seed_is_given);
    if (status == CLI_DONE && !results.has_header) {
        results_write_header(results.stream, event);
        status = results_file_flush(&results);
    }
    if (status == CLI_DONE)
        status = pool_create(&pool, &event->entrants, &room->tools);
    if (status == CLI_DONE)
        status = round_robin_play(event, pool, &results, room->jobs);
    pool_destroy(pool);
    return results_file_close(&results, status);
}

cli_exit classroom_play(const classroom *room, tournament *event, const char *name, bool same_deals)
{
    char path[OS_PATH_SIZE];
    cli_exit status = ledger_init(&event->book, event->entrants.count);
    if (status != CLI_DONE || event->entrants.count < 2)
        return status;
    if (!schedule_init(&event->plan, event->entrants.count, event->plan.seed))
        return cli_check(CPZ_NO_MEMORY);
    event->plan.same_deals = same_deals;
    event->book.is_strict = true;
    /* The play-off's seed follows from the league's. */
    bool seed_is_given = room->seed_is_given || event == &room->play_off;
    status = classroom_path(path, room, name);
    if (status == CLI_DONE && results_file_is_outdated(path, event, seed_is_given))
        status = set_aside(path);
    return status == CLI_DONE ? play_from(room, event, path, seed_is_given) : status;
}

void classroom_free(classroom *room)
{
    for (int i = 0; i < room->count; i++) {
        free(room->students[i].copy);
        fault_free(room->students[i].failure);
    }
    for (int i = 0; i < room->tools.sandbox_length; i++)
        free(room->tools.sandbox[i]);
    roster_free(&room->everyone);
    tournament_free(&room->league);
    tournament_free(&room->play_off);
    free(room);
}
