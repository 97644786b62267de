#include "os/system.h"

#include "os/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

enum {
    THREAD_STACK_SIZE = 1 << 20
};

static const char *executable = "";

void os_start(const char *started_as)
{
    executable = started_as;
    /* A closed standard stream gets a stand-in that fails just as it did, so that no file can take
     * its number and receive our messages. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    /* A closed pipe ends the program quietly, a file past its size limit is a write error, and a
     * child's exit status can be read. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    os_catch_interrupts();
}

bool os_words_would_vanish(void)
{
    return false;
}

const char *os_languages(void)
{
    return "";
}

double os_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void os_sleep(int milliseconds)
{
    poll(NULL, 0, milliseconds);
}

uint64_t os_fresh_seed(void)
{
    uint64_t seed = 0;
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    bool filled = source >= 0 && read(source, &seed, sizeof seed) == (ssize_t)sizeof seed;
    if (source >= 0)
        close(source);
    return filled ? seed : (uint64_t)(os_now() * 1e9) ^ (uint64_t)getpid() << 40;
}

int os_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    return count < 1 ? 1 : (int)count;
}

bool os_start_thread(pthread_t *thread, void *(*run)(void *), void *context)
{
    sigset_t blocked;
    sigset_t before;
    pthread_attr_t attributes;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGPIPE);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    int result = pthread_create(thread, &attributes, run, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    errno = result;
    return result == 0;
}

void os_set_variable(const char *name, const char *value)
{
    setenv(name, value, 1);
}

bool os_beside_executable(char path[OS_PATH_SIZE], const char *name)
{
    char known_as[OS_PATH_SIZE] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(known_as, &(uint32_t){sizeof known_as});
#endif
    char *real = realpath(known_as, NULL);
    if (!real && strchr(executable, '/'))
        real = realpath(executable, NULL);
    if (!real)
        return false;
    char *slash = strrchr(real, '/');
    *slash = '\0';
    int length = snprintf(path, OS_PATH_SIZE, "%s/%s", real, name ? name : slash + 1);
    free(real);
    return length < OS_PATH_SIZE;
}

bool os_among_user_data(char path[OS_PATH_SIZE], const char *name)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && data[0] == '/')
        return snprintf(path, OS_PATH_SIZE, "%s/%s", data, name) < OS_PATH_SIZE;
    return home && home[0] &&
           snprintf(path, OS_PATH_SIZE, "%s/.local/share/%s", home, name) < OS_PATH_SIZE;
}
