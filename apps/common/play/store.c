#include "play/store.h"

#include "os/interrupt.h"
#include "os/replacement.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "cardpuzzle"

enum {
    MOST_BYTES = 1 << 20,
    LOCK_MILLISECONDS = 2,
    PATIENT_TRIES = 5000,
    QUICK_TRIES = 10
};

static cli_exit find(play_store *store)
{
    if (!cli_json_available())
        return cli_fail(NULL,
                        tr("this build stores nothing: install libjansson-dev and build again"));
    if (!os_among_user_data(store->path,
                            console_phrase_of(FOLDER "/%s.json", store->game->name).text))
        return cli_fail(NULL, tr("neither HOME nor XDG_DATA_HOME is set"));
    return CLI_DONE;
}

static cli_exit read_file(play_store *store, size_t size)
{
    FILE *stream = fopen(store->path, "rb");
    char *bytes = stream ? malloc(size + 1) : NULL;
    size_t length = bytes ? fread(bytes, 1, size, stream) : 0;
    cli_exit status = !bytes || ferror(stream) ? cli_report_errno(store->path)
                                               : play_archive_parse(&store->archive, store->path,
                                                                    bytes, length, store->game);
    free(bytes);
    if (stream)
        fclose(stream);
    return status;
}

cli_exit play_store_read(play_store *store)
{
    store->archive = (play_archive){0};
    if (find(store) != CLI_DONE)
        return CLI_FAILED;
    os_file file = os_file_at(store->path);
    if (file.kind == OS_MISSING)
        return errno == ENOENT ? CLI_DONE : cli_report_errno(store->path);
    if (file.kind != OS_REGULAR)
        return cli_fail(store->path, tr("it is not a regular file"));
    if (file.size > MOST_BYTES)
        return cli_fail(store->path, tr("it is damaged: it is over 1 MiB long"));
    /* Not the size just seen: another program may have replaced the file since. */
    cli_exit status = read_file(store, MOST_BYTES);
    if (status == CLI_DONE && !store->has_new_profile)
        store->profile = store->archive.profile;
    return status;
}

void play_store_report(const play_store *store)
{
    cli_message("%s; %s", store->failure.text, tr("nothing is saved"));
}

/* Ends a hold on messages, and tells the person of any change. */
static bool note(play_store *store, cli_exit status)
{
    cli_release_messages(&store->failure);
    bool fails = status != CLI_DONE;
    if (console_is_full_screen(store->ui))
        console_set_status(
            store->ui,
            fails ? console_phrase_of(tr("Nothing is saved: %s"), store->failure.cause).text : "");
    else if (fails && !store->is_failing)
        play_store_report(store);
    store->is_failing = fails;
    return !fails;
}

bool play_store_refresh(play_store *store)
{
    cli_held earlier = store->failure;
    cli_hold_messages(&store->failure);
    if (play_store_read(store) != CLI_DONE)
        return note(store, CLI_FAILED);
    /* That it can be read says nothing of whether it can be written. */
    cli_release_messages(&store->failure);
    store->failure = earlier;
    return true;
}

/* Once it has waited in vain, it only tries briefly, so that play is not held up at each move. */
static cli_exit lock(play_store *store, FILE *folder)
{
    int tries = store->was_locked ? QUICK_TRIES : PATIENT_TRIES;
    while ((store->was_locked = !os_try_lock(folder)) && tries-- > 0 && !os_interrupted())
        os_sleep(LOCK_MILLISECONDS);
    return store->was_locked ? cli_fail(store->path, tr("another program keeps it locked"))
                             : CLI_DONE;
}

static cli_exit replace(const play_store *store)
{
    os_replacement replacement;
    json_t *json = play_archive_to_json(&store->archive, store->game);
    if (!json)
        return cli_check(CPZ_NO_MEMORY);
    bool whole = os_replacement_begin(&replacement, store->path) &&
                 cli_json_write(replacement.stream, json) && os_replacement_commit(&replacement);
    cli_exit status = whole ? CLI_DONE : cli_report_errno(replacement.target);
    os_replacement_abandon(&replacement);
    json_decref(json);
    return status;
}

