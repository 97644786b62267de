/* The file only grows while a game is played: a move adds a line, however long the file is. Each
 * program remembers how far it has read, and takes in the lines that others have added since. */
#include "play/store.h"

#include "migration/migration.h"
#include "os/calendar.h"
#include "os/interrupt.h"
#include "os/replacement.h"
#include "terminal/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "cardpuzzle"

enum {
    MOST_BYTES = 1 << 30,
    PIECE_SIZE = 1 << 18,
    LOCK_MILLISECONDS = 2,
    PATIENT_TRIES = 5000,
    QUICK_TRIES = 10,
    SLACK_BYTES = 1 << 10 /* with an eighth of the facts' size, is left in the file */
};

static bool find(char path[OS_PATH_SIZE], const play_store *store, const char *ending)
{
    return os_among_user_data(path, console_phrase_of(FOLDER "/%s%s", store->game, ending).text);
}

static bool is_as_last_read(const play_store *store, FILE *stream, os_file file)
{
    char bytes[sizeof store->last_read];
    size_t length = store->read < sizeof bytes ? (size_t)store->read : sizeof bytes;
    return os_is_same_regular_file(file, store->file) && os_seek(stream, store->read - length) &&
           fread(bytes, 1, length, stream) == length &&
           memcmp(bytes, store->last_read, length) == 0;
}

static void note_place(play_store *store, FILE *stream)
{
    size_t length =
        store->read < sizeof store->last_read ? (size_t)store->read : sizeof store->last_read;
    if (!os_seek(stream, store->read - length) ||
        fread(store->last_read, 1, length, stream) != length)
        store->read = 0;
}

static uint64_t count_lines(FILE *stream, uint64_t bytes)
{
    uint64_t lines = 0;
    for (bool goes_on = os_seek(stream, 0); goes_on && bytes > 0; bytes--) {
        int byte = getc(stream);
        lines += byte == '\n';
        goes_on = byte != EOF;
    }
    return lines;
}

/* A line that a piece cuts in two is read again with the next. */
static cli_exit read_on(play_store *store, FILE *stream, char piece[PIECE_SIZE])
{
    for (size_t length = PIECE_SIZE, used = 1; length == PIECE_SIZE && used > 0;) {
        cpz_error error;
        if (!os_seek(stream, store->read))
            return cli_report_errno(store->path);
        length = fread(piece, 1, PIECE_SIZE, stream);
        if (ferror(stream))
            return cli_report_errno(store->path);
        cpz_status status = cpz_profile_read(store->profile, &used, piece, length, &error);
        if (status == CPZ_BAD_INPUT && error.line > 0)
            error.line += count_lines(stream, store->read);
        if (status != CPZ_OK)
            return cli_report(store->path, status, &error);
        if (used == 0 && length == PIECE_SIZE)
            return cli_fail(store->path, tr("it is damaged: a line is far too long"));
        store->read += used;
        store->is_cut = used < length;
    }
    return CLI_DONE;
}

static cli_exit catch_up(play_store *store)
{
    if (!find(store->path, store, ".profile"))
        return cli_fail(NULL, tr("neither HOME nor XDG_DATA_HOME is set"));
    os_file_kind kind = os_file_at(store->path).kind;
    if (kind == OS_MISSING) {
        store->read = 0;
        return errno == ENOENT ? CLI_DONE : cli_report_errno(store->path);
    }
    if (kind != OS_REGULAR)
        return cli_fail(store->path, tr("it is not a regular file"));
    FILE *stream = fopen(store->path, "rb");
    if (!stream)
        return cli_report_errno(store->path);
    if (!is_as_last_read(store, stream, os_file_of(stream)))
        store->read = 0;
    store->file = os_file_of(stream);
    char *piece = malloc(PIECE_SIZE);
    cli_exit status = piece ? read_on(store, stream, piece) : cli_check(CPZ_NO_MEMORY);
    note_place(store, stream);
    free(piece);
    fclose(stream);
    return status;
}

