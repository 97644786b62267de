/* The files that tests read. */
#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include <stddef.h>

/* A file under tests/cases/, ended by a NUL, for the caller to free. `length` may be NULL. */
char *read_case(const char *name, size_t *length);

#endif
