#include "cli/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static mode_t mode_of_new_file(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The draft's name does not grow with the target's, which may be as long as a name can be. */
static bool name_files(cli_replacement *replacement, const char *path)
{
    char *real = realpath(path, NULL);
    int length = snprintf(replacement->target, CLI_PATH_SIZE, "%s", real ? real : path);
    free(real);
    const char *slash = strrchr(replacement->target, '/');
    int directory = slash ? (int)(slash - replacement->target) + 1 : 0;
    if (length < CLI_PATH_SIZE &&
        snprintf(replacement->draft, CLI_PATH_SIZE, "%.*s.cardpuzzle-draft-XXXXXX", directory,
                 replacement->target) < CLI_PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool cli_replacement_begin(cli_replacement *replacement, const char *path)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    *replacement = (cli_replacement){0};
    if (exists && !S_ISREG(old.st_mode)) {
        replacement->stream = fopen(path, "we");
        return replacement->stream != NULL;
    }

    /* A rename would get round the protection of a read-only file. */
    bool allowed = !exists || access(path, W_OK) == 0;
    int descriptor = allowed && name_files(replacement, path) ? mkstemp(replacement->draft) : -1;
    if (descriptor < 0) {
        replacement->draft[0] = '\0';
        return false;
    }
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fchmod(descriptor, exists ? old.st_mode & 0777 : mode_of_new_file());
    replacement->stream = fdopen(descriptor, "w");
    if (replacement->stream)
        return true;
    close(descriptor);
    cli_replacement_abandon(replacement);
    return false;
}

bool cli_replacement_commit(cli_replacement *replacement)
{
    FILE *stream = replacement->stream;
    bool drafted = replacement->draft[0] != '\0';
    bool whole = fflush(stream) == 0 && !ferror(stream) && (!drafted || fsync(fileno(stream)) == 0);
    if (whole) {
        replacement->stream = NULL;
        whole = fclose(stream) == 0 &&
                (!drafted || rename(replacement->draft, replacement->target) == 0);
    }
    if (whole)
        replacement->draft[0] = '\0';
    cli_replacement_abandon(replacement);
    return whole;
}

void cli_replacement_abandon(cli_replacement *replacement)
{
    int cause = errno;
    if (replacement->stream)
        fclose(replacement->stream);
    if (replacement->draft[0])
        unlink(replacement->draft);
    replacement->stream = NULL;
    replacement->draft[0] = '\0';
    errno = cause;
}
