#include "play/store.h"

#include "cli/replacement.h"
#include "terminal/text.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_BYTES = 1 << 20,
    LOCK_MILLISECONDS = 2,
    LOCK_TRIES = 5000
};

static bool fail(console_store *store, const char *cause)
{
    store->place = (cpz_error){0};
    snprintf(store->cause, sizeof store->cause, "%s", cause);
    return false;
}

static bool fail_for_errno(console_store *store)
{
    return fail(store, cli_system_cause(errno));
}

void console_store_condemn(console_store *store, const char *cause)
{
    store->condemned = true;
    fail(store, cause);
}

void console_store_find(console_store *store, const console_game *game)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    *store = (console_store){.game = game};
    if (!cli_json_available())
        console_store_condemn(
            store, tr("this build stores nothing: install libjansson-dev and build again"));
    else if (data && data[0] == '/')
        console_append(store->directory, CLI_PATH_SIZE, "%s/cardpuzzle", data);
    else if (home && home[0])
        console_append(store->directory, CLI_PATH_SIZE, "%s/.local/share/cardpuzzle", home);
    else
        console_store_condemn(store, tr("neither HOME nor XDG_DATA_HOME is set"));
    if (!store->condemned)
        console_append(store->path, CLI_PATH_SIZE, "%s/%s.json", store->directory, game->name);
    if (strlen(store->path) == CLI_PATH_SIZE - 1)
        console_store_condemn(store, cli_system_cause(ENAMETOOLONG));
}

static bool read_stream(console_store *store, console_archive *archive, FILE *stream)
{
    char *bytes = malloc(MOST_BYTES + 1);
    size_t length = bytes ? fread(bytes, 1, MOST_BYTES + 1, stream) : 0;
    bool whole;
    if (!bytes || ferror(stream))
        whole = fail_for_errno(store);
    else if (length > MOST_BYTES)
        whole = fail(store, tr("it is damaged: it is over 1 MiB long"));
    else if (!(whole = console_archive_parse(archive, bytes, length, store->game, &store->place)))
        cli_word_error(store->cause, &store->place);
    free(bytes);
    return whole;
}

bool console_store_read(console_store *store, console_archive *archive)
{
    struct stat file;
    *archive = (console_archive){0};
    if (store->condemned)
        return false;
    if (stat(store->path, &file) != 0)
        return errno == ENOENT || fail_for_errno(store);
    if (!S_ISREG(file.st_mode))
        return fail(store, tr("it is not a regular file"));
    FILE *stream = fopen(store->path, "re");
    if (!stream)
        return fail_for_errno(store);
    bool whole = read_stream(store, archive, stream);
    fclose(stream);
    return whole;
}

/* Makes it, with its parents, if need be. */
static int open_directory(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        bool exists = access(path, F_OK) == 0 || mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
        if (!exists)
            return -1;
    }
    if (mkdir(path, 0700) != 0 && errno != EEXIST)
        return -1;
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* The lock is on the directory, since the file is replaced. A disk with no locks goes without. */
static bool lock(console_store *store, int directory)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (flock(directory, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        poll(NULL, 0, LOCK_MILLISECONDS);
    }
    return fail(store, tr("another program keeps it locked"));
}

static bool replace(console_store *store, const console_archive *archive)
{
    cli_replacement replacement;
    cli_json *json = console_archive_to_json(archive, store->game);
    if (!json)
        return fail(store, tr(cpz_status_text(CPZ_NO_MEMORY)));
    bool whole = cli_replacement_begin(&replacement, store->path) &&
                 cli_json_write(replacement.stream, json) && cli_replacement_commit(&replacement);
    if (!whole)
        fail_for_errno(store);
    cli_replacement_abandon(&replacement);
    cli_json_free(json);
    return whole;
}

bool console_store_amend(console_store *store, console_amendment amend, void *context)
{
    if (store->condemned)
        return false;
    int directory = open_directory(store->directory);
    if (directory < 0)
        return fail_for_errno(store);

    /* Ctrl-Z waits, or a stopped program would keep the lock from all others. */
    sigset_t stop, before;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    sigprocmask(SIG_BLOCK, &stop, &before);
    console_archive archive;
    bool done = lock(store, directory) && console_store_read(store, &archive);
    if (done) {
        amend(&archive, context);
        done = replace(store, &archive);
    }
    close(directory);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return done;
}

void console_store_describe_failure(const console_store *store, char *text, size_t size)
{
    text[0] = '\0';
    if (store->path[0])
        console_append(text, size, "%s:", store->path);
    if (store->place.line > 0)
        console_append(text, size, "%" PRIu64 ":", store->place.line);
    if (store->place.line > 0 && store->place.column > 0)
        console_append(text, size, "%zu:", store->place.column);
    console_append(text, size, "%s%s", text[0] ? " " : "", store->cause);
}
