/* A draft stays locked while its writer lives, which is how an abandoned one is known. */
#include "os/replacement.h"

#include "os/interrupt.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    MOST_INHERITED_STREAMS = 256
};

/* The descriptor that a name such as /dev/stdout or /dev/fd/3 stands for, or -1. */
static int open_stream_behind(const char *path, const struct stat *named)
{
    bool is_alias = strncmp(path, "/dev/", 5) == 0 || strncmp(path, "/proc/", 6) == 0;
    for (int number = 1; number <= (is_alias ? MOST_INHERITED_STREAMS : STDERR_FILENO); number++) {
        struct stat facts;
        if (fstat(number, &facts) == 0 && facts.st_dev == named->st_dev &&
            facts.st_ino == named->st_ino && (fcntl(number, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return number;
    }
    return -1;
}

/* Unlike realpath, it also follows a link to a file that is not there yet. */
static bool follow_links(char target[OS_PATH_SIZE], const char *path)
{
    char link[OS_PATH_SIZE];
    size_t kept = 0;
    for (int links = 0; links < MOST_LINKS; links++) {
        errno = ENAMETOOLONG;
        if (kept + strlen(path) + sizeof OS_DRAFT_PREFIX "XXXXXX" > OS_PATH_SIZE)
            return false;
        memcpy(target + kept, path, strlen(path) + 1);
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        path = link;
        kept = *link == '/' ? 0 : (size_t)(os_file_name(target) - target);
    }
    errno = ELOOP;
    return false;
}

static void name_folder(char folder[OS_PATH_SIZE], const char *path)
{
    int length = (int)(os_file_name(path) - path);
    snprintf(folder, OS_PATH_SIZE, "%.*s", length > 0 ? length : 2, length > 0 ? path : "./");
}

void os_remove_abandoned_drafts(const char *path)
{
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder && (entry = readdir(folder)) != NULL;) {
        if (strncmp(entry->d_name, OS_DRAFT_PREFIX, strlen(OS_DRAFT_PREFIX)) != 0)
            continue;
        int draft = openat(dirfd(folder), entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
        if (draft >= 0 && flock(draft, LOCK_EX | LOCK_NB) == 0)
            unlinkat(dirfd(folder), entry->d_name, 0);
        if (draft >= 0)
            close(draft);
    }
    if (folder)
        closedir(folder);
}

/* Another program may take a new draft for an abandoned one just before it is locked. */
static int create_draft(char draft[OS_PATH_SIZE], const char *folder)
{
    for (;;) {
        struct stat facts;
        stpcpy(stpcpy(draft, folder), OS_DRAFT_PREFIX "XXXXXX");
        int descriptor = mkstemp(draft);
        if (descriptor < 0 || flock(descriptor, LOCK_EX) != 0 || fstat(descriptor, &facts) != 0 ||
            facts.st_nlink > 0)
            return descriptor;
        close(descriptor);
    }
}

bool os_replacement_begin(os_replacement *replacement, const char *path)
{
    struct stat old;
    char folder[OS_PATH_SIZE];
    bool exists = stat(path, &old) == 0;
    int open_stream = exists ? open_stream_behind(path, &old) : -1;
    *replacement = (os_replacement){0};
    snprintf(replacement->target, OS_PATH_SIZE, "%s", path);
    if (open_stream >= 0 || (exists && !S_ISREG(old.st_mode))) {
        replacement->stream = open_stream >= 0 ? fdopen(dup(open_stream), "w") : fopen(path, "w");
        return replacement->stream != NULL;
    }
    /* A rename would get round the protection of a read-only file. */
    if ((exists && access(path, W_OK) != 0) || !follow_links(replacement->target, path))
        return false;
    name_folder(folder, replacement->target);
    os_remove_abandoned_drafts(folder);
    int descriptor = create_draft(replacement->draft, folder);
    if (descriptor < 0) {
        replacement->draft[0] = '\0';
        if (exists)
            memcpy(replacement->target, folder, OS_PATH_SIZE);
        return false;
    }
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, exists ? old.st_mode & 0777 : 0666 & ~mask);
    replacement->stream = fdopen(descriptor, "w+");
    if (replacement->stream)
        return true;
    close(descriptor);
    os_replacement_abandon(replacement);
    return false;
}

static bool copy_range(int target, int draft, off_t start, off_t end)
{
    char piece[1 << 16];
    while (start < end) {
        size_t wanted = end - start < (off_t)sizeof piece ? (size_t)(end - start) : sizeof piece;
        ssize_t length = pread(draft, piece, wanted, start);
        if (length <= 0 || (length = pwrite(target, piece, (size_t)length, start)) <= 0)
            return false;
        start += length;
    }
    return true;
}

/* The file grows first, so that a full disk is met while its old content is still whole. */
static bool copy_in_place(const os_replacement *replacement, off_t old_size)
{
    int draft = fileno(replacement->stream);
    off_t size = lseek(draft, 0, SEEK_END);
    int target = open(replacement->target, O_WRONLY);
    if (target < 0)
        return false;
    os_hold_interrupts();
    bool grown = copy_range(target, draft, old_size, size);
    bool whole = grown && copy_range(target, draft, 0, size < old_size ? size : old_size);
    whole = ftruncate(target, grown ? size : old_size) == 0 && whole && fsync(target) == 0;
    close(target);
    os_release_interrupts();
    return whole;
}

static bool take_place(os_replacement *replacement)
{
    struct stat old;
    char path[OS_PATH_SIZE];
    /* A rename would part a file from its other names, or from an owner that we cannot give. */
    if (stat(replacement->target, &old) == 0 &&
        (old.st_nlink > 1 || fchown(fileno(replacement->stream), old.st_uid, old.st_gid) != 0))
        return copy_in_place(replacement, old.st_size);
    if (rename(replacement->draft, replacement->target) != 0)
        return false;
    replacement->draft[0] = '\0';
    /* The new name outlasts a power cut only once its folder is on the disk too. */
    name_folder(path, replacement->target);
    int folder = open(path, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

bool os_replacement_commit(os_replacement *replacement)
{
    bool whole =
        os_sync_file(replacement->stream) && (!replacement->draft[0] || take_place(replacement));
    os_replacement_abandon(replacement);
    return whole;
}

void os_replacement_abandon(os_replacement *replacement)
{
    int cause = errno;
    if (replacement->draft[0])
        unlink(replacement->draft);
    if (replacement->stream)
        fclose(replacement->stream);
    replacement->stream = NULL;
    replacement->draft[0] = '\0';
    errno = cause;
}
