/* The Python package in apps/python, which the program carries as a zip. The first call here finds
 * Python, and writes the zip to a folder that lasts as long as the program. */
#ifndef BOTS_PYTHON_H
#define BOTS_PYTHON_H

#include "bots/word_list.h"
#include "cli/message.h"

extern const unsigned char python_package[];
extern const size_t python_package_size;

/* For --unconfined. */
void python_skip_sandbox(void);

/* Chooses the sandbox that the package will use, once. Where none works, it shows why and the cure.
 * With `must_ask`, it then fails unless it gets a yes at the terminal. */
cli_exit python_choose_sandbox(bool must_ask);

/* Runs cardpuzzle.WORDS[0].main with the other words, and gathers its output. The caller frees
 * the answer's bytes, even after a failure. */
cli_exit python_ask(word_list *answer, const char *const *words);

/* Chooses the sandbox, asking if it must, and then runs that main on our own streams. Where
 * there is no sandbox, or no Python, it also shows `other_way`. */
cli_exit python_run_command(const char *const *words, bool unconfined, const char *other_way);

#endif
