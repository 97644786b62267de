/* Replaces a file only once its new content is whole. That goes to a *draft* beside the file, which
 * then takes its place. Links, the owner and the permissions stay as they were; on Windows, only
 * symbolic links do. */
#ifndef OS_REPLACEMENT_H
#define OS_REPLACEMENT_H

#include "os/file.h"

#define OS_DRAFT_PREFIX ".cardpuzzle-draft-"

typedef struct os_replacement {
    FILE *stream;
    char target[OS_PATH_SIZE]; /* with links followed; its folder, if that refused the draft */
    char draft[OS_PATH_SIZE];  /* empty for a device or an open stream, which is written in place */
} os_replacement;

/* A failure leaves the old file as it was. Drafts that killed programs left nearby are removed. */
bool os_replacement_begin(os_replacement *replacement, const char *path);
bool os_replacement_commit(os_replacement *replacement);

/* Removes those that killed programs left in a folder. */
void os_remove_abandoned_drafts(const char *path);

/* Drops the draft. It does nothing after a commit or a failed begin. */
void os_replacement_abandon(os_replacement *replacement);

#endif
