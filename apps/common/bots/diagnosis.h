/* A Python bot's fault, explained for a beginner. */
#ifndef BOTS_DIAGNOSIS_H
#define BOTS_DIAGNOSIS_H

#include "bots/fault.h"
#include "terminal/text.h"

/* Its texts are translated, and safe to show. */
typedef struct diagnosis {
    const char *code; /* for programs */
    console_phrase cause;
    const char *hint;
    int line;            /* the last of its own that a traceback shows, or 0 */
    console_phrase file; /* of that line */
} diagnosis;

diagnosis diagnose(const fault *cause, const bot_game *game);

#endif
