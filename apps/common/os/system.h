/* Start-up, the clock, threads and settings.
 *
 * The programs reach the system only through the headers of this folder. Each is written once in
 * posix/ and once in windows/. A call that fails prints nothing, and leaves its cause in errno. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

/* Every system has these three, MinGW included, so they are used as they are. */
#include <getopt.h>
#include <pthread.h>
#include <strings.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    OS_PATH_SIZE = 4096
};

/* Comes before any other call. `started_as` is argv[0]. */
void os_start(const char *started_as);

/* Whether the window shows something, and will close as the program ends: a double click does that.
 */
bool os_words_would_vanish(void);

/* The user's languages, such as "ca-ES:es-ES", where the environment is not what sets them. */
const char *os_languages(void);

/* Seconds on a clock that never goes back. */
double os_now(void);
void os_sleep(int milliseconds);

/* A different seed on each call, for when the user gives none. Not for secrets. */
uint64_t os_fresh_seed(void);

/* How many cores this program may use, 1 at least. */
int os_core_count(void);

/* The new thread leaves every interrupt to the main one. */
bool os_start_thread(pthread_t *thread, void *(*run)(void *), void *context);

/* Sets a variable of the environment, for the programs that this one starts. */
void os_set_variable(const char *name, const char *value);

/* The path of `name` in the executable's folder, or for NULL its own; false if that is unknown. */
bool os_beside_executable(char path[OS_PATH_SIZE], const char *name);

/* The path of `name` in the user's folder for programs' data; false if there is none. */
bool os_among_user_data(char path[OS_PATH_SIZE], const char *name);

#endif
