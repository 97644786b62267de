/* Runs a program under a keeper: a small process that ends it, and all that it started, once the
 * tournament lets go of it or dies. */
#ifndef TOURNAMENT_KEEPER_H
#define TOURNAMENT_KEEPER_H

#include <stdbool.h>
#include <sys/types.h>

enum {
    KEPT_DESCRIPTORS = 3,   /* that a running program costs us */
    KEPT_SIGNAL_BASE = 128, /* a status past this is a signal's number, as in the shell */
};

/* Our ends of the program's streams. None of them blocks. */
typedef struct kept_program {
    pid_t keeper;
    int input;
    int output;
    int errors; /* reaches its end only when the program and its children are gone */
} kept_program;

/* `words` ends with NULL, and starts with a path. False, with errno set, if the system has no
 * process or descriptor to spare. A program that cannot be run exits with status 127. */
bool kept_start(kept_program *program, const char *const *words);

void kept_close_input(kept_program *program);

/* Passes on a SIGINT, as Ctrl-C would. */
void kept_interrupt(const kept_program *program);

/* Kills whatever is left, waits until it is gone, and returns the program's status. */
int kept_end(kept_program *program);

#endif
