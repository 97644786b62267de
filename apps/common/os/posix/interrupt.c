#include "os/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static atomic_int holds;
static atomic_int caught;
static const char *_Atomic file_to_remove;
static const char *_Atomic words_to_say;

static void end_by(int number)
{
    const char *file = file_to_remove;
    const char *words = words_to_say;
    if (file)
        unlink(file);
    ssize_t ignored = words ? write(STDERR_FILENO, words, strlen(words)) : 0;
    (void)ignored;
    signal(number, SIG_DFL);
    raise(number);
}

static void take_interrupt(int number)
{
    caught = number;
    if (holds == 0)
        end_by(number);
}

void os_catch_interrupts(void)
{
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++) {
        struct sigaction before;
        if (sigaction(interrupts[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(interrupts[i], &(struct sigaction){.sa_handler = take_interrupt}, NULL);
    }
}

void os_hold_interrupts(void)
{
    holds++;
}

void os_release_interrupts(void)
{
    if (--holds == 0 && caught)
        end_by(caught);
}

bool os_interrupted(void)
{
    return caught != 0;
}

void os_set_last_wishes(const char *unwanted_file, const char *last_words)
{
    file_to_remove = unwanted_file;
    words_to_say = last_words;
}

void os_hold_suspension(bool held)
{
    static int depth;
    depth += held ? 1 : -1;
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    pthread_sigmask(depth > 0 ? SIG_BLOCK : SIG_UNBLOCK, &stop, NULL);
}

bool os_suspension_waits(void)
{
    sigset_t waiting;
    return sigpending(&waiting) == 0 && sigismember(&waiting, SIGTSTP) == 1;
}
