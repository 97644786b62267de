/* The parent has threads, so all that follows a fork keeps to plain system calls. */
#include "tournament/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

enum {
    READ_END = 0,
    WRITE_END = 1,
    CANNOT_RUN = 127
};

static volatile sig_atomic_t interrupt_wanted;

static void note_signal(int number)
{
    if (number == SIGINT)
        interrupt_wanted = 1;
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

/* Nothing else of the tournament's stays open: not the results, nor another bot's pipes. */
static void keep_only(const int streams[KEPT_DESCRIPTORS])
{
    /* Copies first, for a pipe may hold the number of a standard stream that was closed. */
    int copies[KEPT_DESCRIPTORS];
    for (int i = 0; i < KEPT_DESCRIPTORS; i++)
        copies[i] = streams[i] < KEPT_DESCRIPTORS ? fcntl(streams[i], F_DUPFD, KEPT_DESCRIPTORS)
                                                  : streams[i];
    for (int i = 0; i < KEPT_DESCRIPTORS; i++)
        dup2(copies[i], i);
    close_all_from(KEPT_DESCRIPTORS);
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

/* The pipe of standard error is the lifeline: it breaks however the tournament lets go of it. */
static void watch(pid_t program)
{
    static const int awaited[] = {SIGCHLD, SIGINT};
    sigset_t others;
    sigfillset(&others);
    for (size_t i = 0; i < sizeof awaited / sizeof *awaited; i++) {
        sigaction(awaited[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
        sigdelset(&others, awaited[i]);
    }
    struct pollfd lifeline = {.fd = STDERR_FILENO};
    while (!has_ended(program) && ppoll(&lifeline, 1, NULL, &others) <= 0) {
        if (interrupt_wanted)
            kill(program, SIGINT);
        interrupt_wanted = 0;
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
    return WIFSIGNALED(status) ? KEPT_SIGNAL_BASE + WTERMSIG(status) : WEXITSTATUS(status);
}

static _Noreturn void become_keeper(const int streams[KEPT_DESCRIPTORS], const char *const *words)
{
    /* A session of its own keeps it from the signals sent to the tournament's process group, and
     * keeps the program from the terminal. */
    setsid();
    keep_only(streams);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "bot-keeper");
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
    _exit(end_family(program));
}

/* The keeper starts with every signal blocked, so none of the tournament's handlers runs in it. */
static pid_t fork_keeper(const int streams[KEPT_DESCRIPTORS], const char *const *words)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t keeper = fork();
    if (keeper == 0)
        become_keeper(streams, words);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return keeper;
}

static void close_each(const int *descriptors, int count)
{
    int cause = errno;
    for (int i = 0; i < count; i++)
        close(descriptors[i]);
    errno = cause;
}

/* The program's process writes one byte before it runs anything, so that a system with no process
 * to spare is never mistaken for a program that failed. */
static bool was_born(const kept_program *program)
{
    char proof;
    while (poll(&(struct pollfd){.fd = program->output, .events = POLLIN}, 1, -1) < 0 &&
           errno == EINTR)
        continue;
    return read(program->output, &proof, 1) == 1;
}

bool kept_start(kept_program *program, const char *const *words)
{
    int ours[KEPT_DESCRIPTORS];
    int theirs[KEPT_DESCRIPTORS];
    int count = 0;
    for (int ends[2]; count < KEPT_DESCRIPTORS && pipe(ends) == 0; count++) {
        ours[count] = ends[count == STDIN_FILENO ? WRITE_END : READ_END];
        theirs[count] = ends[count == STDIN_FILENO ? READ_END : WRITE_END];
        fcntl(ours[count], F_SETFL, O_NONBLOCK);
    }
    pid_t keeper = count == KEPT_DESCRIPTORS ? fork_keeper(theirs, words) : -1;
    close_each(theirs, count);
    if (keeper < 0) {
        close_each(ours, count);
        return false;
    }
    *program = (kept_program){keeper, ours[STDIN_FILENO], ours[STDOUT_FILENO], ours[STDERR_FILENO]};
    if (was_born(program))
        return true;
    kept_end(program);
    errno = EAGAIN;
    return false;
}

void kept_close_input(kept_program *program)
{
    if (program->input >= 0)
        close(program->input);
    program->input = -1;
}

void kept_interrupt(const kept_program *program)
{
    kill(program->keeper, SIGINT);
}

int kept_end(kept_program *program)
{
    close(program->errors);
    kill(program->keeper, SIGCONT);
    int status = 0;
    while (waitpid(program->keeper, &status, 0) < 0 && errno == EINTR)
        continue;
    kept_close_input(program);
    close(program->output);
    *program = (kept_program){0};
    return WIFSIGNALED(status) ? KEPT_SIGNAL_BASE + WTERMSIG(status) : WEXITSTATUS(status);
}
