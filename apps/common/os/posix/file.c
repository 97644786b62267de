#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static os_file describe(const struct stat *facts)
{
    mode_t mode = facts->st_mode;
    os_file_kind kind = S_ISREG(mode)                      ? OS_REGULAR
                        : S_ISDIR(mode)                    ? OS_FOLDER
                        : S_ISFIFO(mode) || S_ISSOCK(mode) ? OS_PIPE
                                                           : OS_DEVICE;
    return (os_file){kind, (uint64_t)facts->st_size, (uint64_t)facts->st_dev, facts->st_ino};
}

os_file os_file_at(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? describe(&facts) : (os_file){.kind = OS_MISSING};
}

os_file os_file_of(FILE *stream)
{
    struct stat facts;
    if (isatty(fileno(stream)))
        return (os_file){.kind = OS_TERMINAL};
    return fstat(fileno(stream), &facts) == 0 ? describe(&facts) : (os_file){.kind = OS_MISSING};
}

const char *os_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool os_make_absolute(char absolute[OS_PATH_SIZE], const char *path)
{
    char here[OS_PATH_SIZE] = "";
    if (*path != '/' && !getcwd(here, sizeof here))
        return false;
    errno = ENAMETOOLONG;
    return snprintf(absolute, OS_PATH_SIZE, "%s%s%s", here, *here ? "/" : "", path) < OS_PATH_SIZE;
}

ptrdiff_t os_read(FILE *stream, void *bytes, size_t size, int milliseconds)
{
    struct pollfd source = {.fd = fileno(stream), .events = POLLIN};
    for (bool must_wait = milliseconds >= 0;; must_wait = true) {
        errno = EAGAIN;
        bool ready = !must_wait || poll(&source, 1, milliseconds) > 0;
        ssize_t length = ready ? read(source.fd, bytes, size) : -1;
        if (errno == EINTR)
            errno = EAGAIN;
        if (length >= 0 || errno != EAGAIN || milliseconds >= 0)
            return length;
    }
}

bool os_write(FILE *stream, const void *bytes, size_t length)
{
    for (const char *rest = bytes; length > 0;) {
        ssize_t written = write(fileno(stream), rest, length);
        if (written >= 0) {
            rest += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = fileno(stream), .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

void os_widen_pipe(FILE *stream)
{
    (void)stream;
#ifdef F_SETPIPE_SZ
    const int wanted = 1 << 18;
    int size = fcntl(fileno(stream), F_GETPIPE_SZ);
    if (size > 0 && size < wanted)
        fcntl(fileno(stream), F_SETPIPE_SZ, wanted);
#endif
}

uint64_t os_free_space(FILE *stream)
{
    struct statvfs disk;
    bool known = fstatvfs(fileno(stream), &disk) == 0 && disk.f_blocks > 0;
    return known ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

bool os_seek(FILE *stream, uint64_t place)
{
    return fseeko(stream, (off_t)place, SEEK_SET) == 0;
}

bool os_cut_file(FILE *stream, uint64_t size)
{
    return fflush(stream) == 0 && ftruncate(fileno(stream), (off_t)size) == 0;
}

bool os_sync_file(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream) &&
           (os_file_of(stream).kind != OS_REGULAR || fsync(fileno(stream)) == 0);
}

bool os_try_lock(FILE *stream)
{
    return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FILE *os_open_folder(const char *path)
{
    return fopen(path, "r");
}

bool os_make_folder(const char *path)
{
    return mkdir(path, 0700) == 0;
}
