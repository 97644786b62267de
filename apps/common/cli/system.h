/* The little that the programs ask of the system besides files. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CLI_PATH_SIZE = 4096
};

/* Seconds on a clock that never goes back. */
double cli_now(void);

/* A different seed on each call, for when the user gives none. Not for secrets. */
uint64_t cli_fresh_seed(void);

/* `started_as` is argv[0], for systems with no /proc. */
void cli_remember_executable(const char *started_as);

/* The path of `name` in the executable's directory; false if that is not known. */
bool cli_beside_executable(char path[CLI_PATH_SIZE], const char *name);

/* Fills the place of a standard stream that was closed with one that fails just as it did, so that
 * no file can take its number and receive our messages. */
void cli_reserve_standard_streams(void);

/* Writes it all, through signals and short writes; false with errno set. */
bool cli_write_all(int descriptor, const void *bytes, size_t length);

#endif
