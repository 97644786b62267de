/* A class's result on the terminal, and for programs. */
#ifndef CLASS_SUMMARY_H
#define CLASS_SUMMARY_H

#include "class/classroom.h"

#include <stdio.h>

void summary_print_standings(const classroom *room);

/* What was inferred, who was left out, and who won. */
void summary_print_notes(FILE *stream, const classroom *room);

/* It is the same in every language, so it switches to English for good. */
cli_exit summary_print_json(const classroom *room);

#endif
