#include "tournament/interruption.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static const int stopping_signals[] = {SIGINT, SIGTERM, SIGHUP};

enum {
    STOPPING_SIGNALS = sizeof stopping_signals / sizeof *stopping_signals
};

static struct sigaction earlier_actions[STOPPING_SIGNALS];
static atomic_int caught;

static void catch_signal(int number)
{
    caught = number;
}

void interruption_watch(void)
{
    for (int i = 0; i < STOPPING_SIGNALS; i++) {
        int number = stopping_signals[i];
        sigaction(number, NULL, &earlier_actions[i]);
        bool under_nohup = number == SIGHUP && earlier_actions[i].sa_handler == SIG_IGN;
        if (!under_nohup)
            sigaction(number, &(struct sigaction){.sa_handler = catch_signal}, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    /* If our parent left this ignored, no bot's exit status could be read. */
    signal(SIGCHLD, SIG_DFL);
}

bool interruption_came(void)
{
    return caught != 0;
}

void interruption_end_watch(void)
{
    for (int i = 0; i < STOPPING_SIGNALS; i++)
        sigaction(stopping_signals[i], &earlier_actions[i], NULL);
    signal(SIGPIPE, SIG_DFL);
    if (caught != 0) {
        signal(caught, SIG_DFL);
        raise(caught);
    }
}
