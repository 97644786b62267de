/* A *supervisor* is a small process between us and a program. It ends the program, and all that the
 * program started, once we close our end of its standard error or die. It then ends as the program
 * did. */
#ifndef OS_POSIX_SUPERVISOR_H
#define OS_POSIX_SUPERVISOR_H

#include <sys/types.h>

enum {
    OS_STANDARD_STREAMS = 3
};

/* Gives the supervisor's id, or -1. The program's process writes one byte to its output before it
 * runs anything, so that a system with no process to spare is never taken for a program that
 * failed. */
pid_t os_start_supervisor(const int streams[OS_STANDARD_STREAMS], const char *const *words);

#endif
