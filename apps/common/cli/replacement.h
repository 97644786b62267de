/* Replaces a file only once its new content is whole: write beside it, then rename. */
#ifndef CLI_REPLACEMENT_H
#define CLI_REPLACEMENT_H

#include "cli/system.h"

#include <stdio.h>

typedef struct cli_replacement {
    FILE *stream;
    char target[CLI_PATH_SIZE]; /* with links followed */
    char draft[CLI_PATH_SIZE]; /* empty if the target is no regular file, and is written in place */
} cli_replacement;

/* These print nothing: false leaves the cause in errno, and the old file as it was. */
bool cli_replacement_begin(cli_replacement *replacement, const char *path);
bool cli_replacement_commit(cli_replacement *replacement);

/* Drops the draft. It does nothing after a commit or a failed begin. */
void cli_replacement_abandon(cli_replacement *replacement);

#endif
