/* The Python package in apps/python, which the program carries as a zip. The first call here finds
 * Python, and writes the zip to a folder that lasts as long as the program. */
#ifndef BOTS_PYTHON_H
#define BOTS_PYTHON_H

#include "bots/word_list.h"
#include "cli/message.h"
#include "os/system.h"

extern const unsigned char python_package[];
extern const size_t python_package_size;
extern char python_program[OS_PATH_SIZE];
extern char python_archive[OS_PATH_SIZE];
cli_exit python_unpack(void);

/* What to do about the sandbox. */
typedef enum confinement {
    CONFINE_OR_ASK, /* for a folder or zip, whose files the user may not have read */
    CONFINE_OR_SAY, /* for files that the user has named */
    CONFINE_NEVER
} confinement;

/* Chooses the sandbox that the package will use. Where none works, it shows why and the cure. It
 * fails if it had to ask, and got no yes at the terminal. */
cli_exit python_choose_sandbox(confinement wanted);

/* Runs cardpuzzle.WORDS[0].main with the other words, and gathers its output. The caller frees
 * the answer's bytes, even after a failure. */
cli_exit python_ask(word_list *answer, const char *const *words);

/* Chooses the sandbox as for a folder, and then runs that main on our own streams. */
cli_exit python_run_command(const char *const *words, bool unconfined);

#endif
