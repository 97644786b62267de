/* Reads what releases 1.0 and 1.1 stored, for the programs and the page. It does no I/O. */
#ifndef MIGRATION_MIGRATION_H
#define MIGRATION_MIGRATION_H

#include <cardpuzzle/profile.h>

/* As cpz_profile_import, which takes format 3, but also for the JSON of formats 1 and 2. In a build
 * without Jansson, those fail with the code below. `error` may not be NULL. */
cpz_status migration_import(cpz_profile *profile, const char *bytes, size_t length,
                            cpz_error *error);

enum {
    MIGRATION_NEEDS_JANSSON = -1
};

#endif
