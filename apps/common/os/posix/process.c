#include "os/process.h"

#include "os/file.h"
#include "os/interrupt.h"
#include "os/posix/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    CANNOT_RUN = 127,
    LOOK_TIME = 10, /* in milliseconds */
    LOOKS_BEFORE_INTERRUPTING = 100,
    LOOKS_BEFORE_KILLING = 1000,
    DESCRIPTORS_EACH = OS_STANDARD_STREAMS + 1,
    OUR_OWN_DESCRIPTORS = 16,
    PROCESSES_EACH =
        5 /* itself, its supervisor, two of the sandbox's, and one left to the user's other work */
};

struct os_process {
    pid_t supervisor;
    int ours[OS_STANDARD_STREAMS]; /* by the stream's number; none of them blocks */
    /* We keep the far end of its input too. A write then never raises SIGPIPE, and what is unread
     * can be measured. */
    int far_input;
};

bool os_find_python(char path[OS_PATH_SIZE])
{
    const char *rest = getenv("PATH");
    for (rest = rest ? rest : "/usr/local/bin:/usr/bin:/bin"; *rest; rest += *rest == ':') {
        int length = (int)strcspn(rest, ":");
        snprintf(path, OS_PATH_SIZE, "%.*s%spython3", length, rest, length > 0 ? "/" : "");
        if (os_file_at(path).kind == OS_REGULAR && access(path, X_OK) == 0)
            return true;
        rest += length;
    }
    return false;
}

static int within_limit(int wanted, rlim_t limit, rlim_t reserved, rlim_t each)
{
    if (limit >= reserved + each * (rlim_t)wanted)
        return wanted;
    return limit > reserved ? (int)((limit - reserved) / each) : 0;
}

int os_process_room(int wanted)
{
    struct rlimit files = {.rlim_cur = RLIM_INFINITY};
    struct rlimit processes = files;
    getrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NPROC, &processes);
    wanted = within_limit(wanted, files.rlim_cur, OUR_OWN_DESCRIPTORS, DESCRIPTORS_EACH);
    return within_limit(wanted, processes.rlim_cur, 0, PROCESSES_EACH);
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool was_born(const os_process *process)
{
    char proof;
    while (!os_process_wait(process, OS_OUTPUT, -1))
        continue;
    errno = EAGAIN;
    return os_process_read(process, OS_OUTPUT, &proof, 1) == 1;
}

os_process *os_process_start(const char *const *words)
{
    os_process *process = malloc(sizeof *process);
    if (!process)
        return NULL;
    *process = (os_process){.supervisor = -1, .ours = {-1, -1, -1}};
    int theirs[OS_STANDARD_STREAMS] = {-1, -1, -1};
    int count = 0;
    for (int ends[2]; count < OS_STANDARD_STREAMS && pipe(ends) == 0; count++) {
        process->ours[count] = ends[count == STDIN_FILENO];
        theirs[count] = ends[count != STDIN_FILENO];
        fcntl(process->ours[count], F_SETFL, O_NONBLOCK);
    }
    if (count == OS_STANDARD_STREAMS)
        process->supervisor = os_start_supervisor(theirs, words);
    process->far_input = theirs[STDIN_FILENO];
    close_once(&theirs[STDOUT_FILENO]);
    close_once(&theirs[STDERR_FILENO]);
    if (process->supervisor > 0 && was_born(process))
        return process;
    int cause = errno;
    os_process_end(process);
    errno = cause;
    return NULL;
}

os_process *os_process_start_shell(const char *command)
{
    return os_process_start((const char *[]){"/bin/sh", "-c", command, NULL});
}

int os_process_run(const char *const *words)
{
    pid_t child = fork();
    if (child == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        execv(words[0], (char *const *)words);
        _exit(CANNOT_RUN);
    }
    /* Ctrl-C reaches it from the terminal. It has time to act on that before it is sent another. */
    int status = 0;
    for (int looks = 0; child > 0 && waitpid(child, &status, WNOHANG) == 0; os_sleep(LOOK_TIME)) {
        looks += os_interrupted();
        if (looks == LOOKS_BEFORE_INTERRUPTING || looks == LOOKS_BEFORE_KILLING)
            kill(child, looks == LOOKS_BEFORE_KILLING ? SIGKILL : SIGINT);
    }
    return child > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* A shell waits for the end of a pipe that only we hold, so even kill -9 leaves no folder. */
static pid_t cleaner;
static int cleaner_pipe;

static void wait_for_cleaner(void)
{
    close(cleaner_pipe);
    waitpid(cleaner, NULL, 0);
}

bool os_make_run_folder(char path[OS_PATH_SIZE])
{
    int ends[2];
    const char *parent = getenv("TMPDIR");
    snprintf(path, OS_PATH_SIZE, "%s/cardpuzzle-XXXXXX",
             parent && *parent == '/' ? parent : "/tmp");
    if (!mkdtemp(path) || pipe(ends) != 0)
        return false;
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    cleaner_pipe = ends[1];
    if ((cleaner = fork()) == 0) {
        setsid();
        dup2(ends[0], STDIN_FILENO);
        execle("/bin/sh", "sh", "-c", "exec >&- 2>&-; read -r _; rm -rf \"$0\"", path, (char *)NULL,
               (char *[]){"PATH=/usr/bin:/bin", NULL});
        _exit(CANNOT_RUN);
    }
    close(ends[0]);
    return cleaner > 0 && atexit(wait_for_cleaner) == 0;
}

size_t os_process_write(os_process *process, const void *bytes, size_t length)
{
    ssize_t written = write(process->ours[STDIN_FILENO], bytes, length);
    return written > 0 ? (size_t)written : 0;
}

bool os_process_has_unread_input(const os_process *process)
{
    int unread = 0;
    return ioctl(process->far_input, FIONREAD, &unread) == 0 && unread > 0;
}

void os_process_close_input(os_process *process)
{
    close_once(&process->ours[STDIN_FILENO]);
}

int os_process_wait(const os_process *process, int streams, int milliseconds)
{
    struct pollfd watches[] = {
        {streams & OS_OUTPUT ? process->ours[STDOUT_FILENO] : -1, POLLIN, 0},
        {streams & OS_ERRORS ? process->ours[STDERR_FILENO] : -1, POLLIN, 0}};
    poll(watches, 2, milliseconds);
    return (watches[0].revents ? OS_OUTPUT : 0) | (watches[1].revents ? OS_ERRORS : 0);
}

ptrdiff_t os_process_read(const os_process *process, int stream, void *bytes, size_t size)
{
    return read(process->ours[stream == OS_OUTPUT ? STDOUT_FILENO : STDERR_FILENO], bytes, size);
}

bool os_process_nudge(const os_process *process)
{
    return kill(process->supervisor, SIGURG) == 0;
}

os_ending os_process_end(os_process *process)
{
    int status = 0;
    close_once(&process->ours[STDERR_FILENO]);
    if (process->supervisor > 0 && kill(process->supervisor, SIGCONT) == 0)
        while (waitpid(process->supervisor, &status, 0) < 0 && errno == EINTR)
            continue;
    os_process_close_input(process);
    close_once(&process->ours[STDOUT_FILENO]);
    close_once(&process->far_input);
    free(process);
    if (!WIFSIGNALED(status))
        return (os_ending){OS_EXITED, WEXITSTATUS(status)};
    return (os_ending){WTERMSIG(status) == SIGKILL ? OS_KILLED : OS_CRASHED, WTERMSIG(status)};
}