static cli_exit read_whole(char **bytes, size_t *length, FILE *stream, const char *name)
{
    for (size_t size = PIECE_SIZE;; size *= 2) {
        if (size > MOST_BYTES || os_file_of(stream).size > MOST_BYTES) {
            cli_message_at(name, 0, 0, tr("it is over 1 GiB long"));
            return CLI_LIMIT;
        }
        char *grown = realloc(*bytes, size);
        if (!grown)
            return cli_check(CPZ_NO_MEMORY);
        *bytes = grown;
        *length += fread(grown + *length, 1, size - *length, stream);
        if (*length < size)
            return ferror(stream) ? cli_report_errno(name) : CLI_DONE;
    }
}

cli_exit play_store_import(play_store *store, const char *path)
{
    const bool is_piped = strcmp(path, "-") == 0;
    const char *name = is_piped ? tr("standard input") : path;
    FILE *stream = is_piped ? stdin : fopen(path, "rb");
    if (!stream)
        return cli_report_errno(name);
    char *bytes = NULL;
    size_t length = 0;
    cpz_error error = {0};
    cli_exit status = read_whole(&bytes, &length, stream, name);
    cpz_status merged =
        status == CLI_DONE ? migration_import(store->profile, bytes, length, &error) : CPZ_OK;
    if (merged != CPZ_OK)
        status = error.code == MIGRATION_NEEDS_JANSSON
                     ? cli_fail(name, tr("to read a file of release 1, install libjansson-dev and "
                                         "build again"))
                     : cli_report(name, merged, &error);
    free(bytes);
    if (!is_piped)
        fclose(stream);
    return status;
}

void play_store_report(const play_store *store)
{
    cli_message("%s; %s", store->failure.text, tr("nothing is saved"));
}

/* Ends a hold on messages, and tells the person of any change. */
static bool settle(play_store *store, cli_exit status)
{
    cli_release_messages(&store->failure);
    bool fails = status != CLI_DONE;
    if (store->ui && console_is_full_screen(store->ui))
        console_set_status(
            store->ui,
            fails ? console_phrase_of(tr("Nothing is saved: %s"), store->failure.cause).text : "");
    else if (fails && !store->is_failing && store->ui)
        play_store_report(store);
    else if (fails && !store->ui)
        cli_repeat_messages(&store->failure);
    store->is_failing = fails;
    return !fails;
}

static cli_exit work_out_progress(play_store *store)
{
    return cli_check(cpz_profile_get_progress(store->profile, &store->progress));
}

void play_store_refresh(play_store *store)
{
    cli_held earlier = store->failure;
    cli_hold_messages(&store->failure);
    cli_exit status = catch_up(store);
    if (work_out_progress(store) != CLI_DONE || status != CLI_DONE) {
        settle(store, CLI_FAILED);
        return;
    }
    /* That it can be read says nothing of whether it can be written. */
    cli_release_messages(&store->failure);
    store->failure = earlier;
}

/* The old file is merged in at every start, which adds nothing after the first. So it does not
 * matter if release 1 is still in use, or if a build could not read it. */