/* The lock is on the folder, since the file is replaced. */
static cli_exit amend_file(play_store *store, play_amendment amend, void *context)
{
    char path[OS_PATH_SIZE];
    if (find(store) != CLI_DONE || !os_among_user_data(path, FOLDER))
        return CLI_FAILED;
    FILE *folder = os_make_folders(path) ? os_open_folder(path) : NULL;
    if (!folder)
        return cli_report_errno(path);
    /* Or a stopped program would keep the lock from all others. */
    os_hold_suspension(true);
    cli_exit status = lock(store, folder);
    if (status == CLI_DONE && (status = play_store_read(store)) == CLI_DONE) {
        play_archive before = store->archive;
        if (amend)
            amend(&store->archive, context);
        store->archive.profile = store->profile;
        play_record_add(&store->archive.record, &store->unsaved);
        if ((status = replace(store)) == CLI_DONE) {
            store->unsaved = (play_record){0};
            store->has_new_profile = false;
        } else {
            store->archive = before;
        }
    }
    fclose(folder);
    os_hold_suspension(false);
    return status;
}

bool play_store_amend(play_store *store, play_amendment amend, void *context)
{
    cli_hold_messages(&store->failure);
    return note(store, amend_file(store, amend, context));
}

void play_store_profile(play_store *store)
{
    store->has_new_profile = true;
    play_store_amend(store, NULL, NULL);
}

typedef struct saving {
    play_saved latest;
    uint64_t earlier_id;
    bool is_finished;
    bool has_dropped;
    play_seating dropped;
} saving;

/* Where two programs play on from one saved match, the second finds the earlier copy gone, and so
 * both lines of play are kept. */
static void amend_with_match(play_archive *archive, void *context)
{
    saving *change = context;
    int kept = 0;
    for (int i = 0; i < archive->saved_count; i++)
        if (archive->saved[i].seating.id != change->earlier_id)
            memmove(&archive->saved[kept++], &archive->saved[i], sizeof *archive->saved);
    archive->saved_count = kept;
    if (change->is_finished)
        return;
    if ((change->has_dropped = kept == PLAY_MOST_SAVED))
        change->dropped = archive->saved[--kept].seating;
    memmove(&archive->saved[1], &archive->saved[0], (size_t)kept * sizeof *archive->saved);
    archive->saved[0] = change->latest;
    archive->saved_count = kept + 1;
}

void play_store_match(play_store *store, play_seating *seating, const cpz_session *session)
{
    saving change = {.latest = {*seating, *cpz_session_get_snapshot(session)},
                     .earlier_id = seating->id,
                     .is_finished = cpz_session_get_state(session).due == CPZ_SESSION_OVER};
    change.latest.seating.id = os_fresh_seed();
    if (seating->level != PLAY_TWO_PEOPLE)
        cpz_session_count(session, &store->unsaved.levels[seating->level - 1], 0);
    int winner = cpz_session_get_state(session).winner;
    if (seating->level == PLAY_AUTO && winner != CPZ_SESSION_NOBODY) {
        play_climb(&store->profile, winner == 0 ? 1 : -1);
        store->has_new_profile = true;
    }
    if (!play_store_amend(store, amend_with_match, &change))
        return;
    seating->id = change.latest.seating.id;
    if (change.has_dropped && !store->may_drop_oldest)
        cli_message(tr("only %d matches can be saved, so the oldest was dropped (%s / %s)"),
                    PLAY_MOST_SAVED, play_name_in(&change.dropped, 0),
                    play_name_in(&change.dropped, 1));
    store->may_drop_oldest = false;
}

play_record play_store_record(const play_store *store)
{
    play_record record = store->archive.record;
    play_record_add(&record, &store->unsaved);
    return record;
}
