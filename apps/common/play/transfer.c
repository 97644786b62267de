#include "play/transfer.h"

#include "os/replacement.h"
#include "play/record.h"
#include "play/store.h"

#include <stdlib.h>
#include <string.h>

/* Runs the job unless the profile itself is unreadable. A fault in a file of release 1 has been
 * reported, and only gives the exit status. */
static cli_exit with_store(const play_game *game, const char *path,
                           cli_exit (*job)(play_store *, const play_game *, const char *path))
{
    play_store store;
    cli_exit reading = CLI_DONE;
    cli_exit status = play_store_open(&store, game->name, NULL, &reading);
    if (status == CLI_DONE && !store.is_failing)
        status = job(&store, game, path);
    play_store_close(&store);
    return status == CLI_DONE ? reading : status;
}

static cli_exit print_stats(play_store *store, const play_game *game, const char *path)
{
    (void)path;
    char text[CONSOLE_PAGE_SIZE];
    play_record_format(text, sizeof text, &store->progress, game);
    puts(text);
    return CLI_DONE;
}

/* A file may be replaced only if importing it would add nothing, as with an earlier export. */
static cli_exit check_target(play_store *store, const char *path)
{
    const os_file target = os_file_at(path);
    const char *text;
    size_t before = 0, after = 0;
    if (target.kind != OS_REGULAR || target.size == 0)
        return CLI_DONE;
    if (os_is_same_regular_file(target, os_file_at(store->path)) ||
        os_is_same_regular_file(target, os_file_at(store->old_path)))
        return cli_fail(path, tr("that is where the games are stored; name another file"));
    cli_held ignored;
    cli_hold_messages(&ignored);
    bool is_readable = cpz_profile_text(store->profile, &text, &before, true) == CPZ_OK &&
                       play_store_import(store, path) == CLI_DONE &&
                       cpz_profile_text(store->profile, &text, &after, true) == CPZ_OK;
    cli_release_messages(&ignored);
    if (!is_readable)
        return cli_fail(path, tr("it is there already, and is no export of %s; name another file"),
                        store->game);
    return after == before
               ? CLI_DONE
               : cli_fail(path, tr("it has progress that is not here; import it first, or name "
                                   "another file"));
}

static cli_exit export_to(play_store *store, const play_game *game, const char *path)
{
    (void)game;
    const char *text;
    size_t length;
    const bool is_piped = strcmp(path, "-") == 0;
    cli_exit status = is_piped ? CLI_DONE : check_target(store, path);
    if (status == CLI_DONE)
        status = cli_check(cpz_profile_text(store->profile, &text, &length, false));
    if (status != CLI_DONE)
        return status;
    if (is_piped) {
        fwrite(text, 1, length, stdout); /* a failure is reported as the program ends */
        return CLI_DONE;
    }
    os_replacement replacement;
    bool whole = os_replacement_begin(&replacement, path) &&
                 fwrite(text, 1, length, replacement.stream) == length &&
                 os_replacement_commit(&replacement);
    status = whole ? CLI_DONE : cli_report_errno(replacement.target);
    os_replacement_abandon(&replacement);
    return status;
}

static cli_exit import_from(play_store *store, const play_game *game, const char *path)
{
    (void)game;
    cli_exit status = play_store_import(store, path);
    if (status != CLI_DONE)
        return status;
    if (!play_store_save(store))
        return CLI_FAILED;
    play_store_refresh(store);
    printf(tr("Merged. Games in the record: %lu. Matches to continue: %lu.\n"),
           (unsigned long)play_count_games(&store->progress),
           (unsigned long)store->progress.unfinished);
    return CLI_DONE;
}

cli_exit play_print_stats(const play_game *game)
{
    return with_store(game, NULL, print_stats);
}

cli_exit play_export(const play_game *game, const cli_arguments *arguments)
{
    return arguments->operand_count == 1 ? with_store(game, arguments->operands[0], export_to)
                                         : cli_usage_error(arguments->command, tr("name one file"));
}

cli_exit play_import(const play_game *game, const cli_arguments *arguments)
{
    return arguments->operand_count == 1 ? with_store(game, arguments->operands[0], import_from)
                                         : cli_usage_error(arguments->command, tr("name one file"));
}