cli_exit play_store_open(play_store *store, const char *game, console *ui, cli_exit *reading)
{
    char folder[OS_PATH_SIZE];
    *store = (play_store){.game = game, .ui = ui};
    cli_exit status = cli_check(cpz_profile_create(&store->profile, game, os_fresh_seed(), NULL));
    if (status != CLI_DONE)
        return status;
    cli_hold_messages(&store->failure);
    *reading = settle(store, catch_up(store)) ? CLI_DONE : CLI_FAILED;
    if (store->is_cut && !store->is_failing)
        cli_message_at(store->path, 0, 0, tr("its last line was cut short, and is left out"));
    if (find(store->old_path, store, ".json") && os_file_at(store->old_path).kind != OS_MISSING &&
        play_store_import(store, store->old_path) != CLI_DONE)
        *reading = CLI_FAILED;
    if (os_among_user_data(folder, FOLDER))
        os_remove_abandoned_drafts(folder);
    return work_out_progress(store);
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

static cli_exit replace(const play_store *store, const char *text, size_t length)
{
    os_replacement replacement;
    bool whole = os_replacement_begin(&replacement, store->path) &&
                 fwrite(text, 1, length, replacement.stream) == length &&
                 os_replacement_commit(&replacement);
    cli_exit status = whole ? CLI_DONE : cli_report_errno(replacement.target);
    os_replacement_abandon(&replacement);
    return status;
}

static cli_exit append(const play_store *store, const char *text, size_t length)
{
    FILE *stream = fopen(store->path, "ab");
    if (!stream)
        return cli_report_errno(store->path);
    const uint64_t size = os_file_of(stream).size;
    bool whole = setvbuf(stream, NULL, _IONBF, 0) == 0 &&
                 fwrite(text, 1, length, stream) == length && os_sync_file(stream);
    cli_exit status = whole ? CLI_DONE : cli_report_errno(store->path);
    if (!whole)
        os_cut_file(stream, size);
    fclose(stream);
    return status;
}

static cli_exit write_facts(play_store *store, bool afresh)
{
    const char *text;
    size_t length;
    afresh = afresh || store->read == 0;
    cli_exit status = cli_check(cpz_profile_text(store->profile, &text, &length, !afresh));
    if (status != CLI_DONE || length == 0)
        return status;
    return afresh ? replace(store, text, length) : append(store, text, length);
}

/* The lock is on the folder, since the file may be replaced. */
static cli_exit write_under_lock(play_store *store, bool afresh)
{
    char path[OS_PATH_SIZE];
    if (!os_among_user_data(path, FOLDER))
        return catch_up(store);
    FILE *folder = os_make_folders(path) ? os_open_folder(path) : NULL;
    if (!folder)
        return cli_report_errno(path);
    /* Or a stopped program would keep the lock from all others. */
    os_hold_suspension(true);
    cli_exit status = lock(store, folder);
    if (status == CLI_DONE && (status = catch_up(store)) == CLI_DONE)
        status = write_facts(store, afresh);
    fclose(folder);
    os_hold_suspension(false);
    return status;
}

/* Reading the facts back is what tells the profile that they are saved. */
bool play_store_save(play_store *store)
{
    cli_hold_messages(&store->failure);
    cli_exit status = write_under_lock(store, false);
    return settle(store, status == CLI_DONE ? catch_up(store) : status);
}

static void save_after(play_store *store, cpz_status change)
{
    const char *text;
    size_t length = 0;
    if (change == CPZ_OK)
        change = cpz_profile_text(store->profile, &text, &length, true);
    if (change != CPZ_OK) {
        cli_hold_messages(&store->failure);
        settle(store, cli_check(change));
    } else if (length > 0) {
        play_store_save(store);
    }
}

bool play_store_note(play_store *store, cpz_session *session)
{
    uint64_t id = 0;
    save_after(store, cpz_profile_note(store->profile, &id, session, os_seconds_since_1970()));
    return id != 0;
}

void play_store_settings(play_store *store, const cpz_profile_settings *settings)
{
    save_after(store, cpz_profile_set_settings(store->profile, settings, os_seconds_since_1970()));
}

/* A failure costs nothing here: the file stays as it is, and has every fact. */
void play_store_close(play_store *store)
{
    cli_held ignored;
    cli_hold_messages(&ignored);
    if (store->ui && store->profile && !store->is_failing && work_out_progress(store) == CLI_DONE &&
        store->read > store->progress.size + store->progress.size / 8 + SLACK_BYTES) {
        store->read = 0;
        store->was_locked = true; /* so as not to wait */
        write_under_lock(store, true);
    }
    cli_release_messages(&ignored);
    cpz_profile_destroy(store->profile);
    store->profile = NULL;
}
