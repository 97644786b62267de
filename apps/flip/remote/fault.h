/* How the other side broke a match, and how to tell the user. */
#ifndef FLIP_REMOTE_FAULT_H
#define FLIP_REMOTE_FAULT_H

#include "cli/message.h"

#include <cardpuzzle/flip.h>

typedef enum flip_fault_kind {
    FLIP_NO_FAULT,
    FLIP_FAULT_MALFORMED,
    FLIP_FAULT_UNTIMELY,
    FLIP_FAULT_FALSE_REVEAL,
    FLIP_FAULT_OUT_OF_TURN,
    FLIP_FAULT_ILLEGAL_MOVE,
    FLIP_FAULT_ALLEGED /* the other side found one in us */
} flip_fault_kind;

typedef struct flip_fault {
    flip_fault_kind kind;
    char move[CPZ_FLIP_MOVE_TEXT_SIZE]; /* the one refused, made printable */
    cpz_error error;                    /* why it is illegal */
} flip_fault;

/* Returns CLI_FAILED. */
cli_exit flip_report_fault(const flip_fault *fault);

#endif
