#include "cli/system.h"

#include <cardpuzzle/random.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char *executable = "";

double cli_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t cli_fresh_seed(void)
{
    uint64_t seed = 0;
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    bool filled = source >= 0 && read(source, &seed, sizeof seed) == (ssize_t)sizeof seed;
    if (source >= 0)
        close(source);
    if (filled)
        return seed;

    struct timespec now;
    cpz_random random;
    clock_gettime(CLOCK_REALTIME, &now);
    cpz_random_seed(&random, (uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec,
                    (uint64_t)getpid());
    return cpz_random_next(&random);
}

void cli_remember_executable(const char *started_as)
{
    executable = started_as;
}

bool cli_beside_executable(char path[CLI_PATH_SIZE], const char *name)
{
    char *real = realpath("/proc/self/exe", NULL);
    if (!real && strchr(executable, '/'))
        real = realpath(executable, NULL);
    if (!real)
        return false;
    *strrchr(real, '/') = '\0';
    int length = snprintf(path, CLI_PATH_SIZE, "%s/%s", real, name);
    free(real);
    return length < CLI_PATH_SIZE;
}

void cli_reserve_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool cli_write_all(int descriptor, const void *bytes, size_t length)
{
    for (const char *rest = bytes; length > 0;) {
        ssize_t written = write(descriptor, rest, length);
        if (written >= 0) {
            rest += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}
