/* The lines in which runner/intake.py tells what it found. */
#ifndef CLASS_LISTING_H
#define CLASS_LISTING_H

#include "class/classroom.h"

enum {
    LISTING_LINE_SIZE = 1 << 14
};

/* Adds what a line says to the class, or sets `is_done`. A refusal is reported. */
cli_exit listing_read(classroom *room, const char *text, size_t length, bool *is_done);

#endif
