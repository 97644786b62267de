/* Other programs, on pipes. Each is ended, with all that it started, when we let go of it or die.
 */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include "os/system.h"

typedef struct os_process os_process;

/* A process's streams, as flags. */
enum {
    OS_OUTPUT = 1,
    OS_ERRORS = 2 /* it ends only when the process and its children are gone */
};

typedef enum os_ending_kind {
    OS_EXITED,
    OS_CRASHED,
    OS_KILLED /* by force, which is how os_process_end does it */
} os_ending_kind;

typedef struct os_ending {
    os_ending_kind kind;
    int number; /* an exit status up to 255, or else a signal's */
} os_ending;

/* Looks along the PATH. */
bool os_find_python(char path[OS_PATH_SIZE]);

/* How many processes the system's limits let us keep, `wanted` at most. */
int os_process_room(int wanted);

/* `words` starts with a path, and ends with NULL. These give NULL if the system has no process to
 * spare. A program that cannot be run exits with a status that says so. */
os_process *os_process_start(const char *const *words);
os_process *os_process_start_shell(const char *command);

/* Runs a program on our own streams, and waits for it. It gets our interrupts, which the caller
 * holds. Gives its exit status, or -1. */
int os_process_run(const char *const *words);

/* Makes a private folder among the temporary files, once. It is removed when this program ends. */
bool os_make_run_folder(char path[OS_PATH_SIZE]);

/* Never waits. It returns how many bytes the pipe took. */
size_t os_process_write(os_process *process, const void *bytes, size_t length);
bool os_process_has_unread_input(const os_process *process);
void os_process_close_input(os_process *process);

/* Waits at most so long for any of `streams` to have news, and returns those that have. */
int os_process_wait(const os_process *process, int streams, int milliseconds);
/* Never waits. It gives 0 at the stream's end, and -1 if nothing has come. */
ptrdiff_t os_process_read(const os_process *process, int stream, void *bytes, size_t size);

/* Sends SIGURG, which only a process that listens for it notices. False on a system without it. */
bool os_process_nudge(const os_process *process);

/* Kills whatever is left, waits until it is gone, and frees the process. */
os_ending os_process_end(os_process *process);

#endif
