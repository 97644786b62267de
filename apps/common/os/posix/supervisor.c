/* The parent has threads, so all that follows a fork keeps to calls that no other thread is in. */
#include "os/posix/supervisor.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

enum {
    CANNOT_RUN = 127,
    LOOK_MILLISECONDS = 100
};

static volatile sig_atomic_t nudge_wanted;

static void note_signal(int number)
{
    if (number == SIGURG)
        nudge_wanted = 1;
}

static void close_all_from(int first)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
#endif
    for (int descriptor = first, limit = getdtablesize(); descriptor < limit; descriptor++)
        close(descriptor);
}

/* Nothing else of ours stays open: no file, and no other program's pipe. */
static void keep_only(const int streams[OS_STANDARD_STREAMS])
{
    for (int i = 0; i < OS_STANDARD_STREAMS; i++)
        dup2(streams[i], i);
    close_all_from(OS_STANDARD_STREAMS);
}

static _Noreturn void become_program(const char *const *words)
{
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (write(STDOUT_FILENO, "", 1) == 1)
        execv(words[0], (char *const *)words);
    _exit(CANNOT_RUN);
}

/* Leaves the program itself unreaped, so that its process group cannot pass to a stranger. */
static bool has_ended(pid_t program)
{
    for (;;) {
        siginfo_t ended = {0};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == program)
            return true;
        if (ended.si_pid == 0)
            return false;
        waitpid(ended.si_pid, NULL, 0);
    }
}

/* The pipe of standard error is the lifeline: it breaks however we let go of it. A signal that
 * comes just before a wait is seen when that wait runs out. */
static void watch(pid_t program)
{
    static const int awaited[] = {SIGCHLD, SIGURG};
    sigset_t others;
    sigfillset(&others);
    for (size_t i = 0; i < sizeof awaited / sizeof *awaited; i++) {
        sigaction(awaited[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
        sigdelset(&others, awaited[i]);
    }
    sigprocmask(SIG_SETMASK, &others, NULL);
    struct pollfd lifeline = {.fd = STDERR_FILENO, .events = POLLIN};
    while (!has_ended(program) && poll(&lifeline, 1, LOOK_MILLISECONDS) <= 0) {
        if (nudge_wanted)
            kill(-program, SIGURG);
        nudge_wanted = 0;
    }
}

/* Returns how many were signalled. Only Linux has the list. */
static int kill_children(void)
{
    char digits[4096];
    int list = open("/proc/thread-self/children", O_RDONLY);
    if (list < 0)
        return 0;
    ssize_t length = read(list, digits, sizeof digits);
    close(list);

    int count = 0;
    pid_t child = 0;
    for (ssize_t i = 0; i < length; i++) {
        if (digits[i] != ' ') {
            child = child * 10 + (digits[i] - '0');
        } else if (child > 0) {
            kill(-child, SIGKILL);
            count += kill(child, SIGKILL) == 0;
            child = 0;
        }
    }
    return count;
}

/* A child that left the process group becomes ours when its parent dies, a generation at a time. */
static int end_family(pid_t program)
{
    int status = 0;
    kill(-program, SIGKILL);
    /* Another user's process is beyond our reach, and waiting for it might never end. */
    waitpid(program, &status, kill(program, SIGKILL) == 0 ? 0 : WNOHANG);
    for (int count = kill_children(); count > 0; count = kill_children())
        while (count-- > 0)
            wait(NULL);
    return status;
}

static _Noreturn void end_alike(int status)
{
    if (WIFSIGNALED(status)) {
        sigset_t fatal;
        sigemptyset(&fatal);
        sigaddset(&fatal, WTERMSIG(status));
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        signal(WTERMSIG(status), SIG_DFL);
        sigprocmask(SIG_UNBLOCK, &fatal, NULL);
        kill(getpid(), WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

static _Noreturn void become_supervisor(const int streams[OS_STANDARD_STREAMS],
                                        const char *const *words)
{
    /* A session of its own keeps it from the signals sent to our process group, and keeps
     * the program from the terminal. */
    setsid();
    keep_only(streams);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "bot-supervisor");
#endif
    pid_t program = fork();
    if (program == 0)
        become_program(words);
    if (program < 0)
        _exit(CANNOT_RUN);
    setpgid(program, program);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    watch(program);
    end_alike(end_family(program));
}

/* The supervisor starts with every signal blocked, so none of our handlers runs in it. */
pid_t os_start_supervisor(const int streams[OS_STANDARD_STREAMS], const char *const *words)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t supervisor = fork();
    if (supervisor == 0)
        become_supervisor(streams, words);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return supervisor;
}
